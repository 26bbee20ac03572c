//! Converts between the texels of a level and an image in the caller's memory.

use super::{Level, Plane};
use crate::backend::image::pixels::{Group, Image, ImageMut, Rows, Transfer};
use crate::backend::scheduler::ThreadPool;
use crate::error::Result;

impl Level {
    /// Writes `image`, which has been validated and fits, at a column, row and layer.
    #[inline]
    pub fn upload(
        &mut self,
        [x, y, first_layer]: [u32; 3],
        image: &Image,
        transfer: Transfer,
        thread_pool: &mut ThreadPool,
    ) {
        for z in 0..image.depth() {
            let Ok(Some(source)) = image.slice_rows(z) else { return };
            self.write_rectangle(first_layer + z, [x, y], source.size, |plane, texels| {
                if let Some(source) = select_plane(source, plane) {
                    texels.copy_from(source, transfer, thread_pool);
                }
            });
        }
    }

    /// Reads the image of `face` into `image`, which has the same size.
    pub fn download(
        &self,
        face: u32,
        image: &mut ImageMut,
        thread_pool: &mut ThreadPool,
    ) -> Result<()> {
        if self.texels.is_empty() {
            return Ok(());
        }
        for (z, layer) in (0..).zip(self.get_image_layers(face)) {
            for &plane in self.format.planes() {
                if let Some(mut rows) = select_plane(image.slice_rows(z)?, plane) {
                    rows.encoding = rows.encoding.with_red_as_luminance();
                    rows.copy_from(self.get_rows(layer, plane), Transfer::NONE, thread_pool);
                }
            }
        }
        Ok(())
    }
}

/// The part of the caller's pixels that corresponds to `plane`, if they have one.
#[inline]
fn select_plane<B>(rows: Rows<B>, plane: Plane) -> Option<Rows<B>> {
    match (rows.encoding.group, plane) {
        (Group::DepthStencil, Plane::Texels) => Some(rows.depth_part()),
        (Group::DepthStencil, Plane::Stencil) => Some(rows.stencil_part()),
        (_, Plane::Texels) => Some(rows),
        (_, Plane::Stencil) => None,
    }
}
