//! Features whose cost is in the vertices and primitives.

use super::super::mesh::Vertex;
use super::super::prelude::*;
use super::{Scale, named};

/// A ring of the scale's number of primitives, under each state, in each format and in each mode.
pub fn list_geometry_cases(scale: Scale) -> Vec<Workload> {
    let mut all = vec![create_lit_mesh_case(scale)];
    macro_rules! feature {
        ($name:literal, $mesh:expr, |$gl:ident| $state:expr) => {
            all.push(create_mesh_workload(scale, &format!($name), $mesh, move |$gl| _ = $state))
        };
    }
    let (lit, colored) = (create_ring::<N3fV3f>, create_ring::<C4ubV3f>);

    feature!("format/v3f", create_ring::<V3f>, |_gl| ());
    feature!("format/c4ub_v3f", colored, |_gl| ());
    feature!("format/t2f_c4ub_v3f", create_ring::<T2fC4ubV3f>, |gl| enable_texture(gl));
    feature!("format/t4f_c4f_n3f_v4f", create_ring::<T4fC4fN3fV4f>, |gl| {
        enable_texture(gl);
        enable_directional_lights(gl, 1);
        gl.enable(&[COLOR_MATERIAL]);
    });

    feature!("light/eight", lit, |gl| enable_directional_lights(gl, 8));
    feature!("light/specular", lit, |gl| enable_spot_lights(gl, 1, 180.0));
    feature!("light/spot", lit, |gl| enable_spot_lights(gl, 1, 25.0));
    feature!("light/eight-spots", lit, |gl| enable_spot_lights(gl, 8, 25.0));
    feature!("light/local-viewer", lit, |gl| {
        enable_spot_lights(gl, 1, 180.0);
        gl.light_model(LIGHT_MODEL_LOCAL_VIEWER);
    });
    feature!("light/two-sided", lit, |gl| {
        enable_directional_lights(gl, 1);
        gl.light_model(LIGHT_MODEL_TWO_SIDE);
        gl.cull_face(FRONT);
    });
    feature!("light/flat-normalized", lit, |gl| {
        enable_directional_lights(gl, 1);
        gl.shade_model(FLAT);
        gl.enable(&[NORMALIZE]);
    });
    for (name, mode) in named![OBJECT_LINEAR, EYE_LINEAR, SPHERE_MAP] {
        feature!("texgen/{name}", lit, |gl| {
            enable_texture(gl);
            gl.generate_coordinates(mode);
        });
    }
    for planes in [1, 6] {
        feature!("clip/{planes}-planes", colored, |gl| for plane in 0..planes {
            let (sin, cos) = libm::sincosf(plane as f32);
            gl.clip_plane(plane, [cos, sin, 0.0, 0.9]);
            gl.enable(&[CLIP_PLANE0 + plane]);
        });
    }
    feature!("clip/near-plane", colored, |gl| gl.perspective(2.6, 10.0));
    feature!("polygon/no-culling", colored, |gl| gl.disable(&[CULL_FACE]));
    feature!("polygon/fog", colored, |gl| gl.enable_fog(EXP, 8.0));
    feature!("polygon/offset", colored, |gl| {
        gl.polygon_offset(1.0, 2.0);
        gl.enable(&[POLYGON_OFFSET_FILL]);
    });
    feature!("polygon/thin", |count| create_spokes(TRIANGLES, count / 10 + 1), |_gl| ());
    feature!("mode/triangles", move |count| colored(count).expand_indices(), |_gl| ());
    for (name, mode) in named![TRIANGLE_STRIP, QUAD_STRIP, QUADS] {
        feature!("mode/{name}", move |count| create_ribbon(mode, count), |_gl| ());
    }

    let areas = all.len();
    for (name, mode) in named![LINE, POINT] {
        feature!("polygon/as-{name}s", colored, |gl| gl.polygon_mode(mode));
    }
    let (lines, points) =
        (|count| create_helix(LINE_STRIP, count), |count| create_helix(POINTS, count));
    feature!("line/strip", lines, |_gl| ());
    feature!("line/long", |count| create_spokes(LINES, count / 10 + 1), |_gl| ());
    feature!("line/wide", lines, |gl| gl.line_width(4.0));
    feature!("line/antialiased", lines, |gl| enable_antialiasing(gl, LINE_SMOOTH));
    feature!("line/textured", lines, |gl| enable_texture(gl));
    feature!("line/stippled", lines, |gl| {
        gl.line_stipple(2, 0x3F3F);
        gl.enable(&[LINE_STIPPLE]);
    });
    feature!("point/plain", points, |_gl| ());
    feature!("point/wide", points, |gl| gl.point_size(6.0));
    feature!("point/antialiased", points, |gl| {
        gl.point_size(4.0);
        enable_antialiasing(gl, POINT_SMOOTH);
    });
    let outlines = all.split_off(areas);
    all.extend(outlines.into_iter().map(Workload::with_large_blocks));
    let smoothed = create_mesh_workload(scale, "polygon/antialiased-unlike-mesa", colored, |gl| {
        enable_antialiasing(gl, POLYGON_SMOOTH)
    });
    all.push(Workload { block_size: None, ..smoothed });
    all
}

