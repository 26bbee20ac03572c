//! The triangles of a display list's mesh, indexed and divided into clusters with bounds.
//!
//! A mesh that is drawn repeatedly is assembled once. Equal vertices within a cluster share a slot,
//! positions are stored ready for projection, and a cluster outside the clip volume costs one test.
//! The triangles and their order stay the same, so the pixels do too.

use std::ops::Range;

use super::bounds::BoundingBox;
use super::topology::DrawRange;
use crate::backend::raster::Primitive;
use crate::backend::simd::AlignedVector;

pub(super) const TRIANGLES_PER_CLUSTER: usize = 128;

#[derive(Debug)]
pub(super) struct Cluster {
    pub bounds: BoundingBox,
    /// Its groups of slots, in `Clusters::positions` and `Clusters::vertices`.
    pub groups: Range<usize>,
}

#[derive(Debug)]
pub(crate) struct Clusters {
    /// Cluster `i` has the triangles from `i * TRIANGLES_PER_CLUSTER` on.
    pub(super) clusters: Vec<Cluster>,
    /// Their slots are relative to their cluster. A vector of padding follows the last.
    pub(super) triangles: Vec<Primitive>,
    /// The x, y and z of each group of slots. Every w is 1.
    pub(super) positions: Vec<[AlignedVector; 3]>,
    /// The vertex index of each slot, in the mesh's arrays.
    pub(super) vertices: Vec<AlignedVector>,
    /// Describes all the triangles as one range, for the division of a draw into jobs.
    pub(super) range: [DrawRange; 1],
}
