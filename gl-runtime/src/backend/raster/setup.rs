//! From 16 primitives at a time to their edge equations and interpolants.

use super::bins::grow_and_slice;
use super::edges::{Edge, PrimitiveEdges, pixels};
use super::equations::{EdgeEquations, pack};
use super::{
    BinnedPrimitives, FragmentSource, PolygonOffset, Primitive, PrimitiveType, RasterState,
    SUBPIXELS, WindowVertexBuffer,
};
use crate::backend::fragment::FragmentInputs;
use crate::backend::simd::*;
use crate::backend::target::{DepthFormat, Rect, SAMPLE_OFFSETS};
use crate::limits::SUBPIXEL_BITS;

/// A component this long needs more than 16 bits.
const LONG_EDGE: i32 = 1 << 15;

/// The minimum change of depth that survives the rounding of a plane, in steps of the buffer.
const RESOLUTION: f32 = 2.0;

/// Section 3.5.5, for polygons whose depth changes by at most `slope` from pixel to pixel, and whose
/// vertices' depths are at most `max_depth` in magnitude.
#[inline(always)]
pub(crate) fn depth_offset<S: Simd>(
    offset: &PolygonOffset,
    format: DepthFormat,
    slope: f32x16<S>,
    max_depth: f32x16<S>,
) -> f32x16<S> {
    const EXPONENT_BITS: u32 = 0x7F80_0000;
    let resolution = match format {
        DepthFormat::Float32 => {
            (max_depth.bitcast::<u32x16<S>>() & EXPONENT_BITS).bitcast::<f32x16<S>>() * f32::EPSILON
        }
        _ => f32x16::splat(slope.simd, RESOLUTION),
    };
    slope * offset.factor + resolution * offset.units
}

pub(crate) struct Setup<'a> {
    pub state: &'a RasterState,
    pub screen: &'a WindowVertexBuffer,
    /// The framebuffer, within the scissor.
    pub area: Rect,
    pub depth_format: DepthFormat,
    /// Bounds triangles, which are clipped only to the guard band.
    pub viewport: Rect,
    /// The index in the bins of the vertex for slot 0.
    pub first_vertex: u32,
    /// This many slots have a vertex for the back as well, this much further on.
    pub two_sided_slots: u32,
}

