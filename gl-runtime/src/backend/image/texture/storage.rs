//! All the images of one texture.

use super::{Level, LevelLayout};
use crate::backend::image::pool::TexelStorage;
use crate::error::Result;
use crate::limits::MAX_LEVELS;

/// A texture's levels, by index. One that is not defined is empty.
///
/// While the faces of a cube map's level differ in layout, each further layout has a `Level` of its
/// own, at a multiple of [`MAX_LEVELS`] past the level's index. A cube map can thus be resized face
/// by face, with no copy.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mipmaps {
    pub levels: Vec<Level>,
}

impl Mipmaps {
    /// The indices in `levels` that may hold images of `level`.
    #[inline]
    fn get_slots(&self, level: u32) -> impl Iterator<Item = usize> + use<> {
        (level as usize..self.levels.len()).step_by(MAX_LEVELS)
    }

    #[inline]
    pub(super) fn find_image(&self, level: u32, face: u32) -> Option<usize> {
        self.get_slots(level).find(|&slot| self.levels[slot].face_mask >> face & 1 != 0)
    }

    /// The storage of an image that is defined.
    #[inline]
    pub fn get_image(&self, level: u32, face: u32) -> &Level {
        &self.levels[self.find_image(level, face).expect("the image is defined")]
    }

    #[inline]
    pub fn get_image_mut(&mut self, level: u32, face: u32) -> &mut Level {
        let slot = self.find_image(level, face).expect("the image is defined");
        &mut self.levels[slot]
    }

    /// Allocates an image. If `clear` is set its components are 0; otherwise the caller must write
    /// all of them. A failure changes no image.
    pub fn define(
        &mut self,
        level: u32,
        face: u32,
        layout: LevelLayout,
        clear: bool,
    ) -> Result<&mut Level> {
        let face_bit = 1 << face;
        // To clear an allocation that holds nothing else, replace it: new pages cost nothing.
        let reused_slot = self.get_slots(level).find(|&slot| {
            let stored = &self.levels[slot];
            let required_mask = if clear { !face_bit } else { !0 };
            stored.face_mask & required_mask != 0 && stored.layout() == layout
        });
        let allocated = if reused_slot.is_none() { Some(Level::new(layout)?) } else { None };
        let old_slot = self.find_image(level, face);
        if let Some(old_slot) = old_slot.filter(|&slot| Some(slot) != reused_slot) {
            let old = &mut self.levels[old_slot];
            old.face_mask &= !face_bit;
            if old.face_mask == 0 {
                *old = Level::EMPTY;
            }
        }
        let mut slot = reused_slot.unwrap_or_else(|| self.find_free_slot(level));
        if let Some(allocated) = allocated {
            self.levels[slot] = allocated;
        }
        // The sampler reads a complete level at its own index.
        if self.levels[level as usize].face_mask == 0 {
            self.levels.swap(slot, level as usize);
            slot = level as usize;
        }
        let stored = &mut self.levels[slot];
        stored.face_mask |= face_bit;
        if clear {
            let is_blank = reused_slot.is_none() || stored.is_blank;
            if !is_blank || layout.format.encode_color([0.0; 4]) != [0; 4] {
                stored.clear_image(face);
            }
            stored.is_blank = is_blank;
        }
        Ok(stored)
    }

    fn find_free_slot(&mut self, level: u32) -> usize {
        let mut slot = level as usize;
        while self.levels.get(slot).is_some_and(|stored| stored.face_mask != 0) {
            slot += MAX_LEVELS;
        }
        self.levels.resize_with(self.levels.len().max(slot + 1), || Level::EMPTY);
        slot
    }
}

impl TexelStorage for Mipmaps {
    fn buffers(&self) -> impl Iterator<Item = &Vec<u8>> {
        self.levels.iter().map(|level| &level.texels)
    }

    fn buffers_mut(&mut self) -> impl Iterator<Item = &mut Vec<u8>> {
        self.levels.iter_mut().map(|level| &mut level.texels)
    }

    fn clone_without_texels(&self) -> Self {
        let clone_level = |level: &Level| Level { texels: Vec::new(), ..*level };
        Self { levels: self.levels.iter().map(clone_level).collect() }
    }
}
