//! The part of a texture that always stays in RAM (section 3.8.11).

use std::sync::Arc;

use super::loader::TextureLoader;
use super::pending::PendingTexels;
use super::shape::TextureShape3D;
use super::shapes::ImageShapes;
use crate::api::state::texture_parameters::TextureParameters;
use crate::backend::image::pool::PendingWrites;
use crate::backend::image::texture::{Mipmaps, TexelFormat, TextureTarget};
use crate::backend::scheduler::ThreadPool;
use crate::backend::simd::SimdToken;
use crate::backend::target::RenderImage;

/// The levels that a complete texture's filters read.
#[derive(Clone, Copy)]
pub(crate) struct SampledLevels {
    pub range: [u8; 2],
    pub format: TexelFormat,
}

pub(crate) struct Texture {
    parameters: TextureParameters,
    shapes: ImageShapes,
    /// The cached result of [`Self::get_sampled_levels`].
    sampled_levels: Option<Option<SampledLevels>>,
    pub pending: PendingTexels,
    /// Whether it was attached to the draw framebuffer when it was last validated for sampling.
    pub is_in_feedback_loop: bool,
    /// Recreates the images after an eviction, unless they have changed since it ran.
    pub loader: Option<TextureLoader>,
    /// Framebuffer attachments keep it alive after its name is deleted. So do bindings, which the
    /// pool counts.
    pub attachment_count: u32,
    pub is_deleted: bool,
}

impl Texture {
    pub fn new(target: TextureTarget) -> Self {
        Self {
            parameters: TextureParameters::new(target),
            shapes: ImageShapes::new(target),
            sampled_levels: None,
            pending: PendingTexels::default(),
            is_in_feedback_loop: false,
            loader: None,
            attachment_count: 0,
            is_deleted: false,
        }
    }

    #[inline]
    pub fn shapes(&self) -> &ImageShapes {
        &self.shapes
    }

    pub fn set_shapes(&mut self, shapes: ImageShapes) {
        self.shapes = shapes;
        self.sampled_levels = None;
    }

    pub fn set_shape(&mut self, level: u32, face: u32, shape: TextureShape3D) {
        self.shapes.set(level, face, shape);
        self.sampled_levels = None;
    }

    #[inline]
    pub fn parameters(&self) -> &TextureParameters {
        &self.parameters
    }

    pub fn set_parameters(&mut self, parameters: TextureParameters) {
        self.parameters = parameters;
        self.sampled_levels = None;
    }

    /// Returns `None` if the texture is incomplete.
    #[inline]
    pub fn get_sampled_levels(&mut self) -> Option<SampledLevels> {
        let levels = self.sampled_levels.unwrap_or_else(|| self.find_sampled_levels());
        *self.sampled_levels.insert(levels)
    }

    /// Returns the depth plane that the sampler can read in place of `levels`, if there is one.
    #[inline]
    pub fn get_rendered_depth(&self, levels: SampledLevels) -> Option<Arc<RenderImage>> {
        let [level, last_level] = levels.range.map(u32::from);
        let rendered = self.pending.rendered_layers.iter().find(|layer| layer.level == level)?;
        let is_readable = levels.format.is_depth()
            && level == last_level
            && matches!(self.shapes.target, TextureTarget::Texture2D | TextureTarget::Rectangle)
            && self.shapes.get(level, 0)?.border == 0;
        is_readable.then(|| Arc::clone(&rendered.planes.main))
    }

    fn find_sampled_levels(&self) -> Option<SampledLevels> {
        let sampling = &self.parameters.sampling;
        let first = sampling.base_level;
        let max_level = if self.parameters.uses_mipmaps() { sampling.max_level } else { first };
        let last = self.shapes.find_last_level(first..=max_level)?;
        let format = self.shapes.get(first, 0)?.format.texel_format();
        Some(SampledLevels { range: [first as u8, last as u8], format })
    }
}

impl PendingWrites<Mipmaps> for Texture {
    fn has_pending_writes(&self) -> bool {
        self.pending.has_updates() || self.pending.has_newer_layers()
    }

    fn apply_pending_writes(&mut self, mipmaps: &mut Mipmaps) {
        self.pending.apply(mipmaps, &mut ThreadPool::new(1, SimdToken::best(None)));
    }

    fn release_extra_memory(&mut self) {
        self.pending.rendered_layers = Vec::new();
    }
}
