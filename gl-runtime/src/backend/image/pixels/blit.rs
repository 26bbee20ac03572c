//! Scales and mirrors a rectangle of words (`glBlitFramebuffer`).

use std::ops::Range;

use bytemuck::cast_slice_mut;

use super::numbers::map;
use super::{Encoding, Rows};
use crate::backend::scheduler::ThreadPool;
use crate::backend::target::Rect;

/// A filter weight of 1.
const WEIGHT_ONE: u32 = 256;

/// The two source pixels that a destination pixel interpolates along one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Taps {
    /// Offsets into [`Axis::source`].
    indices: [u16; 2],
    /// The weight of the second pixel, below [`WEIGHT_ONE`].
    weight: u32,
}

#[derive(Debug)]
struct Axis {
    /// The source pixels that are read.
    source: Range<i32>,
    /// The destination pixels that are written.
    destination: Range<i32>,
    /// One entry for each destination pixel.
    taps: Vec<Taps>,
}

impl Axis {
    /// Returns `None` if no pixel center in `clip` maps into `bounds`.
    fn new(
        source: [i32; 2],
        destination: [i32; 2],
        bounds: Range<i32>,
        clip: Range<i32>,
        is_linear: bool,
    ) -> Option<Self> {
        let [[source_start, source_end], [start, end]] =
            [source, destination].map(|ends| ends.map(i128::from));
        if source_start == source_end {
            return None;
        }
        // The source coordinate of a pixel's center, rounded down to a multiple of half a weight.
        let unit = i128::from(2 * WEIGHT_ONE);
        let (source_span, span) =
            ((source_end - source_start) * (end - start).signum(), (end - start).abs());
        let locate = |pixel: i32| {
            let center = (2 * (i128::from(pixel) - start) + 1) * (unit / 2);
            // Most blits don't scale, and a 128-bit division for each pixel shows in a small frame.
            let offset =
                if source_span == span { center } else { (center * source_span).div_euclid(span) };
            source_start * unit + offset
        };
        let is_inside = |&pixel: &i32| bounds.contains(&(locate(pixel).div_euclid(unit) as i32));
        let mut pixels = destination[0].min(destination[1]).max(clip.start)
            ..destination[0].max(destination[1]).min(clip.end);
        let first = pixels.find(is_inside)?;
        let destination = first..pixels.rfind(is_inside).unwrap_or(first) + 1;

        let get_taps = |pixel| {
            if !is_linear {
                return ([locate(pixel).div_euclid(unit) as i32; 2], 0);
            }
            let position = (locate(pixel) - unit / 2 + 1).div_euclid(2) as i32;
            let (low, weight) =
                (position.div_euclid(WEIGHT_ONE as i32), position as u32 % WEIGHT_ONE);
            (
                [low, low + i32::from(weight > 0)]
                    .map(|index| index.clamp(bounds.start, bounds.end - 1)),
                weight,
            )
        };
        let ([a, b], [c, d]) = (get_taps(first).0, get_taps(destination.end - 1).0);
        let source = a.min(c)..b.max(d) + 1;
        let taps = destination.clone().map(get_taps).map(|(indices, weight)| Taps {
            indices: indices.map(|index| (index - source.start) as u16),
            weight,
        });
        Some(Self { taps: taps.collect(), source, destination })
    }

    fn is_filtered(&self) -> bool {
        self.taps.iter().any(|taps| taps.weight > 0)
    }

    fn is_translation(&self) -> bool {
        self.taps
            .iter()
            .zip(0..)
            .all(|(taps, index)| *taps == Taps { indices: [index; 2], weight: 0 })
    }
}

/// The clipped mapping from the source pixels of a blit to its destination pixels.
#[derive(Debug)]
pub(crate) struct Blit {
    columns: Axis,
    rows: Axis,
}

impl Blit {
    /// `source` and `destination` are `[x0, y0, x1, y1]`. Only the pixels in `clip` whose centers
    /// map into `bounds` are written; the result is `None` if there are none.
    pub fn new(
        source: [i32; 4],
        destination: [i32; 4],
        bounds: Rect,
        clip: Rect,
        is_linear: bool,
    ) -> Option<Self> {
        let get_axis = |axis: usize, bounds, clip| {
            let [source, destination] =
                [source, destination].map(|ends| [ends[axis], ends[axis + 2]]);
            Axis::new(source, destination, bounds, clip, is_linear)
        };
        Some(Self {
            columns: get_axis(0, bounds.left..bounds.right, clip.left..clip.right)?,
            rows: get_axis(1, bounds.bottom..bounds.top, clip.bottom..clip.top)?,
        })
    }

