//! What one job of the geometry stages produces for the rasterizer.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::Zeroable;

use super::equations::{EdgeEquations, unpack};
use super::multisample::SampleEdgeOffsets;
use super::stipple_smooth::StippleSmoothData;
use super::{LineStipple, Primitive};
use crate::backend::fragment::{Interpolants, VaryingBuffer, VaryingLayout};
use crate::backend::simd::*;
use crate::backend::target::{BLOCK_SIZE, TILE_SIZE};

/// Grows `buffer` to the end of `range`, and returns that range. Buffers are never cleared, which
/// would be a second pass over them.
#[inline(always)]
pub(crate) fn grow_and_slice<T: Zeroable + Clone>(
    buffer: &mut Vec<T>,
    range: Range<usize>,
) -> &mut [T] {
    #[cold]
    fn grow<T: Zeroable + Clone>(buffer: &mut Vec<T>, length: usize) {
        buffer.resize(length, T::zeroed());
    }
    if buffer.len() < range.end {
        grow(buffer, range.end);
    }
    &mut buffer[range]
}

/// What determines a fragment, besides its primitive's edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FragmentSource {
    Solid,
    /// Stipples and antialiasing, by this entry of `FragmentTables::raster_states`.
    StippleSmooth(u32),
    Bitmap,
    Colors,
    Depths,
}

/// The state that consecutive primitives share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DrawState {
    /// An index into `FragmentTables::pipelines`.
    pub pipeline: u32,
    /// An index into `FragmentTables::textures`.
    pub textures: Option<u32>,
    pub source: FragmentSource,
    /// Whether coverage and depth are computed for each sample, and not at pixel centers.
    pub is_multisampled: bool,
    pub varyings: VaryingLayout,
}

/// The primitives that touch one row of tiles.
#[derive(Default)]
pub(super) struct RowBin {
    /// From the lowest byte: the first column, the complement of the last, and the primitive.
    entries: Vec<u32>,
    length: usize,
    pub columns: Range<usize>,
}

impl RowBin {
    /// Matches no column.
    const PADDING_ENTRY: u32 = u32::MAX;

    #[inline(always)]
    fn get_spare_entries(&mut self) -> &mut [u32] {
        grow_and_slice(&mut self.entries, self.length..self.length + LANES)
    }

    #[inline(always)]
    fn push(&mut self, entry: u32) {
        self.get_spare_entries()[0] = entry;
        self.length += 1;
    }

    /// Lists the primitives that touch `column`, followed by one vector of zeros.
    #[inline(always)]
    pub fn select<'a, S: Simd>(
        &self,
        simd: S,
        column: usize,
        list: &'a mut Vec<u32>,
    ) -> &'a mut [u32] {
        let limits = column as u32 | (column as u32 ^ 0xFF) << 8 | 0xFFFF << 16;
        let (list, mut count) = (grow_and_slice(list, 0..self.length + LANES), 0);
        for entries in self.entries[..self.length.next_multiple_of(LANES)].as_chunks().0 {
            let entries = u32x16::load_array_ref(simd, entries);
            let greater = entries.to_bytes().max(splat_u32::<S, u8x64<S>>(simd, limits));
            count += compress_store(
                entries >> 16,
                greater.bitcast::<u32x16<S>>().simd_eq(limits),
                &mut list[count..],
            );
        }
        list[count..][..LANES].fill(0);
        &mut list[..count + LANES]
    }
}

/// The line stipple's counter, which a strip carries from one set of bins into the next.
#[derive(Default)]
pub(super) struct StippleCounter {
    /// The counter at the start of the bins, once that is known.
    pub inherited: AtomicU64,
    count: u32,
    was_reset: bool,
}

/// At most 2^16 primitives, in the order in which they were drawn.
#[derive(Default)]
pub(crate) struct BinnedPrimitives {
    pub varyings: VaryingBuffer,
    /// The estimated number of blocks to rasterize.
    pub cost: usize,
    pub(super) all_equations: Vec<EdgeEquations>,
    pub(super) interpolants: Vec<Interpolants>,
    pub(super) stipple_smooth_data: Vec<StippleSmoothData>,
    pub(super) sample_edge_offsets: Vec<SampleEdgeOffsets>,
    pub(super) primitives: usize,
    /// Each with its first primitive.
    pub(super) draw_states: Vec<(usize, DrawState)>,
    pub(super) rows: Vec<RowBin>,
    pub(super) stipple: StippleCounter,
}

impl BinnedPrimitives {
    pub fn clear(&mut self, rows: usize) {
        self.rows.resize_with(rows, RowBin::default);
        self.rows.iter_mut().for_each(|row| row.length = 0);

        self.draw_states.clear();
        self.varyings.clear();
        (self.primitives, self.cost, self.stipple) = Default::default();
    }

    pub fn begin_draw(&mut self, state: DrawState) {
        if self.draw_states.last().is_none_or(|(_, last)| *last != state) {
            self.draw_states.push((self.primitives, state));
        }
    }

