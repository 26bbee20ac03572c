//! What the sampler receives for a texture unit.

use std::sync::Arc;

use super::{Level, Mipmaps, TexelFormat, TextureTarget};
use crate::backend::target::RenderImage;
use crate::enums::{Compare, DepthTextureMode, MagFilter, MinFilter, Wrap};

/// A complete texture and its sampling parameters.
///
/// The borders of its levels hold what these parameters read, so the sampler has no special case
/// for border colors or seamless cube maps.
#[derive(Clone, Debug)]
pub(crate) struct CompleteTexture {
    pub target: TextureTarget,
    pub mipmaps: Arc<Mipmaps>,
    /// If present, it is read in place of the only used level, a borderless depth image.
    pub rendered_depth: Option<Arc<RenderImage>>,
    /// The base level and the last level that may be read. All levels between them are defined.
    pub levels: [u8; 2],
    pub format: TexelFormat,
    pub min_filter: MinFilter,
    pub mag_filter: MagFilter,
    /// For s, t and r. An axis that `target` lacks has `ClampToEdge`. A seamless cube map has `Clamp`
    /// for s and t, so that a linear sample reaches the adjacent faces' texels in the border.
    pub wrap: [Wrap; 3],
    /// The minimum and maximum level of detail, relative to the base level.
    pub lod_range: [f32; 2],
    /// The texture object's bias, without the unit's, and not yet clamped.
    pub lod_bias: f32,
    pub border_color: [f32; 4],
    /// The shadow comparison, with the r coordinate on the left. `None` for a color texture.
    pub compare: Option<Compare>,
    /// The color components that a depth texture's result becomes.
    pub depth_mode: DepthTextureMode,
}

impl CompleteTexture {
    /// The levels that may be read, from the base level on.
    #[inline(always)]
    pub fn used_levels(&self) -> &[Level] {
        &self.mipmaps.levels[self.levels[0].into()..=self.levels[1].into()]
    }
}
