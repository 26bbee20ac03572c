//! Keeps a share group's texture images within a memory budget, by evicting unbound ones.
//!
//! Methods that may evict take `finish`, which must make the caller's renderer complete its queued
//! draws and release every texture. It is called before anything is evicted on account of what
//! those draws reference, so the progress of rendering has no effect on which textures are resident.

mod eviction;
mod recycler;
mod retired;
mod statistics;
mod storage;

use std::ops::{Index, IndexMut};
use std::path::PathBuf;
use std::sync::Arc;
use std::{fmt, io, mem};

use crate::backend::image::spill::{SpillAllocation, SpillStore};
pub(crate) use crate::residency::EntryId as TextureId;
use crate::residency::EvictionQueue;
use recycler::BufferRecycler;
use retired::RetiredImages;
pub use statistics::TextureStatistics;
pub(crate) use storage::{PendingWrites, TexelStorage};

#[derive(Debug)]
pub(crate) enum PoolError {
    OutOfMemory { bytes: u64 },
    Unreadable(io::Error),
}

/// Where the images of an evicted texture come from.
enum Backing<I> {
    /// The texels on disk, and the images without them.
    Disk(SpillAllocation, I),
    /// The caller recreates them.
    Loader,
}

/// At least one of `images` and `backing` is present. If both are, their texels are equal.
struct PoolEntry<T, I> {
    description: T,
    images: Option<Arc<I>>,
    backing: Option<Backing<I>>,
    /// Memory that `description` holds until eviction.
    extra_bytes: u64,
}

/// `T` is the part of each texture that always stays in RAM, and `I` the part that is evicted.
pub(crate) struct TexturePool<T, I> {
    queue: EvictionQueue<PoolEntry<T, I>>,
    /// Deleted, but still bound in some context.
    deleted: Vec<TextureId>,
    retired: RetiredImages<I>,
    recycler: BufferRecycler,
    spill: SpillStore,
    /// Set when the last write failed, so that binds that hit don't each try the disk again.
    has_eviction_failed: bool,
    /// The budget and the counters. The gauges are computed on request.
    statistics: TextureStatistics,
}

impl<T: PendingWrites<I>, I: TexelStorage> TexturePool<T, I> {
    pub fn new(budget: u64, disk_budget: u64, directory: Option<PathBuf>) -> Self {
        let mut pool = Self {
            queue: EvictionQueue::new(),
            deleted: Vec::new(),
            retired: RetiredImages::default(),
            recycler: BufferRecycler::default(),
            spill: SpillStore::new(directory, disk_budget),
            has_eviction_failed: false,
            statistics: TextureStatistics::default(),
        };
        pool.set_budget(budget, || {});
        pool
    }

    /// Adds an unbound texture with no images and priority 1.
    pub fn create(&mut self, description: T) -> TextureId {
        let images = Some(Arc::default());
        let id =
            self.queue.insert(PoolEntry { description, images, backing: None, extra_bytes: 0 });
        self.queue.set_resident(id, true);
        id
    }

    /// Deletes the texture as soon as no context has it bound.
    pub fn delete(&mut self, id: TextureId) {
        if self.queue.is_bound(id) {
            return self.deleted.push(id);
        }
        self.set_backing(id, None);
        if let Some(images) = self.queue.remove(id).images {
            self.retire(images);
        }
    }

    /// Makes the texture resident until the matching `unbind`. If it can't be reloaded it is still
    /// bound, so that draws fail and don't use the texture that was bound before.
    #[inline]
    pub fn bind(&mut self, id: TextureId, mut finish: impl FnMut()) -> Result<(), PoolError> {
        self.queue.bind(id);
        if !self.queue.is_resident(id) {
            self.statistics.misses += 1;
            return self.reload(id, &mut finish);
        }
        self.statistics.hits += 1;
        self.enforce_budget(&mut finish);
        Ok(())
    }

    #[inline]
    pub fn unbind(&mut self, id: TextureId) {
        self.queue.unbind(id);
        if let Some(index) = self.deleted.iter().position(|&deleted| deleted == id) {
            self.deleted.swap_remove(index);
            self.delete(id);
        }
    }

    /// The images of a bound texture.
    pub fn mipmaps(
        &mut self,
        id: TextureId,
        mut finish: impl FnMut(),
    ) -> Result<&Arc<I>, PoolError> {
        if !self.queue.is_resident(id) {
            self.reload(id, &mut finish)?;
        }
        let discarded = || PoolError::Unreadable(io::Error::other("its loader has not run"));
        self.queue.value(id).images.as_ref().ok_or_else(discarded)
    }

    /// Changes the images of a bound texture, after evicting enough for `growth` more bytes.
    /// Queued draws see the images as they were.
    pub fn edit<R>(
        &mut self,
        id: TextureId,
        growth: u64,
        mut finish: impl FnMut(),
        change: impl FnOnce(&mut I) -> R,
    ) -> Result<R, PoolError> {
        self.prepare_edit(id, growth, &mut finish)?;
        self.set_backing(id, None);
        let result = change(get_unique(self.resident_images_mut(id)));
        self.update_size(id);
        if self.exceeds_in_flight_limit(0) {
            self.release_retired(0, &mut finish);
        }
        self.enforce_budget(&mut finish);
        Ok(result)
    }

