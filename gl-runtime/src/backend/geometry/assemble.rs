//! Primitive assembly (section 2.6.1): from elements to primitives and the vertices that they use.

use std::ops::Range;

use super::attribute::VertexAttrib;
use super::input::{Draw, Indices, Source, with_indices};
use super::topology::{DrawRange, PrimitiveRange, Topology};
use crate::backend::raster::{Primitive, grow_and_slice};
use crate::backend::simd::*;
use crate::enums::Mode;

/// The number of entries in the cache that lets a repeated index share one slot.
const VERTEX_CACHE_SIZE: usize = 2048;

/// The primitives of a range. They refer to their vertices by slots, which are in groups of 16.
#[derive(Default)]
pub(super) struct Assembly {
    pub primitives: Vec<Primitive>,
    /// The vertex index of each slot. The last group is padded with the last index.
    vertices: Vec<AlignedVector>,
    group_count: usize,
    /// The vertex index and the slot of each element.
    elements: Vec<u32>,
    slots: Vec<u16>,
    /// By a hash of the vertex index. From the highest bits: the generation, the index and its slot.
    vertex_cache: Vec<u64>,
    /// Entries of other generations are from earlier ranges. It is never 0 while in use.
    cache_generation: u16,
}

impl Assembly {
    pub fn groups(&self) -> &[AlignedVector] {
        &self.vertices[..self.group_count]
    }

    pub fn clear_groups(&mut self) {
        self.group_count = 0;
    }

    /// Adds slots with these vertex indices.
    #[inline(always)]
    pub fn push_groups(&mut self, groups: &[AlignedVector]) {
        let range = self.group_count..self.group_count + groups.len();
        self.group_count = range.end;
        grow_and_slice(&mut self.vertices, range).copy_from_slice(groups);
    }

    pub fn get_vertex_index(&self, slot: u16) -> usize {
        self.vertices[usize::from(slot) / LANES].0[usize::from(slot) % LANES] as usize
    }

    /// Returns the object coordinates of the vertices of `primitive`.
    pub fn get_positions(&self, draw: &Draw, primitive: Primitive) -> [[f32; 4]; 3] {
        let positions = draw.vertices.positions();
        primitive.vertex_slots.map(|slot| positions.get(self.get_vertex_index(slot)))
    }

    /// Edge flags are read only if `reads_edge_flags`.
    pub fn assemble(
        &mut self,
        simd_token: SimdToken,
        draw: &Draw,
        range: &PrimitiveRange,
        reads_edge_flags: bool,
    ) {
        let start = range.start;
        let topology = Topology::of(draw.ranges[start.range].mode);
        let first = start.element + start.unit * topology.vertex_increment;
        let end = get_segments(draw, range).last().map_or(first, |(range, element, units)| {
            let Topology { vertex_increment, vertices_per_unit, .. } = Topology::of(range.mode);
            let count = (units.end - 1) * vertex_increment + vertices_per_unit;
            element + count.min(range.count as usize)
        });
        let pivot = (topology.has_pivot && start.unit > 0).then_some(start.element);
        dispatch!(simd_token, _simd => self.assign_vertex_slots(draw, first..end, pivot));

        self.primitives.clear();
        for (range, element, units) in get_segments(draw, range) {
            let offset = element + units.start * Topology::of(range.mode).vertex_increment - first;
            let is_continued = units.start > 0 && topology.has_pivot;
            let pivot = self.slots[if is_continued { end - first } else { offset }];
            let (slots, first_new) = (&self.slots[offset..end - first], self.primitives.len());
            decompose_primitives(range, units, slots, pivot, &mut self.primitives);
            if reads_edge_flags
                && matches!(range.mode, Mode::Triangles | Mode::Quads | Mode::Polygon)
            {
                self.apply_edge_flags(draw.vertices.get(VertexAttrib::EDGE_FLAG), first_new);
            }
        }
    }

