//! The parameters of a texture object (table 3.18).

use crate::backend::image::pixels::saturate;
use crate::backend::image::texture::TextureTarget;
use crate::enums::{Compare, DepthTextureMode, MagFilter, MinFilter, Wrap, gl_enums};
use crate::error::{Result, ensure};
use crate::gl;

gl_enums! {
    /// What sampling a depth texture gives.
    CompareMode {
        /// The depth.
        None = gl::NONE,
        /// 1 where the comparison of the r coordinate with the depth passes, and 0 elsewhere.
        CompareRToTexture = gl::COMPARE_R_TO_TEXTURE,
    }
}

/// A parameter of a texture, with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum TexParameter {
    /// Initially [`MinFilter::NearestMipmapLinear`], so a texture with no mipmaps needs this set. A
    /// rectangle texture starts with [`MinFilter::Linear`].
    MinFilter(MinFilter),
    /// Initially [`MagFilter::Linear`].
    MagFilter(MagFilter),
    /// Initially [`Wrap::Repeat`], or [`Wrap::ClampToEdge`] for a rectangle texture.
    WrapS(Wrap),
    /// Initially the same as `WrapS`.
    WrapT(Wrap),
    /// Initially the same as `WrapS`.
    WrapR(Wrap),
    /// The border of images that have none of their own. Clamped to [0, 1]; initially 0.
    BorderColor([f32; 4]),
    /// Textures of low priority are the first to leave RAM. Clamped to [0, 1]; initially 1.
    Priority(f32),
    /// The minimum level of detail. Initially -1000.
    MinLod(f32),
    /// The maximum level of detail. Initially 1000.
    MaxLod(f32),
    /// Added to the level of detail. Initially 0.
    LodBias(f32),
    /// The largest image that is used. Initially 0.
    BaseLevel(u32),
    /// The smallest image that is used. Initially 1000.
    MaxLevel(u32),
    /// Whether each change to the base level generates the other levels. Initially false.
    GenerateMipmap(bool),
    /// For a depth texture. Initially [`CompareMode::None`].
    CompareMode(CompareMode),
    /// The shadow comparison, with the r coordinate on the left. Initially [`Compare::LessEqual`].
    CompareFunc(Compare),
    /// For a depth texture. Initially [`DepthTextureMode::Luminance`].
    DepthTextureMode(DepthTextureMode),
}

/// The parameters that select and filter the texels of a 2D color texture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    /// For texels smaller than pixels.
    pub min_filter: MinFilter,
    /// For texels larger than pixels.
    pub mag_filter: MagFilter,
    /// For s and t.
    pub wrap: [Wrap; 2],
    /// For images that have no border of their own.
    pub border_color: [f32; 4],
    /// The minimum and maximum level of detail.
    pub lod_range: [f32; 2],
    /// The largest image that is used.
    pub base_level: u32,
    /// The smallest image that is used.
    pub max_level: u32,
}

impl Default for Sampling {
    fn default() -> Self {
        Self {
            min_filter: MinFilter::NearestMipmapLinear,
            mag_filter: MagFilter::Linear,
            wrap: [Wrap::Repeat; 2],
            border_color: [0.0; 4],
            lod_range: [-1000.0, 1000.0],
            base_level: 0,
            max_level: 1000,
        }
    }
}

/// Everything that [`TexParameter`] sets, except the priority.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextureParameters {
    /// The filters, the wrap modes of s and t, the border color and the range of levels.
    pub sampling: Sampling,
    /// The wrap mode of r.
    pub wrap_r: Wrap,
    /// Added to the level of detail.
    pub lod_bias: f32,
    /// Whether each change to the base level generates the other levels.
    pub generate_mipmap: bool,
    /// Whether a depth texture is compared with the r coordinate.
    pub compare_mode: CompareMode,
    /// The function of that comparison.
    pub compare_func: Compare,
    /// The color components that a depth texture's value becomes.
    pub depth_texture_mode: DepthTextureMode,
}

