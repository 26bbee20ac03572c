//! Scenes like those of games and demos.

use super::super::prelude::*;

/// Three flat-shaded gears, compiled from begin/end quad strips.
pub fn set_up_gears(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(5.0, 60.0);
    gl.enable_directional_light(0, [5.0, 5.0, 10.0], [1.0; 3]);
    gl.enable(&[NORMALIZE]);
    gl.shade_model(FLAT);
    let gears =
        [(20, [-3.0, -2.0]), (10, [3.1, -2.0]), (10, [-3.1, 4.2])].map(|(teeth, [x, y])| {
            let list = gl.gen_lists(1);
            gl.compile_list(list, |gl| {
                gl.material(AMBIENT_AND_DIFFUSE, pick_color(list));
                draw_gear(gl, teeth);
            });
            (list, [x, y, 0.0], 40.0 / teeth as f32)
        });
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        gl.load_translation([0.0, 0.0, -17.0]);
        gl.rotate(30.0, [0.6, 1.0, 0.0]);
        for (list, position, speed) in gears {
            gl.draw_translated(position, |gl| {
                gl.rotate(speed * frame as f32, Z);
                gl.call_list(list);
            });
        }
    }
}

fn draw_gear(gl: &mut Gl, teeth: u32) {
    // Around the cross-section: whether on the rim, the height, and the next face's normal.
    let outline = [
        (false, 0.5, [0.0, 1.0]),
        (true, 0.5, [1.0, 0.0]),
        (true, -0.5, [0.0, -1.0]),
        (false, -0.5, [-1.0, 0.0]),
    ];
    for (face, &(_, _, [outward, upward])) in outline.iter().enumerate() {
        gl.draw_primitive(QUAD_STRIP, |writer| {
            for step in 0..=4 * teeth {
                let (sin, cos) = libm::sincosf(TAU * step as f32 / (4 * teeth) as f32);
                let rim = 0.2 * teeth as f32 + if step % 4 < 2 { 0.35 } else { -0.35 };
                writer.normal([outward * cos, outward * sin, upward]);
                for (on_rim, z, _) in [outline[face], outline[(face + 1) % 4]] {
                    let radius = if on_rim { rim } else { 0.8 };
                    writer.vertex([radius * cos, radius * sin, z]);
                }
            }
        });
    }
}

/// Sphere-mapped rings, their stencilled reflections, and a translucent floor over those.
pub fn set_up_mirror(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.perspective(1.0, 60.0);
    gl.enable_directional_light(0, [1.0, 2.0, 2.0], [1.0; 3]);
    gl.enable(&[DEPTH_TEST]);
    gl.color(with_alpha(WHITE, 0.7));
    let chrome = gl.create_texture(256, RGB, LINEAR, LINEAR);
    let marble = gl.create_texture(512, RGB, LINEAR_MIPMAP_LINEAR, LINEAR);
    let ring = create_torus::<N3fV3f>(64, 32, 0.35).prepare(gl, Submit::Separate);
    let rings = move |gl: &mut Gl, height: f32, frame: u32| {
        gl.push_attrib(ENABLE_BIT);
        gl.bind_texture(chrome);
        gl.generate_coordinates(SPHERE_MAP);
        for i in 0..6 {
            gl.draw_translated(
                [(i % 3) as f32 * 3.0 - 3.0, (i / 3) as f32 * 3.0, 1.4 * height],
                |gl| {
                    gl.scale([1.0, 1.0, height]);
                    gl.rotate((50 + 9 * frame + 20 * i) as f32, [1.0, 0.4, 0.0]);
                    ring(gl);
                },
            );
        }
        gl.pop_attrib();
    };
    let floor = |gl: &mut Gl| gl.draw_quad([-6.0, -3.0], [12.0, 9.0]);
    move |gl, frame| {
        gl.clear_all();
        gl.load_translation([0.0, -0.5, -8.0]);
        gl.rotate(-68.0, X);
        gl.push_attrib(ENABLE_BIT | COLOR_BUFFER_BIT);
        gl.enable(&[STENCIL_TEST]);
        gl.disable(&[DEPTH_TEST]);
        gl.color_mask([false; 4]);
        gl.set_stencil_state(ALWAYS, 1, REPLACE);
        floor(gl);
        gl.color_mask([true; 4]);
        gl.enable(&[DEPTH_TEST]);
        gl.set_stencil_state(EQUAL, 1, KEEP);
        rings(gl, -1.0, frame);
        gl.disable(&[LIGHTING, STENCIL_TEST]);
        gl.enable_alpha_blending();
        gl.bind_texture(marble);
        floor(gl);
        gl.pop_attrib();
        rings(gl, 1.0, frame);
    }
}

