//! Copies between render images and rows of pixels. The renderer must have finished with the images.

use bytemuck::{cast_slice, cast_slice_mut};

use super::blocks::{BLOCK_SIZE, BLOCKS_PER_ROW, BLOCKS_PER_TILE, STRIP_WIDTH, STRIPS_PER_ROW};
use super::{Rect, RenderFormat, RenderImage, TILE_SIZE, TileRef};
use crate::allocation::allocate_image;
use crate::backend::image::pixels::{Conversion, Encoding, Rows, Transfer};
use crate::backend::scheduler::{ForkGuard, ThreadPool, should_parallelize};
use crate::backend::simd::*;
use crate::error::Result;

/// How many tiles side by side are read together: long rows are written fastest, and four rows of
/// this many tiles stay in the L1 cache.
const MAX_TILES_PER_READ: usize = 8;
/// A copy of fewer tiles finishes before another thread has woken.
const MIN_PARALLEL_TILE_COUNT: usize = 48;

/// The words of one tile, or as many in rows.
type TileBuffer = [AlignedVector; BLOCKS_PER_TILE];

/// A copy of a rectangle of an image, which can then be drawn over the image itself.
pub(crate) struct Snapshot {
    words: Vec<u32>,
    size: [u32; 2],
    encoding: Encoding,
}

impl Snapshot {
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    pub fn rows(&self) -> Rows<&[u8]> {
        Rows::tight(cast_slice(&self.words), self.encoding, self.size)
    }
}

impl RenderImage {
    /// Pixels of `area` that are outside the image are 0.
    pub fn take_snapshot(&self, area: Rect, thread_pool: &mut ThreadPool) -> Result<Snapshot> {
        let encoding = match self.format() {
            RenderFormat::Color(_) => Encoding::COLOR_WORDS,
            format => format.encoding(),
        };
        let (size, mut words) = (area.size(), allocate_image(area.size())?);
        let rows = Rows::tight(cast_slice_mut(&mut words), encoding, size);
        self.read([area.left, area.bottom], rows, Transfer::NONE, thread_pool);
        Ok(Snapshot { words, size, encoding })
    }

    /// Fills `target` from the pixels at `origin` on. Those outside the image are left unchanged.
    pub fn read(
        &self,
        origin @ [x, y]: [i32; 2],
        target: Rows<&mut [u8]>,
        transfer: Transfer,
        thread_pool: &mut ThreadPool,
    ) {
        let area = Rect::new(x, y, target.size[0], target.size[1]).intersect(self.bounds());
        if area.is_empty() {
            return;
        }
        let (target, simd_token) = (target.crop_placed(origin, area), thread_pool.simd_token());
        let conversion =
            Conversion::new(self.format().encoding(), target.encoding, transfer, simd_token);
        target.for_bands(thread_pool, |band, bottom| {
            let area =
                Rect::new(area.left, area.bottom + bottom as i32, band.size[0], band.size[1]);
            self.read_area(simd_token, area, band, &conversion);
        });
    }

    /// Fills `target`, which has the size of `area`, on this thread.
    pub fn read_area(
        &self,
        simd_token: SimdToken,
        area: Rect,
        mut target: Rows<&mut [u8]>,
        conversion: &Conversion,
    ) {
        let (_fork_guard, encoding) = (ForkGuard::new(), self.format().encoding());
        let mut buffer: TileBuffer = [AlignedVector::default(); _];
        let [columns, rows] = area.get_tile_ranges();
        for row in rows {
            for first in columns.clone().step_by(MAX_TILES_PER_READ) {
                let tile_count = MAX_TILES_PER_READ.min(columns.end - first);
                let tiles: [_; MAX_TILES_PER_READ] = std::array::from_fn(|index| {
                    (index < tile_count).then(|| self.read_tile([first + index, row]))
                });
                let Rect { left, bottom, .. } = Rect::of_tile([first, row]);
                let width = tile_count * TILE_SIZE;
                let height = (BLOCKS_PER_ROW / tile_count * BLOCK_SIZE) as i32;
                let top = area.top.min(bottom + TILE_SIZE as i32);
                for y in
                    (area.bottom.max(bottom) & -(BLOCK_SIZE as i32)..top).step_by(height as usize)
                {
                    let part = Rect {
                        left,
                        bottom: y,
                        right: left + width as i32,
                        top: top.min(y + height),
                    };
                    let visible = part.intersect(area);
                    let relative = visible.relative_to_tile([first, row]);
                    let target = target.reborrow().crop_placed([area.left, area.bottom], visible);
                    let (tiles, strips) = (&tiles[..tile_count], expand_to_strips(relative));
                    if conversion.is_copy() && strips == relative {
                        untile(simd_token, tiles, strips, target);
                        continue;
                    }
                    let mut words =
                        Rows::tight(cast_slice_mut(&mut buffer), encoding, strips.size());
                    untile(simd_token, tiles, strips, words.reborrow());
                    let words =
                        words.into_shared().crop_placed([strips.left, strips.bottom], relative);
                    target.convert(words, conversion);
                }
            }
        }
    }

