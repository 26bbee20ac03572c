//! The texture combiners (section 3.8.13), as operations on the color registers.
//!
//! A unit's RGB and alpha combiners are one pass each, or one pass together if they agree. Both
//! update the result register in place: the RGB pass runs first, and the alpha pass reads no RGB.

use super::color::{Channels, Color, ColorRegister, ONE};
use crate::backend::simd::*;
use crate::enums::CombineFunction;
use crate::limits::MAX_TEXTURE_UNITS;

/// The register that starts as the primary color, and that each combiner updates.
pub(super) const RESULT: usize = 0;
/// The register for a copy of the primary color, and afterward for the secondary color.
pub(super) const VERTEX_COLOR: usize = 1;
/// The register for the texels of unit 0. Those of the other units follow.
pub(super) const FIRST_TEXEL: usize = 2;

pub(super) type ColorRegisters = [ColorRegister; FIRST_TEXEL + MAX_TEXTURE_UNITS];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    Register(u8),
    /// [`CombinerPass::constant`]
    Constant,
    Zero,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Argument {
    pub source: Source,
    /// Every component is the source's alpha.
    pub broadcasts_alpha: bool,
    /// Each component is subtracted from 1.
    pub complements: bool,
}

impl Argument {
    /// The value of an argument that the function does not read.
    pub const UNUSED: Self = Self::from_source(Source::Zero);

    pub const fn from_source(source: Source) -> Self {
        Self { source, broadcasts_alpha: false, complements: false }
    }

    pub const fn from_register(register: usize) -> Self {
        Self::from_source(Source::Register(register as u8))
    }
}

/// Sets `channels` of the result register to `function` of `arguments`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct CombinerPass {
    pub function: CombineFunction,
    pub arguments: [Argument; 3],
    /// The base-2 logarithm of the scale factor.
    pub scale_shift: u8,
    pub channels: Channels,
    pub constant: [u32; 2],
}

impl CombinerPass {
    /// Adds the secondary color (section 3.9).
    pub const COLOR_SUM: Self = Self {
        function: CombineFunction::Add,
        arguments: [
            Argument::from_register(VERTEX_COLOR),
            Argument::from_register(RESULT),
            Argument::UNUSED,
        ],
        scale_shift: 0,
        channels: Channels::RGB,
        constant: [0; 2],
    };

    /// The channels of `register` that the result depends on.
    pub fn get_read_channels(&self, register: usize) -> Channels {
        use CombineFunction::{Dot3Rgb, Dot3Rgba};
        let is_dot3 = matches!(self.function, Dot3Rgb | Dot3Rgba);
        let channels = if is_dot3 { Channels::RGB } else { self.channels };
        self.arguments
            .iter()
            .filter(|argument| argument.source == Source::Register(register as u8))
            .map(|argument| if argument.broadcasts_alpha { Channels::ALPHA } else { channels })
            .collect()
    }