    /// Like `edit`, for a change that the caller can repeat after a reload and that keeps the size.
    /// The copy on disk stays valid, and a reloadable texture stays reloadable.
    pub fn edit_derived_data<R>(
        &mut self,
        id: TextureId,
        mut finish: impl FnMut(),
        change: impl FnOnce(&mut I) -> R,
    ) -> Result<R, PoolError> {
        self.prepare_edit(id, 0, &mut finish)?;
        Ok(change(get_unique(self.resident_images_mut(id))))
    }

    /// Counts `bytes` that the description of a bound texture holds against the budget, until the
    /// texture is evicted.
    pub fn set_extra_bytes(&mut self, id: TextureId, bytes: u64, mut finish: impl FnMut()) {
        self.queue.value_mut(id).extra_bytes = bytes;
        self.update_size(id);
        self.enforce_budget(&mut finish);
    }

    /// Makes eviction discard the images of a resident texture, until the next `edit`.
    pub fn set_reloadable(&mut self, id: TextureId) {
        self.set_backing(id, Some(Backing::Loader));
    }

    /// Whether the texture was evicted while reloadable. `bind` frees memory for it, and the caller
    /// must then call `restore` before it accesses the images.
    pub fn is_discarded(&self, id: TextureId) -> bool {
        !self.is_resident(id) && matches!(self.queue.value(id).backing, Some(Backing::Loader))
    }

    /// Makes an evicted texture resident with `images`.
    pub fn restore(&mut self, id: TextureId, images: I) {
        self.queue.value_mut(id).images = Some(Arc::new(images));
        self.update_size(id);
        self.queue.set_resident(id, true);
    }

    /// Whether a renderer references the texture's images.
    pub fn is_in_flight(&self, id: TextureId) -> bool {
        self.queue.value(id).images.as_ref().is_some_and(|images| Arc::strong_count(images) > 1)
    }

    pub fn is_resident(&self, id: TextureId) -> bool {
        self.queue.is_resident(id)
    }

    pub fn priority(&self, id: TextureId) -> f32 {
        self.queue.priority(id)
    }

    /// Clamps to [0, 1]; NaN counts as 0.
    pub fn set_priority(&mut self, id: TextureId, priority: f32) {
        self.queue.set_priority(id, priority);
    }

    pub fn set_budget(&mut self, budget: u64, mut finish: impl FnMut()) {
        self.statistics.budget = budget;
        self.recycler.set_budget(budget);
        self.evict_to_fit(0, &mut finish);
    }

    pub fn statistics(&self) -> TextureStatistics {
        TextureStatistics {
            bytes_resident: self.queue.resident_bytes(),
            bytes_queued: self.retired.count_live_bytes(),
            bytes_on_disk: self.spill.used_bytes(),
            ..self.statistics
        }
    }

    fn resident_images_mut(&mut self, id: TextureId) -> &mut Arc<I> {
        self.queue.value_mut(id).images.as_mut().expect("the texture is resident")
    }

    fn update_size(&mut self, id: TextureId) {
        if let PoolEntry { images: Some(images), extra_bytes, .. } = self.queue.value(id) {
            self.queue.set_bytes(id, images.byte_size() + extra_bytes);
        }
    }

    /// Makes the images resident and not in flight, and evicts enough for `growth` more bytes.
    fn prepare_edit(
        &mut self,
        id: TextureId,
        growth: u64,
        finish: &mut dyn FnMut(),
    ) -> Result<(), PoolError> {
        let bytes = self.mipmaps(id, &mut *finish)?.byte_size();
        if self.is_in_flight(id) && self.exceeds_budget(growth + bytes) {
            finish();
        }
        if growth > 0 {
            self.evict_to_fit(growth, finish);
            // The allocator can then give the edit a block whose pages are already mapped. It may
            // also leave them unused, so this is done only while half of the budget is free.
            if !self.exceeds_budget(self.statistics.budget / 2) {
                drop(self.recycler.take_buffer(growth as usize));
            }
        }
        self.copy_if_in_flight(id)
    }

    fn copy_if_in_flight(&mut self, id: TextureId) -> Result<(), PoolError> {
        if self.is_in_flight(id) {
            let images = self.resident_images_mut(id);
            let bytes = images.byte_size();
            let copy = images.try_clone().ok_or(PoolError::OutOfMemory { bytes })?;
            let original = mem::replace(images, Arc::new(copy));
            self.retire(original);
            self.statistics.bytes_copied += bytes;
        }
        Ok(())
    }
}

fn get_unique<I>(images: &mut Arc<I>) -> &mut I {
    Arc::get_mut(images).expect("the images are not in flight")
}

impl<T, I> fmt::Debug for TexturePool<T, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TexturePool").field("statistics", &self.statistics).finish_non_exhaustive()
    }
}

impl<T, I> Index<TextureId> for TexturePool<T, I> {
    type Output = T;

    fn index(&self, id: TextureId) -> &T {
        &self.queue.value(id).description
    }
}

impl<T, I> IndexMut<TextureId> for TexturePool<T, I> {
    fn index_mut(&mut self, id: TextureId) -> &mut T {
        &mut self.queue.value_mut(id).description
    }
}
