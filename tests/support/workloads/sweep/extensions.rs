//! The features of OpenGL 1.2 to 1.5, and framebuffer objects.

use super::super::prelude::*;
use super::fill::create_fill_workload;
use super::geometry::{create_helix, create_mesh_workload, create_ring, enable_spot_lights};
use super::{Scale, named};

/// Returns the cases whose cost is in the pixels.
pub fn list_fragment_extension_cases(scale: Scale) -> Vec<Workload> {
    let mut all = Vec::new();
    macro_rules! feature {
        ($name:literal, |$gl:ident| $state:expr) => {
            all.push(create_fill_workload(scale, &format!($name), move |$gl| _ = $state))
        };
    }

    for unit_count in [2, 4, 8] {
        feature!("multitexture/{unit_count}-units", |gl| create_texture_units(gl, unit_count));
    }
    for (name, function) in named![ADD_SIGNED, INTERPOLATE, SUBTRACT, DOT3_RGB] {
        feature!("combine/{name}", |gl| {
            create_texture_units(gl, 2);
            gl.combine_rgb(function);
        });
    }
    for (name, wrap) in named![CLAMP_TO_BORDER, MIRRORED_REPEAT] {
        feature!("wrap/{name}", |gl| {
            gl.create_texture(64, RGBA, LINEAR, LINEAR);
            gl.set_wrap_mode(wrap);
        });
    }
    feature!("texels/srgb", |gl| gl.create_texture(64, SRGB8_ALPHA8, LINEAR, LINEAR));
    feature!("filter/lod-bias", |gl| {
        gl.create_texture(64, RGBA, LINEAR_MIPMAP_LINEAR, LINEAR);
        gl.lod_bias(1.5);
    });
    for (name, filter) in named![LINEAR, LINEAR_MIPMAP_LINEAR] {
        feature!("target/3d-{name}", |gl| {
            gl.tex_image_3d(16, Image::pattern([16, 256], 1).bytes());
            enable_target(gl, TEXTURE_3D, filter, 0.2);
        });
        feature!("target/cube-{name}", |gl| create_cube_map(gl, filter));
        feature!("target/seamless-cube-{name}", |gl| {
            create_cube_map(gl, filter);
            gl.enable(&[TEXTURE_CUBE_MAP_SEAMLESS]);
        });
    }
    feature!("target/rectangle", |gl| {
        gl.tex_image_of(TEXTURE_RECTANGLE, RGBA, &Image::pattern([100, 60], 1));
        enable_target(gl, TEXTURE_RECTANGLE, LINEAR, 20.0);
    });
    for (name, filter) in named![NEAREST, LINEAR] {
        feature!("shadow/{name}", |gl| {
            gl.tex_image(
                0,
                DEPTH_COMPONENT24,
                &Image::pattern([64; 2], 1).convert(DEPTH_COMPONENT, FLOAT),
            );
            gl.tex_parameter(TEXTURE_2D, TEXTURE_COMPARE_MODE, COMPARE_R_TO_TEXTURE);
            enable_target(gl, TEXTURE_2D, LINEAR, 0.3);
            gl.set_filters(filter, filter);
        });
    }
    feature!("fill/color-sum", |gl| {
        gl.secondary_color([0.1, 0.2, 0.3]);
        gl.enable(&[COLOR_SUM]);
    });
    feature!("fog/coordinate", |gl| {
        gl.enable_fog(EXP, 12.0);
        gl.set_fog_coordinate(3.0);
    });
    for (name, equation) in named![FUNC_SUBTRACT, FUNC_REVERSE_SUBTRACT, MIN, MAX] {
        feature!("blend/{name}", |gl| {
            // A bright background leaves something to subtract from.
            gl.clear_color([0.6, 0.5, 0.7, 0.6]);
            let is_subtract = equation == FUNC_SUBTRACT;
            let [source, destination] =
                if is_subtract { [ONE, SRC_ALPHA] } else { [SRC_ALPHA, ONE] };
            gl.enable_blending(source, destination);
            gl.blend_equation(equation);
        });
    }
    feature!("blend/constant-separate", |gl| {
        gl.enable(&[BLEND]);
        gl.blend_color([0.7, 0.5, 0.3, 0.4]);
        gl.blend_func_separate([CONSTANT_COLOR, ONE_MINUS_CONSTANT_ALPHA, ONE, ZERO]);
    });
    feature!("stencil/decr_wrap", |gl| {
        gl.enable(&[STENCIL_TEST]);
        gl.set_stencil_state(ALWAYS, 0, DECR_WRAP);
    });

    let create_layers = |name: &str, capabilities: &'static [u32]| {
        create_fill_workload(scale, name, move |gl| gl.enable(capabilities))
    };
    for (name, format) in named![DEPTH24_STENCIL8, DEPTH32F_STENCIL8] {
        all.push(render_offscreen(
            create_layers(&format!("framebuffer/{name}"), &[DEPTH_TEST]),
            format,
            0,
        ));
    }
    all.push(render_offscreen(
        create_layers("multisample/fill", &[DEPTH_TEST]),
        DEPTH24_STENCIL8,
        4,
    ));
    // Each implementation chooses which samples an alpha value covers.
    let coverage = create_layers("multisample/alpha-to-coverage", &[SAMPLE_ALPHA_TO_COVERAGE]);
    all.push(render_offscreen(Workload { block_size: None, ..coverage }, DEPTH24_STENCIL8, 4));
    all.push(count_samples(create_layers("occlusion-query/fill", &[DEPTH_TEST])));
    all.push(render_to_texture(create_layers("framebuffer/render-to-texture", &[])));
    all.extend(
        named![NEAREST, LINEAR].map(|(name, filter)| create_blit_case(scale, &name, filter)),
    );
    all
}

