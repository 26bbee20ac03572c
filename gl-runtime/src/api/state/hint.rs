//! Hint targets and values.

use crate::enums::gl_enums;
use crate::gl;

gl_enums! {
    /// What a hint is about.
    #[non_exhaustive]
    HintTarget {
        /// Interpolating colors and texture coordinates.
        PerspectiveCorrection = gl::PERSPECTIVE_CORRECTION_HINT,
        /// Antialiasing points.
        PointSmooth = gl::POINT_SMOOTH_HINT,
        /// Antialiasing lines.
        LineSmooth = gl::LINE_SMOOTH_HINT,
        /// Antialiasing polygons.
        PolygonSmooth = gl::POLYGON_SMOOTH_HINT,
        /// Fog.
        Fog = gl::FOG_HINT,
        /// Generating mipmaps.
        GenerateMipmap = gl::GENERATE_MIPMAP_HINT,
        /// Compressing textures.
        TextureCompression = gl::TEXTURE_COMPRESSION_HINT,
    }

    /// A preference.
    Hint {
        /// None.
        DontCare = gl::DONT_CARE,
        /// For speed.
        Fastest = gl::FASTEST,
        /// For quality.
        Nicest = gl::NICEST,
    }
}

impl HintTarget {
    pub(crate) const COUNT: usize = Self::TextureCompression.index() + 1;

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::PerspectiveCorrection => 0,
            Self::PointSmooth => 1,
            Self::LineSmooth => 2,
            Self::PolygonSmooth => 3,
            Self::Fog => 4,
            Self::GenerateMipmap => 5,
            Self::TextureCompression => 6,
        }
    }
}
