//! Compiles the enabled texture units to a list of sampling and combiner stages (section 3.8.15).

use super::color::{Channels, to_fixed_color};
use super::combiner::{Argument, CombinerPass, FIRST_TEXEL, RESULT, Source, VERTEX_COLOR};
use super::sampler::Sampler;
use super::{Combiner, TexCoordInput, TextureEnvironment, Texturing};
use crate::enums::{BaseFormat, CombineFunction, CombineOperand, CombineSource, TexEnvMode};
use crate::limits::MAX_TEXTURE_UNITS;

/// The enabled texture units and their combiners, compiled for the stages.
#[derive(Clone, Debug)]
pub(crate) struct TextureUnits {
    /// The textures that a pass reads. Each is sampled into its unit's texel register.
    pub(super) samplers: Vec<(usize, Sampler)>,
    /// In the order that they run, after all the samplers.
    pub(super) passes: Vec<CombinerPass>,
    /// Whether the result depends on the primary color.
    pub(super) reads_primary_color: bool,
    pub(super) tex_coord_inputs: [TexCoordInput; MAX_TEXTURE_UNITS],
    /// Whether a pass reads the primary color from the register [`VERTEX_COLOR`].
    pub(super) copies_primary_color: bool,
}

/// The format of each unit's texture. `None` if the unit is disabled.
type UnitFormats = [Option<BaseFormat>; MAX_TEXTURE_UNITS];

impl TextureUnits {
    /// `units` are the enabled units, in ascending order. Returns `None` if none changes the color.
    pub fn new<'a>(units: impl IntoIterator<Item = Texturing<'a>>) -> Option<Self> {
        let mut formats: UnitFormats = [None; _];
        let mut environments = [None; MAX_TEXTURE_UNITS];
        let mut samplers = Vec::new();
        for Texturing { unit, texture, environment } in units {
            samplers.reserve_exact(1);
            let sampler = Sampler::new(texture, environment.lod_bias);
            (formats[unit], environments[unit]) = (Some(sampler.format), Some(environment));
            samplers.push((unit, sampler));
        }

        if samplers.is_empty() {
            return None;
        }
        let mut passes = Vec::with_capacity(2 * samplers.len());
        for &(unit, Sampler { format, .. }) in &samplers {
            let Some(environment) = environments[unit] else { continue };
            let lowering = Lowering { unit, formats: &formats, is_first: passes.is_empty() };
            let halves = match environment.mode {
                TexEnvMode::Combine => lowering.lower_combiners(environment),
                _ => lowering.lower_mode(environment, format),
            };
            match halves {
                [Some(rgb), Some(alpha)]
                    if CombinerPass { channels: rgb.channels, ..alpha } == rgb =>
                {
                    passes.push(CombinerPass { channels: Channels::all(), ..rgb });
                }
                _ => passes.extend(halves.into_iter().flatten()),
            }
        }

        let reads_result = remove_dead_passes(&mut passes);
        let is_read =
            |register| passes.iter().any(|pass| !pass.get_read_channels(register).is_empty());
        samplers.retain(|(unit, _)| is_read(FIRST_TEXEL + unit));
        let copies_primary_color = is_read(VERTEX_COLOR);
        let reads_primary_color = reads_result || copies_primary_color;
        let mut tex_coord_inputs = [TexCoordInput::None; _];
        for (unit, sampler) in &samplers {
            tex_coord_inputs[*unit] = sampler.get_coordinate_input();
        }
        (!passes.is_empty()).then_some(Self {
            tex_coord_inputs,
            samplers,
            passes,
            reads_primary_color,
            copies_primary_color,
        })
    }
}

/// Removes the passes whose output is overwritten before it is read. Returns whether the initial
/// value of the result register is read.
fn remove_dead_passes(passes: &mut Vec<CombinerPass>) -> bool {
    let mut live = Channels::all();
    for index in (0..passes.len()).rev() {
        let pass = &passes[index];
        if pass.channels.intersects(live) {
            live = live.difference(pass.channels) | pass.get_read_channels(RESULT);
        } else {
            passes.remove(index);
        }
    }
    !live.is_empty()
}

/// Converts one unit's environment to an RGB pass and an alpha pass. `None` leaves those channels
/// unchanged.
struct Lowering<'a> {
    unit: usize,
    formats: &'a UnitFormats,
    /// No earlier pass has changed the result register.
    is_first: bool,
}

