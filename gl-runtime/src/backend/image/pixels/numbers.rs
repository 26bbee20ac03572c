//! Runs of elements, to and from floats and indices (tables 2.6, 4.6 and 4.7).

use bytemuck::cast;

use super::RowPairs;
use crate::backend::simd::{SimdToken, dispatch};

const MAX_UNORM24: u32 = (1 << 24) - 1;

/// A type that holds one element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Number {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    F32,
    /// A `u32` that holds a depth value from 0 to 2^16 - 1.
    Depth16,
    /// A `u32` that holds a depth value in its low 24 bits, and a stencil value in its high 8.
    Depth24,
    /// The two packed client types. A write to one part keeps the bits of the other.
    Depth24Stencil8,
    Depth32FStencil8,
}

impl Number {
    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::Depth16 | Self::Depth24 | Self::Depth24Stencil8 => 4,
            Self::Depth32FStencil8 => 8,
        }
    }

    pub fn is_depth_stencil(self) -> bool {
        matches!(self, Self::Depth24Stencil8 | Self::Depth32FStencil8)
    }

    /// The integer that represents 1, if the type is unsigned and normalized.
    pub fn unorm_max(self) -> Option<u32> {
        match self {
            Self::U8 => Some(u8::MAX.into()),
            Self::U16 | Self::Depth16 => Some(u16::MAX.into()),
            Self::Depth24 | Self::Depth24Stencil8 => Some(MAX_UNORM24),
            Self::U32 => Some(u32::MAX),
            Self::I8 | Self::I16 | Self::I32 | Self::F32 | Self::Depth32FStencil8 => None,
        }
    }
}

/// The loop that the compiler vectorizes. It stops at the end of the shorter slice.
#[inline(always)]
pub(crate) fn map<A, B>(from: &[A], to: &mut [B], convert: impl Fn(&A) -> B) {
    for (to, from) in to.iter_mut().zip(from) {
        *to = convert(from);
    }
}

/// Clamps to [0, 1], with NaN as 0.
#[inline(always)]
pub(crate) fn saturate(value: f32) -> f32 {
    let value = if value > 0.0 { value } else { 0.0 };
    if value < 1.0 { value } else { 1.0 }
}

/// The nearest integer, in two's complement, for magnitudes below 2²². The addition leaves it in
/// the mantissa; `as` must saturate, and so is not vectorized.
#[inline(always)]
pub(crate) fn round(value: f32) -> u32 {
    const SHIFTER: f32 = (3 << 22) as f32;
    (value + SHIFTER).to_bits().wrapping_sub(SHIFTER.to_bits())
}

#[inline(always)]
pub(crate) fn float_to_unorm8(value: f32) -> u8 {
    round(saturate(value) * 255.0) as u8
}

/// Clamps, scales, subtracts `offset` and rounds, for results with more bits than an `f32` has.
#[inline(always)]
fn round_wide(value: f32, scale: f64, offset: f64) -> u32 {
    round_f64(f64::from(saturate(value)) * scale - offset)
}

/// The low 32 bits of the nearest integer, computed as in [`round`].
#[inline(always)]
fn round_f64(value: f64) -> u32 {
    const SHIFTER: f64 = (3u64 << 51) as f64;
    (value + SHIFTER).to_bits() as u32
}

/// Maps each element of type `$type` in the bytes `$from` to one of `$to`.
macro_rules! read {
    ($from:expr, $to:expr, |$value:ident: $type:ty| $convert:expr) => {
        map(
            $from.as_chunks().0,
            $to,
            #[inline(always)]
            |&bytes| {
                let $value = <$type>::from_ne_bytes(bytes);
                $convert
            },
        )
    };
}

/// Maps each of `$from` to an element in the bytes `$to`.
macro_rules! store {
    ($from:expr, $to:expr, |$value:ident| $convert:expr) => {
        map(
            $from,
            $to.as_chunks_mut().0,
            #[inline(always)]
            |&$value| $convert.to_ne_bytes(),
        )
    };
}

