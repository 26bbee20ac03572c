//! The tiled copy of a texture image that a framebuffer renders to.

use std::sync::Arc;

use super::{Level, Plane};
use crate::backend::image::pixels::Transfer;
use crate::backend::scheduler::ThreadPool;
use crate::backend::target::{RenderFormat, RenderImage};
use crate::error::Result;

/// One layer of a level, without its border.
#[derive(Clone, Debug)]
pub(crate) struct TexturePlanes {
    /// Colors or depths.
    pub main: Arc<RenderImage>,
    pub stencil: Option<Arc<RenderImage>>,
}

impl TexturePlanes {
    /// Copies `layer`, which is a cube face, or a slice counted from inside the border.
    pub fn load(level: &Level, layer: u32, thread_pool: &mut ThreadPool) -> Result<Self> {
        let (size, [x, y, z]) = ([level.width, level.height], level.borders());
        let mut load_plane = |plane, format| {
            let image = RenderImage::new(format, size, 1)?;
            if level.is_blank {
                let word = if let RenderFormat::Color(color) = format {
                    color.quantize_word(0)
                } else {
                    0
                };
                image.fill(word, thread_pool.simd_token());
            } else {
                let texels = level.get_rows(layer + z, plane).crop([x, y], size);
                image.write([0, 0], texels, Transfer::NONE, u32::MAX, thread_pool);
            }
            image.take_modified_area();
            Result::<_>::Ok(image)
        };
        let main = load_plane(Plane::Texels, level.format.render_format())?;
        let stencil =
            level.format.has_stencil().then(|| load_plane(Plane::Stencil, RenderFormat::Stencil));
        Ok(Self { main, stencil: stencil.transpose()? })
    }

    /// Copies back the tiles that have been rendered to since the last load or store.
    pub fn store(&self, level: &mut Level, layer: u32, thread_pool: &mut ThreadPool) {
        let [x, y, z] = level.borders();
        for (plane, image) in [Plane::Texels, Plane::Stencil].into_iter().zip(self.images()) {
            let area = image.take_modified_area();
            if !area.is_empty() {
                let origin = [x + area.left as u32, y + area.bottom as u32];
                level.write_rectangle(layer + z, origin, area.size(), |written_plane, texels| {
                    if written_plane == plane {
                        image.read([area.left, area.bottom], texels, Transfer::NONE, thread_pool);
                    }
                });
            }
        }
    }

    pub fn images(&self) -> impl Iterator<Item = &Arc<RenderImage>> {
        std::iter::once(&self.main).chain(&self.stencil)
    }
}
