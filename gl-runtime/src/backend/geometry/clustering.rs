//! Builds the clusters of a mesh.

use std::collections::TryReserveError;

use super::assemble::Assembly;
use super::attribute::VertexAttribMask;
use super::bounds::BoundingBox;
use super::cluster::{Cluster, Clusters, TRIANGLES_PER_CLUSTER};
use super::fetch::xyz;
use super::input::{Array, Draw};
use super::topology::{Cursor, DrawRange, MAX_PRIMITIVES_PER_JOB};
use crate::backend::raster::Primitive;
use crate::backend::simd::{AlignedVector, LANES, SimdToken};
use crate::enums::Mode;

/// The size of the hash table that finds equal vertices. At most 3/8 of it is used.
const HASH_TABLE_SIZE: usize = 8 * TRIANGLES_PER_CLUSTER;

impl Clusters {
    /// Vertices are equal if they agree in `attribs`. `draw` has only triangles, fewer than 2^30,
    /// and positions of at most 3 components.
    pub(super) fn new(
        simd_token: SimdToken,
        draw: &Draw,
        attribs: VertexAttribMask,
    ) -> Result<Self, TryReserveError> {
        let count: usize = draw.ranges.iter().map(|range| range.primitives()).sum();
        let mut result = Self {
            clusters: Vec::new(),
            triangles: Vec::new(),
            positions: Vec::new(),
            vertices: Vec::new(),
            range: [DrawRange { mode: Mode::Triangles, count: 3 * count as u32 }],
        };
        result.triangles.try_reserve_exact(count + LANES)?;
        result.clusters.try_reserve_exact(count.div_ceil(TRIANGLES_PER_CLUSTER))?;
        let arrays = draw.vertices.arrays().filter(|(attrib, _)| attribs.contains(*attrib));
        let mut table = VertexTable::new(arrays.map(|(_, array)| array).collect());
        let (mut cursor, mut assembly) = (Cursor::default(), Assembly::default());
        while let Some(range) = cursor.take(draw.ranges, MAX_PRIMITIVES_PER_JOB) {
            assembly.assemble(simd_token, draw, &range, false);
            for triangle in &assembly.primitives {
                let vertex_slots = triangle
                    .vertex_slots
                    .map(|slot| table.find_slot(assembly.get_vertex_index(slot)));
                result.triangles.push(Primitive { vertex_slots, ..*triangle });
                let length = result.triangles.len();
                if length.is_multiple_of(TRIANGLES_PER_CLUSTER) || length == count {
                    result.push_cluster(draw.vertices.positions(), &table.vertices)?;
                    table.clear();
                }
            }
        }
        result.triangles.resize(count + LANES, Primitive::default());
        result.positions.shrink_to_fit();
        result.vertices.shrink_to_fit();
        Ok(result)
    }

    /// `vertices` has the vertex index of each slot.
    fn push_cluster(&mut self, positions: &Array, vertices: &[u32]) -> Result<(), TryReserveError> {
        let groups = self.vertices.len()..self.vertices.len() + vertices.len().div_ceil(LANES);
        self.positions.try_reserve(groups.len())?;
        self.vertices.try_reserve(groups.len())?;
        for chunk in vertices.chunks(LANES) {
            let indices = std::array::from_fn(|lane| chunk[lane.min(chunk.len() - 1)]);
            let points = indices.map(|index| xyz(positions.get(index as usize)));
            let get_axis = |axis: usize| AlignedVector(points.map(|point| point[axis].to_bits()));
            self.positions.push([0, 1, 2].map(get_axis));
            self.vertices.push(AlignedVector(indices));
        }
        let points = self.positions[groups.clone()]
            .iter()
            .flat_map(|group| (0..LANES).map(|lane| group.each_ref().map(|axis| axis.float(lane))));
        self.clusters.push(Cluster { bounds: BoundingBox::enclose(points), groups });
        Ok(())
    }
}

/// Assigns one slot to all vertices whose elements in `arrays` have the same bytes.
struct VertexTable<'a> {
    arrays: Vec<Array<'a>>,
    /// The index of the first vertex with each slot.
    vertices: Vec<u32>,
    /// By hash, with linear probing: the hash of a vertex, and its slot plus 1. 0 is empty.
    entries: Vec<(u32, u16)>,
}

impl<'a> VertexTable<'a> {
    fn new(arrays: Vec<Array<'a>>) -> Self {
        Self { arrays, vertices: Vec::new(), entries: vec![(0, 0); HASH_TABLE_SIZE] }
    }

    fn clear(&mut self) {
        self.vertices.clear();
        self.entries.fill((0, 0));
    }

    fn find_slot(&mut self, vertex: usize) -> u16 {
        let words = self.arrays.iter().flat_map(|array| array.get_bytes(vertex).as_chunks().0);
        let hash = words.fold(0u32, |hash, word| {
            (hash.rotate_left(13) ^ u32::from_le_bytes(*word)).wrapping_mul(0x9E37_79B1)
        });
        let mut index = (hash >> (u32::BITS - HASH_TABLE_SIZE.ilog2())) as usize;
        while let (other_hash, slot @ 1..) = self.entries[index] {
            let other = self.vertices[usize::from(slot - 1)] as usize;
            let is_equal = |array: &Array| array.get_bytes(vertex) == array.get_bytes(other);
            if hash == other_hash && (vertex == other || self.arrays.iter().all(is_equal)) {
                return slot - 1;
            }
            index = (index + 1) % HASH_TABLE_SIZE;
        }
        self.vertices.push(vertex as u32);
        self.entries[index] = (hash, self.vertices.len() as u16);
        self.vertices.len() as u16 - 1
    }
}
