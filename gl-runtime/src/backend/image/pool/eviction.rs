//! Moves textures out of RAM to meet the budget, and reads them back.

use std::sync::Arc;
use std::{io, mem};

use super::{
    Backing, PendingWrites, PoolEntry, PoolError, TexelStorage, TextureId, TexturePool, get_unique,
};

/// Queued draws finish once they keep this many retired bytes alive, however large the budget is.
const MAX_IN_FLIGHT_BYTES: u64 = 16 << 20;

impl<T: PendingWrites<I>, I: TexelStorage> TexturePool<T, I> {
    pub(super) fn set_backing(&mut self, id: TextureId, backing: Option<Backing<I>>) {
        self.queue.set_clean(id, backing.is_some());
        let old_backing = mem::replace(&mut self.queue.value_mut(id).backing, backing);
        if let Some(Backing::Disk(allocation, _)) = old_backing {
            self.spill.free(allocation);
        }
    }

    pub(super) fn retire(&mut self, images: Arc<I>) {
        match Arc::try_unwrap(images) {
            Ok(mut images) => {
                images.buffers_mut().for_each(|buffer| self.recycler.recycle(mem::take(buffer)));
            }
            Err(images) => self.retired.add(&images),
        }
    }

    /// Evicts enough for an evicted texture, and reads it back if it is on disk.
    #[cold]
    pub(super) fn reload(
        &mut self,
        id: TextureId,
        finish: &mut dyn FnMut(),
    ) -> Result<(), PoolError> {
        let bytes = self.queue.bytes(id);
        self.evict_to_fit(bytes, finish);
        let Some(Backing::Disk(allocation, empty_images)) = &self.queue.value(id).backing else {
            return Ok(());
        };
        let buffers = self.spill.read(allocation, |size| self.recycler.take_buffer(size));
        let buffers = buffers.map_err(|error| {
            self.statistics.read_failures += 1;
            match error.kind() {
                io::ErrorKind::OutOfMemory => PoolError::OutOfMemory { bytes },
                _ => PoolError::Unreadable(error),
            }
        })?;
        let mut images = empty_images.clone_without_texels();
        images.buffers_mut().zip(buffers).for_each(|(empty, buffer)| *empty = buffer);
        self.statistics.bytes_read += bytes;
        self.restore(id, images);
        Ok(())
    }

    #[inline]
    pub(super) fn exceeds_budget(&self, incoming_bytes: u64) -> bool {
        let used_bytes = self.queue.resident_bytes() + self.retired.max_live_bytes();
        used_bytes + incoming_bytes > self.statistics.budget
    }

    pub(super) fn exceeds_in_flight_limit(&self, incoming_bytes: u64) -> bool {
        let bytes = self.retired.max_live_bytes();
        bytes > MAX_IN_FLIGHT_BYTES || bytes > 0 && self.exceeds_budget(incoming_bytes)
    }

    #[inline]
    pub(super) fn enforce_budget(&mut self, finish: &mut dyn FnMut()) {
        if self.exceeds_budget(0) && !self.has_eviction_failed {
            self.evict_to_fit(0, finish);
        }
    }

    /// Finishes the queued draws, unless enough of the retired images have been freed already.
    pub(super) fn release_retired(&mut self, incoming_bytes: u64, finish: &mut dyn FnMut()) {
        self.retired.sweep();
        if self.exceeds_in_flight_limit(incoming_bytes) {
            finish();
            self.retired.sweep();
        }
    }

    /// Evicts until `incoming_bytes` more fit, or no texture can be evicted. After a failed write,
    /// only textures that have a backing are evicted.
    #[cold]
    pub(super) fn evict_to_fit(&mut self, incoming_bytes: u64, finish: &mut dyn FnMut()) {
        if self.exceeds_in_flight_limit(incoming_bytes) {
            self.release_retired(incoming_bytes, finish);
        }
        self.has_eviction_failed = false;
        while self.exceeds_budget(incoming_bytes)
            && let Some(victim) = self.select_victim()
        {
            if self.evict(victim, finish).is_err() {
                self.statistics.write_failures += 1;
                if mem::replace(&mut self.has_eviction_failed, true) {
                    return;
                }
            }
        }
    }

    fn select_victim(&mut self) -> Option<TextureId> {
        if self.has_eviction_failed {
            self.queue.select_clean_victim()
        } else {
            self.queue.select_victim()
        }
    }

    fn apply_pending_writes(&mut self, id: TextureId) -> Result<(), PoolError> {
        self.copy_if_in_flight(id)?;
        self.set_backing(id, None);
        let PoolEntry { description, images, .. } = self.queue.value_mut(id);
        description
            .apply_pending_writes(get_unique(images.as_mut().expect("a victim is resident")));
        Ok(())
    }

    fn evict(&mut self, id: TextureId, finish: &mut dyn FnMut()) -> io::Result<()> {
        if self[id].has_pending_writes() {
            finish();
            self.apply_pending_writes(id).map_err(|_| io::ErrorKind::OutOfMemory)?;
        }
        if let PoolEntry { images: Some(images), backing: None, .. } = self.queue.value(id) {
            let buffers: Vec<&[u8]> = images.buffers().map(Vec::as_slice).collect();
            let backing = Backing::Disk(self.spill.write(&buffers)?, images.clone_without_texels());
            self.statistics.bytes_written += images.byte_size();
            self.set_backing(id, Some(backing));
        }
        if self.is_in_flight(id) {
            finish();
        }
        self[id].release_extra_memory();
        self.queue.value_mut(id).extra_bytes = 0;
        self.update_size(id);
        let images = self.queue.value_mut(id).images.take().expect("a victim is resident");
        self.retire(images);
        self.queue.set_resident(id, false);
        self.statistics.evictions += 1;
        Ok(())
    }
}