/// 6,000 alpha-tested, mipmapped trees on hills, in linear fog.
pub fn set_up_forest(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.perspective(0.5, 80.0);
    gl.enable(&[DEPTH_TEST]);
    gl.enable_fog(LINEAR, 70.0);
    gl.enable_alpha_test(0.4);
    let grass = gl.create_texture(256, RGB, LINEAR_MIPMAP_NEAREST, LINEAR);
    let leaves = gl.create_texture(256, RGBA, LINEAR_MIPMAP_NEAREST, LINEAR);
    let ground = create_terrain::<T2fC4ubV3f>(64, 70.0);
    let mut random = Rng::with_seed(2);
    let trees = (0..6000).flat_map(|i| {
        let (x, z) = (120.0 * random.f32() - 60.0, -4.0 - 64.0 * random.f32());
        create_sprite(
            [x, get_terrain_height(x, z) + 1.0, z],
            2.5 + 2.0 * random.f32(),
            pick_color(i),
        )
    });
    let trees = Mesh::<T2fC4ubV3f>::new(QUADS, trees);
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        gl.set_first_person_view(frame, 12.0, 4.5);
        for (texture, mesh) in [(grass, &ground), (leaves, &trees)] {
            gl.bind_texture(texture);
            mesh.draw(gl);
        }
    }
}

/// A world of blocks: 144 chunks in display lists, with a point-sampled atlas and thick fog.
pub fn set_up_voxels(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(0.1, 120.0);
    gl.enable_fog(EXP2, 130.0);
    gl.create_texture(256, RGBA, NEAREST_MIPMAP_LINEAR, NEAREST);
    let block = |x: f32, z: f32| {
        let y = (2.0 * get_terrain_height(x, z)).floor();
        let tile = [x, y].map(|n| n.rem_euclid(4.0) / 16.0);
        (0..20).map(move |corner| {
            let [u, v] = SQUARE[corner % 4];
            let (position, shade) = match corner / 4 {
                0 => ([u, 1.0, 1.0 - v], 1.0),
                1 => ([u, v, 1.0], 0.8),
                2 => ([1.0 - u, v, 0.0], 0.8),
                3 => ([1.0, v, 1.0 - u], 0.6),
                _ => ([0.0, v, u], 0.6),
            };
            let color = [shade, shade, shade, 1.0];
            let uv = [tile[0] + u / 16.0, tile[1] + v / 16.0];
            VertexData {
                uv,
                ..VertexData::new([x + position[0], y + position[1], z + position[2]], color)
            }
        })
    };
    let chunk = |chunk: i32| {
        let (left, back) = (chunk % 12 * 12 - 72, chunk / 12 * 12 - 100);
        let blocks = (0..144).flat_map(|i| block((left + i % 12) as f32, (back + i / 12) as f32));
        Mesh::<T2fC4ubV3f>::new(QUADS, blocks).prepare(gl, Submit::List)
    };
    let chunks: Vec<_> = (0..144).map(chunk).collect();
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        gl.set_first_person_view(frame, 22.0, 9.0);
        chunks.iter().for_each(|chunk| chunk(gl));
    }
}

/// 5,000 additive particles, moved in each frame, and depth-tested against a basin.
pub fn set_up_fountain(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(1.0, 30.0);
    gl.enable_directional_light(0, [0.0, 1.0, 1.0], [0.5, 0.6, 0.9]);
    gl.blend_func(SRC_ALPHA, ONE);
    gl.create_texture(32, LUMINANCE_ALPHA, LINEAR, LINEAR);
    let basin = create_torus::<N3fV3f>(48, 16, 0.25);
    let mut random = Rng::with_seed(3);
    let launches: Vec<_> = (0..5000).map(|_| [(); 3].map(|()| random.f32())).collect();
    move |gl, frame| {
        gl.depth_mask(true);
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        gl.disable(&[BLEND, TEXTURE_2D]);
        gl.enable(&[LIGHTING]);
        gl.load_translation([0.0, -1.2, -4.0]);
        gl.draw_translated([0.0; 3], |gl| {
            gl.rotate(-85.0, X);
            basin.draw(gl);
        });
        gl.disable(&[LIGHTING]);
        gl.enable(&[BLEND, TEXTURE_2D]);
        gl.depth_mask(false);
        gl.draw_primitive(QUADS, |writer| {
            for [x, z, start] in &launches {
                let age = (start + 0.01 * frame as f32).fract();
                let position =
                    [(x - 0.5) * 4.0 * age, 11.0 * age * (1.0 - age), (z - 0.5) * 3.0 * age];
                writer.color([1.0, 0.9 - 0.6 * age, 0.2, 0.5 - 0.3 * age]);
                for corner in create_sprite(position, 0.08 + 0.14 * age, WHITE) {
                    writer.tex_coord(corner.uv);
                    writer.vertex(corner.position);
                }
            }
        });
    }
}

