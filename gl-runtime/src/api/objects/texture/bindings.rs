//! A context's references to the textures of its share group.

use std::sync::Arc;

use super::object::Texture;
use super::shape::TextureShape3D;
use crate::api::objects::share_group::Shared;
use crate::backend::image::pool::TextureId;
use crate::backend::image::texture::TextureTarget;
use crate::backend::scheduler::lock;
use crate::limits::{MAX_LEVELS, MAX_TEXTURE_UNITS};

const TARGET_COUNT: usize = TextureTarget::ALL.len();

#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub name: u32,
    pub id: TextureId,
}

/// The arrays are indexed by [`TextureTarget::index`].
pub(crate) struct Bindings {
    shared: Arc<Shared>,
    pub units: [[Binding; TARGET_COUNT]; MAX_TEXTURE_UNITS],
    /// The units from this one on have never been active. Nothing can use their bindings, so the
    /// pool doesn't count them, and a default texture can be evicted.
    used_unit_count: usize,
    /// The textures of name 0, which all units share.
    pub defaults: [TextureId; TARGET_COUNT],
    pub proxies: Box<[[Option<TextureShape3D>; MAX_LEVELS]; TARGET_COUNT]>,
    /// The share group's `change_count` when the renderer was last given its textures.
    pub seen_change_count: u64,
}

impl Bindings {
    pub fn new(shared: &Arc<Shared>) -> Self {
        let pool = &mut lock(&shared.textures).pool;
        let defaults = TextureTarget::ALL.map(|target| pool.create(Texture::new(target)));
        let units = [defaults.map(|id| Binding { name: 0, id }); _];
        for id in defaults {
            pool.bind(id, || {}).expect("a new texture is resident");
        }
        let proxies = Box::new([[None; _]; _]);
        Self {
            shared: Arc::clone(shared),
            units,
            used_unit_count: 1,
            defaults,
            proxies,
            seen_change_count: 0,
        }
    }

    /// Call it before `unit` becomes active. `finish` is as for the pool's methods.
    #[inline]
    pub fn use_unit(&mut self, unit: usize, mut finish: impl FnMut()) {
        while self.used_unit_count <= unit {
            self.used_unit_count += 1;
            let pool = &mut lock(&self.shared.textures).pool;
            for id in self.defaults {
                // If a default texture can't be read back, the draws that use it fail.
                let _ = pool.bind(id, &mut finish);
            }
        }
    }

    /// The bindings of the units that have been used, and of one more that stands for the others.
    pub fn get_distinct_units(&self) -> &[[Binding; TARGET_COUNT]] {
        &self.units[..MAX_TEXTURE_UNITS.min(self.used_unit_count + 1)]
    }

    #[inline]
    pub fn get(&self, unit: usize, target: TextureTarget) -> Binding {
        self.units[unit][target.index()]
    }
}

impl Drop for Bindings {
    fn drop(&mut self) {
        let pool = &mut lock(&self.shared.textures).pool;
        let bindings = self.units[..self.used_unit_count].as_flattened();
        bindings.iter().for_each(|binding| pool.unbind(binding.id));
        self.defaults.iter().for_each(|&id| pool.delete(id));
    }
}
