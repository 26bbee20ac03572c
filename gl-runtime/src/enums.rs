//! The choices that the stages of the renderer share with the public API.

use crate::gl;
pub(crate) use crate::{gl_enum::gl_enums, layout::Scalar};

gl_enums! {
    /// How vertices make primitives.
    Mode {
        /// Each vertex is a point.
        Points = 0x0000,
        /// Each pair is a segment.
        Lines = 0x0001,
        /// A strip that returns to its first vertex.
        LineLoop = 0x0002,
        /// Each vertex joins the one before.
        LineStrip = 0x0003,
        /// Each three are a triangle.
        Triangles = 0x0004,
        /// Each vertex makes a triangle with the two before.
        TriangleStrip = 0x0005,
        /// Each vertex makes a triangle with the one before and the first.
        TriangleFan = 0x0006,
        /// Each four are a quadrilateral.
        Quads = 0x0007,
        /// Each pair makes a quadrilateral with the pair before.
        QuadStrip = 0x0008,
        /// All the vertices are one convex polygon.
        Polygon = 0x0009,
    }

    /// When an alpha, stencil or depth test passes: the incoming value is on the left.
    Compare {
        /// Never.
        Never = 0x0200,
        /// `<`
        Less = 0x0201,
        /// `==`
        Equal = 0x0202,
        /// `<=`
        LessEqual = 0x0203,
        /// `>`
        Greater = 0x0204,
        /// `!=`
        NotEqual = 0x0205,
        /// `>=`
        GreaterEqual = 0x0206,
        /// Always.
        Always = 0x0207,
    }

    /// The sides of a polygon.
    Face {
        /// The front.
        Front = 0x0404,
        /// The back.
        Back = 0x0405,
        /// Both.
        FrontAndBack = 0x0408,
    }

    /// The order of a polygon's vertices on the screen.
    Winding {
        /// `GL_CW`
        Clockwise = 0x0900,
        /// `GL_CCW`
        CounterClockwise = 0x0901,
    }

    /// How colour varies over a primitive.
    ShadeModel {
        /// One vertex colours all of it.
        Flat = 0x1D00,
        /// It is interpolated.
        Smooth = 0x1D01,
    }

    /// How a polygon is drawn.
    PolygonMode {
        /// As its corners.
        Point = 0x1B00,
        /// As its outline.
        Line = 0x1B01,
        /// Filled.
        Fill = 0x1B02,
    }

    /// The material colours that follow the vertex colour.
    ColorMaterial {
        /// The emitted colour.
        Emission = 0x1600,
        /// The ambient colour.
        Ambient = 0x1200,
        /// The diffuse colour.
        Diffuse = 0x1201,
        /// The specular colour.
        Specular = 0x1202,
        /// The ambient and diffuse colours.
        AmbientAndDiffuse = 0x1602,
    }

    /// How much of a colour is left at distance `z`.
    FogMode {
        /// `(end - z) / (end - start)`
        Linear = 0x2601,
        /// `exp(-density * z)`
        Exp = 0x0800,
        /// `exp(-(density * z)²)`
        Exp2 = 0x0801,
    }

    /// What fog uses as its distance.
    #[non_exhaustive]
    FogSource {
        /// The magnitude of the eye coordinate z.
        FragmentDepth = gl::FRAGMENT_DEPTH,
        /// The fog coordinate of the vertices.
        FogCoord = gl::FOG_COORD,
    }

    /// What becomes of a stencil value.
    #[non_exhaustive]
    StencilOp {
        /// It stays.
        Keep = 0x1E00,
        /// It becomes 0.
        Zero = 0x0000,
        /// It becomes the reference value.
        Replace = 0x1E01,
        /// It rises by one, up to 255.
        Increment = 0x1E02,
        /// It falls by one, down to 0.
        Decrement = 0x1E03,
        /// Its bits flip.
        Invert = 0x150A,
        /// It is incremented, and wraps from 255 to 0.
        IncrementWrap = crate::gl::INCR_WRAP,
        /// It is decremented, and wraps from 0 to 255.
        DecrementWrap = crate::gl::DECR_WRAP,
    }

    /// What a colour is multiplied by in blending. The source is the fragment, the destination the framebuffer.
    #[non_exhaustive]
    BlendFactor {
        /// 0
        Zero = 0x0000,
        /// 1
        One = 0x0001,
        /// The source colour.
        SrcColor = 0x0300,
        /// 1 - the source colour.
        OneMinusSrcColor = 0x0301,
        /// The source alpha.
        SrcAlpha = 0x0302,
        /// 1 - the source alpha.
        OneMinusSrcAlpha = 0x0303,
        /// The destination alpha.
        DstAlpha = 0x0304,
        /// 1 - the destination alpha.
        OneMinusDstAlpha = 0x0305,
        /// The destination colour.
        DstColor = 0x0306,
        /// 1 - the destination colour.
        OneMinusDstColor = 0x0307,
        /// The lesser of the source alpha and 1 - the destination alpha; 1 for alpha itself.
        SrcAlphaSaturate = 0x0308,
        /// The blend color.
        ConstantColor = gl::CONSTANT_COLOR,
        /// 1 - the blend color.
        OneMinusConstantColor = gl::ONE_MINUS_CONSTANT_COLOR,
        /// The blend color's alpha.
        ConstantAlpha = gl::CONSTANT_ALPHA,
        /// 1 - the blend color's alpha.
        OneMinusConstantAlpha = gl::ONE_MINUS_CONSTANT_ALPHA,
    }

    /// How blending combines the source `s` and the destination `d`, each multiplied by its factor.
    #[non_exhaustive]
    BlendEquation {
        /// `s + d`
        Add = gl::FUNC_ADD,
        /// `s - d`
        Subtract = gl::FUNC_SUBTRACT,
        /// `d - s`
        ReverseSubtract = gl::FUNC_REVERSE_SUBTRACT,
        /// The minimum. The factors are not used.
        Min = gl::MIN,
        /// The maximum. The factors are not used.
        Max = gl::MAX,
    }

    /// How the bits of a fragment `s` and of the framebuffer `d` combine.
    LogicOp {
        /// `0`
        Clear = 0x1500,
        /// `s & d`
        And = 0x1501,
        /// `s & !d`
        AndReverse = 0x1502,
        /// `s`
        Copy = 0x1503,
        /// `!s & d`
        AndInverted = 0x1504,
        /// `d`
        Noop = 0x1505,
        /// `s ^ d`
        Xor = 0x1506,
        /// `s | d`
        Or = 0x1507,
        /// `!(s | d)`
        Nor = 0x1508,
        /// `!(s ^ d)`
        Equiv = 0x1509,
        /// `!d`
        Invert = 0x150A,
        /// `s | !d`
        OrReverse = 0x150B,
        /// `!s`
        CopyInverted = 0x150C,
        /// `!s | d`
        OrInverted = 0x150D,
        /// `!(s & d)`
        Nand = 0x150E,
        /// `!0`
        Set = 0x150F,
    }

    /// How a magnified texture is sampled.
    MagFilter {
        /// The nearest texel.
        Nearest = 0x2600,
        /// The four nearest texels.
        Linear = 0x2601,
    }

    /// How a minified texture is sampled.
    MinFilter {
        /// The nearest texel of the base level.
        Nearest = 0x2600,
        /// The four nearest texels of the base level.
        Linear = 0x2601,
        /// The nearest texel of the nearest level.
        NearestMipmapNearest = 0x2700,
        /// The four nearest texels of the nearest level.
        LinearMipmapNearest = 0x2701,
        /// The nearest texel of two levels.
        NearestMipmapLinear = 0x2702,
        /// The four nearest texels of two levels.
        LinearMipmapLinear = 0x2703,
    }

    /// What lies past a texture's edge.
    #[non_exhaustive]
    Wrap {
        /// The edge, filtered with the border.
        Clamp = 0x2900,
        /// The texture again.
        Repeat = 0x2901,
        /// The edge alone.
        ClampToEdge = 0x812F,
        /// The border alone.
        ClampToBorder = 0x812D,
        /// The texture again, mirrored each time.
        MirroredRepeat = 0x8370,
    }

    /// The color components that a depth texture's value becomes.
    DepthTextureMode {
        /// Red, green and blue.
        Luminance = 0x1909,
        /// All four.
        Intensity = 0x8049,
        /// Alpha.
        Alpha = 0x1906,
    }

    /// How a texel combines with the fragment's colour.
    #[non_exhaustive]
    TexEnvMode {
        /// They multiply.
        Modulate = 0x2100,
        /// The texel covers the colour by its alpha.
        Decal = 0x2101,
        /// The texel mixes the colour with the environment's.
        Blend = 0x0BE2,
        /// The texel replaces the colour.
        Replace = 0x1E01,
        /// The colors are added, and the alphas are multiplied.
        Add = gl::ADD,
        /// The unit's [`Combiner`](crate::Combiner)s compute the result.
        Combine = gl::COMBINE,
    }

    /// What a texture combiner computes from its arguments `a`, `b` and `c`.
    #[non_exhaustive]
    CombineFunction {
        /// `a`
        Replace = gl::REPLACE,
        /// `a * b`
        Modulate = gl::MODULATE,
        /// `a + b`
        Add = gl::ADD,
        /// `a + b - 0.5`
        AddSigned = gl::ADD_SIGNED,
        /// `a * c + b * (1 - c)`
        Interpolate = gl::INTERPOLATE,
        /// `a - b`
        Subtract = gl::SUBTRACT,
        /// `4 * dot(a - 0.5, b - 0.5)` in red, green and blue.
        Dot3Rgb = gl::DOT3_RGB,
        /// The same dot product in all four components. The alpha combiner is not used.
        Dot3Rgba = gl::DOT3_RGBA,
    }

    /// The color that an argument of a texture combiner reads. A unit that reads the texture of a
    /// disabled unit leaves the color unchanged.
    #[non_exhaustive]
    CombineSource {
        /// The unit's own texture.
        Texture = gl::TEXTURE,
        /// The unit's constant color.
        Constant = gl::CONSTANT,
        /// The fragment's color before texturing.
        PrimaryColor = gl::PRIMARY_COLOR,
        /// The previous unit's result, or the primary color on the first unit.
        Previous = gl::PREVIOUS,
        /// The texture of unit 0.
        Texture0 = gl::TEXTURE0,
        /// The texture of unit 1.
        Texture1 = gl::TEXTURE1,
        /// The texture of unit 2.
        Texture2 = gl::TEXTURE2,
        /// The texture of unit 3.
        Texture3 = gl::TEXTURE3,
        /// The texture of unit 4.
        Texture4 = gl::TEXTURE4,
        /// The texture of unit 5.
        Texture5 = gl::TEXTURE5,
        /// The texture of unit 6.
        Texture6 = gl::TEXTURE6,
        /// The texture of unit 7.
        Texture7 = gl::TEXTURE7,
    }

    /// The components that an argument of a texture combiner takes from its source.
    #[non_exhaustive]
    CombineOperand {
        /// The color.
        SrcColor = gl::SRC_COLOR,
        /// 1 - the color.
        OneMinusSrcColor = gl::ONE_MINUS_SRC_COLOR,
        /// The alpha.
        SrcAlpha = gl::SRC_ALPHA,
        /// 1 - the alpha.
        OneMinusSrcAlpha = gl::ONE_MINUS_SRC_ALPHA,
    }

    /// The components that a texture stores.
    #[non_exhaustive]
    BaseFormat {
        /// Alpha alone.
        Alpha = 0x1906,
        /// Grey.
        Luminance = 0x1909,
        /// Grey and alpha.
        LuminanceAlpha = 0x190A,
        /// One value, both grey and alpha.
        Intensity = 0x8049,
        /// Red, green and blue.
        Rgb = 0x1907,
        /// Red, green, blue and alpha.
        Rgba = 0x1908,
        /// Depth.
        DepthComponent = 0x1902,
        /// Depth and stencil.
        DepthStencil = 0x84F9,
    }
}
