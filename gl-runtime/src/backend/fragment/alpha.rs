//! The stages that use only alpha: antialiasing (section 3.12), the multisample operations (4.1.3)
//! and the alpha test (4.1.4).

use super::color::{Channels, Color, ONE, to_color_bytes, to_fixed_weight};
use super::combiner::RESULT;
use super::depth_stencil::Comparison;
use super::{AlphaTest, Block, FragmentRegisters};
use crate::backend::simd::*;
use crate::enums::Compare;

/// The alpha test, compiled for its stage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AlphaStage {
    comparison: Comparison,
    reference: i32,
}

impl AlphaStage {
    /// Returns `None` if every fragment passes.
    pub(super) fn new(test: AlphaTest) -> Option<Self> {
        (test.compare != Compare::Always).then(|| Self {
            comparison: Comparison::new(test.compare),
            reference: (to_color_bytes([test.reference; 4]) & 0xFF) as i32,
        })
    }
}

impl FragmentRegisters {
    /// The alpha of the block at `index` in the batch, from 0 to 255.
    #[inline(always)]
    pub fn get_alpha<S: Simd>(&self, simd: S, index: usize) -> i32x16<S> {
        let green_alpha = mul_q15(self.get_color(simd, index).0[1], i16x32::splat(simd, 255));
        green_alpha.bitcast::<i32x16<S>>() >> 16
    }

    /// Sets the alpha of the first `block_count` blocks to 1, for `GL_SAMPLE_ALPHA_TO_ONE`.
    #[inline(always)]
    pub fn set_alpha_to_one<S: Simd>(&mut self, simd: S, block_count: usize) {
        for [_, green_alpha] in self.colors[RESULT].iter_mut().take(block_count) {
            green_alpha.store(green_alpha.load::<S, u32x16<S>>(simd) | (ONE as u32) << 16);
        }
    }

    /// Multiplies the alpha of the block at `index` in the batch by `coverage`.
    #[inline(always)]
    pub fn apply_coverage<S: Simd>(&mut self, index: usize, coverage: f32x16<S>) {
        let color = self.get_color(coverage.simd, index);
        let scaled = color * Color::broadcast(to_fixed_weight(coverage));
        color.select_channels(Channels::ALPHA, scaled).store(&mut self.colors[RESULT][index]);
    }

    /// Removes the fragments that fail `test` from the masks of `blocks`.
    #[inline(always)]
    pub fn test_alpha<S: Simd>(&self, simd: S, blocks: &mut [Block], test: AlphaStage) {
        for (index, block) in blocks.iter_mut().enumerate() {
            let difference = self.get_alpha(simd, index) - test.reference;
            block.mask &= test.comparison.passes(difference).to_bitmask() as u16;
        }
    }
}
