//! The stencil and depth tests (sections 4.1.4 and 4.1.5).

use super::stencil::StencilStage;
use super::{Block, DepthTest, SampleMasks, StencilTest};
use crate::backend::simd::*;
use crate::backend::target::{BLOCKS_PER_TILE, DepthFormat, DepthOrder, SAMPLE_COUNT};
use crate::enums::Compare;

/// A comparison, as the range of differences that pass: one kernel then serves all eight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Comparison {
    bias: i32,
    limit: i32,
}

impl Comparison {
    pub fn new(compare: Compare) -> Self {
        const FAR: i32 = 1 << 30;
        let (first, last): (i32, i32) = match compare {
            Compare::Never => (FAR, FAR),
            Compare::Less => (-FAR, -1),
            Compare::Equal => (0, 0),
            Compare::LessEqual => (-FAR, 0),
            Compare::Greater => (1, FAR),
            // The range wraps around.
            Compare::NotEqual => (1, -1),
            Compare::GreaterEqual => (0, FAR),
            Compare::Always => (-FAR, FAR),
        };
        let bias = i32::MIN.wrapping_sub(first);
        Self { bias, limit: last.wrapping_add(bias) }
    }

    /// `difference` is the left operand minus the right.
    #[inline(always)]
    pub fn passes<S: Simd>(self, difference: i32x16<S>) -> mask32x16<S> {
        (difference + self.bias).simd_le(self.limit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum DepthAccess {
    Read,
    Write,
    /// Reads, and finds whether writing would change any depth.
    DetectChange,
}

#[derive(Clone, Copy, Debug)]
struct DepthStage {
    comparison: Comparison,
    access: DepthAccess,
    order: Option<DepthOrder>,
}

/// The words of one tile, with `N` samples for each pixel.
pub(crate) struct DepthStencilTile<'a, const N: usize> {
    pub depth: Option<&'a mut [[AlignedVector; N]; BLOCKS_PER_TILE]>,
    pub depth_format: DepthFormat,
    pub stencil: Option<&'a mut [AlignedVector]>,
}

/// The values of a depth plane at a block's pixel centers, and how each sample's differ from them.
pub(crate) type BlockDepths<S> = (f32x16<S>, [f32; SAMPLE_COUNT]);

#[derive(Clone, Copy, Debug)]
pub(crate) struct DepthStencil {
    depth: Option<DepthStage>,
    stencil: Option<StencilStage>,
}

impl DepthStencil {
    /// `None` if neither test is enabled.
    pub fn new(depth: Option<DepthTest>, stencil: Option<StencilTest>) -> Option<Self> {
        let depth = depth.map(|test| DepthStage {
            comparison: Comparison::new(test.compare),
            access: if test.write { DepthAccess::Write } else { DepthAccess::Read },
            order: match test.compare {
                Compare::Less | Compare::LessEqual if test.write => Some(DepthOrder::Min),
                Compare::Greater | Compare::GreaterEqual if test.write => Some(DepthOrder::Max),
                _ => None,
            },
        });
        let stencil = stencil.map(StencilStage::new);
        (depth.is_some() || stencil.is_some()).then_some(Self { depth, stencil })
    }

    pub fn tests_depth(&self) -> bool {
        self.depth.is_some()
    }

    pub fn tests_stencil(&self) -> bool {
        self.stencil.is_some()
    }

    pub fn writes(&self) -> bool {
        self.depth.is_some_and(|depth| depth.access == DepthAccess::Write)
            || self.stencil.is_some_and(|it| it.writes())
    }

    /// `Some` if the test does nothing but keep the minimum or the maximum depth.
    pub fn get_order(&self) -> Option<DepthOrder> {
        self.depth?.order.filter(|_| self.stencil.is_none())
    }

    /// Returns a read-only early depth test to run before the alpha test. `None` if stencil is
    /// enabled or the function is `NotEqual`, where early rejection is not conservative.
    pub fn to_early_test(self) -> Option<Self> {
        let depth = DepthStage { access: DepthAccess::DetectChange, order: None, ..self.depth? };
        let is_conservative = depth.comparison != Comparison::new(Compare::NotEqual);
        (self.stencil.is_none() && is_conservative).then_some(Self { depth: Some(depth), ..self })
    }

    /// Tests each block, and removes the samples that fail from its masks. A test whose buffer
    /// `tile` lacks passes. Returns whether an early test found a depth that the late one will change.
    #[inline(always)]
    pub fn run<S: Simd, const N: usize>(
        self,
        simd: S,
        blocks: &mut [Block],
        sample_masks: &mut [SampleMasks],
        tile: DepthStencilTile<N>,
        get_depths: impl Fn(Block) -> BlockDepths<S>,
    ) -> bool {
        let DepthStencilTile { depth, depth_format, stencil } = tile;
        let (mut depth, stencil) = (self.depth.zip(depth), self.stencil.zip(stencil));
        if let Some((stage, stored)) = stencil {
            for block in blocks {
                let (covered, position) = (block.get_coverage::<N>(sample_masks), block.position());
                let (values, shift) = (&mut stored[position * N / 4], position * N % 4 * LANES);
                let accepted = covered & stage.test(values.load::<S, _>(simd)) >> shift;
                let passed = match &mut depth {
                    Some((stage, stored)) if accepted != 0 => {
                        stage
                            .apply(
                                depth_format,
                                &mut stored[position],
                                get_depths(*block),
                                accepted,
                            )
                            .0
                    }
                    _ => accepted,
                };
                let outcomes = [covered ^ accepted, accepted ^ passed, passed];
                stage.update(simd, values, unroll!(i in 3 => outcomes[i] << shift));
                block.set_coverage::<N>(sample_masks, passed);
            }
            return false;
        }
        let Some((stage, stored)) = depth else { return false };
        let (mut blocks, mut has_changed) = (blocks.iter_mut(), false);
        // With a loop of its own, each access and format compiles to straight-line code.
        macro_rules! test_blocks {
            ($access:ident) => {
                match depth_format {
                    DepthFormat::Float32 => test_blocks!($access, DepthFormat::Float32),
                    format => test_blocks!($access, format),
                }
            };
            ($access:ident, $format:expr) => {
                for block in blocks.by_ref() {
                    let stage = DepthStage { access: DepthAccess::$access, ..stage };
                    let (covered, stored) =
                        (block.get_coverage::<N>(sample_masks), &mut stored[block.position()]);
                    let (passed, changes) =
                        stage.apply($format, stored, get_depths(*block), covered);
                    block.set_coverage::<N>(sample_masks, passed);
                    if changes {
                        has_changed = true;
                        break;
                    }
                }
            };
        }
        match stage.access {
            DepthAccess::Write => test_blocks!(Write),
            DepthAccess::DetectChange => test_blocks!(DetectChange),
            DepthAccess::Read => {}
        }
        test_blocks!(Read);
        has_changed
    }
}

impl DepthStage {
    /// Tests the samples of a block whose bits are set in `covered`. Returns those that pass, and
    /// whether a change was detected.
    #[inline(always)]
    fn apply<S: Simd, const N: usize>(
        &self,
        format: DepthFormat,
        stored: &mut [AlignedVector; N],
        (centers, offsets): BlockDepths<S>,
        covered: u64,
    ) -> (u64, bool) {
        let (simd, zero) = (centers.simd, i32x16::splat(centers.simd, 0));
        let (mut failures, mut unchanged) = ([zero; 4], [zero; 4]);
        macro_rules! test_samples {
            (|$sample:ident| $uncovered:expr) => {
                unroll!($sample in 4 => if let Some(stored) = stored.get_mut($sample) {
                    let depths = format.encode_plane_values(if N == 1 { centers } else { centers + offsets[$sample] });
                    let words: u32x16<S> = stored.load(simd);
                    failures[$sample] = !self.comparison.passes((depths - words).cast_signed()).to_vector();
                    unchanged[$sample] = depths.simd_eq(words).to_vector();
                    if self.access == DepthAccess::Write {
                        stored.store((failures[$sample] | $uncovered).simd_lt(0).select(words, depths));
                    }
                })
            };
        }
        // A large primitive's fully covered blocks are consecutive, so the branch is predictable.
        if self.access == DepthAccess::Write && covered == u64::MAX >> (LANES * (SAMPLE_COUNT - N))
        {
            test_samples!(|sample| zero);
        } else {
            test_samples!(|sample| spread_to_signs(
                simd,
                !(covered >> (sample / 2 * 32)) as u32,
                sample % 2 * LANES
            ));
        }
        let passed = covered & !pack_samples::<S, N>(failures);
        (
            passed,
            self.access == DepthAccess::DetectChange
                && passed & !pack_samples::<S, N>(unchanged) != 0,
        )
    }
}

#[inline(always)]
fn pack_samples<S: Simd, const N: usize>(signs: [i32x16<S>; 4]) -> u64 {
    if N == 1 { get_sign_bits(signs[0]).into() } else { pack_sign_bits(signs) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comparisons_match_the_scalar_operators() {
        use Compare::*;
        let words = [0, 1, 2, 0xFF_FFFF, 1f32.to_bits() as i32 - 1, 1f32.to_bits() as i32];
        for compare in [Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, Always] {
            for (a, b) in words.into_iter().flat_map(|a| words.map(|b| (a, b))) {
                let expected = [false, a < b, a == b, a <= b, a > b, a != b, a >= b, true];
                for simd_token in SimdToken::available() {
                    let passed = dispatch!(simd_token, simd => {
                        Comparison::new(compare).passes(i32x16::splat(simd, a - b)).all_true()
                    });
                    assert_eq!(passed, expected[compare as usize - Never as usize]);
                }
            }
        }
    }
}
