//! Copies of small draws from client memory, which let a draw call return before it is processed.

use crate::backend::geometry::{Draw, DrawRange, DrawStorage, Packing, StoredDraw};

/// A draw that reads more bytes than this is cheaper to process in place.
const MAX_UPLOAD_BYTES: usize = 128 << 10;
const MAX_UPLOAD_ELEMENTS: usize = 1 << 16;

pub(super) struct UploadedDraw(StoredDraw);

#[derive(Default)]
pub(super) struct UploadBuffer(DrawStorage);

impl UploadBuffer {
    /// The number of bytes in use.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Copies a draw of at least one element. `None` if it is too large, or allocation fails.
    pub fn copy(&mut self, draw: &Draw) -> Option<UploadedDraw> {
        let (max_stride, vertex_size) =
            draw.vertices.arrays().fold((0, 0), |(stride, size), (_, array)| {
                (array.stride.max(stride), size + array.element_size())
            });
        let element_count = draw.element_count();
        let verbatim_size = draw.vertex_count().saturating_mul(max_stride.max(vertex_size));
        let expanded_size = element_count.saturating_mul(vertex_size);
        // Gathering costs several times as much per byte as a plain copy.
        let (packing, size) = match verbatim_size / 8 > expanded_size {
            true => (Packing::Expanded, expanded_size),
            false => (Packing::Verbatim, verbatim_size),
        };
        if element_count > MAX_UPLOAD_ELEMENTS || size > MAX_UPLOAD_BYTES {
            return None;
        }
        self.0.push(draw, packing).ok().map(UploadedDraw)
    }

    pub fn ranges(&self, uploaded: &UploadedDraw) -> &[DrawRange] {
        self.0.ranges(&uploaded.0)
    }

    #[inline]
    pub fn draw(&self, uploaded: &UploadedDraw) -> Draw<'_> {
        self.0.draw(&uploaded.0)
    }
}
