//! Chooses the primitives of a depth-only pass that a tile stores without rasterizing them.

use super::FragmentSource;
use super::equations::EdgeEquations;
use super::occlusion::BinsWithState;
use crate::backend::simd::unroll;
use crate::backend::target::{DeferredPrimitive, DeferredPrimitives, DepthPlane, TILE_SIZE};

const LAST_PIXEL: i32 = TILE_SIZE as i32 - 1;
/// Rasterizing a primitive whose bounds cover fewer pixels of a tile is as fast as deferring it.
const MIN_DEFERRED_PIXEL_COUNT: i32 = 128;
/// Unless a tile has more primitives than this, all are deferred, and its memory is never touched.
const MAX_SPARSE_PRIMITIVE_COUNT: usize = 16;

/// Moves some of `primitives` to `deferred`. Returns how many are left, at the start of the slice.
pub(super) fn defer_primitives(
    source: &BinsWithState,
    primitives: &mut [u32],
    tile_origin: [i32; 2],
    deferred: &mut DeferredPrimitives,
) -> usize {
    let (BinsWithState { bins, tables }, count) = (source, primitives.len());
    let (mut kept_count, mut index, mut pass_order) = (0, 0, None);
    while index < count {
        let (state, end) = bins.find_draw_state(primitives[index]);
        let order = tables.pipelines[state.pipeline as usize].get_depth_order();
        // Nothing can be moved ahead of a primitive that it doesn't commute with.
        let Some(order) = order.filter(|&order| *pass_order.get_or_insert(order) == order) else {
            break;
        };
        while let Some(&primitive) = primitives.get(index).filter(|&&primitive| primitive < end) {
            let (equations, capacity) =
                (&bins.all_equations[primitive as usize], deferred.get_capacity(order));
            let bounds @ [min, max] = unroll!(i in 2 => unroll!(axis in 2 => {
                ([equations.min, equations.max][i].get()[axis] - tile_origin[axis]).clamp(0, LAST_PIXEL)
            }));
            let is_large =
                (max[0] - min[0] + 1) * (max[1] - min[1] + 1) >= MIN_DEFERRED_PIXEL_COUNT;
            if state.source == FragmentSource::Solid
                && capacity > 0
                && (is_large || count <= MAX_SPARSE_PRIMITIVE_COUNT)
            {
                let depth = bins.interpolants[primitive as usize].depth;
                if let Some(primitive) = clip_to_tile(equations, depth, tile_origin, bounds) {
                    deferred.push(primitive, order);
                }
            } else {
                primitives[kept_count] = primitive;
                kept_count += 1;
            }
            index += 1;
        }
    }
    primitives.copy_within(index.., kept_count);
    kept_count + count - index
}

/// `None` if one edge excludes every pixel within `bounds`, which are relative to the tile.
fn clip_to_tile(
    equations: &EdgeEquations,
    depth: DepthPlane,
    tile_origin: [i32; 2],
    bounds @ [min, max]: [[i32; 2]; 2],
) -> Option<DeferredPrimitive> {
    let (mut edges, mut edge_count) = ([[0; 3]; 3], 0);
    for edge in 0..3 {
        let ([a, b], c) = (
            equations.get_edge_coefficients(edge),
            equations.evaluate_clamped_edge(edge, tile_origin),
        );
        let (x, y) = ([a * min[0], a * max[0]], [b * min[1], b * max[1]]);
        if c + x[0].max(x[1]) + y[0].max(y[1]) < 0 {
            return None;
        }
        edges[usize::from(edge_count)] = [a, b, c];
        edge_count += u8::from(c + x[0].min(x[1]) + y[0].min(y[1]) < 0);
    }
    let bounds = unroll!(i in 2 => unroll!(axis in 2 => bounds[i][axis] as u8));
    Some(DeferredPrimitive { edges, edge_count, bounds, depth })
}
