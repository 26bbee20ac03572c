//! Rows of one bit a pixel.

use super::numbers::map;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits {
    /// How many pixels of its first byte come before the row: below 8.
    pub first: usize,
    pub lsb_first: bool,
}

impl Bits {
    fn locate(self, pixel: usize) -> (usize, u8) {
        let bit = self.first + pixel;
        (bit / 8, if self.lsb_first { 1 << (bit % 8) } else { 0x80 >> (bit % 8) })
    }

    pub fn get(self, row: &[u8], pixel: usize) -> bool {
        let (byte, mask) = self.locate(pixel);
        row[byte] & mask != 0
    }

    pub fn set(self, row: &mut [u8], pixel: usize, value: bool) {
        let (byte, mask) = self.locate(pixel);
        row[byte] = if value { row[byte] | mask } else { row[byte] & !mask };
    }

    /// Fills `to` with a row that starts in its lowest bit.
    #[inline]
    pub fn normalize(self, row: &[u8], to: &mut [u8]) {
        let ordered = |&byte: &u8| if self.lsb_first { byte } else { byte.reverse_bits() };
        map(row, to, |byte| ordered(byte) >> self.first);
        if self.first > 0 {
            for (to, next) in to.iter_mut().zip(&row[1..]) {
                *to |= ordered(next) << (8 - self.first);
            }
        }
    }
}
