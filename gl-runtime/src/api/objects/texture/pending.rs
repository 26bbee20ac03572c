//! The texels that are newer than a texture's images: rendered ones, and deferred updates.

use std::ops::RangeInclusive;

use crate::backend::image::texture::{Level, Mipmaps, TexturePlanes};
use crate::backend::scheduler::ThreadPool;

/// A sub-image update that waits until no other context's queued draws use the texture.
pub(crate) struct DeferredUpdate {
    pub level: u32,
    pub face: u32,
    /// The column, row and layer.
    pub origin: [u32; 3],
    /// A 3D image with one slice for each layer.
    pub texels: Level,
}

/// A layer that has been attached to a framebuffer.
pub(crate) struct RenderedLayer {
    pub level: u32,
    pub face: u32,
    /// The cube face, or the slice counted from inside the border.
    pub layer: u32,
    pub planes: TexturePlanes,
    /// Whether draws may be queued for it. The planes record only the draws that have run.
    pub has_queued_draws: bool,
}

impl RenderedLayer {
    #[inline]
    fn is_newer(&self) -> bool {
        self.has_queued_draws || self.planes.images().any(|image| image.is_modified())
    }
}

/// An image never has both a deferred update and a rendered layer.
#[derive(Default)]
pub(crate) struct PendingTexels {
    updates: Vec<DeferredUpdate>,
    update_bytes: u64,
    pub rendered_layers: Vec<RenderedLayer>,
}

impl PendingTexels {
    #[inline]
    pub fn has_updates(&self) -> bool {
        !self.updates.is_empty()
    }

    /// The layers of `levels` whose planes are newer than their texels.
    #[inline]
    pub fn get_newer_layers(
        &self,
        levels: RangeInclusive<u32>,
    ) -> impl Iterator<Item = &RenderedLayer> {
        self.rendered_layers.iter().filter(move |it| levels.contains(&it.level) && it.is_newer())
    }

    #[inline]
    pub fn has_newer_layers(&self) -> bool {
        self.rendered_layers.iter().any(RenderedLayer::is_newer)
    }

    #[inline]
    pub fn byte_size(&self) -> u64 {
        let images = self.rendered_layers.iter().flat_map(|layer| layer.planes.images());
        self.update_bytes + images.map(|image| image.byte_size()).sum::<u64>()
    }

    pub fn push_update(&mut self, update: DeferredUpdate) {
        self.update_bytes += (update.texels.texels.len() + size_of_val(&update)) as u64;
        self.updates.push(update);
    }

    /// Brings `mipmaps` up to date. The caller's queued draws have finished, if any layer is newer.
    #[inline]
    pub fn apply(&mut self, mipmaps: &mut Mipmaps, thread_pool: &mut ThreadPool) {
        for DeferredUpdate { level, face, origin, texels } in std::mem::take(&mut self.updates) {
            mipmaps.get_image_mut(level, face).copy_image(origin, &texels);
        }
        self.update_bytes = 0;
        for rendered in self.rendered_layers.iter_mut().filter(|layer| layer.is_newer()) {
            let level = mipmaps.get_image_mut(rendered.level, rendered.face);
            rendered.planes.store(level, rendered.layer, thread_pool);
            rendered.has_queued_draws = false;
        }
    }
}
