//! Blits between multisample images, which keep each sample's value.

use super::blocks::{BLOCK_SIZE, BLOCKS_PER_ROW};
use super::{Rect, RenderFormat, RenderImage, SAMPLE_COUNT, TILE_SIZE};
use crate::allocation::allocate_image;
use crate::backend::image::pixels::Blit;
use crate::backend::scheduler::{ForkGuard, ThreadPool};
use crate::error::Result;

impl RenderImage {
    /// Both images are multisampled, and `blit` does not scale. The renderer must have finished.
    pub fn copy_samples(
        &self,
        source: &Self,
        blit: &Blit,
        thread_pool: &mut ThreadPool,
    ) -> Result<()> {
        let (source_area, area) = (blit.source_area(), blit.destination_area());
        let width = area.size()[0] as usize;
        // A temporary copy, because the images may be the same one.
        let mut pixels = allocate_image::<[u32; SAMPLE_COUNT]>(source_area.size())?;
        let bands =
            source_area.get_tile_ranges()[1].clone().scan(pixels.as_mut_slice(), |rest, row| {
                let tiles = Rect::of_tile([0, row]);
                let band = source_area.intersect(Rect {
                    left: source_area.left,
                    right: source_area.right,
                    ..tiles
                });
                Some((row, band, rest.split_off_mut(..width * band.size()[1] as usize)?))
            });
        thread_pool.for_each(bands.collect::<Vec<_>>().into_iter(), |(row, band, pixels)| {
            let _fork_guard = ForkGuard::new();
            for column in band.get_tile_ranges()[0].clone() {
                let tile = source.read_tile([column, row]);
                for ([x, y], position, lane) in get_tile_pixels(band, [column, row]) {
                    pixels[y * width + x] = tile.get_samples(position, lane);
                }
            }
        });
        let [columns, rows] = area.get_tile_ranges();
        thread_pool.for_each(rows, |row| {
            let _fork_guard = ForkGuard::new();
            for column in columns.clone() {
                let mut tile = self.write_tile([column, row]);
                for (offset, position, lane) in get_tile_pixels(area, [column, row]) {
                    let [x, y] = blit.get_source_offset(offset);
                    let samples = pixels[y * width + x].map(|word| match self.format() {
                        RenderFormat::Color(format) => format.quantize_word(word),
                        _ => word,
                    });
                    tile.set_samples(position, lane, samples);
                }
            }
        });
        Ok(())
    }
}

/// For each pixel of `area` in `tile`: its offset in `area`, its block's position and its lane.
fn get_tile_pixels(
    area: Rect,
    tile: [usize; 2],
) -> impl Iterator<Item = ([usize; 2], usize, usize)> {
    let Rect { left, bottom, right, top } = area.intersect(Rect::of_tile(tile));
    (bottom..top).flat_map(move |y| (left..right).map(move |x| [x, y])).map(move |[x, y]| {
        let offset = [(x - area.left) as usize, (y - area.bottom) as usize];
        let [x, y] = [x as usize % TILE_SIZE, y as usize % TILE_SIZE];
        (
            offset,
            y / BLOCK_SIZE * BLOCKS_PER_ROW + x / BLOCK_SIZE,
            y % BLOCK_SIZE * BLOCK_SIZE + x % BLOCK_SIZE,
        )
    })
}
