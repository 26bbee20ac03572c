//! Curves and surfaces.

use gl_runtime::frontend::{FrontendContext, gl};
use gl_runtime::limits::MAX_EVAL_ORDER;
use gl_runtime::{Capability, Component, Context, MapKind, PolygonMode, Value};

use crate::convert::{QueryResult, write};
use crate::error::{ApiError, ApiResult};

entry_points! {
    compiled fn glMap1f(gl, target: u32, u1: f32, u2: f32, stride: i32, order: i32, points: *const f32) {
        // SAFETY: `points` is readable at the offsets that the strides and orders give.
        unsafe { map(gl, target, &[Axis { domain: [u1, u2], stride, order }], points) }?;
    }
    compiled fn glMap1d(gl, target: u32, u1: f64, u2: f64, stride: i32, order: i32, points: *const f64) {
        // SAFETY: `points` is readable at the offsets that the strides and orders give.
        unsafe { map(gl, target, &[Axis { domain: [u1, u2], stride, order }], points) }?;
    }
    compiled fn glMap2f(
        gl, target: u32, u1: f32, u2: f32, u_stride: i32, u_order: i32,
        v1: f32, v2: f32, v_stride: i32, v_order: i32, points: *const f32,
    ) {
        let u = Axis { domain: [u1, u2], stride: u_stride, order: u_order };
        // SAFETY: `points` is readable at the offsets that the strides and orders give.
        unsafe { map(gl, target, &[u, Axis { domain: [v1, v2], stride: v_stride, order: v_order }], points) }?;
    }
    compiled fn glMap2d(
        gl, target: u32, u1: f64, u2: f64, u_stride: i32, u_order: i32,
        v1: f64, v2: f64, v_stride: i32, v_order: i32, points: *const f64,
    ) {
        let u = Axis { domain: [u1, u2], stride: u_stride, order: u_order };
        // SAFETY: `points` is readable at the offsets that the strides and orders give.
        unsafe { map(gl, target, &[u, Axis { domain: [v1, v2], stride: v_stride, order: v_order }], points) }?;
    }
    not_compiled fn glGetMapiv(gl, target: u32, pname: u32, values: *mut i32) {
        // SAFETY: `values` has capacity for the queried part of the map.
        unsafe { write(values, get_map(gl, target, pname)?) };
    }
    not_compiled fn glGetMapfv(gl, target: u32, pname: u32, values: *mut f32) {
        // SAFETY: `values` has capacity for the queried part of the map.
        unsafe { write(values, get_map(gl, target, pname)?) };
    }
    not_compiled fn glGetMapdv(gl, target: u32, pname: u32, values: *mut f64) {
        // SAFETY: `values` has capacity for the queried part of the map.
        unsafe { write(values, get_map(gl, target, pname)?) };
    }

    compiled fn glMapGrid1f(gl, steps: i32, u1: f32, u2: f32) { gl.map_grid1(parse_sizei!(steps)?, [u1, u2])? }
    compiled fn glMapGrid1d(gl, steps: i32, u1: f64, u2: f64) {
        gl.map_grid1(parse_sizei!(steps)?, [u1, u2].map(f64::value))?;
    }
    compiled fn glMapGrid2f(gl, u_steps: i32, u1: f32, u2: f32, v_steps: i32, v1: f32, v2: f32) {
        gl.map_grid2(parse_sizei!(u_steps)?, [u1, u2], parse_sizei!(v_steps)?, [v1, v2])?;
    }
    compiled fn glMapGrid2d(gl, u_steps: i32, u1: f64, u2: f64, v_steps: i32, v1: f64, v2: f64) {
        let [u, v] = [[u1, u2], [v1, v2]].map(|domain| domain.map(f64::value));
        gl.map_grid2(parse_sizei!(u_steps)?, u, parse_sizei!(v_steps)?, v)?;
    }
    compiled fn glEvalMesh1(gl, mode: u32, first: i32, last: i32) {
        gl.eval_mesh1(parse_enum!(mode, PolygonMode)?, first..=last)?;
    }
    compiled fn glEvalMesh2(gl, mode: u32, i1: i32, i2: i32, j1: i32, j2: i32) {
        gl.eval_mesh2(parse_enum!(mode, PolygonMode)?, i1..=i2, j1..=j2)?;
    }
    compiled_in_begin_end fn glEvalPoint1(gl, i: i32) { gl.eval_point1(i) }
    compiled_in_begin_end fn glEvalPoint2(gl, i: i32, j: i32) { gl.eval_point2(i, j) }
}

struct Axis<T> {
    domain: [T; 2],
    /// In components.
    stride: i32,
    order: i32,
}

/// The kind of map that a target names, if it has this many dimensions.
fn parse_map_kind(target: u32, dimensions: usize) -> Option<MapKind> {
    let to_curve = Capability::Map2Color4 as u32 - Capability::Map1Color4 as u32;
    MapKind::from_gl(if dimensions == 1 { target } else { target.wrapping_sub(to_curve) })
}

/// # Safety
///
/// `points` must be readable wherever the strides and orders lead, if they are valid.
unsafe fn map<T: Component>(
    gl: &mut Context,
    target: u32,
    axes: &[Axis<T>],
    points: *const T,
) -> ApiResult {
    let kind = parse_map_kind(target, axes.len())
        .ok_or_else(|| ApiError::invalid_enum("target", target))?;
    let (mut orders, mut strides) = ([1; 2], [0; 2]);
    for (i, axis) in axes.iter().enumerate() {
        let Axis { order, stride, .. } = *axis;
        (orders[i], strides[i]) = (parse_sizei!(order)?, parse_sizei!(stride)?);
        if orders[i] > MAX_EVAL_ORDER {
            return Err(ApiError::invalid_value(
                "order",
                order,
                format!("at most {MAX_EVAL_ORDER}"),
            ));
        }
        if strides[i] < kind.components() {
            return Err(ApiError::invalid_value(
                "stride",
                stride,
                format!("at least {}", kind.components()),
            ));
        }
    }
    if points.is_null() {
        return Err(ApiError::invalid_value("points", "null", "an array"));
    }
    let starts =
        (0..orders[0]).flat_map(|i| (0..orders[1]).map(move |j| i * strides[0] + j * strides[1]));
    let indices = starts.flat_map(|start| start..start + kind.components());
    // SAFETY: the caller's promise.
    let points: Vec<_> =
        indices.map(|at| unsafe { points.add(at).read_unaligned() }.value()).collect();
    let domain = |axis: usize| axes[axis].domain.map(T::value);
    Ok(match axes.len() {
        1 => gl.map1(kind, domain(0), &points),
        _ => gl.map2(kind, domain(0), domain(1), orders, &points),
    }?)
}

fn get_map<T: QueryResult>(
    gl: &Context,
    target: u32,
    pname: u32,
) -> ApiResult<impl Iterator<Item = T> + use<T>> {
    let (map, dimensions) = match parse_map_kind(target, 1) {
        Some(kind) => (gl.get_map1(kind), 1),
        None => (
            gl.get_map2(
                parse_map_kind(target, 2)
                    .ok_or_else(|| ApiError::invalid_enum("target", target))?,
            ),
            2,
        ),
    };
    let numbers = match pname {
        gl::COEFF => map.points,
        gl::ORDER => map.order[..dimensions].iter().map(|&order| order as f32).collect(),
        gl::DOMAIN => map.domain[..dimensions].concat(),
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    };
    Ok(numbers.into_iter().map(Value::from).flat_map(T::all))
}