impl Setup<'_> {
    /// Adds primitives to the last draw of `bins`. `offsets` is empty, or is added to their depths.
    pub fn add(
        &self,
        simd_token: SimdToken,
        primitive_type: PrimitiveType,
        primitives: &[Primitive],
        offsets: &[f32],
        bins: &mut BinnedPrimitives,
    ) {
        for (index, chunk) in primitives.chunks(LANES).enumerate() {
            let mut padded = [Primitive::default(); LANES];
            let lanes = chunk.as_array().unwrap_or_else(|| {
                padded[..chunk.len()].copy_from_slice(chunk);
                &padded
            });
            let first = bins.primitives;
            dispatch!(simd_token, simd => {
                let bounds = self.write(simd, primitive_type, lanes, bins);
                bins.bin_primitives(bounds, chunk.len());
            });
            let interpolants = &mut bins.interpolants[first..][..chunk.len()];
            for (interpolants, offset) in
                interpolants.iter_mut().zip(offsets.get(index * LANES..).unwrap_or(&[]))
            {
                interpolants.depth.value += offset;
            }
            if let (PrimitiveType::Line, Some(stipple)) = (primitive_type, self.state.line_stipple)
            {
                bins.accumulate_stipple_counter(first, stipple);
            }
        }
    }

    /// Returns the `min` and `max` of the primitives.
    #[inline(always)]
    fn write<S: Simd>(
        &self,
        simd: S,
        primitive_type: PrimitiveType,
        primitives: &[Primitive; LANES],
        bins: &mut BinnedPrimitives,
    ) -> [u32x16<S>; 2] {
        let vertices = unroll!(vertex in 3 => gather_u32x4(simd, #[inline(always)] |lane| {
            bytemuck::cast(self.screen[usize::from(primitives[lane].vertex_slots[vertex])])
        }));
        let positions =
            unroll!(vertex in 3 => unroll!(axis in 2 => vertices[vertex][axis].cast_signed()));
        let [z, q] = unroll!(i in 2 => unroll!(vertex in 3 => vertices[vertex][2 + i].bitcast::<f32x16<S>>()));
        let [first_two, last] = gather_u32x2(
            simd,
            #[inline(always)]
            |lane| bytemuck::cast(primitives[lane]),
        );
        let (slots, flags) = ([first_two & 0xFFFF, first_two >> 16, last & 0xFFFF], last >> 16);

        let (primitive_edges, area) = match primitive_type {
            PrimitiveType::Point => (PrimitiveEdges::point(positions, self.state), self.area),
            PrimitiveType::Line => {
                (PrimitiveEdges::line([positions[0], positions[1]], self.state), self.area)
            }
            PrimitiveType::Triangle => (
                PrimitiveEdges::triangle(positions, flags.cast_signed(), self.state),
                self.area.intersect(self.viewport),
            ),
        };
        let (slopes, [low, high]) = (primitive_edges.slopes, primitive_edges.bounds);
        let origin = unroll!(i in 2 => low[i].max(0).to_float::<f32x16<S>>());
        let min = [low[0].max(area.left), low[1].max(area.bottom)];
        let max = [high[0].min(area.right - 1), high[1].min(area.top - 1)];
        let empty = ((max[0] - min[0]) | (max[1] - min[1])).simd_lt(0).to_vector().cast_unsigned();

        let first = unroll!(i in 2 => pixels(positions[0][i] - SUBPIXELS / 2));
        let [z_x, z_y] =
            unroll!(i in 2 => slopes[0][i] * (z[1] - z[0]) + slopes[1][i] * (z[2] - z[0]));
        let [x, y] = unroll!(i in 2 => origin[i] - first[i]);
        let max_depth = z[0].abs().max(z[1].abs()).max(z[2].abs());
        let mut z = z_x * x + z_y * y + z[0];
        if primitive_type == PrimitiveType::Triangle && self.state.polygon_offset.fill {
            z += depth_offset(
                &self.state.polygon_offset,
                self.depth_format,
                z_x.abs().max(z_y.abs()),
                max_depth,
            );
        }

        let range = bins.primitives..bins.primitives + LANES;
        let low = unroll!(i in 3 => pack(primitive_edges.edges[i].normal));
        let high = unroll!(i in 3 => pack(unroll!(axis in 2 => primitive_edges.edges[i].normal[axis] >> 16)));
        let mut margins = [i32x16::splat(simd, 0); 3];
        if self.state.multisample && primitive_type == PrimitiveType::Triangle {
            let offsets =
                as_records::<_, 3>(grow_and_slice(&mut bins.sample_edge_offsets, range.clone()));
            margins = unroll!(i in 3 => {
                let [a, b, c, d] = get_sample_edge_offsets(&primitive_edges.edges[i]);
                let margin = a.max(b).max(c.max(d));
                scatter_u32x4(unroll!(sample in 4 => ([a, b, c, d][sample] - margin).cast_unsigned()), offsets, i);
                margin
            });
        }
        let (c, carries) = compute_edge_constants(&primitive_edges, margins);
        let all_equations =
            as_records::<_, 3>(grow_and_slice(&mut bins.all_equations, range.clone()));
        let bounds = [pack(min), pack(max) | empty];
        scatter_u32x4([low[0], low[1], low[2], high[0]], all_equations, 0);
        scatter_u32x4([high[1], high[2], c[0], c[1]], all_equations, 1);
        scatter_u32x4([c[2], carries, bounds[0], bounds[1]], all_equations, 2);

        let interpolants =
            as_records::<_, 4>(grow_and_slice(&mut bins.interpolants, range.clone()));
        // A depth-only draw interpolates nothing else.
        if bins.draw_states.last().is_some_and(|(_, state)| {
            state.varyings.inputs != FragmentInputs::default()
                || state.source != FragmentSource::Solid
        }) {
            let ratios = unroll!(i in 2 => q[i + 1] / q[0]);
            let [q_x, q_y] = unroll!(i in 2 => slopes[0][i] * (ratios[0] - 1.0) + slopes[1][i] * (ratios[1] - 1.0));
            scatter_u32x4(
                unroll!(i in 4 => [first[0], first[1], q_x, q_y][i].bitcast()),
                interpolants,
                0,
            );
            scatter_u32x4(
                unroll!(i in 4 => (slopes[i / 2][i % 2] * ratios[i / 2]).bitcast()),
                interpolants,
                1,
            );
        }
        let back = (flags & u32::from(Primitive::BACK)).simd_gt(0).to_vector().cast_unsigned();
        let [u, v, w] = unroll!(i in 3 => {
            let doubled = slots[i].simd_lt(self.two_sided_slots).to_vector().cast_unsigned();
            slots[i] + self.first_vertex + (back & doubled & self.two_sided_slots)
        });
        scatter_u32x4(
            unroll!(i in 4 => [origin[0], origin[1], z_x, z_y][i].bitcast()),
            interpolants,
            2,
        );
        scatter_u32x4([z.bitcast(), u, v, w], interpolants, 3);

        if bins.draw_states.last().is_some_and(|(_, state)| state.source != FragmentSource::Solid) {
            let stipple_smooth_data =
                as_records::<_, 2>(grow_and_slice(&mut bins.stipple_smooth_data, range));
            let sides = unroll!(i in 4 => pixels(positions[1 + i / 2][i % 2] - positions[0][i % 2]).bitcast());
            let [start, count] = unroll!(i in 2 => primitive_edges.steps[i].cast_unsigned());
            scatter_u32x4(sides, stipple_smooth_data, 0);
            scatter_u32x4(
                [u32x16::splat(simd, primitive_type as u32), flags, start, count],
                stipple_smooth_data,
                1,
            );
        }
        bounds
    }
}