/// Returns the cases whose cost is in the vertices and primitives.
pub fn list_geometry_extension_cases(scale: Scale) -> Vec<Workload> {
    let create_case = |name: &str, state: fn(&mut Gl)| {
        create_mesh_workload(scale, name, create_ring::<N3fV3f>, state)
    };
    let create_points = |name: &str, state: fn(&mut Gl)| {
        create_mesh_workload(scale, name, |count| create_helix(POINTS, count), state)
            .with_large_blocks()
    };
    let enable_light = |gl: &mut Gl| enable_spot_lights(gl, 1, 180.0);
    vec![
        create_case("light/separate-specular", |gl| {
            enable_spot_lights(gl, 1, 180.0);
            gl.create_texture(64, RGB, LINEAR, LINEAR);
            gl.separate_specular();
            gl.enable(&[RESCALE_NORMAL]);
        }),
        create_case("texgen/reflection_map", |gl| {
            create_cube_map(gl, LINEAR);
            [S, T, R].into_iter().for_each(|axis| gl.tex_gen(axis, REFLECTION_MAP, [0.0; 4]));
        }),
        create_case("texgen/four-units", |gl| create_texture_units(gl, 4)),
        create_points("point/attenuated", |gl| {
            gl.point_size(8.0);
            gl.attenuate_points([0.0, 0.0, 0.5]);
        }),
        create_points("point/sprite", |gl| {
            gl.point_size(8.0);
            gl.create_texture(8, RGB, LINEAR, LINEAR);
            gl.replace_sprite_coordinates();
            gl.enable(&[POINT_SPRITE]);
        }),
        render_offscreen(create_case("multisample/mesh", enable_light), DEPTH32F_STENCIL8, 4),
        count_samples(create_case("occlusion-query/mesh", enable_light)),
        create_shadow_map_case(scale),
    ]
}

/// Generates s, t and r from object coordinates, and enables the bound texture of `target`.
fn enable_target(gl: &mut Gl, target: u32, min_filter: u32, scale: f32) {
    gl.tex_parameter(target, TEXTURE_MIN_FILTER, min_filter);
    if min_filter != LINEAR {
        gl.generate_mipmap(target);
    }
    gl.tex_gen(S, OBJECT_LINEAR, [scale, 0.0, 0.0, 0.1]);
    gl.tex_gen(T, OBJECT_LINEAR, [0.0, scale, 0.0, 0.1]);
    gl.tex_gen(R, OBJECT_LINEAR, [0.0, 0.2 * scale, scale, 0.6]);
    gl.enable(&[target, TEXTURE_GEN_S, TEXTURE_GEN_T, TEXTURE_GEN_R]);
}

fn create_texture_units(gl: &mut Gl, unit_count: u32) {
    for unit in 0..unit_count {
        gl.active_texture(unit);
        gl.create_texture(64, RGBA, LINEAR, LINEAR);
        gl.tex_env(if unit % 2 == 0 { DECAL } else { MODULATE }, WHITE);
        enable_target(gl, TEXTURE_2D, LINEAR, 0.1 + 0.02 * unit as f32);
    }
}

fn create_cube_map(gl: &mut Gl, min_filter: u32) {
    for face in 0..6 {
        gl.tex_image_of(TEXTURE_CUBE_MAP_POSITIVE_X + face, RGB, &Image::pattern([16; 2], face));
    }
    for axis in [TEXTURE_WRAP_S, TEXTURE_WRAP_T] {
        gl.tex_parameter(TEXTURE_CUBE_MAP, axis, CLAMP_TO_EDGE);
    }
    enable_target(gl, TEXTURE_CUBE_MAP, min_filter, 0.3);
}

/// Binds a new framebuffer with one texture of `size`, which is left bound.
fn create_texture_framebuffer(gl: &mut Gl, attachment: u32, format: u32, size: [u32; 2]) -> u32 {
    let (framebuffer, texture) = (gl.gen_framebuffer(), gl.gen_texture());
    gl.bind_texture(texture);
    gl.set_filters(NEAREST, NEAREST);
    gl.tex_image(0, format, &Image::new_zeroed(size, format, UNSIGNED_BYTE));
    gl.bind_framebuffer(FRAMEBUFFER, framebuffer);
    gl.attach_texture(attachment, texture);
    framebuffer
}