    pub fn source_area(&self) -> Rect {
        to_rect(&self.columns.source, &self.rows.source)
    }

    pub fn destination_area(&self) -> Rect {
        to_rect(&self.columns.destination, &self.rows.destination)
    }

    /// Whether it neither scales nor mirrors.
    pub fn is_translation(&self) -> bool {
        self.columns.is_translation() && self.rows.is_translation()
    }

    /// The offset in [`Self::source_area`] of the pixel at this offset in the destination area.
    pub fn get_source_offset(&self, [x, y]: [usize; 2]) -> [usize; 2] {
        [self.columns.taps[x], self.rows.taps[y]].map(|taps| taps.indices[0].into())
    }

    /// Fills the words of [`Self::destination_area`] from those of [`Self::source_area`]. A linear
    /// filter treats each word as four bytes.
    pub fn scale(&self, source: &[u32], destination: &mut [u32], thread_pool: &mut ThreadPool) {
        let source_width = self.columns.source.len();
        let is_filtered = self.columns.is_filtered() || self.rows.is_filtered();
        let size = self.destination_area().size();
        let rows = Rows::tight(cast_slice_mut(destination), Encoding::COLOR_WORDS, size);
        rows.for_bands(thread_pool, |mut band, bottom| {
            for y in 0..band.size[1] {
                let Taps { indices, weight } = self.rows.taps[(bottom + y) as usize];
                let rows =
                    indices.map(|row| &source[usize::from(row) * source_width..][..source_width]);
                let output: &mut [u32] = cast_slice_mut(band.row_mut(y));
                if is_filtered {
                    map(&self.columns.taps, output, |&taps| filter_bilinear(rows, taps, weight));
                } else {
                    map(&self.columns.taps, output, |taps| rows[0][usize::from(taps.indices[0])]);
                }
            }
        });
    }
}

fn to_rect(columns: &Range<i32>, rows: &Range<i32>) -> Rect {
    Rect { left: columns.start, bottom: rows.start, right: columns.end, top: rows.end }
}

/// Interpolates two bytes at a time, each in 32 bits of a `u64`, and rounds once.
#[inline(always)]
fn filter_bilinear(rows: [&[u32]; 2], columns: Taps, row_weight: u32) -> u32 {
    const BYTES: u64 = 0xFF_0000_00FF;
    let lerp =
        |[a, b]: [u64; 2], weight: u32| a * u64::from(WEIGHT_ONE - weight) + b * u64::from(weight);
    let words = rows.map(|row| columns.indices.map(|x| u64::from(row[usize::from(x)])));
    let [even, odd] = [0, 8].map(|shift| {
        let spread = |word: u64| (word >> shift | word >> shift << 16) & BYTES;
        let sums = lerp(words.map(|row| lerp(row.map(spread), columns.weight)), row_weight);
        let bytes = (sums + 0x8000_0000_8000) >> 16 & BYTES;
        (bytes | bytes >> 16) as u32
    });
    even | odd << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bilinear_filter_matches_a_scalar_reference() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let words = [(); 4].map(|()| random.u32(..));
            let [x, y] = [(); 2].map(|()| random.u32(..WEIGHT_ONE));
            let weights = [(256 - x) * (256 - y), x * (256 - y), (256 - x) * y, x * y];
            let expected = std::array::from_fn(|byte| {
                let products = words
                    .iter()
                    .zip(weights)
                    .map(|(word, weight)| u32::from(word.to_le_bytes()[byte]) * weight);
                ((products.sum::<u32>() + 32768) / 65536) as u8
            });
            let actual =
                filter_bilinear([&words[..2], &words[2..]], Taps { indices: [0, 1], weight: x }, y);
            assert_eq!(actual.to_le_bytes(), expected);
        }
    }

    #[test]
    fn extreme_coordinates_are_clipped_without_overflow() {
        let everything = [i32::MIN, i32::MIN, i32::MAX, i32::MAX];
        let bounds = Rect::new(0, 0, 5, 7);
        let blit = Blit::new(everything, everything, bounds, Rect::new(0, 0, 9, 9), true).unwrap();
        assert!(blit.is_translation());
        assert_eq!([blit.source_area(), blit.destination_area()], [bounds; 2]);
    }
}