/// Replaces each pixel of `N` words in `to` with `update` of a source value and the pixel.
fn update_words<T: Copy, const N: usize>(
    from: &[T],
    to: &mut [u8],
    update: impl Fn(T, [u32; N]) -> [u32; N],
) {
    for (pixel, &value) in to.as_chunks_mut().0.as_chunks_mut().0.iter_mut().zip(from) {
        *pixel = update(value, pixel.map(u32::from_ne_bytes)).map(u32::to_ne_bytes);
    }
}

/// Converts normalized integers between two maxima, to the nearest value. For maxima of 2^8, 2^16,
/// 2^24 or 2^32 less one, no quotient is near enough to a tie for an `f64` to round it wrongly.
pub(super) fn rescale_unorms(
    simd_token: SimdToken,
    values: &mut [u32],
    [from_max, to_max]: [u32; 2],
) {
    if from_max != to_max {
        let scale = f64::from(to_max) / f64::from(from_max);
        dispatch!(simd_token, _simd => for value in values.iter_mut() {
            *value = round_f64(f64::from(*value) * scale);
        });
    }
}

impl Number {
    pub fn to_floats(self, simd_token: SimdToken, from: &[u8], to: &mut [f32]) {
        dispatch!(simd_token, _simd => match self {
            Self::U8 => read!(from, to, |c: u8| f32::from(c) / 255.0),
            Self::U16 => read!(from, to, |c: u16| f32::from(c) / 65535.0),
            Self::U32 => read!(from, to, |c: u32| c as f32 / u32::MAX as f32),
            Self::F32 => read!(from, to, |c: f32| c),
            Self::Depth16 => read!(from, to, |c: u32| f32::from(c as u16) / 65535.0),
            Self::Depth24 => read!(from, to, |c: u32| (c & MAX_UNORM24) as f32 / MAX_UNORM24 as f32),
            _ => self.convert_scalar_to_floats(from, to),
        })
    }

    /// Signed and depth-stencil pixels are too rare to compile for each instruction set.
    #[inline(never)]
    fn convert_scalar_to_floats(self, from: &[u8], to: &mut [f32]) {
        match self {
            Self::I8 => read!(from, to, |c: i8| (f32::from(c) + 0.5) / 127.5),
            Self::I16 => read!(from, to, |c: i16| (f32::from(c) + 0.5) / 32767.5),
            Self::Depth24Stencil8 => read!(from, to, |c: u32| (c >> 8) as f32 / MAX_UNORM24 as f32),
            Self::Depth32FStencil8 => {
                map(from.as_chunks().0, to, |&pair| cast::<[u8; 8], [f32; 2]>(pair)[0])
            }
            _ => read!(from, to, |c: i32| (c as f32 + 0.5) / i32::MAX as f32),
        }
    }

    /// Clamps the floats to [0, 1].
    pub fn pack_floats(self, simd_token: SimdToken, from: &[f32], to: &mut [u8]) {
        dispatch!(simd_token, _simd => match self {
            Self::U8 => store!(from, to, |f| float_to_unorm8(f)),
            Self::U16 => store!(from, to, |f| round(saturate(f) * 65535.0) as u16),
            Self::U32 => store!(from, to, |f| round_wide(f, u32::MAX.into(), 0.0)),
            Self::F32 => store!(from, to, |f| saturate(f)),
            Self::Depth16 => store!(from, to, |f| round(saturate(f) * 65535.0)),
            Self::Depth24 => store!(from, to, |f| round_wide(f, MAX_UNORM24.into(), 0.0)),
            _ => self.pack_rare_floats(from, to),
        })
    }

    #[inline(never)]
    fn pack_rare_floats(self, from: &[f32], to: &mut [u8]) {
        match self {
            Self::I8 => store!(from, to, |f| round(saturate(f) * 127.5 - 0.5) as i8),
            Self::I16 => store!(from, to, |f| round(saturate(f) * 32767.5 - 0.5) as i16),
            Self::Depth24Stencil8 => update_words::<_, 1>(from, to, |f, [word]| {
                [round_wide(f, MAX_UNORM24.into(), 0.0) << 8 | word & 0xFF]
            }),
            Self::Depth32FStencil8 => {
                update_words(from, to, |f, [_, stencil]| [saturate(f).to_bits(), stencil])
            }
            _ => store!(from, to, |f| round_wide(f, f64::from(i32::MAX) + 0.5, 0.5)),
        }
    }