/// A scrolling 2D game: three layers of 32-pixel tiles from an atlas, two of them cut out.
pub fn set_up_tilemap(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_pixel_projection();
    gl.create_texture(256, RGBA, NEAREST, NEAREST);
    gl.tex_env(REPLACE, WHITE);
    gl.enable_alpha_test(0.5);
    |gl, frame| {
        gl.disable(&[ALPHA_TEST]);
        for layer in 1..=3 {
            gl.load_translation([-((frame * layer) as f32), 0.0, 0.0]);
            gl.draw_primitive(QUADS, |writer| {
                for cell in (0..61 * 34).step_by(layer as usize) {
                    let tile = cell * (7 + 4 * layer) % 251;
                    let [x, y, s, t] =
                        [cell % 61, cell / 61, tile % 16, tile / 16].map(|n| n as f32);
                    for [u, v] in SQUARE {
                        writer.tex_coord([(s + u) / 16.0, (t + v) / 16.0]);
                        writer.vertex([(x + u) * 32.0, (y + v) * 32.0]);
                    }
                }
            });
            gl.enable(&[ALPHA_TEST]);
        }
    }
}

/// Forty skinned figures, blended between key frames and sent as begin/end strips.
pub fn set_up_crowd(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(1.0, 60.0);
    gl.enable_directional_light(0, [0.0; 3], [1.0; 3]);
    gl.light(0, POSITION, [0.0, 6.0, -6.0, 1.0]);
    gl.light(0, LINEAR_ATTENUATION, [0.02; 4]);
    let skins = [(); 8].map(|()| gl.create_texture(256, RGB, LINEAR_MIPMAP_NEAREST, LINEAR));
    let strip = |strip: u32| -> [VertexData; 42] {
        std::array::from_fn(|i| {
            let slice = strip + i as u32 % 2;
            sample_torus(0.0, 1.0, slice as f32 / 20.0, 0.75 + (i / 2) as f32 / 40.0)
        })
    };
    let strips: Vec<_> = (0..20).map(strip).collect();
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        for figure in 0..40 {
            let stretch = 1.3 + 0.06 * ((frame + figure) % 8) as f32;
            gl.bind_texture(skins[figure as usize % 8]);
            gl.load_identity();
            gl.rotate(25.0, X);
            gl.translate([(figure % 8) as f32 * 2.2 - 7.7, -6.0, (figure / 8) as f32 * -3.0 - 8.0]);
            gl.rotate(-90.0, X);
            for strip in &strips {
                gl.draw_primitive(TRIANGLE_STRIP, |writer| {
                    for &VertexData { uv, normal, position: [x, y, z], .. } in strip {
                        writer.tex_coord(uv);
                        writer.normal(normal);
                        writer.vertex([x, y, z * stretch]);
                    }
                });
            }
        }
    }
}

/// A lit ring, copied to a texture and added over itself six times.
pub fn set_up_bloom(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.enable_directional_light(0, [1.0, 1.0, 2.0], [1.0, 0.6, 0.2]);
    gl.set_specular(20.0);
    gl.blend_func(ONE, ONE);
    gl.color([0.12, 0.12, 0.15, 1.0]);
    gl.create_texture(1, RGB, LINEAR, LINEAR);
    gl.tex_image(0, RGB, &Image::new_zeroed(gl.size(), RGB, UNSIGNED_BYTE));
    let ring = create_torus::<N3fV3f>(96, 48, 0.3);
    move |gl, frame| {
        gl.set_up_3d_view(1.0, 10.0);
        gl.enable(&[LIGHTING]);
        gl.disable(&[BLEND, TEXTURE_2D]);
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        gl.set_orbit_view(frame, 3.0);
        ring.draw(gl);
        gl.copy_tex_sub_image(gl.size());
        gl.set_pixel_projection();
        gl.disable(&[LIGHTING, DEPTH_TEST]);
        gl.enable(&[BLEND, TEXTURE_2D]);
        for grown in (1..=6).map(|pass| 0.03 * pass as f32) {
            let size = gl.get_extent();
            gl.draw_quad(
                size.map(|side| -side * grown),
                size.map(|side| side * (1.0 + 2.0 * grown)),
            );
        }
    }
}
