//! The kinds of texture, and the faces of a cube map.

use crate::enums::gl_enums;
use crate::gl;

gl_enums! {
    /// The kinds of texture. Each texture unit has one of each kind bound.
    #[non_exhaustive]
    TextureTarget {
        /// A row of texels.
        Texture1D = gl::TEXTURE_1D,
        /// A rectangle of texels.
        Texture2D = gl::TEXTURE_2D,
        /// A stack of slices.
        Texture3D = gl::TEXTURE_3D,
        /// Six square faces, sampled by direction.
        CubeMap = gl::TEXTURE_CUBE_MAP,
        /// A 2D image without mipmaps, whose coordinates are in texels.
        Rectangle = gl::TEXTURE_RECTANGLE,
    }

    /// A face of a cube map, named for the direction that points at its center.
    CubeFace {
        /// +x
        PositiveX = gl::TEXTURE_CUBE_MAP_POSITIVE_X,
        /// -x
        NegativeX = gl::TEXTURE_CUBE_MAP_NEGATIVE_X,
        /// +y
        PositiveY = gl::TEXTURE_CUBE_MAP_POSITIVE_Y,
        /// -y
        NegativeY = gl::TEXTURE_CUBE_MAP_NEGATIVE_Y,
        /// +z
        PositiveZ = gl::TEXTURE_CUBE_MAP_POSITIVE_Z,
        /// -z
        NegativeZ = gl::TEXTURE_CUBE_MAP_NEGATIVE_Z,
    }
}

impl TextureTarget {
    /// In order of increasing precedence, where a unit has several targets enabled.
    pub(crate) const ALL: [Self; 5] =
        [Self::Texture1D, Self::Texture2D, Self::Rectangle, Self::Texture3D, Self::CubeMap];

    /// Its index in [`Self::ALL`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Texture1D => 0,
            Self::Texture2D => 1,
            Self::Rectangle => 2,
            Self::Texture3D => 3,
            Self::CubeMap => 4,
        }
    }

    /// The number of axes that one image has.
    #[inline]
    pub(crate) fn axis_count(self) -> usize {
        match self {
            Self::Texture1D => 1,
            Self::Texture3D => 3,
            _ => 2,
        }
    }

    /// The number of images in a level.
    #[inline]
    pub(crate) fn face_count(self) -> u32 {
        if self == Self::CubeMap { 6 } else { 1 }
    }

    /// The width of an image's border along each axis.
    #[inline]
    pub(crate) fn get_borders(self, border: u32) -> [u32; 3] {
        [0, 1, 2].map(|axis| if axis < self.axis_count() { border } else { 0 })
    }
}

impl CubeFace {
    /// The faces, in OpenGL's order.
    pub const ALL: [Self; 6] = [
        Self::PositiveX,
        Self::NegativeX,
        Self::PositiveY,
        Self::NegativeY,
        Self::PositiveZ,
        Self::NegativeZ,
    ];

    /// Its index in [`Self::ALL`].
    pub(crate) fn index(self) -> u32 {
        self as u32 - Self::PositiveX as u32
    }
}

/// What a call on an image refers to: a [`CubeFace`], or any [`TextureTarget`] but the cube map.
/// Both convert to it, so pass either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageTarget {
    pub(crate) target: TextureTarget,
    pub(crate) face: Option<CubeFace>,
}

impl ImageTarget {
    /// The image target with this OpenGL value.
    #[inline]
    pub fn from_gl(value: u32) -> Option<Self> {
        match TextureTarget::from_gl(value) {
            Some(TextureTarget::CubeMap) => None,
            Some(target) => Some(target.into()),
            None => CubeFace::from_gl(value).map(Self::from),
        }
    }

    /// The target that the image's texture is bound to.
    #[inline]
    pub fn texture_target(self) -> TextureTarget {
        self.target
    }
}

impl From<TextureTarget> for ImageTarget {
    #[inline]
    fn from(target: TextureTarget) -> Self {
        Self { target, face: None }
    }
}

impl From<CubeFace> for ImageTarget {
    #[inline]
    fn from(face: CubeFace) -> Self {
        Self { target: TextureTarget::CubeMap, face: Some(face) }
    }
}
