//! The names of a share group's textures (section 3.8.12).

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::backend::image::pool::TextureId;
use crate::backend::image::texture::TextureTarget;
use crate::error::Result;

#[derive(Debug, Default)]
pub(crate) struct TextureNames {
    /// A name that was generated but never bound has no texture yet. The target is repeated here
    /// to spare each bind a read of the texture itself, which among many is a cache miss.
    used: HashMap<u32, Option<(TextureId, TextureTarget)>, BuildHasherDefault<NameHasher>>,
    /// A copy of `used` for small names, which most are: among many textures it stays in cache.
    by_index: Vec<Option<(TextureId, TextureTarget)>>,
    last_generated: u32,
}

impl TextureNames {
    #[inline]
    pub fn get(&self, name: u32) -> Option<(TextureId, TextureTarget)> {
        *self.used.get(&name)?
    }

    #[inline]
    pub fn get_id(&self, name: u32) -> Option<TextureId> {
        self.get(name).map(|(id, _)| id)
    }

    #[inline]
    pub fn get_or_insert(
        &mut self,
        name: u32,
        create: impl FnOnce() -> (TextureId, TextureTarget),
    ) -> (TextureId, TextureTarget) {
        let index = name as usize;
        if let Some(&Some(texture)) = self.by_index.get(index) {
            return texture;
        }
        let texture = *self.used.entry(name).or_default().get_or_insert_with(create);
        if index <= 2 * self.used.len() {
            self.by_index.resize(self.by_index.len().max(index + 1), None);
            self.by_index[index] = Some(texture);
        }
        texture
    }

    pub fn generate(&mut self) -> u32 {
        let mut name = self.last_generated.wrapping_add(1);
        while name == 0 || self.used.contains_key(&name) {
            name = name.wrapping_add(1);
        }
        self.used.insert(name, None);
        self.last_generated = name;
        name
    }

    pub fn generate_many(&mut self, names: &mut [u32]) -> Result<()> {
        self.used.try_reserve(names.len())?;
        names.fill_with(|| self.generate());
        Ok(())
    }

    pub fn remove(&mut self, name: u32) -> Option<(TextureId, TextureTarget)> {
        self.by_index.get_mut(name as usize).map(Option::take);
        self.used.remove(&name)?
    }
}

/// One multiplication: the standard hasher would take longer than all the rest of a bind.
#[derive(Default)]
struct NameHasher(u64);

impl Hasher for NameHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn finish(&self) -> u64 {
        let product = u128::from(self.0) * 0x9E37_79B9_7F4A_7C15;
        product as u64 ^ (product >> 64) as u64
    }
}