/// Bicubic patches with normals, cut into about the scale's number of triangles.
pub fn create_evaluator_case(scale: Scale) -> Workload {
    let steps = (scale.primitives / 32).isqrt() as i32;
    scale.create_workload(&format!("evaluator/bicubic n={}", scale.primitives), move |gl| {
        gl.perspective(1.0, 10.0);
        enable_directional_lights(gl, 1);
        gl.enable(&[DEPTH_TEST, MAP2_VERTEX_3, AUTO_NORMAL]);
        move |gl: &mut Gl, frame| {
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
            gl.set_orbit_view(frame, 3.0);
            for patch in 0..16 {
                let control = std::array::from_fn(|point| {
                    let [x, y] = [(patch % 4, point % 4), (patch / 4, point / 4)]
                        .map(|(patch, point)| (3 * patch + point) as f32 / 5.0 - 1.2);
                    [x, y, 0.3 * libm::sinf(3.0 * x + 2.0 * y)]
                });
                gl.draw_bicubic_patch(&control, steps);
            }
        }
    })
}

/// The baseline case: an indexed mesh under one light.
pub fn create_lit_mesh_case(scale: Scale) -> Workload {
    create_mesh_workload(scale, "light/one", create_ring::<N3fV3f>, |gl| {
        enable_directional_lights(gl, 1)
    })
}

pub(super) fn create_mesh_workload<V: Vertex>(
    scale: Scale,
    name: &str,
    mesh: impl Fn(u32) -> Mesh<V> + Send + Sync + 'static,
    state: impl Fn(&mut Gl) + Send + Sync + 'static,
) -> Workload {
    scale.create_workload(&format!("{name} n={}", scale.primitives), move |gl| {
        gl.set_up_3d_view(1.0, 10.0);
        state(gl);
        let model = mesh(scale.primitives).prepare(gl, scale.submit);
        move |gl: &mut Gl, frame| {
            gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
            gl.set_orbit_view(frame, 3.0);
            model(gl);
        }
    })
}

fn enable_texture(gl: &mut Gl) {
    gl.create_texture(64, RGB, LINEAR, LINEAR);
}

fn enable_antialiasing(gl: &mut Gl, capability: u32) {
    gl.enable_alpha_blending();
    gl.disable(&[DEPTH_TEST]);
    gl.enable(&[capability]);
}

fn enable_directional_lights(gl: &mut Gl, count: u32) {
    for light in 0..count {
        let ([r, g, b, _], (sin, cos)) = (pick_color(light + 1), libm::sincosf(light as f32));
        gl.enable_directional_light(
            light,
            [cos, sin, 1.0],
            [r, g, b].map(|part| part / (count as f32).sqrt()),
        );
    }
}

/// Near lights with highlights and attenuation, in cones of `cutoff` degrees.
pub(super) fn enable_spot_lights(gl: &mut Gl, count: u32, cutoff: f32) {
    enable_directional_lights(gl, count);
    gl.set_specular(30.0);
    for light in 0..count {
        let (sin, cos) = libm::sincosf(light as f32);
        gl.light(light, POSITION, [cos, sin, 0.0, 1.0]);
        gl.light(light, SPECULAR, WHITE);
        gl.light(light, LINEAR_ATTENUATION, [0.1; 4]);
        gl.light(light, SPOT_CUTOFF, [cutoff; 4]);
        gl.light(light, SPOT_EXPONENT, [8.0; 4]);
    }
}

/// About `count` indexed triangles.
pub(super) fn create_ring<V: Vertex>(count: u32) -> Mesh<V> {
    match (count / 2).isqrt() {
        0 => Mesh::new(TRIANGLES, create_sprite([0.0; 3], 1.0, WHITE).into_iter().take(3)),
        sides => create_torus(count / 2 / sides, sides, 0.45),
    }
}

/// Point `step` of `count` on a helix around the torus, or a fraction of a turn beside it.
fn sample_helix(step: u32, count: u32, beside: f32) -> VertexData {
    let (along, turns) = (step as f32 / count as f32, (count.isqrt() / 2).max(1) as f32);
    sample_torus(1.0, 0.45, along + beside / turns, along * turns)
}

pub(super) fn create_helix(mode: u32, count: u32) -> Mesh<T2fC4ubV3f> {
    Mesh::new(mode, (0..count).map(|step| sample_helix(step, count, 0.0)))
}

/// About `count` triangles in a strip around the torus.
fn create_ribbon(mode: u32, count: u32) -> Mesh<C4ubV3f> {
    let order: &[_] = match mode {
        QUADS => &[(0, 0.0), (0, 0.9), (1, 0.9), (1, 0.0)],
        _ => &[(0, 0.0), (0, 0.9)],
    };
    let rung =
        |step| order.iter().map(move |&(next, size)| sample_helix(step + next, count / 2, size));
    Mesh::new(mode, (0..count / 2).flat_map(rung))
}

/// Lines, or triangles under a pixel wide, across most of the screen.
fn create_spokes(mode: u32, count: u32) -> Mesh<C4ubV3f> {
    let ends = [(0.2, 0.0), (1.5, 0.0), (1.5, 0.0003)];
    let spoke = |spoke: u32| {
        let ends = ends.into_iter().take(if mode == LINES { 2 } else { 3 });
        ends.map(move |(radius, turn)| {
            sample_torus(radius, 0.0, spoke as f32 / count as f32 + turn, 0.0)
        })
    };
    Mesh::new(mode, (0..count).flat_map(spoke))
}