    /// Replaces the `mask` bits of the words from `origin` on, in every sample, with `source`.
    /// Pixels outside the image are ignored.
    pub fn write(
        &self,
        origin @ [x, y]: [i32; 2],
        source: Rows<&[u8]>,
        transfer: Transfer,
        mask: u32,
        thread_pool: &mut ThreadPool,
    ) {
        let area = Rect::new(x, y, source.size[0], source.size[1]).intersect(self.bounds());
        let (encoding, simd_token) = (self.format().encoding(), thread_pool.simd_token());
        for_each_tile(area, thread_pool, &|tile, [rows, blocks]| {
            let visible = area.intersect(Rect::of_tile(tile));
            let (relative, source) =
                (visible.relative_to_tile(tile), source.crop_placed(origin, visible));
            let words = Rows::tight(cast_slice_mut(rows), encoding, [TILE_SIZE as u32; 2]);
            // A bitmap's encoding changes when it is cropped.
            let conversion = Conversion::new(source.encoding, encoding, transfer, simd_token);
            words.crop_to(relative).convert(source, &conversion);
            dispatch!(simd_token, simd => for strip in get_strips(relative) {
                let first = strip / STRIPS_PER_ROW * BLOCKS_PER_ROW + strip % STRIPS_PER_ROW;
                let words = transpose_u32x4(unroll!(y in 4 => rows[first + y * STRIPS_PER_ROW].load(simd)));
                unroll!(x in 4 => blocks[4 * strip + x].store(self.quantize(words[x])));
            });
            self.write_tile(tile).write_area(simd_token, relative, mask, blocks);
        });
    }

    /// Copies `area` from the same coordinates of `source`, and resolves its samples. Both images
    /// hold colors, or have the same format.
    pub fn copy_area(&self, source: &Self, area: Rect, thread_pool: &mut ThreadPool) {
        let area = area.intersect(self.bounds()).intersect(source.bounds());
        let simd_token = thread_pool.simd_token();
        for_each_tile(area, thread_pool, &|tile, [blocks, _]| {
            let relative = area.intersect(Rect::of_tile(tile)).relative_to_tile(tile);
            // Only one tile is locked at a time, so copies in opposite directions can't deadlock.
            let source_tile = source.read_tile(tile);
            dispatch!(simd_token, simd => for strip in get_strips(relative) {
                for (position, block) in (4 * strip..).zip(&mut blocks[4 * strip..][..4]) {
                    block.store(self.quantize(source_tile.resolve_block(simd, position)));
                }
            });
            drop(source_tile);
            self.write_tile(tile).write_area(simd_token, relative, u32::MAX, blocks);
        });
    }

    #[inline(always)]
    fn quantize<S: Simd>(&self, words: u32x16<S>) -> u32x16<S> {
        if let RenderFormat::Color(format) = self.format() { format.quantize(words) } else { words }
    }
}

/// Calls `visit` with each tile that `area` touches, and two scratch buffers.
fn for_each_tile(
    area: Rect,
    thread_pool: &mut ThreadPool,
    visit: &(dyn Fn([usize; 2], &mut [TileBuffer; 2]) + Sync),
) {
    let [columns, rows] = area.get_tile_ranges();
    let visit_rows = |rows: std::ops::Range<usize>| {
        let (_fork_guard, mut buffers) = (ForkGuard::new(), [[AlignedVector::default(); _]; 2]);
        rows.for_each(|row| columns.clone().for_each(|column| visit([column, row], &mut buffers)));
    };
    match should_parallelize(columns.len() * rows.len(), MIN_PARALLEL_TILE_COUNT) {
        false => visit_rows(rows),
        true => thread_pool.for_each(rows, |row| visit_rows(row..row + 1)),
    }
}

/// The strips of a tile that `area`, which is relative to the tile, touches.
#[inline(always)]
fn get_strips(area: Rect) -> impl Iterator<Item = usize> {
    let [columns, rows] = area.get_cell_ranges([STRIP_WIDTH, BLOCK_SIZE]);
    let row_mask = (1u64 << columns.end) - (1 << columns.start);
    set_bits(rows.fold(0, |mask, row| mask | row_mask << (row * STRIPS_PER_ROW)))
}

fn expand_to_strips(area: Rect) -> Rect {
    let [columns, rows] = area.get_cell_ranges([STRIP_WIDTH, BLOCK_SIZE]);
    let [left, right] = [columns.start, columns.end].map(|column| (column * STRIP_WIDTH) as i32);
    let [bottom, top] = [rows.start, rows.end].map(|row| (row * BLOCK_SIZE) as i32);
    Rect { left, bottom, right, top }
}

/// Writes the words of `area` to `target`, which has its size. It consists of whole strips, and is
/// relative to the first of `tiles`.
fn untile(simd_token: SimdToken, tiles: &[Option<TileRef>], area: Rect, target: Rows<&mut [u8]>) {
    const STRIP_BYTES: usize = size_of::<AlignedVector>();
    let [columns, rows] = area.get_cell_ranges([STRIP_WIDTH, BLOCK_SIZE]);
    let (bytes, start, step) = target.into_parts();
    dispatch!(simd_token, simd => {
        let (bytes, mut start, step) = (&mut *bytes, start, step);
        for row in rows {
            for (offset, column) in (start..).step_by(STRIP_BYTES).zip(columns.clone()) {
                let Some(tile) = &tiles[column / STRIPS_PER_ROW] else { continue };
                let words = transpose_u32x4(tile.resolve_strip(simd, row * STRIPS_PER_ROW + column % STRIPS_PER_ROW));
                unroll!(y in 4 => {
                    let offset = offset.wrapping_add_signed(y as isize * step);
                    words[y].to_bytes().store_slice(&mut bytes[offset..offset + STRIP_BYTES]);
                });
            }
            start = start.wrapping_add_signed(BLOCK_SIZE as isize * step);
        }
    });
}