    /// Assigns a slot to each element of `range`, and then to the `pivot` element.
    #[inline(always)]
    fn assign_vertex_slots(&mut self, draw: &Draw, range: Range<usize>, pivot: Option<usize>) {
        #[inline(always)]
        fn rebase_indices<T: Copy + Into<u32>>(list: &[T], base: u32, vertices: &mut [u32]) {
            for (vertex, &index) in vertices.iter_mut().zip(list) {
                *vertex = index.into().wrapping_sub(base);
            }
        }
        let count = range.len() + usize::from(pivot.is_some());
        let slots = grow_and_slice(&mut self.slots, 0..count);
        if draw.indices.is_none() && pivot.is_none() {
            slots.iter_mut().enumerate().for_each(|(index, slot)| *slot = index as u16);
            return self.assign_consecutive_vertices(range.start as u32, count);
        }
        let elements = grow_and_slice(&mut self.elements, 0..count);
        let (of_range, of_pivot) = elements.split_at_mut(range.len());
        for (start, vertices) in [(range.start, of_range), (pivot.unwrap_or(0), of_pivot)] {
            match draw.indices {
                Some(Indices { list, bounds: [base, _] }) => {
                    with_indices!(list, list => rebase_indices(&list[start..], base, vertices))
                }
                None => (0..vertices.len()).for_each(|i| vertices[i] = (start + i) as u32),
            }
        }

        let [min, max] = find_index_bounds(elements);
        // Transforming a few unused vertices costs less than looking for repeats.
        if ((max - min) as usize) < count.min(range.len() * 2 / 3 + LANES) {
            slots
                .iter_mut()
                .zip(&*elements)
                .for_each(|(slot, vertex)| *slot = (vertex - min) as u16);
            return self.assign_consecutive_vertices(min, (max - min) as usize + 1);
        }
        let vertices: &mut [u32] =
            bytemuck::cast_slice_mut(grow_and_slice(&mut self.vertices, 0..count.div_ceil(LANES)));
        let cache = grow_and_slice(&mut self.vertex_cache, 0..VERTEX_CACHE_SIZE);
        self.cache_generation = self.cache_generation.checked_add(1).unwrap_or_else(|| {
            cache.fill(0);
            1
        });
        let (mut slot_count, generation) = (0, u64::from(self.cache_generation) << u32::BITS);
        for (slot, &vertex) in slots.iter_mut().zip(&*elements) {
            let hash = vertex.wrapping_mul(0x9E37_79B1) >> (u32::BITS - VERTEX_CACHE_SIZE.ilog2());
            let (entry, key) = (&mut cache[hash as usize], generation | u64::from(vertex));
            let is_cached = *entry >> u16::BITS == key;
            *slot = std::hint::select_unpredictable(is_cached, *entry as u16, slot_count as u16);
            *entry = key << u16::BITS | u64::from(*slot);
            vertices[slot_count] = vertex;
            slot_count += usize::from(!is_cached);
        }
        self.group_count = slot_count.div_ceil(LANES);
        let last = vertices[slot_count - 1];
        vertices[slot_count..self.group_count * LANES].fill(last);
    }

    #[inline(always)]
    fn assign_consecutive_vertices(&mut self, first: u32, count: usize) {
        self.group_count = count.div_ceil(LANES);
        let vertices: &mut [u32] =
            bytemuck::cast_slice_mut(grow_and_slice(&mut self.vertices, 0..self.group_count));
        (0..vertices.len())
            .for_each(|slot| vertices[slot] = first + (slot as u32).min(count as u32 - 1));
    }

    fn apply_edge_flags(&mut self, flags: Source, first_primitive: usize) {
        for index in first_primitive..self.primitives.len() {
            for (edge, slot) in self.primitives[index].vertex_slots.into_iter().enumerate() {
                let flag = match flags {
                    Source::Constant(flag) => flag[0],
                    Source::Array(array) => array.get(self.get_vertex_index(slot))[0],
                };
                self.primitives[index].flags &= !(u16::from(flag == 0.0) << edge);
            }
        }
    }
}

