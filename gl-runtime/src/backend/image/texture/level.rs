//! The layout of one mipmap level in memory.

use bytemuck::allocation::try_zeroed_vec;

use super::{TexelFormat, TextureTarget};
use crate::error::{Error, Result, ensure};
use crate::limits::MAX_TEXTURE_LEVEL_BYTES;

/// What determines the memory of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelLayout {
    pub target: TextureTarget,
    /// Of one image, without its border.
    pub size: [u32; 3],
    pub has_border: bool,
    pub format: TexelFormat,
}

impl LevelLayout {
    fn layer_count(&self) -> u32 {
        match self.target {
            TextureTarget::Texture3D => self.size[2] + 2,
            target => target.face_count(),
        }
    }

    /// Includes the padding and the stencil plane. An image with no texels needs no padding.
    pub fn byte_size(&self) -> u64 {
        if self.size.contains(&0) {
            return 0;
        }
        let [width, height, _] = self.size.map(|size| u64::from(size + Level::PADDING));
        let texel_size = self.format.texel_size() + usize::from(self.format.has_stencil());
        width * height * u64::from(self.layer_count()) * texel_size as u64
    }
}

/// What the border of a level holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Border {
    /// The image's own border, which is never replaced.
    Image,
    /// This texel, in its first bytes.
    Color([u8; 4]),
    /// The nearest texels of the adjacent faces of a cube map.
    AdjacentFaces,
    /// Texels that no sampler may use.
    Stale,
}

/// One level, padded so that the four texels of a bilinear sample are always a 2x2 square, whatever
/// the wrap mode.
///
/// A row of `n` texels is stored as `[border, 0, 1, .., n - 1, border, n - 1, 0]`: the last two
/// are the seam of a repeating texture. The rows are arranged in the same way.
///
/// Layers follow one another, each padded in this way. A cube map has six, in the order of the face
/// targets. A 3D image has one for each slice, between two layers of border. Stencil values follow
/// the last layer, one byte for each texel.
#[derive(Clone, Debug)]
pub(crate) struct Level {
    /// Without the border, as is the height.
    pub width: u32,
    pub height: u32,
    /// Includes the two border layers of a 3D image.
    pub layer_count: u32,
    pub format: TexelFormat,
    pub target: TextureTarget,
    pub border: Border,
    /// A bit for each face whose image is stored here. Other kinds of texture have only face 0.
    pub face_mask: u8,
    /// Whether every component of every image is known to be 0.
    pub is_blank: bool,
    pub texels: Vec<u8>,
}

impl Level {
    pub const EMPTY: Self = Self {
        width: 0,
        height: 0,
        layer_count: 0,
        format: TexelFormat::RGBA8,
        target: TextureTarget::Texture2D,
        border: Border::Stale,
        face_mask: 0,
        is_blank: false,
        texels: Vec::new(),
    };

    /// How many more texels than the image's own each row and column holds.
    pub const PADDING: u32 = 4;

    /// Allocates a level whose bytes are all 0. The pages of a large one stay untouched.
    pub fn new(layout: LevelLayout) -> Result<Self> {
        let LevelLayout { target, size: [width, height, _], has_border, format } = layout;
        let bytes = layout.byte_size();
        ensure!(
            bytes <= MAX_TEXTURE_LEVEL_BYTES,
            OutOfMemory,
            "the texture level needs {bytes} bytes; the limit is {MAX_TEXTURE_LEVEL_BYTES}"
        );
        let texels = try_zeroed_vec(bytes as usize).map_err(|()| {
            Error::out_of_memory(format!("no memory for a {width}x{height} texture image"))
        })?;
        let border = if has_border { Border::Image } else { Border::Color([0; 4]) };
        let layer_count = layout.layer_count();
        Ok(Self {
            width,
            height,
            layer_count,
            format,
            target,
            border,
            face_mask: 0,
            is_blank: false,
            texels,
        })
    }

    #[inline]
    pub fn layout(&self) -> LevelLayout {
        let depth = if self.target == TextureTarget::Texture3D { self.layer_count - 2 } else { 1 };
        LevelLayout {
            target: self.target,
            size: [self.width, self.height, depth],
            has_border: self.border == Border::Image,
            format: self.format,
        }
    }

    /// The distance from one row to the next, in texels.
    #[inline(always)]
    pub fn stride(&self) -> usize {
        (self.width + Self::PADDING) as usize
    }

    /// The distance from one layer to the next, in texels.
    #[inline(always)]
    pub fn layer_stride(&self) -> usize {
        self.stride() * (self.height + Self::PADDING) as usize
    }

    /// The width of the image's own border along each axis.
    #[inline]
    pub(super) fn borders(&self) -> [u32; 3] {
        self.target.get_borders((self.border == Border::Image).into())
    }

    /// The padded layer that holds `layer`, which is a cube face or a slice of the bordered image.
    #[inline]
    pub(super) fn get_padded_layer(&self, layer: u32) -> usize {
        layer as usize
            + usize::from(self.target == TextureTarget::Texture3D && self.border != Border::Image)
    }

    /// The texels of a padded layer. `N` is the texel size.
    #[inline]
    pub(super) fn get_layer<const N: usize>(&self, padded_layer: usize) -> &[[u8; N]] {
        &self.texels.as_chunks().0[padded_layer * self.layer_stride()..][..self.layer_stride()]
    }

    #[inline]
    pub(super) fn get_layer_mut<const N: usize>(&mut self, padded_layer: usize) -> &mut [[u8; N]] {
        let length = self.layer_stride();
        &mut self.texels.as_chunks_mut().0[padded_layer * length..][..length]
    }
}

/// Evaluates `$body` with the size of a texel in bytes as the constant `$size`.
macro_rules! with_texel_size {
    ($format:expr, $size:ident => $body:expr) => {
        match $format.texel_size() {
            1 => {
                const $size: usize = 1;
                $body
            }
            2 => {
                const $size: usize = 2;
                $body
            }
            _ => {
                const $size: usize = 4;
                $body
            }
        }
    };
}
pub(super) use with_texel_size;