impl TextureParameters {
    pub(crate) fn new(target: TextureTarget) -> Self {
        let mut sampling = Sampling::default();
        if target == TextureTarget::Rectangle {
            (sampling.min_filter, sampling.wrap) = (MinFilter::Linear, [Wrap::ClampToEdge; 2]);
        }
        Self {
            sampling,
            wrap_r: sampling.wrap[0],
            lod_bias: 0.0,
            generate_mipmap: false,
            compare_mode: CompareMode::None,
            compare_func: Compare::LessEqual,
            depth_texture_mode: DepthTextureMode::Luminance,
        }
    }

    pub(crate) fn with(mut self, parameter: TexParameter) -> Self {
        let sampling = &mut self.sampling;
        match parameter {
            TexParameter::MinFilter(filter) => sampling.min_filter = filter,
            TexParameter::MagFilter(filter) => sampling.mag_filter = filter,
            TexParameter::WrapS(wrap) => sampling.wrap[0] = wrap,
            TexParameter::WrapT(wrap) => sampling.wrap[1] = wrap,
            TexParameter::WrapR(wrap) => self.wrap_r = wrap,
            TexParameter::BorderColor(color) => sampling.border_color = color.map(saturate),
            TexParameter::Priority(_) => {}
            TexParameter::MinLod(lod) => sampling.lod_range[0] = lod,
            TexParameter::MaxLod(lod) => sampling.lod_range[1] = lod,
            TexParameter::LodBias(bias) => self.lod_bias = bias,
            TexParameter::BaseLevel(level) => sampling.base_level = level,
            TexParameter::MaxLevel(level) => sampling.max_level = level,
            TexParameter::GenerateMipmap(enabled) => self.generate_mipmap = enabled,
            TexParameter::CompareMode(mode) => self.compare_mode = mode,
            TexParameter::CompareFunc(function) => self.compare_func = function,
            TexParameter::DepthTextureMode(mode) => self.depth_texture_mode = mode,
        }
        self
    }

    /// Checks the restrictions of `GL_ARB_texture_rectangle`.
    pub(crate) fn check_rectangle(&self) -> Result<()> {
        let Sampling { min_filter, wrap: [wrap_s, wrap_t], base_level, .. } = self.sampling;
        ensure!(
            !self.uses_mipmaps(),
            InvalidEnum,
            "a rectangle texture can't have the filter {min_filter:?}"
        );
        for wrap in [wrap_s, wrap_t, self.wrap_r] {
            ensure!(
                !matches!(wrap, Wrap::Repeat | Wrap::MirroredRepeat),
                InvalidEnum,
                "a rectangle texture can't have the wrap mode {wrap:?}"
            );
        }
        ensure!(
            base_level == 0,
            InvalidOperation,
            "the base level is {base_level}; a rectangle texture's must be 0"
        );
        Ok(())
    }

    pub(crate) fn uses_mipmaps(&self) -> bool {
        !matches!(self.sampling.min_filter, MinFilter::Nearest | MinFilter::Linear)
    }

    /// Whether a sample may blend several texels of one level.
    pub(crate) fn uses_linear_filter(&self) -> bool {
        use MinFilter::*;
        self.sampling.mag_filter == MagFilter::Linear
            || matches!(self.sampling.min_filter, Linear | LinearMipmapNearest | LinearMipmapLinear)
    }
}

/// The texture that a target has bound, without its images.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoundTexture {
    /// 0 for the target's default texture.
    pub name: u32,
    /// Its filters, wrap modes and limits.
    pub sampling: Sampling,
    /// In [0, 1].
    pub priority: f32,
    /// Whether its images are in RAM, as they are unless reloading them failed.
    pub resident: bool,
}

/// What the attribute stack saves of one binding.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SavedTexture {
    pub name: u32,
    pub parameters: TextureParameters,
    pub priority: f32,
}