/// Returns the minimum and the maximum of `list`, which is not empty.
#[inline(always)]
pub(crate) fn find_index_bounds<T: Copy + Ord + Into<u32>>(list: &[T]) -> [u32; 2] {
    let [mut min, mut max] = [list[0]; 2];
    for &index in list {
        (min, max) = (min.min(index), max.max(index));
    }
    [min.into(), max.into()]
}

/// Returns each `DrawRange` that `range` overlaps, its first element, and the overlapping units.
fn get_segments<'a>(
    draw: &'a Draw,
    range: &PrimitiveRange,
) -> impl Iterator<Item = (DrawRange, usize, Range<usize>)> + use<'a> {
    let (mut cursor, mut remaining) = (range.start, range.unit_count);
    std::iter::from_fn(move || {
        let range = *draw.ranges.get(cursor.range).filter(|_| remaining > 0)?;
        let (element, units) =
            (cursor.element, cursor.unit..range.unit_count().min(cursor.unit + remaining));
        remaining -= units.len();
        cursor.skip_range(range);
        Some((range, element, units))
    })
}

/// Appends the primitives of `units`. `slots` starts at the first element of the first of them.
fn decompose_primitives(
    range: DrawRange,
    units: Range<usize>,
    slots: &[u16],
    pivot: u16,
    primitives: &mut Vec<Primitive>,
) {
    const RESET: u16 = Primitive::RESETS_STIPPLE;
    const ALL_FLAGS: u16 = Primitive::EDGES | RESET;
    let (count, last) = (units.len(), range.unit_count() - 1);
    let create = |corners, flags| Primitive { vertex_slots: corners, flags };
    let get_reset_flag = |unit| if unit == 0 { RESET } else { 0 };
    match range.mode {
        Mode::Points => primitives.extend(slots[..count].iter().map(|&a| create([a; 3], 0))),
        Mode::Lines => primitives
            .extend(slots.as_chunks().0[..count].iter().map(|&[a, b]| create([a, b, b], RESET))),
        Mode::LineStrip | Mode::LineLoop => {
            let closes = range.mode == Mode::LineLoop && units.end > last;
            let lines = slots.array_windows().zip(units.start..units.end - usize::from(closes));
            primitives.extend(lines.map(|(&[a, b], unit)| create([a, b, b], get_reset_flag(unit))));
            primitives.extend(closes.then(|| create([slots[count - 1], pivot, pivot], 0)));
        }
        Mode::Triangles => primitives
            .extend(slots.as_chunks().0[..count].iter().map(|&corners| create(corners, ALL_FLAGS))),
        Mode::TriangleStrip => {
            primitives.extend(slots.array_windows().zip(units).map(|(&[a, b, c], unit)| {
                create(if unit % 2 == 0 { [a, b, c] } else { [b, a, c] }, ALL_FLAGS)
            }))
        }
        Mode::TriangleFan => primitives.extend(
            slots
                .array_windows()
                .zip(units)
                .map(|(&[_, b, c], _)| create([pivot, b, c], ALL_FLAGS)),
        ),
        Mode::Polygon => {
            primitives.extend(slots.array_windows().zip(units).map(|(&[_, b, c], unit)| {
                create(
                    [b, c, pivot],
                    1 | u16::from(unit == last) << 1
                        | u16::from(unit == 0) << 2
                        | get_reset_flag(unit),
                )
            }))
        }
        Mode::Quads => {
            primitives.extend(slots.as_chunks().0[..count].iter().flat_map(|&[a, b, c, d]| {
                [create([a, b, d], 0b101 | RESET), create([b, c, d], 0b011)]
            }))
        }
        Mode::QuadStrip => {
            primitives.extend(slots.array_windows().step_by(2).take(count).flat_map(
                |&[a, b, c, d]| [create([c, a, d], 0b101 | RESET), create([a, b, d], 0b011)],
            ))
        }
    }
}
