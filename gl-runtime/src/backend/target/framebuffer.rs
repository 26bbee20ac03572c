//! The images that a scene renders to.

use std::sync::Arc;

use super::{DepthFormat, Rect, RenderImage, TILE_SIZE};

/// All images have the same sample count, and are at least as large as `size`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Framebuffer {
    /// Two different images when both the front and the back buffer are drawn to.
    pub colors: [Option<Arc<RenderImage>>; 2],
    pub depth: Option<Arc<RenderImage>>,
    pub stencil: Option<Arc<RenderImage>>,
    pub size: [u32; 2],
}

impl Framebuffer {
    /// The colors, the depth and the stencil image.
    pub fn attachments(&self) -> [Option<&Arc<RenderImage>>; 4] {
        [&self.colors[0], &self.colors[1], &self.depth, &self.stencil].map(Option::as_ref)
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.size[0], self.size[1])
    }

    /// The number of columns and of rows of tiles.
    pub fn tile_counts(&self) -> [usize; 2] {
        self.size.map(|side| (side as usize).div_ceil(TILE_SIZE))
    }

    pub fn sample_count(&self) -> u32 {
        self.attachments().into_iter().flatten().next().map_or(1, |image| image.sample_count())
    }

    /// 24 bits if there is no depth image.
    pub fn depth_format(&self) -> DepthFormat {
        self.depth.as_ref().map_or(DepthFormat::Unorm24, |image| image.format().depth_format())
    }
}

impl PartialEq for Framebuffer {
    fn eq(&self, other: &Self) -> bool {
        let get_addresses = |it: &Self| it.attachments().map(|image| image.map(Arc::as_ptr));
        self.size == other.size && get_addresses(self) == get_addresses(other)
    }
}
