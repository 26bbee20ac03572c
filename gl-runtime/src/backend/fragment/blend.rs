//! Blending (section 4.1.8) and logical operations (4.1.10).

use super::color::{Channels, Color, ONE, to_fixed_color};
use super::{Blend, BlendFunction};
use crate::backend::simd::*;
use crate::enums::{BlendEquation, BlendFactor, LogicOp};

/// How a fragment combines with a pixel. The common blend functions have variants of their own,
/// which need fewer multiplications and no branches.
#[derive(Clone, Copy, Debug)]
pub(crate) enum BlendMode {
    Replace,
    /// `SrcAlpha, OneMinusSrcAlpha`
    Over,
    /// `One, One`
    Add,
    /// `SrcAlpha, One`
    AddWeighted,
    /// `DstColor, Zero` or `Zero, SrcColor`
    Multiply,
    General {
        rgb: BlendFunction,
        /// `None` if it equals `rgb`.
        alpha: Option<BlendFunction>,
        constant: [u32; 2],
    },
    Logic(LogicOp),
}

impl BlendMode {
    pub fn new(blend: Option<Blend>, logic_op: Option<LogicOp>) -> Self {
        use BlendFactor::*;
        let Blend { rgb, alpha, color } = match (logic_op, blend) {
            (Some(LogicOp::Copy), _) | (None, None) => return Self::Replace,
            (Some(operation), _) => return Self::Logic(operation),
            (None, Some(blend)) => blend,
        };
        match (rgb == alpha && rgb.equation == BlendEquation::Add).then_some(rgb.factors) {
            Some([One, Zero]) => Self::Replace,
            Some([SrcAlpha, OneMinusSrcAlpha]) => Self::Over,
            Some([One, One]) => Self::Add,
            Some([SrcAlpha, One]) => Self::AddWeighted,
            Some([DstColor, Zero] | [Zero, SrcColor]) => Self::Multiply,
            _ => {
                let alpha = (alpha != rgb).then_some(alpha);
                Self::General { rgb, alpha, constant: to_fixed_color(color) }
            }
        }
    }

    /// Whether the result of [`blend_pixels`] depends on the destination.
    pub fn reads_destination(&self) -> bool {
        !matches!(self, Self::Replace)
    }
}

/// Returns the RGBA8 pixels that result from drawing `source` over `pixels`, before any mask.
/// A destination with no alpha channel must have an alpha of 255.
#[inline(always)]
pub(crate) fn blend_pixels<S: Simd>(
    source: Color<S>,
    pixels: u32x16<S>,
    mode: &BlendMode,
) -> u32x16<S> {
    match *mode {
        BlendMode::Replace => source,
        BlendMode::Over => Color::from_pixels(pixels).lerp(source, source.alpha()),
        BlendMode::Add => Color::from_pixels(pixels).saturating_add(source),
        BlendMode::AddWeighted => {
            Color::from_pixels(pixels).saturating_add(source * source.alpha())
        }
        BlendMode::Multiply => Color::from_pixels(pixels) * source,
        BlendMode::General { ref rgb, ref alpha, ref constant } => {
            let operands = Operands { source, destination: Color::from_pixels(pixels), constant };
            let color = operands.blend(rgb);
            match alpha {
                Some(alpha) => color.select_channels(Channels::ALPHA, operands.blend(alpha)),
                None => color,
            }
        }
        BlendMode::Logic(operation) => {
            return apply_logic_op(operation, source.to_pixels(), pixels);
        }
    }
    .to_pixels()
}

#[derive(Clone, Copy)]
struct Operands<'a, S: Simd> {
    source: Color<S>,
    destination: Color<S>,
    constant: &'a [u32; 2],
}

impl<S: Simd> Operands<'_, S> {
    #[inline(always)]
    fn blend(&self, function: &BlendFunction) -> Color<S> {
        let source = self.apply_blend_factor(self.source, function.factors[0]);
        let destination = self.apply_blend_factor(self.destination, function.factors[1]);
        match function.equation {
            BlendEquation::Add => source.saturating_add(destination),
            BlendEquation::Subtract => (source - destination).clamp_to_zero(),
            BlendEquation::ReverseSubtract => (destination - source).clamp_to_zero(),
            BlendEquation::Min => self.source.min(self.destination),
            BlendEquation::Max => self.source.max(self.destination),
        }
    }

    #[inline(always)]
    fn apply_blend_factor(&self, color: Color<S>, factor: BlendFactor) -> Color<S> {
        let (Self { source, destination, constant }, simd) = (*self, color.0[0].simd);
        let weight = match factor {
            BlendFactor::Zero => return Color::splat(simd, &[0; 2]),
            BlendFactor::One => return color,
            BlendFactor::SrcColor => source,
            BlendFactor::OneMinusSrcColor => source.complement(),
            BlendFactor::SrcAlpha => source.alpha(),
            BlendFactor::OneMinusSrcAlpha => source.alpha().complement(),
            BlendFactor::DstAlpha => destination.alpha(),
            BlendFactor::OneMinusDstAlpha => destination.alpha().complement(),
            BlendFactor::DstColor => destination,
            BlendFactor::OneMinusDstColor => destination.complement(),
            BlendFactor::ConstantColor => Color::splat(simd, constant),
            BlendFactor::OneMinusConstantColor => Color::splat(simd, constant).complement(),
            BlendFactor::ConstantAlpha => Color::splat(simd, constant).alpha(),
            BlendFactor::OneMinusConstantAlpha => Color::splat(simd, constant).alpha().complement(),
            BlendFactor::SrcAlphaSaturate => source
                .alpha()
                .min(destination.alpha().complement())
                .select_channels(Channels::ALPHA, Color::broadcast(i16x32::splat(simd, ONE))),
        };
        color * weight
    }
}

/// The low bits of `operation` are its results for `s & d`, `s & !d`, `!s & d` and `!s & !d`.
#[inline(always)]
fn apply_logic_op<S: Simd>(operation: LogicOp, s: u32x16<S>, d: u32x16<S>) -> u32x16<S> {
    let result = unroll!(bit in 4 => (operation as u32 >> bit & 1).wrapping_neg());
    s & (d & result[0] | !d & result[1]) | !s & (d & result[2] | !d & result[3])
}
