//! Computes the colors of a batch of blocks: texturing, color sum and fog (sections 3.8 to 3.10).

use super::color::Color;
use super::combiner::{CombinerPass, FIRST_TEXEL, RESULT, VERTEX_COLOR};
use super::{BLOCKS_PER_BATCH, Block, FragmentPipeline, FragmentRegisters, TextureUnits, Varyings};
use crate::backend::simd::*;

/// What the colors of some blocks are computed from.
#[derive(Clone, Copy)]
pub(crate) struct ShaderInputs<'a> {
    pub varyings: Varyings<'a>,
    pub pipeline: &'a FragmentPipeline,
    pub textures: Option<&'a TextureUnits>,
    /// The primary colors are [`FragmentRegisters::pixel_colors`], not the vertices' colors.
    pub has_pixel_colors: bool,
}

impl FragmentRegisters {
    /// Computes the colors of at most [`BLOCKS_PER_BATCH`] blocks.
    #[inline(never)]
    pub fn shade(&mut self, simd_token: SimdToken, blocks: &[Block], inputs: &ShaderInputs) {
        let (count, varyings) = (blocks.len(), &inputs.varyings);
        dispatch!(simd_token, simd => {
            varyings.compute_weights(simd, blocks, &self.centers, &mut self.weights);
            let colors = &mut self.colors[RESULT];
            if inputs.has_pixel_colors {
                for (pixels, stored) in self.pixel_colors[..count].iter().zip(colors) {
                    Color::from_pixels(pixels.load::<_, u32x16<_>>(simd)).store(stored);
                }
            } else if varyings.layout.inputs.color {
                varyings.interpolate_color(simd, blocks, &self.weights, colors);
            }
        });
        if let Some(textures) = inputs.textures {
            self.apply_textures(simd_token, blocks, varyings, textures);
        }
        if inputs.pipeline.color_sum {
            dispatch!(simd_token, simd => {
                varyings.interpolate_secondary_color(simd, blocks, &self.weights, &mut self.colors[VERTEX_COLOR]);
                CombinerPass::COLOR_SUM.run(simd, count, &mut self.colors);
            });
        }
        if let Some(fog) = &inputs.pipeline.fog {
            dispatch!(simd_token, simd => {
                varyings.interpolate_fog(simd, blocks, &self.weights, &mut self.fog_coordinates);
                fog.apply(simd, &self.fog_coordinates[..count], &mut self.colors[RESULT]);
            });
        }
    }

    fn apply_textures(
        &mut self,
        simd_token: SimdToken,
        blocks: &[Block],
        varyings: &Varyings,
        textures: &TextureUnits,
    ) {
        let count = blocks.len();
        for &(unit, ref sampler) in &textures.samplers {
            let (registers, texels) = (&mut self.sampler, &mut self.colors[FIRST_TEXEL + unit]);
            dispatch!(simd_token, simd => {
                varyings.interpolate_tex_coord(simd, unit, blocks, &self.weights, &mut registers.coordinates);
            });
            dispatch!(simd_token, simd => sampler.sample(simd, blocks, &self.weights, registers, texels));
        }
        if textures.copies_primary_color {
            self.colors.copy_within(RESULT..=RESULT, VERTEX_COLOR);
        }
        dispatch!(simd_token, simd => for pass in &textures.passes {
            pass.run(simd, count, &mut self.colors);
        });
    }

    /// The color that [`Self::shade`] computed for the block at `index` in the batch.
    #[inline(always)]
    pub fn get_color<S: Simd>(&self, simd: S, index: usize) -> Color<S> {
        Color::load(simd, &self.colors[RESULT][index % BLOCKS_PER_BATCH])
    }
}
