//! What the texture pool reports.

/// What the textures of a share group occupy now, and what has happened since it was made.
///
/// Sizes are those of the sampler's layout: each level has `(width + 4) * (height + 4)` texels. They
/// take a byte for alpha, luminance or intensity, two for luminance with alpha, and four otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextureStatistics {
    /// The budget in bytes.
    pub budget: u64,
    /// The size of the textures in RAM. It exceeds the budget only if the bound textures do, or
    /// after a write failure.
    pub bytes_resident: u64,
    /// The size of evicted, replaced and deleted images that queued draws still hold in RAM. These
    /// count against the budget too.
    pub bytes_queued: u64,
    /// The size of the textures' copies on disk. The files grow in steps, so they are larger.
    pub bytes_on_disk: u64,
    /// Binds of a texture that was resident.
    pub hits: u64,
    /// Binds of a texture that had to be read back.
    pub misses: u64,
    /// How many times a texture left RAM.
    pub evictions: u64,
    /// Bytes moved to disk. A texture is written again only after its images have changed.
    pub bytes_written: u64,
    /// Bytes moved back from disk.
    pub bytes_read: u64,
    /// Bytes copied in RAM because a texture changed while queued draws still used it.
    pub bytes_copied: u64,
    /// How many times a victim stayed in RAM because it could not be written: the disk or the
    /// disk budget was full, or the directory was read-only or missing.
    pub write_failures: u64,
    /// How many times a texture could not be read back. Each time, the call failed.
    pub read_failures: u64,
}
