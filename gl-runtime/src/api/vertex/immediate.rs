//! Collects the vertices of many `begin` and `end` pairs into one draw.

use bytemuck::{cast, cast_slice};

use crate::backend::geometry::{
    Array, AttribValues, DEFAULT_COMPONENTS, Draw, DrawRange, Materials, Source, Topology,
    VertexAttrib, VertexAttribMask,
};
use crate::backend::simd::*;
use crate::enums::{Mode, Scalar};
use crate::error::{Error, Result};
use crate::vector::padded;

/// The attributes of OpenGL 1.1, which fill one cache line.
type BaseVertex = [[f32; 4]; 4];

/// For each attribute in a `BaseVertex`: the index of its first float, and the minimum and maximum
/// number of components.
const BASE_LAYOUT: [(VertexAttrib, usize, [usize; 2]); 5] = [
    (VertexAttrib::TEX_COORD0, 0, [2, 4]),
    (VertexAttrib::COLOR, 4, [3, 4]),
    (VertexAttrib::NORMAL, 8, [3, 3]),
    (VertexAttrib::EDGE_FLAG, 11, [1, 1]),
    (VertexAttrib::POSITION, 12, [2, 4]),
];

/// A buffer of this many vertices is submitted while it is still in cache.
const FLUSH_THRESHOLD: usize = 4096;

#[derive(Debug, Default)]
pub(crate) struct ImmediateBuffer {
    vertices: Vec<BaseVertex>,
    /// The attributes that the draw has.
    attribs: VertexAttribMask,
    /// Those of them that are not in a `BaseVertex`.
    extra_attribs: VertexAttribMask,
    /// For each vertex, the value of each of `extra_attribs`.
    extra_values: Vec<[f32; 4]>,
    ranges: Vec<DrawRange>,
    material_changes: Vec<(u32, Materials)>,
    open: Option<OpenPrimitive>,
}

/// The primitive between `begin` and `end`.
#[derive(Clone, Copy, Debug)]
struct OpenPrimitive {
    mode: Mode,
    first_vertex: usize,
    /// An allocation failed, so none of it is drawn.
    is_out_of_memory: bool,
}

impl ImmediateBuffer {
    #[inline]
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    #[inline]
    pub fn has_ranges(&self) -> bool {
        !self.ranges.is_empty()
    }

    pub fn has_vertices(&self) -> bool {
        !self.vertices.is_empty()
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.vertices.len().max(self.ranges.len()) >= FLUSH_THRESHOLD
    }

    /// The attributes that are kept of each vertex.
    #[inline]
    pub fn attribs(&self) -> VertexAttribMask {
        self.attribs
    }

    /// The buffer must have no vertices.
    pub fn set_attribs(&mut self, attribs: VertexAttribMask) {
        debug_assert!(!self.has_vertices());
        (self.attribs, self.extra_attribs) = (attribs, attribs);
        for (attrib, ..) in BASE_LAYOUT {
            self.extra_attribs.set(attrib, false);
        }
    }

    #[inline]
    pub fn begin(&mut self, mode: Mode) {
        let first_vertex = self.vertices.len();
        self.open = Some(OpenPrimitive { mode, first_vertex, is_out_of_memory: false });
    }

    /// A vertex outside a primitive is ignored.
    #[inline]
    pub fn push(&mut self, current: &AttribValues, position: [f32; 4]) {
        while !self.try_push(current, position)
            && self.open.is_some_and(|open| !open.is_out_of_memory)
        {
            if !self.try_reserve(64) {
                self.mark_out_of_memory();
            }
        }
    }

    fn try_reserve(&mut self, vertex_count: usize) -> bool {
        self.vertices.try_reserve(vertex_count).is_ok()
            && self
                .extra_values
                .try_reserve(vertex_count * self.extra_attribs.len() + VertexAttrib::COUNT)
                .is_ok()
    }

