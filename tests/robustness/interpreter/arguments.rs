//! Generates arguments from bytes. Most are valid, so that the extreme ones reach an active pipeline.

use std::fmt::Debug;
use std::ops::Range;
use std::sync::LazyLock;

use gl_runtime::frontend::gl::{
    CONSTANT, PREVIOUS, PRIMARY_COLOR, TEXTURE, TEXTURE0, TEXTURE1, TEXTURE7,
};
use gl_runtime::limits::MAX_SIZE;
use gl_runtime::*;

/// The bytes of one call, and after them an infinite stream that they seed.
pub struct Input<'a> {
    bytes: std::slice::Iter<'a, u8>,
    rest: fastrand::Rng,
    /// Whether to print each argument.
    trace: bool,
    /// The data that the call has read from the context.
    pub output: Vec<u8>,
}

impl<'a> Input<'a> {
    pub fn new(bytes: &'a [u8], trace: bool) -> Self {
        let seed = bytes.iter().fold(0u64, |seed, &byte| seed.rotate_left(11) ^ u64::from(byte));
        Self {
            bytes: bytes.iter(),
            rest: fastrand::Rng::with_seed(seed),
            trace,
            output: Vec::new(),
        }
    }

    pub fn generate<T: Argument>(&mut self) -> T {
        let argument = T::generate(self);
        self.trace_argument(argument)
    }

    pub fn choose<T: Copy + Debug>(&mut self, choices: &[T]) -> T {
        let argument = self.pick(choices);
        self.trace_argument(argument)
    }

    /// Returns one of a few names, so that calls refer to the same objects.
    pub fn generate_name(&mut self) -> u32 {
        self.choose(&[0, 1, 1, 1, 2, 2, 3, u32::MAX])
    }

    /// Never large and valid in both dimensions, which would only be slow.
    pub fn generate_size(&mut self) -> [u32; 2] {
        let size = match self.next_byte() % 16 {
            0 => [MAX_SIZE, self.pick(&[0, 1, 3])],
            1 => [self.pick(&[0, 1, 3]), MAX_SIZE],
            2..5 => {
                [(); 2].map(|()| self.pick(&[0, 1, 6, MAX_SIZE + 3, 1 << 16, 1 << 31, u32::MAX]))
            }
            5..8 => [(); 2].map(|()| self.next_byte().into()),
            _ => [(); 2].map(|()| self.pick(&[1, 1, 2, 3, 4, 8, 17])),
        };
        self.trace_argument(size)
    }

    /// Returns the bytes of floats, which a call may read as any type.
    pub fn generate_bytes(&mut self) -> Vec<u8> {
        let floats: Vec<f32> =
            (0..self.pick(&[0, 1, 7, 60, 61, 600])).map(|_| f32::generate(self)).collect();
        let bytes = self.trace_argument(floats).into_iter().flat_map(f32::to_ne_bytes);
        bytes.skip(self.choose(&[0, 0, 0, 0, 0, 1])).collect()
    }

    fn trace_argument<T: Debug>(&self, argument: T) -> T {
        if self.trace {
            eprintln!("    {argument:?}");
        }
        argument
    }

    fn next_byte(&mut self) -> u8 {
        self.bytes.next().copied().unwrap_or_else(|| self.rest.u8(..))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.next_byte()) % choices.len()]
    }

    /// Returns one of `extremes` one time in eight, and otherwise `ordinary` of a byte below 224.
    fn generate_number<T: Copy>(&mut self, extremes: &[T], ordinary: fn(u8) -> T) -> T {
        match self.next_byte() {
            byte @ ..224 => ordinary(byte),
            byte => extremes[usize::from(byte) % extremes.len()],
        }
    }
}

pub trait Argument: Debug {
    fn generate(input: &mut Input) -> Self;
}

macro_rules! arguments {
    ($input:ident: $($type:ty => $value:expr,)*) => {$(
        impl Argument for $type {
            fn generate($input: &mut Input) -> Self {
                $value
            }
        }
    )*};
}

#[rustfmt::skip]
const FLOATS: [f32; 16] = [
    f32::NAN, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, f32::MIN, 1e20, -2147483904.0,
    1e-45, -1e-38, 1e-7, -0.0, 4e4, -300.0, 90.0, 16.0,
];

const NAMES: [u32; 6] = [1, 1, 1, 2, 3, u32::MAX];

