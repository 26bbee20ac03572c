//! Permutations of the four components of a pixel.

/// For each of four outputs, the input that it takes, or a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Swizzle(pub [u8; 4]);

impl Swizzle {
    pub const ZERO: u8 = 4;
    pub const ONE: u8 = 5;
    pub const IDENTITY: Self = Self([0, 1, 2, 3]);
    pub(super) const REVERSE: Self = Self([3, 2, 1, 0]);

    #[inline]
    pub fn then(self, next: Self) -> Self {
        let inputs = u64::from(u32::from_le_bytes(self.0))
            | u64::from_le_bytes([0, 0, 0, 0, Self::ZERO, Self::ONE, 0, 0]);
        Self(next.0.map(|input| (inputs >> (8 * input)) as u8))
    }

    pub fn apply(self, [a, b, c, d]: [u8; 4]) -> [u8; 4] {
        self.0.map(|input| [a, b, c, d, 0, u8::MAX][usize::from(input)])
    }
}