/// Draws each frame in renderbuffers, and blits it to the default framebuffer.
fn render_offscreen(workload: Workload, depth_format: u32, sample_count: u32) -> Workload {
    workload.wrap(move |gl, mut draw| {
        let (framebuffer, size) = (gl.gen_framebuffer(), gl.size());
        gl.bind_framebuffer(FRAMEBUFFER, framebuffer);
        gl.attach_renderbuffer(COLOR_ATTACHMENT0, RGBA8, sample_count, size);
        gl.attach_renderbuffer(DEPTH_STENCIL_ATTACHMENT, depth_format, sample_count, size);
        move |gl: &mut Gl, frame| {
            gl.bind_framebuffer(FRAMEBUFFER, framebuffer);
            draw(gl, frame);
            gl.bind_framebuffer(DRAW_FRAMEBUFFER, 0);
            gl.blit_color(size, size, NEAREST);
            gl.bind_framebuffer(READ_FRAMEBUFFER, 0);
        }
    })
}

/// Draws each frame in a texture, and that texture in the default framebuffer.
fn render_to_texture(workload: Workload) -> Workload {
    workload.wrap(|gl, mut draw| {
        let framebuffer = create_texture_framebuffer(gl, COLOR_ATTACHMENT0, RGBA, gl.size());
        gl.tex_env(REPLACE, WHITE);
        move |gl: &mut Gl, frame| {
            gl.bind_framebuffer(FRAMEBUFFER, framebuffer);
            gl.perspective(1.0, 30.0);
            draw(gl, frame);
            gl.bind_framebuffer(FRAMEBUFFER, 0);
            gl.set_pixel_projection();
            gl.enable(&[TEXTURE_2D]);
            gl.draw_quad([0.0; 2], gl.get_extent());
            gl.disable(&[TEXTURE_2D]);
        }
    })
}

fn count_samples(workload: Workload) -> Workload {
    workload.wrap(|gl, mut draw| {
        let query = gl.gen_query();
        move |gl: &mut Gl, frame| {
            gl.begin_query(query);
            draw(gl, frame);
            gl.end_query();
            assert!(gl.get_query_result(query) > 0, "no sample passed");
        }
    })
}

fn create_blit_case(scale: Scale, filter_name: &str, filter: u32) -> Workload {
    scale.create_workload(&format!("blit/magnify-{filter_name}"), move |gl| {
        let source_size = gl.size().map(|size| size * 2 / 3);
        let framebuffer = create_texture_framebuffer(gl, COLOR_ATTACHMENT0, RGBA, source_size);
        gl.tex_sub_image(&Image::pattern(source_size, 1));
        gl.bind_framebuffer(FRAMEBUFFER, 0);
        move |gl: &mut Gl, _| {
            gl.bind_framebuffer(READ_FRAMEBUFFER, framebuffer);
            gl.blit_color(source_size, gl.size(), filter);
            gl.bind_framebuffer(READ_FRAMEBUFFER, 0);
        }
    })
}

/// A torus is drawn from above in a depth texture, and then in perspective with that shadow map.
fn create_shadow_map_case(scale: Scale) -> Workload {
    scale
        .create_workload(&format!("framebuffer/shadow-map n={}", scale.primitives), move |gl| {
            let framebuffer =
                create_texture_framebuffer(gl, DEPTH_ATTACHMENT, DEPTH_COMPONENT, gl.size());
            gl.disable_color_buffers();
            gl.tex_parameter(TEXTURE_2D, TEXTURE_COMPARE_MODE, COMPARE_R_TO_TEXTURE);
            gl.tex_gen(S, OBJECT_LINEAR, [0.25, 0.0, 0.0, 0.5]);
            gl.tex_gen(T, OBJECT_LINEAR, [0.0, 0.25, 0.0, 0.5]);
            gl.tex_gen(R, OBJECT_LINEAR, [0.0, 0.0, -0.25, 0.45]);
            gl.enable(&[DEPTH_TEST, TEXTURE_GEN_S, TEXTURE_GEN_T, TEXTURE_GEN_R]);
            let draw_torus = create_ring::<C4ubV3f>(scale.primitives).prepare(gl, scale.submit);
            let floor = Mesh::<C4ubV3f>::new(QUADS, create_sprite([0.0, 0.0, -0.6], 3.8, WHITE));
            move |gl: &mut Gl, frame| {
                gl.bind_framebuffer(FRAMEBUFFER, framebuffer);
                gl.disable(&[TEXTURE_2D]);
                gl.clear(DEPTH_BUFFER_BIT);
                gl.set_projection(|gl| gl.ortho([-2.0, 2.0, -2.0, 2.0, -2.0, 2.0]));
                draw_torus(gl);
                gl.bind_framebuffer(FRAMEBUFFER, 0);
                gl.enable(&[TEXTURE_2D]);
                gl.clear_all();
                gl.perspective(1.0, 10.0);
                gl.set_orbit_view(frame, 4.0);
                draw_torus(gl);
                floor.draw(gl);
            }
        })
        .with_large_blocks()
}
