//! Calls that draw nothing: state changes, queries, selection and updates of objects.

use std::hint::black_box;

use super::super::prelude::*;
use super::geometry::create_ring;

const SIZE: [u32; 2] = [64, 64];
const CALLS_PER_FRAME: u32 = 1000;

type Call = fn(&mut Gl, u32);

/// Each takes the index of the call in its frame.
const CALLS: &[(&str, Call)] = &[
    ("state/enable", |gl, i| if i % 2 == 0 { gl.enable(&[BLEND]) } else { gl.disable(&[BLEND]) }),
    ("state/color", |gl, i| gl.color([i as f32, 0.0, 0.0, 1.0])),
    ("state/blend-func", |gl, i| gl.blend_func(SRC_ALPHA, i % 2)),
    ("state/material", |gl, i| gl.material(AMBIENT_AND_DIFFUSE, [i as f32; 4])),
    ("state/light", |gl, i| gl.light(i % 2, POSITION, [i as f32; 4])),
    ("state/matrix", |gl, i| gl.draw_translated([i as f32; 3], |gl| gl.rotate(30.0, Z))),
    ("state/bind-texture", |gl, i| gl.bind_texture(1 + i % 2)),
    ("state/active-texture", |gl, i| gl.active_texture(i % 2)),
    ("state/tex-parameter", |gl, i| {
        gl.tex_parameter(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST + i % 2)
    }),
    ("state/raster-pos", |gl, i| gl.raster_pos([i as f32 / 1024.0, 0.0])),
    ("query/viewport", |gl, _| gl.get_integers(VIEWPORT)),
    ("query/matrix", |gl, _| gl.get_floats(MODELVIEW_MATRIX)),
    ("query/is-enabled", |gl, _| _ = black_box(gl.is_enabled(DEPTH_TEST))),
    ("query/error", |gl, _| gl.assert_no_error()),
    ("object/create-delete-texture", |gl, _| {
        let name = gl.gen_texture();
        gl.bind_texture(name);
        gl.delete_texture(name);
    }),
];

/// Returns every case. None of them changes the cleared image.
pub fn list_call_cases() -> Vec<Workload> {
    let mut all = Vec::new();
    macro_rules! feature {
        ($name:literal, $copied_byte_count:expr, |$gl:ident| $setup:expr) => {{
            let workload = Workload::new(format!($name), SIZE, move |$gl| {
                $gl.clear_all();
                $setup
            });
            all.push(Workload { copied_byte_count: $copied_byte_count, ..workload });
        }};
    }
    for &(name, call) in CALLS {
        feature!("{name} n={CALLS_PER_FRAME}", None, |gl| {
            move |gl: &mut Gl, _| (0..CALLS_PER_FRAME).for_each(|index| call(gl, index))
        });
    }
    feature!("state/bind-framebuffer n={CALLS_PER_FRAME}", None, |gl| {
        let name = gl.gen_framebuffer();
        move |gl: &mut Gl, _| {
            (1..=CALLS_PER_FRAME).for_each(|i| gl.bind_framebuffer(FRAMEBUFFER, i % 2 * name))
        }
    });
    for count in [32, 50_000] {
        feature!("selection/triangles n={count}", None, |gl| {
            let mesh = create_ring::<V3f>(count);
            gl.set_up_3d_view(1.0, 10.0);
            move |gl: &mut Gl, frame| {
                gl.set_orbit_view(frame, 3.0);
                gl.begin_selection();
                mesh.draw(gl);
                gl.end_selection();
            }
        });
    }
    type Update = fn(&mut Gl, u32, &[u8]);
    let updates: [(_, Update); 2] = [("data", Gl::buffer_data), ("sub-data", Gl::buffer_sub_data)];
    for (name, update) in updates {
        for (byte_count, count) in [(256, CALLS_PER_FRAME as usize), (8 << 20, 1)] {
            feature!(
                "buffer/{name} {byte_count}-bytes n={count}",
                Some(count * byte_count),
                |gl| {
                    let bytes = vec![1; byte_count];
                    let buffer = gl.create_buffer(&bytes);
                    move |gl: &mut Gl, _| (0..count).for_each(|_| update(gl, buffer, &bytes))
                }
            );
        }
    }
    for size in [64, 1024] {
        feature!("generate-mipmap/{size}x{size}", None, |gl| {
            gl.create_texture(size, RGBA, LINEAR, LINEAR);
            move |gl: &mut Gl, _| gl.generate_mipmap(TEXTURE_2D)
        });
    }
    all
}
