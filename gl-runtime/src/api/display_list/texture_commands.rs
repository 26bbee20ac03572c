//! The commands of texture objects and images.

use crate::api::state::texture_parameters::TexParameter;
use crate::backend::image::pixels::Image;
use crate::backend::image::texture::{ImageTarget, InternalFormat, MipmapFilter, TextureTarget};
use crate::error::Result;

/// Where texels come from.
#[derive(Clone, Debug)]
pub(crate) enum TexelSource<'a> {
    /// A reference, because an image is larger than any command.
    Memory(&'a Image<'a>),
    /// An image that a display list has copied.
    Owned(Box<Image<'static>>),
    Framebuffer {
        origin: [i32; 2],
        size: [u32; 2],
    },
}

impl TexelSource<'_> {
    fn to_owned(&self) -> Result<TexelSource<'static>> {
        Ok(match *self {
            Self::Memory(image) => TexelSource::Owned(Box::new(Image::to_owned(image)?)),
            Self::Owned(ref image) => TexelSource::Owned(image.clone()),
            Self::Framebuffer { origin, size } => TexelSource::Framebuffer { origin, size },
        })
    }
}

#[derive(Clone, Debug)]
pub(crate) enum TextureCommand<'a> {
    Parameter(TextureTarget, TexParameter),
    Image {
        target: ImageTarget,
        level: u32,
        format: InternalFormat,
        border: u32,
        source: TexelSource<'a>,
    },
    SubImage {
        target: ImageTarget,
        level: u32,
        offset: [i32; 3],
        source: TexelSource<'a>,
    },
    GenerateMipmap(TextureTarget, MipmapFilter),
}

impl TextureCommand<'_> {
    pub fn to_owned(&self) -> Result<TextureCommand<'static>> {
        use TextureCommand::*;
        Ok(match *self {
            Parameter(target, parameter) => Parameter(target, parameter),
            Image { target, level, format, border, ref source } => {
                Image { target, level, format, border, source: source.to_owned()? }
            }
            SubImage { target, level, offset, ref source } => {
                SubImage { target, level, offset, source: source.to_owned()? }
            }
            GenerateMipmap(target, filter) => GenerateMipmap(target, filter),
        })
    }
}
