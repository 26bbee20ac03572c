//! A texture's parameters, in the form that the sampling stages read.

use crate::backend::fragment::depth_stencil::Comparison;
use crate::backend::fragment::varying::TexCoordInput;
use crate::backend::image::texture::{CompleteTexture, ComponentType, TextureTarget};
use crate::enums::{BaseFormat, DepthTextureMode, MagFilter, MinFilter};
use crate::limits::MAX_TEXTURE_LOD_BIAS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mipmapping {
    Off,
    Nearest,
    Linear,
}

/// A texture, compiled for sampling.
#[derive(Clone, Debug)]
pub(crate) struct Sampler {
    pub texture: CompleteTexture,
    /// The components of a sample. The others are 1.
    pub format: BaseFormat,
    pub(super) lod_bias: f32,
    pub(super) magnify_linear: bool,
    pub(super) minify_linear: bool,
    pub(super) mipmapping: Mipmapping,
    pub(super) comparison: Option<Comparison>,
}

impl Sampler {
    pub fn new(mut texture: CompleteTexture, unit_lod_bias: f32) -> Self {
        let (minify_linear, mipmapping) = match texture.min_filter {
            MinFilter::Nearest => (false, Mipmapping::Off),
            MinFilter::Linear => (true, Mipmapping::Off),
            MinFilter::NearestMipmapNearest => (false, Mipmapping::Nearest),
            MinFilter::LinearMipmapNearest => (true, Mipmapping::Nearest),
            MinFilter::NearestMipmapLinear => (false, Mipmapping::Linear),
            MinFilter::LinearMipmapLinear => (true, Mipmapping::Linear),
        };
        let format = match (texture.format.component, texture.depth_mode) {
            (ComponentType::Unorm8 | ComponentType::Srgb8, _) => texture.format.base,
            (_, DepthTextureMode::Luminance) => BaseFormat::Luminance,
            (_, DepthTextureMode::Intensity) => BaseFormat::Intensity,
            (_, DepthTextureMode::Alpha) => BaseFormat::Alpha,
        };
        let replace_nan = |value: f32| if value.is_nan() { 0.0 } else { value };
        let lod_bias = replace_nan(texture.lod_bias + unit_lod_bias);
        texture.lod_range = texture.lod_range.map(replace_nan);
        Self {
            format,
            lod_bias: lod_bias.clamp(-MAX_TEXTURE_LOD_BIAS, MAX_TEXTURE_LOD_BIAS),
            magnify_linear: texture.mag_filter == MagFilter::Linear,
            minify_linear,
            mipmapping,
            comparison: texture.compare.map(Comparison::new),
            texture,
        }
    }

    /// The texture coordinates that it reads.
    pub fn get_coordinate_input(&self) -> TexCoordInput {
        match (self.texture.target, self.comparison) {
            (TextureTarget::CubeMap, _) => TexCoordInput::Direction,
            (TextureTarget::Texture3D, _) | (_, Some(_)) => TexCoordInput::Str,
            _ => TexCoordInput::St,
        }
    }
}
