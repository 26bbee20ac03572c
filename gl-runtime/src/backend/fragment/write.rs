//! Writes shaded blocks to a color tile, through blending and the write mask (section 4.2.2).

use super::color::Color;
use super::{BlendMode, Block, FragmentPipeline, FragmentRegisters, SampleMasks, blend_pixels};
use crate::backend::simd::*;
use crate::backend::target::{ColorFormat, TileMut};

/// How a fragment's color changes a stored pixel.
#[derive(Clone, Copy)]
struct ColorWrite<'a> {
    blend: &'a BlendMode,
    write_mask: u32,
    format: ColorFormat,
    /// The alpha of a format that has none.
    constant_bits: u32,
}

impl ColorWrite<'_> {
    #[inline(always)]
    fn replaces_color(self) -> bool {
        !self.blend.reads_destination() && self.write_mask == u32::MAX
    }

    #[inline(always)]
    fn merge<S: Simd>(self, color: Color<S>, old: u32x16<S>) -> u32x16<S> {
        let new = blend_pixels(color, old, self.blend);
        self.format.quantize(old ^ (old ^ new) & self.write_mask) | self.constant_bits
    }

    #[inline(always)]
    fn write<S: Simd>(self, simd: S, color: Color<S>, mask: u16, stored: &mut AlignedVector) {
        let old: u32x16<S> = stored.load(simd);
        stored
            .store(mask32x16::from_bitmask(simd, mask.into()).select(self.merge(color, old), old));
    }
}

/// Compiles `kernel` again for each common state, in which it then has no branches or spills.
#[inline(always)]
fn specialize(
    pipeline: &FragmentPipeline,
    format: ColorFormat,
    mut kernel: impl FnMut(ColorWrite),
) {
    let (blend, write_mask) = (pipeline.blend, pipeline.write_mask);
    let constant_bits = format.quantize_word(0);
    let is_unmasked = write_mask | constant_bits == u32::MAX
        && matches!(format, ColorFormat::Rgba8 | ColorFormat::Rgb8);
    let unmasked = |blend| ColorWrite {
        blend,
        write_mask: u32::MAX,
        format: ColorFormat::Rgba8,
        constant_bits,
    };
    match blend {
        BlendMode::Replace if is_unmasked => kernel(unmasked(&BlendMode::Replace)),
        BlendMode::Over if is_unmasked => kernel(unmasked(&BlendMode::Over)),
        BlendMode::Add if is_unmasked => kernel(unmasked(&BlendMode::Add)),
        BlendMode::AddWeighted if is_unmasked => kernel(unmasked(&BlendMode::AddWeighted)),
        BlendMode::Multiply if is_unmasked => kernel(unmasked(&BlendMode::Multiply)),
        _ => kernel(ColorWrite { blend: &blend, write_mask, format, constant_bits }),
    }
}

impl FragmentRegisters {
    #[inline(always)]
    pub fn write_blocks<S: Simd>(
        &self,
        simd: S,
        blocks: &[Block],
        pipeline: &FragmentPipeline,
        tile: &mut TileMut,
        format: ColorFormat,
    ) {
        let pixels = tile.blocks::<1>();
        specialize(
            pipeline,
            format,
            #[inline(always)]
            |state| {
                for (index, block) in blocks.iter().enumerate() {
                    let [stored] = &mut pixels[block.position()];
                    state.write(simd, self.get_color(simd, index), block.mask, stored);
                }
            },
        );
    }

    /// A block whose samples agree, before and after, is written once.
    #[inline(always)]
    pub fn write_multisampled_blocks<S: Simd>(
        &self,
        simd: S,
        blocks: &[Block],
        sample_masks: &[SampleMasks],
        pipeline: &FragmentPipeline,
        tile: &mut TileMut,
        format: ColorFormat,
    ) {
        specialize(
            pipeline,
            format,
            #[inline(always)]
            |state| {
                for (index, block) in blocks.iter().enumerate() {
                    let (masks, position) =
                        (block.get_sample_masks(sample_masks), block.position());
                    let color = self.get_color(simd, index);
                    if state.replaces_color() && masks == [Block::FULL_MASK; _] {
                        tile.compress_block(position);
                    }
                    if !tile.is_expanded(position) && masks == [masks[0]; _] {
                        let [stored] = &mut tile.blocks::<1>()[position];
                        state.write(simd, color, masks[0], stored);
                        continue;
                    }
                    let is_uniform = state.replaces_color() || !tile.is_expanded(position);
                    let samples = tile.expand_block(position);
                    let mut new = u32x16::splat(simd, 0);
                    for (sample, stored) in samples.into_iter().enumerate() {
                        let old: u32x16<S> = stored.load(simd);
                        if sample == 0 || !is_uniform {
                            new = state.merge(color, old);
                        }
                        let pair = bytemuck::cast::<_, [u32; 2]>(masks)[sample / 2];
                        stored.store(
                            spread_to_signs(simd, pair, sample % 2 * LANES)
                                .simd_lt(0)
                                .select(new, old),
                        );
                    }
                }
            },
        );
    }
}
