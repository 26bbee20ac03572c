//! Conversion of vertex components to floats (table 2.9).

use crate::enums::Scalar;

/// A type of vertex component. Every path converts through this trait, so all give the same image.
pub trait Component: bytemuck::Pod {
    /// Its name in OpenGL.
    const SCALAR: Scalar;

    /// Its value as a position or texture coordinate.
    fn value(self) -> f32;

    /// Its normalized value, as a color or normal: integers span [0, 1] or [-1, 1].
    fn fraction(self) -> f32;
}

macro_rules! components {
    ($($type:ty, $scalar:ident, |$c:ident| $normalized:expr;)*) => {$(
        impl Component for $type {
            const SCALAR: Scalar = Scalar::$scalar;

            #[inline(always)]
            fn value(self) -> f32 {
                self as f32
            }

            #[inline(always)]
            fn fraction(self) -> f32 {
                let $c = self.value();
                $normalized
            }
        }
    )*};
}

components! {
    i8, I8, |c| (2.0 * c + 1.0) / 255.0;
    u8, U8, |c| c / 255.0;
    i16, I16, |c| (2.0 * c + 1.0) / 65535.0;
    u16, U16, |c| c / 65535.0;
    i32, I32, |c| (2.0 * c + 1.0) / u32::MAX as f32;
    u32, U32, |c| c / u32::MAX as f32;
    f32, F32, |c| c;
    f64, F64, |c| c;
}

/// The bits of an IEEE 754 binary16 number.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Half(u16);

impl Component for Half {
    const SCALAR: Scalar = Scalar::F16;

    #[inline(always)]
    fn value(self) -> f32 {
        let (sign, magnitude) = (u32::from(self.0 >> 15) << 31, u32::from(self.0 & 0x7FFF) << 13);
        // The product rebiases the exponent exactly, for subnormal numbers too.
        let finite = f32::from_bits(magnitude) * f32::from_bits((127 + 112) << 23);
        let exponent = if magnitude >> 23 == 0x1F { f32::INFINITY.to_bits() } else { 0 };
        f32::from_bits(sign | exponent | finite.to_bits())
    }

    #[inline(always)]
    fn fraction(self) -> f32 {
        self.value()
    }
}
