//! The table of capabilities, and the set of those that are enabled.

use super::attrib_mask::AttribMask;
use super::dirty::Dirty;
use crate::enums::gl_enums;
use crate::gl;
use crate::limits::MAX_TEXTURE_UNITS;

macro_rules! capabilities {
    ($($(#[$doc:meta])* $name:ident = $value:expr, $group:ident, $($dirty:ident)|+;)*) => {
        gl_enums! {
            /// A feature that can be enabled and disabled. Only `Dither` and `Multisample` start
            /// enabled. Texture targets and coordinate generation apply to the active texture unit.
            #[non_exhaustive]
            Capability { $($(#[$doc])* $name = $value,)* }
        }

        impl Capability {
            const ALL: &[Self] = &[$(Self::$name),*];

            /// Its index in the table.
            #[inline]
            const fn index(self) -> usize {
                #[expect(clippy::enum_variant_names, reason = "they are those of `Capability`")]
                enum Index { $($name),* }
                match self { $(Self::$name => Index::$name as usize),* }
            }

            /// The attribute group that saves it, besides `ENABLE`.
            pub(crate) const fn group(self) -> AttribMask {
                match self { $(Self::$name => AttribMask::$group),* }
            }

            /// The backend state that depends on it.
            #[inline]
            pub(crate) const fn dirty(self) -> Dirty {
                match self { $(Self::$name => Dirty::empty()$(.union(Dirty::$dirty))+),* }
            }
        }
    };
}

capabilities! {
    // Each texture unit has its own copy of these, up to `TextureCubeMap`.
    /// The texture coordinate s is generated.
    TextureGenS = gl::TEXTURE_GEN_S, TEXTURE, TEX_COORDS;
    /// The texture coordinate t is generated.
    TextureGenT = gl::TEXTURE_GEN_T, TEXTURE, TEX_COORDS;
    /// The texture coordinate r is generated.
    TextureGenR = gl::TEXTURE_GEN_R, TEXTURE, TEX_COORDS;
    /// The texture coordinate q is generated.
    TextureGenQ = gl::TEXTURE_GEN_Q, TEXTURE, TEX_COORDS;
    /// The 1D texture is applied, unless the unit has another target enabled.
    Texture1D = gl::TEXTURE_1D, TEXTURE, TEXTURE;
    /// The 2D texture is applied. It takes precedence over 1D.
    Texture2D = gl::TEXTURE_2D, TEXTURE, TEXTURE;
    /// The rectangle texture is applied. It takes precedence over 2D.
    TextureRectangle = gl::TEXTURE_RECTANGLE, TEXTURE, TEXTURE;
    /// The 3D texture is applied. It takes precedence over the rectangle texture.
    Texture3D = gl::TEXTURE_3D, TEXTURE, TEXTURE;
    /// The cube map is applied. It takes precedence over every other target.
    TextureCubeMap = gl::TEXTURE_CUBE_MAP, TEXTURE, TEXTURE;

    /// Normals are scaled to length 1.
    Normalize = gl::NORMALIZE, TRANSFORM, TRANSFORM;
    /// Normals are divided by the uniform scale of the modelview matrix.
    RescaleNormal = gl::RESCALE_NORMAL, TRANSFORM, TRANSFORM;
    /// Clip plane 0.
    ClipPlane0 = gl::CLIP_PLANE0, TRANSFORM, CLIP_PLANES;
    /// Clip plane 1.
    ClipPlane1 = gl::CLIP_PLANE1, TRANSFORM, CLIP_PLANES;
    /// Clip plane 2.
    ClipPlane2 = gl::CLIP_PLANE2, TRANSFORM, CLIP_PLANES;
    /// Clip plane 3.
    ClipPlane3 = gl::CLIP_PLANE3, TRANSFORM, CLIP_PLANES;
    /// Clip plane 4.
    ClipPlane4 = gl::CLIP_PLANE4, TRANSFORM, CLIP_PLANES;
    /// Clip plane 5.
    ClipPlane5 = gl::CLIP_PLANE5, TRANSFORM, CLIP_PLANES;
    /// Colors come from lights and materials.
    Lighting = gl::LIGHTING, LIGHTING, LIGHTING | FRAGMENT;
    /// Light 0.
    Light0 = gl::LIGHT0, LIGHTING, LIGHTING;
    /// Light 1.
    Light1 = gl::LIGHT1, LIGHTING, LIGHTING;
    /// Light 2.
    Light2 = gl::LIGHT2, LIGHTING, LIGHTING;
    /// Light 3.
    Light3 = gl::LIGHT3, LIGHTING, LIGHTING;
    /// Light 4.
    Light4 = gl::LIGHT4, LIGHTING, LIGHTING;
    /// Light 5.
    Light5 = gl::LIGHT5, LIGHTING, LIGHTING;
    /// Light 6.
    Light6 = gl::LIGHT6, LIGHTING, LIGHTING;
    /// Light 7.
    Light7 = gl::LIGHT7, LIGHTING, LIGHTING;
    /// Part of the material follows the vertex color.
    ColorMaterial = gl::COLOR_MATERIAL, LIGHTING, LIGHTING;
    /// Points are round and antialiased.
    PointSmooth = gl::POINT_SMOOTH, POINT, RASTER;
    /// Points are squares whose texture coordinates can run from 0 to 1.
    PointSprite = gl::POINT_SPRITE, POINT, RASTER;
    /// Lines are antialiased.
    LineSmooth = gl::LINE_SMOOTH, LINE, RASTER;
    /// Lines are stippled.
    LineStipple = gl::LINE_STIPPLE, LINE, RASTER;
    /// Polygons are antialiased.
    PolygonSmooth = gl::POLYGON_SMOOTH, POLYGON, RASTER;
    /// Polygons are stippled.
    PolygonStipple = gl::POLYGON_STIPPLE, POLYGON, RASTER;
    /// Polygons that face one way are culled.
    CullFace = gl::CULL_FACE, POLYGON, RASTER;
    /// Polygons drawn as points get the depth offset.
    PolygonOffsetPoint = gl::POLYGON_OFFSET_POINT, POLYGON, RASTER;
    /// Polygons drawn as lines get the depth offset.
    PolygonOffsetLine = gl::POLYGON_OFFSET_LINE, POLYGON, RASTER;
    /// Filled polygons get the depth offset.
    PolygonOffsetFill = gl::POLYGON_OFFSET_FILL, POLYGON, RASTER;
    /// Cube maps are filtered across the edges of their faces.
    TextureCubeMapSeamless = gl::TEXTURE_CUBE_MAP_SEAMLESS, TEXTURE, TEXTURE;
    /// The secondary color is added after texturing.
    ColorSum = gl::COLOR_SUM, FOG, FRAGMENT;
    /// Colors fade with distance.
    Fog = gl::FOG, FOG, FRAGMENT;
    /// Only pixels in the scissor box change.
    ScissorTest = gl::SCISSOR_TEST, SCISSOR, FRAGMENT;
    /// In a multisample framebuffer, coverage and depth are computed for each sample.
    Multisample = gl::MULTISAMPLE, MULTISAMPLE, RASTER;
    /// A fragment covers a share of its samples that is proportional to its alpha.
    SampleAlphaToCoverage = gl::SAMPLE_ALPHA_TO_COVERAGE, MULTISAMPLE, FRAGMENT;
    /// A fragment's alpha becomes 1, after its coverage has been computed.
    SampleAlphaToOne = gl::SAMPLE_ALPHA_TO_ONE, MULTISAMPLE, FRAGMENT;
    /// A fragment's coverage is masked by the sample coverage value.
    SampleCoverage = gl::SAMPLE_COVERAGE, MULTISAMPLE, FRAGMENT;
    /// The alpha test.
    AlphaTest = gl::ALPHA_TEST, COLOR_BUFFER, FRAGMENT;
    /// The stencil test, and writing to the stencil buffer.
    StencilTest = gl::STENCIL_TEST, STENCIL_BUFFER, FRAGMENT;
    /// The depth test, and writing to the depth buffer.
    DepthTest = gl::DEPTH_TEST, DEPTH_BUFFER, FRAGMENT;
    /// Fragments blend with the color buffer.
    Blend = gl::BLEND, COLOR_BUFFER, FRAGMENT;
    /// No effect: colors are always rounded to the nearest.
    Dither = gl::DITHER, COLOR_BUFFER, EMPTY;
    /// No effect on an RGBA framebuffer.
    IndexLogicOp = gl::INDEX_LOGIC_OP, COLOR_BUFFER, EMPTY;
    /// Fragments combine with the color buffer bit by bit, instead of blending.
    ColorLogicOp = gl::COLOR_LOGIC_OP, COLOR_BUFFER, FRAGMENT;
    /// Evaluated surfaces get normals from their shape.
    AutoNormal = gl::AUTO_NORMAL, EVAL, EMPTY;
    /// The curve of colors.
    Map1Color4 = gl::MAP1_COLOR_4, EVAL, EMPTY;
    /// The curve of color indices.
    Map1Index = gl::MAP1_INDEX, EVAL, EMPTY;
    /// The curve of normals.
    Map1Normal = gl::MAP1_NORMAL, EVAL, EMPTY;
    /// The curve of s.
    Map1TexCoord1 = gl::MAP1_TEXTURE_COORD_1, EVAL, EMPTY;
    /// The curve of (s, t).
    Map1TexCoord2 = gl::MAP1_TEXTURE_COORD_2, EVAL, EMPTY;
    /// The curve of (s, t, r).
    Map1TexCoord3 = gl::MAP1_TEXTURE_COORD_3, EVAL, EMPTY;
    /// The curve of (s, t, r, q).
    Map1TexCoord4 = gl::MAP1_TEXTURE_COORD_4, EVAL, EMPTY;
    /// The curve of (x, y, z).
    Map1Vertex3 = gl::MAP1_VERTEX_3, EVAL, EMPTY;
    /// The curve of (x, y, z, w).
    Map1Vertex4 = gl::MAP1_VERTEX_4, EVAL, EMPTY;
    /// The surface of colors.
    Map2Color4 = gl::MAP2_COLOR_4, EVAL, EMPTY;
    /// The surface of color indices.
    Map2Index = gl::MAP2_INDEX, EVAL, EMPTY;
    /// The surface of normals.
    Map2Normal = gl::MAP2_NORMAL, EVAL, EMPTY;
    /// The surface of s.
    Map2TexCoord1 = gl::MAP2_TEXTURE_COORD_1, EVAL, EMPTY;
    /// The surface of (s, t).
    Map2TexCoord2 = gl::MAP2_TEXTURE_COORD_2, EVAL, EMPTY;
    /// The surface of (s, t, r).
    Map2TexCoord3 = gl::MAP2_TEXTURE_COORD_3, EVAL, EMPTY;
    /// The surface of (s, t, r, q).
    Map2TexCoord4 = gl::MAP2_TEXTURE_COORD_4, EVAL, EMPTY;
    /// The surface of (x, y, z).
    Map2Vertex3 = gl::MAP2_VERTEX_3, EVAL, EMPTY;
    /// The surface of (x, y, z, w).
    Map2Vertex4 = gl::MAP2_VERTEX_4, EVAL, EMPTY;
}

impl Capability {
    /// The capability that generates each texture coordinate.
    pub(crate) const TEXTURE_GEN: [Self; 4] =
        [Self::TextureGenS, Self::TextureGenT, Self::TextureGenR, Self::TextureGenQ];

    #[inline]
    const fn is_per_unit(self) -> bool {
        self.index() <= Self::TextureCubeMap.index()
    }
}

/// The first bit of texture unit 0. The bits below it are indexed by [`Capability::index`].
const FIRST_UNIT_BIT: usize = 128;
const BITS_PER_UNIT: usize = 16;
const WORD_COUNT: usize = (FIRST_UNIT_BIT + BITS_PER_UNIT * MAX_TEXTURE_UNITS).div_ceil(64);
const _: () = assert!(Capability::ALL.len() <= FIRST_UNIT_BIT);
const _: () = assert!(Capability::TextureCubeMap.index() < BITS_PER_UNIT);

/// The set of enabled capabilities, including those of each texture unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Enabled([u64; WORD_COUNT]);

impl Enabled {
    pub const INITIAL: Self = {
        let mut enabled = Self([0; _]);
        enabled.toggle(0, Capability::Dither);
        enabled.toggle(0, Capability::Multisample);
        enabled
    };

    /// `unit` is ignored unless the capability is per unit.
    #[inline]
    const fn get_bit_index(unit: usize, capability: Capability) -> usize {
        let base = if capability.is_per_unit() { FIRST_UNIT_BIT + BITS_PER_UNIT * unit } else { 0 };
        base + capability.index()
    }

    #[inline]
    fn has_bit(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    /// Tests a capability that is not per unit.
    #[inline]
    pub fn has(&self, capability: Capability) -> bool {
        self.has_nth(capability, 0)
    }

    /// Tests the capability `offset` entries after `first` in the table, such as a light.
    #[inline]
    pub fn has_nth(&self, first: Capability, offset: usize) -> bool {
        debug_assert!(!first.is_per_unit(), "{first:?} needs a texture unit");
        self.has_bit(first.index() + offset)
    }

    /// Tests any capability. `unit` is ignored unless the capability is per unit.
    #[inline]
    pub fn has_on_unit(&self, unit: usize, capability: Capability) -> bool {
        self.has_bit(Self::get_bit_index(unit, capability))
    }

    #[inline]
    pub const fn toggle(&mut self, unit: usize, capability: Capability) {
        let index = Self::get_bit_index(unit, capability);
        self.0[index / 64] ^= 1 << (index % 64);
    }

    /// Calls `visit` with the unit and the capability of each bit that differs from `other`.
    #[inline]
    pub fn for_each_difference(self, other: Self, mut visit: impl FnMut(usize, Capability)) {
        for word in 0..WORD_COUNT {
            let mut bits = self.0[word] ^ other.0[word];
            while bits != 0 {
                let index = word * 64 + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                match index.checked_sub(FIRST_UNIT_BIT) {
                    Some(bit) => visit(bit / BITS_PER_UNIT, Capability::ALL[bit % BITS_PER_UNIT]),
                    None => visit(0, Capability::ALL[index]),
                }
            }
        }
    }
}
