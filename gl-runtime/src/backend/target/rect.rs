//! Rectangles of pixels.

use std::ops::Range;

/// The side of a tile, in pixels.
pub(crate) const TILE_SIZE: usize = 64;

/// The pixels from `left` and `bottom`, inclusive, to `right` and `top`, exclusive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
    pub top: i32,
}

impl Rect {
    pub const EVERYTHING: Self =
        Self { left: i32::MIN, bottom: i32::MIN, right: i32::MAX, top: i32::MAX };

    pub fn new(x: i32, y: i32, width: u32, height: u32) -> Self {
        Self {
            left: x,
            bottom: y,
            right: x.saturating_add_unsigned(width),
            top: y.saturating_add_unsigned(height),
        }
    }

    /// The pixels of the tile in this column and row.
    pub fn of_tile(tile: [usize; 2]) -> Self {
        let [x, y] = tile.map(|index| (index * TILE_SIZE) as i32);
        Self::new(x, y, TILE_SIZE as u32, TILE_SIZE as u32)
    }

    #[inline(always)]
    pub fn intersect(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.min(other.right),
            top: self.top.min(other.top),
        }
    }

    /// The width and height. An axis on which it is empty has size 0.
    pub fn size(self) -> [u32; 2] {
        [(self.left, self.right), (self.bottom, self.top)]
            .map(|(low, high)| high.max(low).abs_diff(low))
    }

    pub fn widen(self, margin: i32) -> Self {
        let Self { left, bottom, right, top } = self;
        Self {
            left: left.saturating_sub(margin),
            bottom: bottom.saturating_sub(margin),
            right: right.saturating_add(margin),
            top: top.saturating_add(margin),
        }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.bottom >= self.top
    }

    /// Moves the origin to the lower left pixel of a tile.
    pub fn relative_to_tile(self, tile: [usize; 2]) -> Self {
        let (Self { left, bottom, right, top }, origin) = (self, Self::of_tile(tile));
        let (x, y) = (origin.left, origin.bottom);
        Self { left: left - x, bottom: bottom - y, right: right - x, top: top - y }
    }

    /// The columns and rows that it touches in a grid of cells. Unless it is empty, it has no
    /// negative coordinate.
    #[inline(always)]
    pub fn get_cell_ranges(self, [width, height]: [usize; 2]) -> [Range<usize>; 2] {
        if self.is_empty() {
            return [0..0, 0..0];
        }
        [
            self.left as usize / width..(self.right as usize).div_ceil(width),
            self.bottom as usize / height..(self.top as usize).div_ceil(height),
        ]
    }

    /// The columns and rows of the tiles that it touches.
    pub fn get_tile_ranges(self) -> [Range<usize>; 2] {
        self.get_cell_ranges([TILE_SIZE; 2])
    }
}
