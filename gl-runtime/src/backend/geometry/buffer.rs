//! The data store of a buffer object.

use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

/// The unit of allocation, which aligns the store for every component and vector type.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(16))]
struct Chunk([u8; 16]);

/// Bytes that are aligned to 16.
#[derive(Debug, Default)]
pub struct BufferData {
    chunks: Vec<Chunk>,
    length: usize,
}

impl BufferData {
    /// `None` if allocation fails.
    pub(crate) fn try_zeroed(length: usize) -> Option<Self> {
        let chunks = bytemuck::try_zeroed_vec(length.div_ceil(size_of::<Chunk>())).ok()?;
        Some(Self { chunks, length })
    }

    /// `None` if allocation fails.
    pub(crate) fn try_copy(bytes: &[u8]) -> Option<Self> {
        let ((whole, rest), mut chunks) = (bytes.as_chunks(), Vec::new());
        chunks.try_reserve_exact(whole.len() + 1).ok()?;
        chunks.extend(whole.iter().copied().map(Chunk));
        chunks.push_mut(Chunk::zeroed()).0[..rest.len()].copy_from_slice(rest);
        Some(Self { chunks, length: bytes.len() })
    }

    /// Returns the offset of `bytes`, if they are part of this store.
    pub(super) fn find_offset(&self, bytes: &[u8]) -> Option<usize> {
        self.element_offset(bytes.first()?)
    }
}

impl Deref for BufferData {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.chunks)[..self.length]
    }
}

impl DerefMut for BufferData {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.chunks)[..self.length]
    }
}
