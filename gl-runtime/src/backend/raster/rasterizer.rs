//! One thread's rasterizer: locks each tile of a span, and runs a `TileTask` on it.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::coverage::BlockQueue;
use super::occlusion::BinsWithState;
use super::tile_task::{TileAttachments, TileTask};
use crate::backend::fragment::FragmentRegisters;
use crate::backend::simd::*;
use crate::backend::target::{Framebuffer, Rect};

#[derive(Clone, Copy)]
pub(crate) struct RenderTarget<'a> {
    pub framebuffer: &'a Framebuffer,
    /// Counts the samples that pass the depth test.
    pub sample_counter: Option<&'a AtomicU64>,
}

pub(crate) struct Rasterizer {
    queue: Box<BlockQueue>,
    registers: Box<FragmentRegisters>,
    /// The primitives of one set of bins that touch the tile.
    selected: Vec<u32>,
}

impl Default for Rasterizer {
    fn default() -> Self {
        Self {
            queue: bytemuck::zeroed_box(),
            registers: bytemuck::zeroed_box(),
            selected: Vec::new(),
        }
    }
}

impl Rasterizer {
    /// Draws the primitives of `all_bins`, in order, into some tiles of one row.
    pub fn rasterize_tiles(
        &mut self,
        simd_token: SimdToken,
        all_bins: &[BinsWithState],
        target: RenderTarget,
        row: usize,
        columns: Range<usize>,
    ) {
        let (mut spans, mut passed_sample_count) = (Vec::new(), target.sample_counter.map(|_| 0));
        for column in columns {
            let touches_tile = |it: &&BinsWithState| it.bins.get_columns(row).contains(&column);
            let mut all_bins = all_bins.iter().filter(touches_tile).peekable();
            if all_bins.peek().is_none() {
                continue;
            }
            let Rect { left, bottom, .. } = Rect::of_tile([column, row]);
            dispatch!(simd_token, simd => self.registers.centers.move_to(simd, [left, bottom]));
            let mut task = TileTask {
                simd_token,
                tile: TileAttachments::lock(target.framebuffer, [column, row]),
                origin: [left, bottom],
                queue: &mut self.queue,
                registers: &mut self.registers,
                spans: &mut spans,
                passed_sample_count: &mut passed_sample_count,
            };
            for source in all_bins {
                dispatch!(simd_token, simd => {
                    let selected = source.bins.rows[row].select(simd, column, &mut self.selected);
                    let length = task.defer_primitives(source, selected);
                    task.add_primitives(simd, source, &selected[..length]);
                });
            }
            task.shade_queued_blocks();
        }
        if let Some((counter, count)) = target.sample_counter.zip(passed_sample_count) {
            counter.fetch_add(count, Relaxed);
        }
    }
}
