//! The stencil test (section 4.1.5), on the 64 bytes of a multisampled block or of a strip.

use fearless_simd::mask8x64;

use super::StencilTest;
use crate::backend::simd::*;
use crate::enums::{Compare, StencilOp};

#[derive(Clone, Copy, Debug)]
struct StencilUpdate {
    keep: u8,
    flip: u8,
    wrapping_addend: u8,
    addend: u8,
    subtrahend: u8,
}

impl StencilUpdate {
    fn new(operation: StencilOp, reference: u8) -> Option<Self> {
        let [keep, flip, wrapping_addend, addend, subtrahend] = match operation {
            StencilOp::Keep => return None,
            StencilOp::Zero => [0, 0, 0, 0, 0],
            StencilOp::Replace => [0, reference, 0, 0, 0],
            StencilOp::Increment => [255, 0, 0, 1, 0],
            StencilOp::Decrement => [255, 0, 0, 0, 1],
            StencilOp::Invert => [255, 255, 0, 0, 0],
            StencilOp::IncrementWrap => [255, 0, 1, 0, 0],
            StencilOp::DecrementWrap => [255, 0, 255, 0, 0],
        };
        Some(Self { keep, flip, wrapping_addend, addend, subtrahend })
    }

    #[inline(always)]
    fn apply<S: Simd>(&self, values: u8x64<S>) -> u8x64<S> {
        ((values & self.keep ^ self.flip) + self.wrapping_addend)
            .saturating_add(self.addend)
            .saturating_sub(self.subtrahend)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct StencilStage {
    value_mask: u8,
    /// The masked values from `first` to `first + span` pass, or fail if `inversion` is all ones.
    first: u8,
    span: u8,
    inversion: u64,
    write_mask: u8,
    /// For a failed stencil test, a failed depth test, and a pass.
    updates: [Option<StencilUpdate>; 3],
}

impl StencilStage {
    pub fn new(test: StencilTest) -> Self {
        use Compare::*;
        let reference = test.reference & test.value_mask;
        let (first, last) = match test.compare {
            Never | Always => (0, u8::MAX),
            Less | GreaterEqual => (0, reference),
            Greater | LessEqual => (reference, u8::MAX),
            Equal | NotEqual => (reference, reference),
        };
        let is_inverted = matches!(test.compare, Never | Less | Greater | NotEqual);
        let get_update =
            |op| StencilUpdate::new(op, test.reference).filter(|_| test.write_mask != 0);
        Self {
            value_mask: test.value_mask,
            first,
            span: last - first,
            inversion: if is_inverted { u64::MAX } else { 0 },
            write_mask: test.write_mask,
            updates: [test.fail, test.depth_fail, test.depth_pass].map(get_update),
        }
    }

    pub fn writes(&self) -> bool {
        self.updates.iter().any(Option::is_some)
    }

    /// A bit for each value that passes.
    #[inline(always)]
    pub fn test<S: Simd>(&self, values: u8x64<S>) -> u64 {
        ((values & self.value_mask) - self.first).simd_le(self.span).to_bitmask() ^ self.inversion
    }

    /// `outcomes` has a bit for each value that failed this test, failed the depth test, and passed.
    #[inline(always)]
    pub fn update<S: Simd>(&self, simd: S, stored: &mut AlignedVector, outcomes: [u64; 3]) {
        unroll!(i in 3 => if let Some(update) = &self.updates[i] && outcomes[i] != 0 {
            let values: u8x64<S> = stored.load(simd);
            let updated = values ^ (values ^ update.apply(values)) & self.write_mask;
            stored.store(mask8x64::from_bitmask(simd, outcomes[i]).select(updated, values));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VALUES: [u8; 7] = [0, 1, 6, 7, 8, 254, 255];

    fn create_stage(compare: Compare, reference: u8, operation: StencilOp) -> StencilStage {
        let (fail, depth_fail) = (StencilOp::Keep, StencilOp::Keep);
        let (value_mask, write_mask, depth_pass) = (0xFF, 0xFF, operation);
        StencilStage::new(StencilTest {
            compare,
            reference,
            value_mask,
            write_mask,
            fail,
            depth_fail,
            depth_pass,
        })
    }

    #[test]
    fn comparisons_match_the_scalar_operators() {
        use Compare::*;
        for (a, b) in VALUES.into_iter().flat_map(|a| VALUES.map(|b| (a, b))) {
            let compares = [Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, Always];
            let results = [false, a < b, a == b, a <= b, a > b, a != b, a >= b, true];
            for (compare, expected) in compares.into_iter().zip(results) {
                for simd_token in SimdToken::available() {
                    let stage = create_stage(compare, a, StencilOp::Keep);
                    let passed = dispatch!(simd_token, simd => stage.test(u8x64::splat(simd, b)));
                    assert_eq!(passed, u64::from(expected).wrapping_neg(), "{a} {compare:?} {b}");
                }
            }
        }
    }

    #[test]
    fn updates_match_the_scalar_operations() {
        use StencilOp::*;
        for (value, simd_token) in
            SimdToken::available().flat_map(|token| VALUES.map(|it| (it, token)))
        {
            for (operation, expected) in [
                (Keep, value),
                (Zero, 0),
                (Replace, 7),
                (Increment, value.saturating_add(1)),
                (Decrement, value.saturating_sub(1)),
                (Invert, !value),
                (IncrementWrap, value.wrapping_add(1)),
                (DecrementWrap, value.wrapping_sub(1)),
            ] {
                let (stage, mut stored) =
                    (create_stage(Compare::Always, 7, operation), bytemuck::cast([value; 64]));
                dispatch!(simd_token, simd => stage.update(simd, &mut stored, [0, 0, 1 << 40]));
                let bytes: [u8; 64] = bytemuck::cast(stored);
                assert_eq!(bytes[39..42], [value, expected, value], "{operation:?} of {value}");
            }
        }
    }
}