    /// The register that the pass reads, if it is a `Replace`, or a `Modulate` or `Add` of that
    /// register and the result register, with no operand mapping and no scale.
    #[inline(always)]
    fn get_plain_register(&self) -> Option<usize> {
        let [first @ Argument { source: Source::Register(register), .. }, second, _] =
            self.arguments
        else {
            return None;
        };
        let register = usize::from(register);
        let is_plain = match self.function {
            CombineFunction::Replace => true,
            CombineFunction::Modulate | CombineFunction::Add => {
                second == Argument::from_register(RESULT)
            }
            _ => false,
        };
        let is_unmapped = first == Argument::from_register(register) && self.scale_shift == 0;
        (is_plain && is_unmapped && register != RESULT).then_some(register)
    }

    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, block_count: usize, registers: &mut ColorRegisters) {
        match self.get_plain_register() {
            Some(register) => self.run_plain(simd, block_count, registers, register),
            None => out_of_line(
                simd,
                #[inline(always)]
                || self.run_general(simd, block_count, registers),
            ),
        }
    }

    #[inline(always)]
    fn run_plain<S: Simd>(
        &self,
        simd: S,
        block_count: usize,
        registers: &mut ColorRegisters,
        register: usize,
    ) {
        let (results, others) = registers.split_at_mut(RESULT + 1);
        let blocks = results[RESULT].iter_mut().zip(&others[register - 1]).take(block_count);
        if self.function == CombineFunction::Modulate && self.channels.is_all() {
            for (stored, texels) in blocks {
                (Color::load(simd, stored) * Color::load(simd, texels)).store(stored);
            }
            return;
        }
        for (stored, texels) in blocks {
            let (previous, texel) = (Color::load(simd, stored), Color::load(simd, texels));
            let color = match self.function {
                CombineFunction::Modulate => previous * texel,
                CombineFunction::Add => previous.saturating_add(texel),
                _ => texel,
            };
            previous.select_channels(self.channels, color).store(stored);
        }
    }

    #[inline(always)]
    fn run_general<S: Simd>(&self, simd: S, block_count: usize, registers: &mut ColorRegisters) {
        let half = Color::broadcast(i16x32::splat(simd, 1 << 14));
        // With a loop for each function, only the arguments that it reads are loaded.
        macro_rules! for_each_block {
            (|$($argument:ident),*| $result:expr) => {
                for block in 0..block_count.min(registers[RESULT].len()) {
                    let mut arguments = self.arguments.iter();
                    $(let $argument = self.load_argument(simd, arguments.next(), registers, block);)*
                    let mut color = $result;
                    for _ in 0..self.scale_shift {
                        color = color.saturating_add(color);
                    }
                    let stored = &mut registers[RESULT][block];
                    Color::load(simd, stored).select_channels(self.channels, color).store(stored);
                }
            };
        }
        match self.function {
            CombineFunction::Replace => for_each_block!(|a| a),
            CombineFunction::Modulate => for_each_block!(|a, b| a * b),
            CombineFunction::Add => for_each_block!(|a, b| a.saturating_add(b)),
            CombineFunction::AddSigned => {
                for_each_block!(|a, b| (a - half).saturating_add(b).clamp_to_zero())
            }
            CombineFunction::Interpolate => for_each_block!(|a, b, c| b.lerp(a, c)),
            CombineFunction::Subtract => for_each_block!(|a, b| (a - b).clamp_to_zero()),
            CombineFunction::Dot3Rgb | CombineFunction::Dot3Rgba => {
                for_each_block!(|a, b| compute_dot3(a - half, b - half))
            }
        }
    }

    #[inline(always)]
    fn load_argument<S: Simd>(
        &self,
        simd: S,
        argument: Option<&Argument>,
        registers: &ColorRegisters,
        block: usize,
    ) -> Color<S> {
        let argument = argument.unwrap_or(&Argument::UNUSED);
        let color = match argument.source {
            Source::Register(register) => {
                Color::load(simd, &registers[usize::from(register)][block])
            }
            Source::Constant => Color::splat(simd, &self.constant),
            Source::Zero => Color::splat(simd, &[0; 2]),
        };
        let color = if argument.broadcasts_alpha { color.alpha() } else { color };
        if argument.complements { color.complement() } else { color }
    }
}

/// Four times the dot product of the RGB components, clamped to [0, 1], in every component.
#[inline(always)]
fn compute_dot3<S: Simd>(a: Color<S>, b: Color<S>) -> Color<S> {
    let green = a.0[1] & splat_u32::<S, i16x32<S>>(a.0[1].simd, 0xFFFF);
    let sum = madd_i16(a.0[0], b.0[0]) + madd_i16(green, b.0[1]);
    let clamped = (sum >> 13).max(0).min(i32::from(ONE));
    Color::broadcast(swizzle_bytes(clamped.bitcast(), [0, 1, 0, 1]))
}