#[inline(always)]
fn as_records<T: bytemuck::Pod, const N: usize>(items: &mut [T]) -> &mut [[[u32; 4]; N]; LANES] {
    bytemuck::cast_slice_mut(items).try_into().expect("there is a record for each lane")
}

/// `EdgeEquations::c` and `EdgeEquations::carries`: the edges at the center of pixel (0, 0), in whole pixels' steps.
#[inline(always)]
fn compute_edge_constants<S: Simd>(
    primitive_edges: &PrimitiveEdges<S>,
    margins: [i32x16<S>; 3],
) -> ([u32x16<S>; 3], u32x16<S>) {
    let simd = primitive_edges.steps[0].simd;
    let mut longest = i32x16::splat(simd, 0);
    // Whole pixels and fractions are multiplied separately, so that no product needs 64 bits.
    let edges = unroll!(i in 3 => {
        let edge = primitive_edges.edges[i];
        longest |= edge.normal[0].abs() | edge.normal[1].abs();
        let pixel_offset = unroll!(axis in 2 => -(edge.anchor[axis] >> SUBPIXEL_BITS));
        let fine = (get_fractional_value(&edge) >> SUBPIXEL_BITS) + margins[i];
        (edge.normal[0] * pixel_offset[0] + edge.normal[1] * pixel_offset[1] + fine, pixel_offset)
    });
    let (large, mut carries) = (longest.simd_ge(LONG_EDGE), u32x16::splat(simd, 0));
    if large.any_true() {
        for (i, (wrapped, pixel_offset)) in edges.into_iter().enumerate() {
            let normal = primitive_edges.edges[i].normal;
            let [x, y] = unroll!(axis in 2 => normal[axis].to_float::<f32x16<S>>() * pixel_offset[axis].to_float::<f32x16<S>>());
            let overflow_count = ((x + y - wrapped.to_float::<f32x16<S>>())
                * (1.0 / (1u64 << 32) as f32))
                .round_to_i32();
            carries |= (overflow_count.cast_unsigned() & ((1 << EdgeEquations::CARRY_BITS) - 1))
                << (EdgeEquations::CARRY_BITS * i as u32);
        }
        carries = (carries | EdgeEquations::LARGE) & large.to_vector().cast_unsigned();
    }
    (unroll!(i in 3 => edges[i].0.cast_unsigned()), carries)
}

/// The value of an edge, in square subpixels, at the center of the pixel that holds its anchor.
#[inline(always)]
fn get_fractional_value<S: Simd>(edge: &Edge<S>) -> i32x16<S> {
    let offset = unroll!(axis in 2 => SUBPIXELS / 2 - (edge.anchor[axis] & (SUBPIXELS - 1)));
    edge.normal[0] * offset[0] + edge.normal[1] * offset[1] + edge.bias
}

/// What each sample adds to the value of an edge at its pixel's center. The result is exact: the
/// eighths that rounding `EdgeEquations::c` down discards are added back first.
#[inline(always)]
fn get_sample_edge_offsets<S: Simd>(edge: &Edge<S>) -> [i32x16<S>; 4] {
    let eighths = get_fractional_value(edge) >> (SUBPIXEL_BITS - 3) & 7;
    unroll!(sample in 4 => {
        let [x, y] = SAMPLE_OFFSETS[sample];
        (edge.normal[0] * x + edge.normal[1] * y + eighths) >> 3
    })
}