    /// Fails outside a primitive, and where it would have to allocate. It only copies floats.
    #[inline(always)]
    pub fn try_push(&mut self, current: &AttribValues, [x, y, z, w]: [f32; 4]) -> bool {
        if !self.is_open()
            || self.vertices.len() == self.vertices.capacity()
            || self.extra_attribs != VertexAttribMask::NONE
                && !try_push_values(&mut self.extra_values, self.extra_attribs, current)
        {
            return false;
        }
        let get = |attrib| {
            let [a, b, c, d] = current[attrib];
            [a, b, c, d]
        };
        let ([a, b, c, _], [edge_flag, ..]) =
            (get(VertexAttrib::NORMAL), get(VertexAttrib::EDGE_FLAG));
        let (tex_coord, color) = (get(VertexAttrib::TEX_COORD0), get(VertexAttrib::COLOR));
        self.vertices.push([tex_coord, color, [a, b, c, edge_flag], [x, y, z, w]]);
        true
    }

    /// Begins a polygon with these `positions`, and leaves it open.
    pub fn begin_rect(&mut self, current: &AttribValues, positions: [[f32; 2]; 4]) {
        self.begin(Mode::Polygon);
        positions.into_iter().for_each(|position| self.push(current, padded(position)));
    }

    pub fn mark_out_of_memory(&mut self) {
        if let Some(open) = &mut self.open {
            open.is_out_of_memory = true;
        }
    }

    /// The `materials` apply from the next vertex on.
    pub fn change_materials(&mut self, materials: Materials) {
        let vertex = self.vertices.len() as u32;
        self.material_changes.pop_if(|last| last.0 == vertex);
        match self.material_changes.try_reserve(1) {
            Ok(()) => self.material_changes.push((vertex, materials)),
            Err(_) => self.mark_out_of_memory(),
        }
    }

    #[inline]
    pub fn end(&mut self) -> Result<()> {
        let Some(OpenPrimitive { mode, first_vertex, is_out_of_memory }) = self.open.take() else {
            return Err(Error::invalid_operation("there is no primitive to end"));
        };
        if is_out_of_memory || self.ranges.try_reserve(1).is_err() {
            return Err(self.discard_from(first_vertex));
        }
        let count = (self.vertices.len() - first_vertex) as u32;
        match self.ranges.last_mut() {
            Some(last) if last.mode == mode && last.can_continue() => last.count += count,
            _ => self.ranges.push(DrawRange { mode, count }),
        }
        Ok(())
    }

    /// Turns the open primitive so far into a finished range, and continues it with the vertices
    /// that the rest shares with that. Returns whether it did: a loop or a polygon can't be split.
    pub fn split(&mut self, can_split_lines: bool) -> bool {
        let Some(OpenPrimitive { mode, first_vertex, is_out_of_memory: false }) = self.open else {
            return false;
        };
        let topology = Topology::of(mode);
        // A triangle strip keeps its winding only if it loses an even number of triangles.
        let step = topology.vertex_increment << usize::from(mode == Mode::TriangleStrip);
        let count = (self.vertices.len() - first_vertex) / step * step;
        if matches!(mode, Mode::LineLoop | Mode::Polygon)
            || mode == Mode::LineStrip && !can_split_lines
            || count <= topology.shared_vertex_count()
            || !self.material_changes.is_empty()
            || !self.try_reserve(topology.shared_vertex_count())
            || self.ranges.try_reserve(1).is_err()
        {
            return false;
        }
        let (end, extra_count) = (first_vertex + count, self.extra_attribs.len());
        for offset in 0..topology.shared_vertex_count() {
            let is_pivot = topology.has_pivot && offset == 0;
            let source =
                if is_pivot { first_vertex } else { end - topology.shared_vertex_count() + offset };
            self.vertices.insert(end + offset, self.vertices[source]);
            for i in 0..extra_count {
                let value = self.extra_values[source * extra_count + i];
                self.extra_values.insert((end + offset) * extra_count + i, value);
            }
        }
        self.ranges.push(DrawRange { mode, count: count as u32 });
        self.open = Some(OpenPrimitive { mode, first_vertex: end, is_out_of_memory: false });
        true
    }

    #[cold]
    fn discard_from(&mut self, first_vertex: usize) -> Error {
        self.vertices.truncate(first_vertex);
        self.extra_values.truncate(first_vertex * self.extra_attribs.len());
        self.material_changes.retain(|change| (change.0 as usize) < first_vertex);
        self.release_memory();
        Error::out_of_memory("no memory for the primitive between begin and end")
    }

    /// Removes the finished ranges. The open primitive, if any, stays.
    pub fn clear(&mut self) {
        let finished_count = self.finished_vertex_count();
        self.vertices.drain(..finished_count);
        self.extra_values.drain(..finished_count * self.extra_attribs.len());
        self.ranges.clear();
        self.material_changes.clear();
        self.release_memory();
        if let Some(open) = &mut self.open {
            open.first_vertex = 0;
        }
    }

