//! The rows of a conversion, which a kernel walks by itself: a call for each would cost more than
//! a short row does.

use std::hint::black_box;

/// Each row to fill, with the bytes that it is made from.
pub(super) struct RowPairs<'a> {
    pub from: &'a [u8],
    pub to: &'a mut [u8],
    /// Where the first pair starts, in `from` and in `to`.
    pub starts: [usize; 2],
    /// From each row to the next, likewise.
    pub steps: [isize; 2],
    pub count: usize,
    /// The bytes to fill in each row.
    pub length: usize,
}

impl<'a> RowPairs<'a> {
    #[inline(always)]
    pub fn one(from: &'a [u8], to: &'a mut [u8]) -> Self {
        Self { length: to.len(), from, to, starts: [0; 2], steps: [0; 2], count: 1 }
    }

    /// A source goes on past its row, to the end of its image.
    #[inline(always)]
    pub fn for_each(self, mut convert: impl FnMut(&[u8], &mut [u8])) {
        let [mut source, mut target] = self.starts;
        for _ in 0..self.count {
            // If it sees the steps, the compiler checks all rows for overlap at once. That fails
            // for rows that run backwards, which then take a scalar loop 20 times as slow.
            let (from, to) = (black_box(source), black_box(target));
            convert(&self.from[from..], &mut self.to[to..to + self.length]);
            source = source.wrapping_add_signed(self.steps[0]);
            target = target.wrapping_add_signed(self.steps[1]);
        }
    }
}
