//! The stages before shading: from a primitive range to its projected, visible primitives.

use super::assemble::Assembly;
use super::attribute::VertexAttrib;
use super::bounds::{ClipVolume, Containment};
use super::cluster::{Clusters, TRIANGLES_PER_CLUSTER};
use super::cull::{Culling, VisiblePrimitives};
use super::fetch::{Vectors, fetch_attribute, load, prefetch_vertices};
use super::input::Draw;
use super::project::Projection;
use super::topology::PrimitiveRange;
use crate::backend::raster::{Primitive, PrimitiveType, ScreenVertex, WindowVertexBuffer};
use crate::backend::simd::*;

/// If the w of a triangle's vertices differ by more than this factor, its varyings lose precision
/// unless they are interpolated from the nearest vertex. The clipper reorders such a triangle.
pub(super) const MAX_W_RATIO: f32 = 1024.0;

const SLOT_COUNT: usize = 1 << u16::BITS;

pub(super) struct VisibilityPass {
    /// Has the vertex index of each slot.
    pub assembly: Assembly,
    pub visible: VisiblePrimitives,
    /// Twice as long as the slots need, so that a `WindowVertexBuffer` can start at any of them.
    screen: Box<[ScreenVertex; 2 * SLOT_COUNT]>,
}

impl Default for VisibilityPass {
    fn default() -> Self {
        Self {
            assembly: Assembly::default(),
            visible: VisiblePrimitives::default(),
            screen: bytemuck::zeroed_box(),
        }
    }
}

fn get_screen_from(screen: &[ScreenVertex], first_slot: usize) -> &WindowVertexBuffer {
    screen[first_slot..].first_chunk().expect("the buffer is long enough for any slot")
}

impl VisibilityPass {
    pub fn screen(&self) -> &WindowVertexBuffer {
        get_screen_from(&*self.screen, 0)
    }

    /// Returns the assembly, the visible primitives and the window vertices.
    pub fn split_mut(&mut self) -> (&Assembly, &[Primitive], &mut [ScreenVertex]) {
        (&self.assembly, self.visible.as_slice(), &mut *self.screen)
    }

    /// Edge flags are read only if `reads_edge_flags`.
    pub fn run(
        &mut self,
        simd_token: SimdToken,
        (draw, range): (&Draw, &PrimitiveRange),
        projection: &Projection,
        culling: &Culling,
        reads_edge_flags: bool,
    ) {
        self.visible.clear();
        let [min_w, max_w] = match draw.clusters {
            Some(clusters) => self.cull_clusters(simd_token, clusters, range, projection, culling),
            None => {
                self.assembly.assemble(simd_token, draw, range, reads_edge_flags);
                self.cull_assembly(simd_token, draw, projection, culling)
            }
        };
        if culling.primitive_type == PrimitiveType::Triangle && max_w > min_w * (MAX_W_RATIO / 2.0)
        {
            self.mark_deep_triangles();
        }
    }

    /// Returns the minimum and the maximum w.
    fn cull_assembly(
        &mut self,
        simd_token: SimdToken,
        draw: &Draw,
        projection: &Projection,
        culling: &Culling,
    ) -> [f32; 2] {
        let (groups, mut objects) = (self.assembly.groups(), Vectors::default());
        let outputs = self.screen.as_chunks_mut().0;
        let w_range = dispatch!(simd_token, simd => {
            let mut w_range = WRange::new(simd);
            for (group, (indices, output)) in groups.iter().zip(outputs).enumerate() {
                prefetch_vertices(draw.vertices.positions(), &groups[group..]);
                fetch_attribute(simd_token, &draw.vertices, VertexAttrib::POSITION, indices, &mut objects);
                w_range.include(projection.project(simd, load(simd, &objects), output));
            }
            w_range.reduce()
        });
        let primitives = &mut self.assembly.primitives;
        let count = primitives.len();
        primitives.resize(count.next_multiple_of(LANES), Primitive::default());
        culling.cull(
            simd_token,
            get_screen_from(&*self.screen, 0),
            (primitives, count),
            0,
            &mut self.visible,
        );
        w_range
    }

    /// Returns the minimum and the maximum w. Clusters with no visible triangle take no slots.
    fn cull_clusters(
        &mut self,
        simd_token: SimdToken,
        clusters: &Clusters,
        range: &PrimitiveRange,
        projection: &Projection,
        culling: &Culling,
    ) -> [f32; 2] {
        let (start, end) = (range.start.unit, range.start.unit + range.unit_count);
        let indices = start / TRIANGLES_PER_CLUSTER..end.div_ceil(TRIANGLES_PER_CLUSTER);
        let volume = ClipVolume::new(projection);
        self.assembly.clear_groups();
        dispatch!(simd_token, simd => {
            let (mut w_range, one) = (WRange::new(simd), f32x16::splat(simd, 1.0));
            for index in indices {
                let cluster = &clusters.clusters[index];
                let containment = volume.locate(&cluster.bounds);
                if containment == Containment::Outside {
                    continue;
                }
                let first_slot = self.assembly.groups().len() * LANES;
                let outputs = self.screen[first_slot..].as_chunks_mut().0;
                let groups = clusters.positions[cluster.groups.clone()].iter().zip(outputs);
                if let Containment::Inside { w_range: bounds } = containment {
                    unroll!(i in 2 => w_range.include(f32x16::splat(simd, bounds[i])));
                    for ([x, y, z], output) in groups {
                        projection.project_unclipped([x.load(simd), y.load(simd), z.load(simd), one], output);
                    }
                } else {
                    for ([x, y, z], output) in groups {
                        let object = [x.load(simd), y.load(simd), z.load(simd), one];
                        w_range.include(projection.project(simd, object, output));
                    }
                }
                let first = start.max(index * TRIANGLES_PER_CLUSTER);
                let count = end.min((index + 1) * TRIANGLES_PER_CLUSTER) - first;
                let (screen, old_count) = (get_screen_from(&*self.screen, first_slot), self.visible.as_slice().len());
                culling.cull(simd_token, screen, (&clusters.triangles[first..], count), first_slot, &mut self.visible);
                if self.visible.as_slice().len() > old_count {
                    self.assembly.push_groups(&clusters.vertices[cluster.groups.clone()]);
                }
            }
            w_range.reduce()
        })
    }

    /// Sends the triangles that exceed `MAX_W_RATIO` to the clipper.
    fn mark_deep_triangles(&mut self) {
        let mut is_any_marked = false;
        for triangle in self.visible.as_mut_slice() {
            let [a, b, c] = triangle.vertex_slots.map(|slot| self.screen[usize::from(slot)].q);
            if b > a * MAX_W_RATIO || c > a * MAX_W_RATIO {
                triangle.flags = triangle.flags & !Primitive::BACK | Primitive::NEEDS_CLIPPING;
                is_any_marked = true;
            }
        }
        self.visible.needs_clipping |= is_any_marked;
    }
}

/// The minimum and the maximum w in each lane.
struct WRange<S: Simd>([f32x16<S>; 2]);

impl<S: Simd> WRange<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        Self([f32x16::splat(simd, f32::MAX), f32x16::splat(simd, 0.0)])
    }

    /// NaN is ignored, on every SIMD level.
    #[inline(always)]
    fn include(&mut self, w: f32x16<S>) {
        let [min, max] = self.0;
        self.0 = [w.simd_lt(min).select(w, min), w.simd_gt(max).select(w, max)];
    }

    #[inline(always)]
    fn reduce(self) -> [f32; 2] {
        [self.0[0].reduce_min(), self.0[1].reduce_max()]
    }
}