    /// For `U16` and `F32`, the same as going through floats, in one pass.
    pub fn to_bytes(self, simd_token: SimdToken, rows: RowPairs) {
        dispatch!(simd_token, _simd => match self {
            Self::U16 => rows.for_each(#[inline(always)] |from, to| {
                read!(from[..2 * to.len()], to, |c: u16| (c.saturating_add(128) / 257) as u8)
            }),
            _ => rows.for_each(#[inline(always)] |from, to| read!(from, to, |c: f32| float_to_unorm8(c))),
        })
    }

    /// The reverse of [`Self::to_bytes`].
    pub fn pack_bytes(self, simd_token: SimdToken, rows: RowPairs) {
        dispatch!(simd_token, _simd => rows.for_each(#[inline(always)] |from, to| match self {
            Self::U16 => store!(from, to, |byte| u16::from(byte) * 257),
            _ => store!(from, to, |byte| f32::from(byte) / 255.0),
        }))
    }

    /// Reads depth values as integers up to [`Self::unorm_max`].
    pub fn to_unorms(self, from: &[u8], to: &mut [u32]) {
        match self {
            Self::Depth24 => read!(from, to, |c: u32| c & MAX_UNORM24),
            Self::Depth24Stencil8 => read!(from, to, |c: u32| c >> 8),
            _ => self.to_indices(from, to),
        }
    }

    /// The inverse of [`Self::to_unorms`].
    pub fn pack_unorms(self, from: &[u32], to: &mut [u8]) {
        match self {
            Self::Depth16 | Self::Depth24 => store!(from, to, |depth| depth),
            Self::Depth24Stencil8 => {
                update_words(from, to, |depth, [word]| [depth << 8 | word & 0xFF])
            }
            _ => self.pack_indices(from, to),
        }
    }

    /// A negative index is in two's complement.
    pub fn to_indices(self, from: &[u8], to: &mut [u32]) {
        match self {
            Self::I8 => read!(from, to, |c: i8| c as u32),
            Self::U8 => read!(from, to, |c: u8| c.into()),
            Self::I16 => read!(from, to, |c: i16| c as u32),
            Self::U16 => read!(from, to, |c: u16| c.into()),
            Self::I32 | Self::U32 | Self::Depth16 => read!(from, to, |c: u32| c),
            Self::Depth24 => read!(from, to, |c: u32| c >> 24),
            Self::Depth24Stencil8 => read!(from, to, |c: u32| c & 0xFF),
            Self::Depth32FStencil8 => {
                map(from.as_chunks().0, to, |&pair| cast::<[u8; 8], [u32; 2]>(pair)[1] & 0xFF)
            }
            Self::F32 => read!(from, to, |c: f32| c as i64 as u32),
        }
    }

    pub fn pack_indices(self, from: &[u32], to: &mut [u8]) {
        match self {
            Self::I8 => store!(from, to, |index| index as i8 & i8::MAX),
            Self::U8 => store!(from, to, |index| index as u8),
            Self::I16 => store!(from, to, |index| index as i16 & i16::MAX),
            Self::U16 => store!(from, to, |index| index as u16),
            Self::I32 => store!(from, to, |index| index as i32 & i32::MAX),
            Self::U32 | Self::Depth16 => store!(from, to, |index| index),
            Self::Depth24 => store!(from, to, |index| index << 24),
            Self::Depth24Stencil8 => {
                update_words(from, to, |index, [word]| [word & !0xFF | index & 0xFF])
            }
            Self::Depth32FStencil8 => {
                update_words(from, to, |index, [depth, _]| [depth, index & 0xFF])
            }
            Self::F32 => store!(from, to, |index| index as i32 as f32),
        }
    }
}