impl Lowering<'_> {
    /// Tables 3.22 and 3.23. The sampler returns 1 for the components that `format` lacks.
    fn lower_mode(
        &self,
        environment: &TextureEnvironment,
        format: BaseFormat,
    ) -> [Option<CombinerPass>; 2] {
        use BaseFormat::*;
        let texel = Argument::from_register(FIRST_TEXEL + self.unit);
        let previous = Argument::from_register(RESULT);
        let replace = (CombineFunction::Replace, [texel, Argument::UNUSED, Argument::UNUSED]);
        let modulate = (CombineFunction::Modulate, [texel, previous, Argument::UNUSED]);
        let (has_rgb, has_alpha) = (format != Alpha, !matches!(format, Luminance | Rgb));
        let modulate_others = |operation| {
            [has_rgb, format == Intensity].map(|uses| Some(if uses { operation } else { modulate }))
        };
        let mut constant = [0; 2];
        let [rgb, alpha] = match environment.mode {
            TexEnvMode::Replace => [has_rgb, has_alpha].map(|has| has.then_some(replace)),
            // The specification leaves the other formats undefined.
            TexEnvMode::Decal => {
                let arguments = [texel, previous, Argument { broadcasts_alpha: true, ..texel }];
                let decal = (CombineFunction::Interpolate, arguments);
                [matches!(format, Rgb | Rgba).then_some(decal), None]
            }
            TexEnvMode::Blend => {
                constant = to_fixed_color(environment.color);
                let arguments = [Argument::from_source(Source::Constant), previous, texel];
                modulate_others((CombineFunction::Interpolate, arguments))
            }
            TexEnvMode::Add => modulate_others((CombineFunction::Add, modulate.1)),
            _ => [Some(modulate); 2],
        };
        [(rgb, Channels::RGB), (alpha, Channels::ALPHA)].map(|(operation, channels)| {
            let (function, arguments) = operation?;
            Some(CombinerPass { function, arguments, scale_shift: 0, channels, constant })
        })
    }

    fn lower_combiners(&self, environment: &TextureEnvironment) -> [Option<CombinerPass>; 2] {
        let constant = to_fixed_color(environment.color);
        let lower =
            |combiner: &Combiner, channels| self.lower_combiner(combiner, channels, constant);
        let combine = &environment.combine;
        if combine.rgb.function == CombineFunction::Dot3Rgba {
            // One pass computes every channel, and another applies the larger of the two scales.
            let scale = combine.rgb.scale.min(combine.alpha.scale);
            let dot3 = lower(&Combiner { scale, ..combine.rgb }, Channels::all());
            let (larger, channels) = match combine.rgb.scale > scale {
                true => (combine.rgb.scale, Channels::RGB),
                false => (combine.alpha.scale, Channels::ALPHA),
            };
            let rescale = dot3.filter(|_| larger > scale).map(|pass| CombinerPass {
                function: CombineFunction::Replace,
                arguments: [Argument::from_register(RESULT), Argument::UNUSED, Argument::UNUSED],
                scale_shift: ((larger / scale) as u8).ilog2() as u8,
                channels,
                ..pass
            });
            return [dot3, rescale];
        }
        // A unit that names a disabled unit has no effect (`GL_ARB_texture_env_crossbar`).
        let Some((rgb, alpha)) =
            lower(&combine.rgb, Channels::RGB).zip(lower(&combine.alpha, Channels::ALPHA))
        else {
            return [None; 2];
        };
        [rgb, alpha].map(|pass| {
            let is_identity = pass.function == CombineFunction::Replace
                && pass.arguments[0] == Argument::from_register(RESULT)
                && pass.scale_shift == 0;
            (!is_identity).then_some(pass)
        })
    }

    /// Returns `None` if a source is the texture of a disabled unit.
    fn lower_combiner(
        &self,
        combiner: &Combiner,
        channels: Channels,
        constant: [u32; 2],
    ) -> Option<CombinerPass> {
        let Combiner { function, sources, operands, scale } = *combiner;
        let argument_count = match function {
            CombineFunction::Replace => 1,
            CombineFunction::Interpolate => 3,
            _ => 2,
        };
        let mut arguments = [Argument::UNUSED; 3];
        for index in 0..argument_count {
            arguments[index] = self.lower_argument(sources[index], operands[index], channels)?;
        }
        // The fast form of a commutative function has the previous color second.
        if matches!(function, CombineFunction::Modulate | CombineFunction::Add)
            && arguments[0] == Argument::from_register(RESULT)
        {
            arguments.swap(0, 1);
        }
        let scale_shift = (scale as u8).ilog2() as u8;
        Some(CombinerPass { function, arguments, scale_shift, channels, constant })
    }

    fn lower_argument(
        &self,
        source: CombineSource,
        operand: CombineOperand,
        channels: Channels,
    ) -> Option<Argument> {
        use CombineOperand::*;
        let reads_alpha = matches!(operand, SrcAlpha | OneMinusSrcAlpha);
        let get_texel_source = |unit: usize| {
            Some(match self.formats[unit]? {
                BaseFormat::Alpha if !reads_alpha => Source::Zero,
                _ => Source::Register((FIRST_TEXEL + unit) as u8),
            })
        };
        let source = match source {
            CombineSource::Constant => Source::Constant,
            CombineSource::PrimaryColor if !self.is_first => Source::Register(VERTEX_COLOR as u8),
            CombineSource::PrimaryColor | CombineSource::Previous => Source::Register(RESULT as u8),
            CombineSource::Texture => get_texel_source(self.unit)?,
            numbered => get_texel_source(numbered as usize - CombineSource::Texture0 as usize)?,
        };
        Some(Argument {
            source,
            broadcasts_alpha: reads_alpha && channels != Channels::ALPHA,
            complements: matches!(operand, OneMinusSrcColor | OneMinusSrcAlpha),
        })
    }
}