    /// The state of `primitive`, and the first later primitive that has another.
    #[inline(always)]
    pub(super) fn find_draw_state(&self, primitive: u32) -> (&DrawState, u32) {
        let next = self.draw_states.partition_point(|&(first, _)| first <= primitive as usize);
        (
            &self.draw_states[next - 1].1,
            self.draw_states.get(next).map_or(self.primitives, |(first, _)| *first) as u32,
        )
    }

    /// Bins the next `count` primitives, which have these bounds.
    #[inline(always)]
    pub(super) fn bin_primitives<S: Simd>(&mut self, [min, max]: [u32x16<S>; 2], count: usize) {
        let (simd, first) = (min.simd, self.primitives);
        let [[left, bottom], [right, top]] = unroll!(i in 2 => unpack([min, max][i].bitcast()));
        let is_visible = right.simd_ge(0) & mask32x16::from_bitmask(simd, (1 << count) - 1);
        let cost = (((right - left + 8) * (top - bottom + 8)) >> 4) & is_visible.to_vector();
        self.cost = self.cost.saturating_add(cost.reduce_sum() as usize);
        self.primitives += count;

        let [left, bottom, right, top] =
            unroll!(i in 4 => [left, bottom, right, top][i] >> TILE_SIZE.ilog2());
        let primitives = get_lane_indices(simd) + first as i32;
        let entries = (left | (right ^ 0xFF) << 8 | primitives << 16).cast_unsigned();
        let mut remaining_lanes = is_visible.to_bitmask();
        // Neighbors in a mesh nearly always lie within one or two rows.
        let lowest = is_visible.select(bottom, i32x16::splat(simd, i32::MAX)).reduce_min();
        if remaining_lanes != 0 && !(is_visible & (top - lowest).simd_gt(1)).any_true() {
            for (index, reaches) in
                [bottom.simd_eq(lowest), top.simd_gt(lowest)].into_iter().enumerate()
            {
                if let Some(row) = self.rows.get_mut(lowest as usize + index) {
                    row.length +=
                        compress_store(entries, is_visible & reaches, row.get_spare_entries());
                }
            }
            remaining_lanes = 0;
        }
        let (tall, bottom, entries) =
            (top.simd_gt(bottom).to_bitmask(), bottom.to_array(), entries.to_array());
        for lane in set_bits(remaining_lanes).map(|lane| lane % LANES) {
            match tall >> lane & 1 {
                0 => self.rows[bottom[lane] as usize].push(entries[lane]),
                _ => self.bin_primitive(first + lane),
            }
        }
    }

    /// Bins the next primitive, which is not empty.
    pub(super) fn bin_next_primitive(&mut self) {
        let EdgeEquations { min, max, .. } = self.all_equations[self.primitives];
        let [width, height] = [0, 1].map(|axis| (max.get()[axis] - min.get()[axis] + 8) as usize);
        self.cost = self.cost.saturating_add(width * height / (BLOCK_SIZE * BLOCK_SIZE));
        self.bin_primitive(self.primitives);
        self.primitives += 1;
    }

    fn bin_primitive(&mut self, primitive: usize) {
        let equations = &self.all_equations[primitive];
        let [[left, bottom], [right, top]] = unroll!(i in 2 => unroll!(axis in 2 => [equations.min, equations.max][i].get()[axis] >> TILE_SIZE.ilog2()));
        for row in bottom..top + 1 {
            let columns =
                if right - left > 1 { equations.get_tile_columns(row) } else { left..=right };
            if !columns.is_empty() {
                let (first, last) = (*columns.start() as u32, *columns.end() as u32);
                self.rows[row as usize].push(first | (last ^ 0xFF) << 8 | (primitive as u32) << 16);
            }
        }
    }

    /// Replaces the lengths of the lines from `first` on by the counter at their starts.
    pub(super) fn accumulate_stipple_counter(&mut self, first: usize, stipple: LineStipple) {
        let counter = &mut self.stipple;
        for data in &mut self.stipple_smooth_data[first..self.primitives] {
            if data.flags & u32::from(Primitive::RESETS_STIPPLE) != 0 {
                (counter.count, counter.was_reset) = (0, true);
            }
            if !counter.was_reset {
                data.flags |= StippleSmoothData::INHERITS_STIPPLE;
            }
            let length = std::mem::replace(&mut data.counter, counter.count);
            counter.count = (counter.count + length) % stipple.period();
        }
    }

    /// Takes the stipple counter from the previous bins, and returns it for the next.
    pub fn inherit_stipple(&self, counter: u64) -> u64 {
        self.stipple.inherited.store(counter, Relaxed);
        u64::from(self.stipple.count) + if self.stipple.was_reset { 0 } else { counter }
    }

    pub fn end_binning(&mut self) {
        for row in &mut self.rows {
            let (mut first, mut last) = (u8::MAX, u8::MAX);
            for &entry in &row.entries[..row.length] {
                (first, last) = (first.min(entry as u8), last.min((entry >> 8) as u8));
            }
            row.columns = first.into()..usize::from(!last) + 1;
            if row.length > 0 {
                row.get_spare_entries().fill(RowBin::PADDING_ENTRY);
            }
        }
    }

    /// The columns of a row of tiles that have primitives. It may be empty.
    pub fn get_columns(&self, row: usize) -> Range<usize> {
        self.rows[row].columns.clone()
    }
}
