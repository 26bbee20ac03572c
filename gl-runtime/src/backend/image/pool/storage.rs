//! What the pool requires of a texture's images.

/// The images of one texture, as a sequence of byte buffers. The default value has no images.
pub(crate) trait TexelStorage: Default {
    /// Every buffer of texels, in a fixed order.
    fn buffers(&self) -> impl Iterator<Item = &Vec<u8>>;

    /// The same buffers as [`buffers`](Self::buffers), in the same order.
    fn buffers_mut(&mut self) -> impl Iterator<Item = &mut Vec<u8>>;

    /// Returns a copy that has the same number of buffers, all empty.
    fn clone_without_texels(&self) -> Self;

    /// The total length of the buffers.
    fn byte_size(&self) -> u64 {
        self.buffers().map(|buffer| buffer.len() as u64).sum()
    }

    /// Returns a copy, or `None` if an allocation fails.
    fn try_clone(&self) -> Option<Self> {
        let mut copy = self.clone_without_texels();
        for (destination, source) in copy.buffers_mut().zip(self.buffers()) {
            destination.try_reserve_exact(source.len()).ok()?;
            destination.extend_from_slice(source);
        }
        Some(copy)
    }
}

/// The part of a texture that stays in RAM, which may hold data that is newer than its images `I`.
pub(crate) trait PendingWrites<I> {
    /// Whether the images are out of date.
    fn has_pending_writes(&self) -> bool;

    /// Brings `images` up to date. The caller's queued draws have finished.
    fn apply_pending_writes(&mut self, images: &mut I);

    /// Frees what `TexturePool::set_extra_bytes` counted. Called at every eviction, with no write
    /// pending.
    fn release_extra_memory(&mut self);
}