arguments! { input:
    bool => input.next_byte() % 2 == 1,
    u8 => input.generate_number(&[127, 255], |n| n % 12),
    u16 => input.generate_number(&[255, 256, u16::MAX], |n| u16::from(n % 12)),
    u32 => input.generate_number(&[MAX_SIZE, MAX_SIZE + 1, 1 << 31, u32::MAX], |n| u32::from(n % 70)),
    i32 => input.generate_number(&[i32::MIN, -16384, -70, 16384, i32::MAX - 2, i32::MAX], |n| i32::from(n % 24) - 4),
    usize => input.generate_number(&[60, usize::MAX / 2 + 1, usize::MAX / 4, usize::MAX], |n| usize::from(n % 8)),
    f32 => input.generate_number(&FLOATS, |n| if n < 64 { f32::from(n % 2) } else { f32::from(n) / 48.0 - 3.0 }),
    f64 => input.generate_number(&[f64::MAX, f64::MIN, 1e-320, f64::NAN, f64::INFINITY], |n| f64::from(n % 9) - 2.0),
    AttribMask => AttribMask::from_gl(u32::from_ne_bytes([(); 4].map(|()| input.next_byte()))),
    Buffers => input.pick(&[Buffers::ALL, Buffers::COLOR, !Buffers::COLOR, Buffers::NONE]),
    Format => input.pick(&Format::ALL),
    PixelLayout => input.pick(&[PixelLayout::Rgba, PixelLayout::Argb, PixelLayout::Bgr, PixelLayout::Rgb565]),
    CombineSource => CombineSource::from_gl(input.pick(&[TEXTURE, CONSTANT, PRIMARY_COLOR, PREVIOUS, TEXTURE0, TEXTURE1, TEXTURE7])).unwrap(),
    CombineParameter => match input.next_byte() % 6 {
        0 | 1 => CombineParameter::Function(Argument::generate(input)),
        2 | 3 => CombineParameter::Source(input.pick(&[0, 1, 2, 3]), Argument::generate(input)),
        4 => CombineParameter::Operand(input.pick(&[0, 1, 2, 3]), Argument::generate(input)),
        _ => CombineParameter::Scale(input.pick(&[1.0, 2.0, 4.0, 3.0, f32::NAN])),
    },
    ImageSlices => ImageSlices {
        depth: input.pick(&[1, 1, 1, 1, 0, 2, 3, u32::MAX]),
        image_height: input.pick(&[0, 0, 0, 1, 5, u32::MAX]),
        skip_images: input.pick(&[0, 0, 0, 1, u32::MAX]),
    },
    BufferName => Self::from_gl(input.pick(&NAMES)).unwrap(),
    FramebufferName => Self::from_gl(input.pick(&NAMES)).unwrap(),
    QueryName => Self::from_gl(input.pick(&NAMES)).unwrap(),
    RenderbufferName => Self::from_gl(input.pick(&NAMES)).unwrap(),
    Range<usize> => usize::generate(input)..usize::generate(input),
    PixelStore => match input.next_byte() % 3 {
        0 => {
            let [swap_bytes, lsb_first] = Argument::generate(input);
            let [row_length, skip_rows, skip_pixels] = Argument::generate(input);
            let alignment = input.pick(&[0, 1, 2, 3, 4, 8, 8]);
            PixelStore { swap_bytes, lsb_first, row_length, skip_rows, skip_pixels, alignment }
        }
        _ => PixelStore::TIGHT,
    },
}

impl<T: Argument, const N: usize> Argument for [T; N] {
    fn generate(input: &mut Input) -> Self {
        std::array::from_fn(|_| T::generate(input))
    }
}

impl<T: Argument> Argument for Option<T> {
    fn generate(input: &mut Input) -> Self {
        input.pick(&[true, true, false]).then(|| T::generate(input))
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn generate(input: &mut Input) -> Self {
        (0..input.pick(&[0, 1, 2, 3, 4, 4, 12, 16, 35])).map(|_| T::generate(input)).collect()
    }
}

macro_rules! constants {
    ($($type:ty),*) => {
        arguments! { input: $($type => {
            static ALL: LazyLock<Vec<$type>> =
                LazyLock::new(|| (0..0xA000).filter_map(<$type>::from_gl).collect());
            input.pick(&ALL)
        },)* }
    };
}

constants! {
    AccumOp, ArrayKind, BlendFactor, Capability, ColorBuffer, ColorMaterial, Compare, Coord, Face,
    FeedbackType, FogMode, Hint, HintTarget, InternalFormat, LightProperty, ListMode, LogicOp,
    MagFilter, MapKind, MaterialProperty, MatrixMode, MinFilter, Mode, PixelBuffer, PixelFormat,
    PixelMap, PixelType, PolygonMode, Query, RenderMode, Scalar, ShadeModel, StencilOp, TexEnvMode,
    TexGenMode, TexGenProperty, Winding, Wrap, Attachment, BlendEquation, BufferUsage,
    ClipDepthMode, ClipOrigin, CombineFunction, CombineOperand, CompareMode, DepthTextureMode,
    FogSource, FramebufferTarget, ImageTarget, RenderbufferFormat, TextureTarget
}

macro_rules! parameters {
    ($($type:ty: $($variant:ident)*,)*) => {
        arguments! { input: $($type => {
            let generators: &[fn(&mut Input) -> Self] = &[$(|input| Self::$variant(Argument::generate(input))),*];
            input.pick(generators)(input)
        },)* }
    };
}

parameters! {
    FogParameter: Mode Density Start End Color Index Source,
    LightModel: Ambient LocalViewer TwoSide SeparateSpecular,
    LightParameter: Ambient Diffuse Specular Position SpotDirection SpotExponent SpotCutoff
        ConstantAttenuation LinearAttenuation QuadraticAttenuation,
    MaterialParameter: Ambient Diffuse AmbientAndDiffuse Specular Emission Shininess ColorIndexes,
    PixelTransfer: MapColor MapStencil IndexShift IndexOffset RedScale GreenScale BlueScale
        AlphaScale DepthScale RedBias GreenBias BlueBias AlphaBias DepthBias,
    PointParameter: SizeMin SizeMax FadeThresholdSize DistanceAttenuation,
    TexGenParameter: Mode ObjectPlane EyePlane,
    TexParameter: MinFilter MagFilter WrapS WrapT BorderColor Priority MinLod MaxLod BaseLevel MaxLevel
        WrapR LodBias GenerateMipmap CompareMode CompareFunc DepthTextureMode,
}
