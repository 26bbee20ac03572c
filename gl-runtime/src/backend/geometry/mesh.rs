//! A display list's copy of a draw.

use std::collections::TryReserveError;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::attribute::{VertexAttrib, VertexAttribMask};
use super::bounds::{BoundingBox, ClipVolume, Containment};
use super::cluster::Clusters;
use super::fetch::xyz;
use super::input::Draw;
use super::project::Projection;
use super::shade::GeometryState;
use super::storage::{DrawStorage, Packing, StoredDraw};
use super::topology::{DrawRange, Topology};
use crate::backend::raster::PrimitiveType;
use crate::backend::simd::SimdToken;
use crate::backend::target::DepthFormat;
use crate::enums::PolygonMode;

/// A mesh of fewer triangles is cheap enough to assemble for each draw.
const MIN_CLUSTERED_TRIANGLES: usize = 12;
const MAX_CLUSTERED_TRIANGLES: usize = 1 << 30;
/// A mesh is clustered once it has been drawn this many times, since that costs several draws.
const DRAWS_BEFORE_CLUSTERING: u8 = 4;

/// Which attributes the vertices that share a slot agree in.
#[derive(Clone, Copy, Debug)]
pub(crate) enum VertexKey {
    /// Suits depth-only passes, and others that read no array but the positions.
    Position,
    AllAttribs,
}

/// Attributes that it lacks take the current values when it is drawn.
#[derive(Debug)]
pub(crate) struct Mesh {
    storage: DrawStorage,
    stored: StoredDraw,
    /// The attributes that differ between vertices.
    array_attribs: VertexAttribMask,
    /// `None` unless it can be clustered.
    bounds: Option<BoundingBox>,
    draw_count: AtomicU8,
    /// By `VertexKey`. `None` if allocation failed.
    clusters: [OnceLock<Option<Clusters>>; 2],
}

impl Mesh {
    /// `draw` has at least one element.
    pub fn new(draw: &Draw) -> Result<Self, TryReserveError> {
        let is_sparse = draw.vertex_count() > draw.element_count();
        let mut storage = DrawStorage::default();
        let packing = if is_sparse { Packing::Expanded } else { Packing::Interleaved };
        let stored = storage.push(draw, packing)?;

        let draw = storage.draw(&stored);
        let positions = draw.vertices.positions();
        let is_triangles =
            |range: &DrawRange| Topology::of(range.mode).primitive_type == PrimitiveType::Triangle;
        let triangle_count = draw.ranges.iter().map(|range| range.primitives()).sum();
        let can_cluster = positions.size < 4
            && draw.ranges.iter().all(is_triangles)
            && (MIN_CLUSTERED_TRIANGLES..MAX_CLUSTERED_TRIANGLES).contains(&triangle_count);
        let points = (0..draw.vertex_count()).map(|index| xyz(positions.get(index)));
        let bounds = can_cluster.then(|| BoundingBox::enclose(points));
        let arrays = draw.vertices.arrays();
        let array_attribs =
            arrays.fold(VertexAttribMask::NONE, |all, (attrib, _)| all | attrib.mask());
        Ok(Self {
            storage,
            stored,
            array_attribs,
            bounds,
            draw_count: 0.into(),
            clusters: Default::default(),
        })
    }

    /// The draw as it was copied.
    #[inline]
    pub fn draw(&self) -> Draw<'_> {
        self.storage.draw(&self.stored)
    }

    /// `key` is `None`, or a result of `prepare_clusters`.
    #[inline]
    pub(super) fn get_clusters(&self, key: Option<VertexKey>) -> Option<&Clusters> {
        self.clusters[key? as usize].get()?.as_ref()
    }

    #[inline]
    pub(super) fn ranges(&self) -> &[DrawRange] {
        self.storage.ranges(&self.stored)
    }

    /// Its bounds, if it is drawn as nothing but filled triangles. Other fragments can lie outside
    /// their primitive.
    #[inline]
    fn get_filled_bounds(&self, state: &GeometryState) -> Option<&BoundingBox> {
        let raster = state.raster;
        self.bounds
            .as_ref()
            .filter(|_| raster.polygon_modes == [PolygonMode::Fill; 2] && !raster.polygon_smooth)
    }

    /// Whether it is certain to have no fragments in this `state`.
    #[inline]
    pub fn is_culled(&self, state: &GeometryState) -> bool {
        self.get_filled_bounds(state).is_some_and(|bounds| {
            let projection =
                Projection::new(state.transform, state.clip_planes, DepthFormat::Float32, false);
            ClipVolume::new(&projection).locate(bounds) == Containment::Outside
        })
    }

    /// Counts a draw that reads the `used` attributes, and builds the clusters for it if they are
    /// due. Returns their key, or `None` if the draw can't use clusters.
    pub fn prepare_clusters(
        &self,
        simd_token: SimdToken,
        state: &GeometryState,
        used: VertexAttribMask,
    ) -> Option<VertexKey> {
        self.get_filled_bounds(state)?;
        let draw_count = self.draw_count.load(Relaxed);
        if draw_count < DRAWS_BEFORE_CLUSTERING {
            self.draw_count.store(draw_count + 1, Relaxed);
            return None;
        }
        let (key, attribs) = match used & self.array_attribs {
            attribs if attribs == VertexAttrib::POSITION.mask() => (VertexKey::Position, attribs),
            _ => (VertexKey::AllAttribs, self.array_attribs),
        };
        let clusters = &self.clusters[key as usize];
        if clusters.get().is_none() {
            // `get_or_init` would block other contexts, and a child that is forked meanwhile.
            _ = clusters.set(Clusters::new(simd_token, &self.draw(), attribs).ok());
        }
        Some(key)
    }
}