    fn release_memory(&mut self) {
        self.vertices.shrink_to(2 * FLUSH_THRESHOLD);
        self.extra_values.shrink_to(2 * FLUSH_THRESHOLD * VertexAttrib::COUNT);
        self.material_changes.shrink_to(2 * FLUSH_THRESHOLD);
    }

    fn finished_vertex_count(&self) -> usize {
        self.open.map_or(self.vertices.len(), |open| open.first_vertex)
    }

    /// The mode of the open primitive, and the attributes of each of its vertices.
    pub fn open_primitive(&self) -> Option<(Mode, impl Iterator<Item = AttribValues>)> {
        let get_values = |index: usize| {
            let mut values = AttribValues::INITIAL;
            for (attrib, start, [_, size]) in BASE_LAYOUT {
                let floats = &self.vertices[index].as_flattened()[start..][..size];
                values[attrib][..size].copy_from_slice(floats);
            }
            let extra_values = &self.extra_values[index * self.extra_attribs.len()..];
            for (attrib, value) in self.extra_attribs.iter().zip(extra_values) {
                values[attrib] = *value;
            }
            values
        };
        let indices = self.finished_vertex_count()..self.vertices.len();
        Some((self.open?.mode, indices.map(get_values)))
    }

    /// The finished ranges, or `None` if they have no vertices.
    ///
    /// One pass finds the components that vary, which is cheaper than tracking them in every call.
    /// The rest become constants, or are left off the end of an array.
    #[inline]
    pub fn to_draw(&self, simd_token: SimdToken) -> Option<Draw<'_>> {
        let vertices = &self.vertices[..self.finished_vertex_count()];
        let first: [u32; LANES] = cast(*vertices.first()?);
        let differences = dispatch!(simd_token, simd => {
            let (first, mut differences) = (u32x16::simd_from(simd, first), u32x16::splat(simd, 0));
            for vertex in vertices {
                differences |= u32x16::simd_from(simd, cast::<_, [u32; LANES]>(*vertex)) ^ first;
            }
            differences.to_array()
        });
        let mut draw = Draw::new(&self.ranges);
        draw.material_changes = &self.material_changes;
        for (attrib, start, [min_size, max_size]) in BASE_LAYOUT {
            let (first, differences) =
                (&first[start..][..max_size], &differences[start..][..max_size]);
            if attrib != VertexAttrib::POSITION && !self.attribs.contains(attrib) {
                continue;
            }
            if attrib != VertexAttrib::POSITION && differences.iter().all(|&bits| bits == 0) {
                let mut constant = DEFAULT_COMPONENTS;
                constant[..max_size].copy_from_slice(cast_slice(first));
                draw.vertices.set(attrib, Source::Constant(constant));
                continue;
            }
            let is_needed =
                |&i: &usize| differences[i] != 0 || first[i] != DEFAULT_COMPONENTS[i].to_bits();
            let size = (min_size..max_size).rfind(is_needed).map_or(min_size, |last| last + 1);
            let floats = &cast_slice(vertices)[start..];
            draw.vertices.set(attrib, create_float_array(floats, LANES, size));
        }
        for (index, attrib) in self.extra_attribs.iter().enumerate() {
            let floats = self.extra_values[index..].as_flattened();
            draw.vertices.set(attrib, create_float_array(floats, 4 * self.extra_attribs.len(), 4));
        }
        Some(draw)
    }
}

/// Appends the `current` value of each of `attribs`, unless that would allocate.
#[inline(never)]
fn try_push_values(
    values: &mut Vec<[f32; 4]>,
    attribs: VertexAttribMask,
    current: &AttribValues,
) -> bool {
    let has_capacity = values.capacity() - values.len() >= VertexAttrib::COUNT;
    if has_capacity {
        attribs.iter().for_each(|attrib| values.push(current[attrib]));
    }
    has_capacity
}

/// `stride` is in floats.
fn create_float_array(floats: &[f32], stride: usize, size: usize) -> Source<'_> {
    let stride = stride * size_of::<f32>();
    Source::Array(Array {
        bytes: cast_slice(floats),
        stride,
        size: size as u8,
        scalar: Scalar::F32,
        normalized: false,
    })
}
