//! Thirteen scenes, each of which stresses a different part of the renderer.

use super::super::prelude::*;

/// Sixty lit objects from a display list: 60,000 triangles.
pub fn set_up_parts(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(1.0, 60.0);
    gl.enable_directional_light(0, [1.0, 1.0, 2.0], [1.0; 3]);
    gl.enable(&[COLOR_MATERIAL]);
    let part = create_torus::<T2fN3fV3f>(32, 16, 0.4).prepare(gl, Submit::List);
    move |gl, frame| {
        gl.clear_all();
        for i in 0..60 {
            let [column, row, layer] = [i % 10, i / 10, i % 3].map(|n| n as f32);
            gl.load_translation([column * 2.4 - 10.8, row * 2.2 - 5.5, -14.0 - layer]);
            gl.rotate((7 * frame + 31 * i) as f32, [1.0, 0.6, 0.0]);
            gl.color(pick_color(i));
            part(gl);
        }
    }
}

/// One indexed mesh of a million tiny triangles, under two lights with a highlight.
pub fn set_up_scan(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(1.0, 10.0);
    gl.enable_directional_light(0, [1.0, 1.0, 2.0], [0.9, 0.7, 0.5]);
    gl.enable_directional_light(1, [-2.0, 0.0, 1.0], [0.2, 0.3, 0.6]);
    gl.set_specular(30.0);
    let mesh = create_torus::<T2fN3fV3f>(1000, 500, 0.45);
    move |gl, frame| {
        gl.clear_all();
        gl.set_orbit_view(frame, 3.0);
        mesh.draw(gl);
    }
}

/// 200,000 unshared triangles, lit on both sides, in a thumbnail.
pub fn set_up_stl(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.perspective(1.0, 10.0);
    gl.enable(&[DEPTH_TEST]);
    gl.enable_directional_light(0, [1.0, 1.0, 2.0], [0.6, 0.8, 1.0]);
    gl.light_model(LIGHT_MODEL_TWO_SIDE);
    let mesh = create_torus::<N3fV3f>(500, 200, 0.45).expand_indices();
    move |gl, frame| {
        gl.clear_all();
        gl.set_orbit_view(frame, 3.4);
        mesh.draw(gl);
    }
}

/// Eight screen-filling layers in perspective, back to front.
pub fn set_up_gouraud(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(1.0, 60.0);
    let colors = [[1.0, 0.35, 0.35, 1.0], [0.35, 1.0, 0.35, 1.0], [0.35, 0.35, 1.0, 1.0], WHITE];
    let vertices = create_sprite([0.0; 3], 2.0, WHITE).into_iter().zip(colors);
    let layer = Mesh::<T2fC4ubV3f>::new(
        QUADS,
        vertices.map(|(corner, color)| VertexData {
            uv: corner.uv.map(|x| 3.0 * x),
            color,
            ..corner
        }),
    );
    move |gl, frame| {
        gl.clear_all();
        for i in (0..8).map(|i| i as f32) {
            let distance = 20.0 - 2.0 * i;
            let extent = distance * (1.3 - 0.1 * i);
            gl.load_translation([0.0, 0.0, -distance]);
            gl.rotate(12.0, Y);
            gl.rotate(3.0 * frame as f32 + 11.0 * i, Z);
            gl.scale([extent, extent, 1.0]);
            layer.draw(gl);
        }
    }
}

/// The same layers, textured.
pub fn set_up_bilinear(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.create_texture(512, RGBA, LINEAR, LINEAR);
    set_up_gouraud(gl)
}

/// 130,000 lit triangles, trilinear and fogged, most of them clipped away.
pub fn set_up_terrain(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(0.5, 150.0);
    gl.enable_directional_light(0, [0.3, 1.0, 0.2], [1.0; 3]);
    gl.create_texture(1024, RGB, LINEAR_MIPMAP_LINEAR, LINEAR);
    gl.enable_fog(EXP, 100.0);
    let ground = create_terrain::<T2fN3fV3f>(256, 100.0);
    move |gl, frame| {
        gl.clear_all();
        gl.set_first_person_view(frame, 20.0, 6.0);
        ground.draw(gl);
    }
}

/// A 1990s shooter: begin/end polygons, many binds, then a light-map pass.
pub fn set_up_corridor(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.perspective(0.2, 100.0);
    gl.enable(&[DEPTH_TEST]);
    gl.tex_env(REPLACE, WHITE);
    gl.blend_func(ZERO, SRC_COLOR);
    let walls = [(); 32].map(|()| gl.create_texture(128, RGB, LINEAR_MIPMAP_NEAREST, LINEAR));
    let light_maps = [(); 4].map(|()| gl.create_texture(32, LUMINANCE, LINEAR, LINEAR));
    let ring: [_; 12] = std::array::from_fn(|size| libm::sincosf(size as f32 * TAU / 12.0));
    let pass = move |gl: &mut Gl, textures: &[u32], repeat: f32| {
        for wall in 0..12 * 60 {
            gl.bind_texture(textures[wall * 7 % textures.len()]);
            gl.draw_primitive(POLYGON, |writer| {
                for [u, v] in SQUARE {
                    let (sin, cos) = ring[(wall + u as usize) % 12];
                    writer.tex_coord([u * repeat, v * repeat]);
                    writer.vertex([2.0 * cos, 2.0 * sin, 1.0 - (wall / 12) as f32 - v]);
                }
            });
        }
    };
    move |gl, frame| {
        gl.clear_all();
        gl.load_identity();
        gl.rotate(4.0 * frame as f32, [0.0, 1.0, 0.3]);
        pass(gl, &walls, 1.0);
        gl.enable(&[BLEND]);
        gl.depth_func(EQUAL);
        gl.depth_mask(false);
        pass(gl, &light_maps, 0.3);
        gl.disable(&[BLEND]);
        gl.depth_func(LESS);
        gl.depth_mask(true);
    }
}

/// 8,000 blended quads of 16 to 48 pixels, in one draw.
pub fn set_up_sprites(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_pixel_projection();
    gl.enable_alpha_blending();
    gl.create_texture(64, RGBA, LINEAR, LINEAR);
    let ([width, height], mut random) = (gl.get_extent(), Rng::with_seed(1));
    let vertices = (0..8000).flat_map(|i| {
        let position = [width * random.f32(), height * random.f32(), 0.0];
        create_sprite(position, 16.0 + 32.0 * random.f32(), pick_color(i))
    });
    let mesh = Mesh::<T2fC4ubV3f>::new(QUADS, vertices);
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT);
        gl.load_identity();
        gl.rotate(0.5 * frame as f32, Z);
        mesh.draw(gl);
    }
}

/// 4,000 tiny draws, with a change of state before each.
pub fn set_up_widgets(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_pixel_projection();
    gl.enable_alpha_blending();
    let icons = [(); 16].map(|()| gl.create_texture(16, ALPHA, NEAREST, NEAREST));
    move |gl, frame| {
        gl.disable(&[SCISSOR_TEST]);
        gl.clear(COLOR_BUFFER_BIT);
        gl.enable(&[SCISSOR_TEST]);
        for i in 0..2000 {
            let corner = [i % 50 * 25 + frame, i / 50 * 18];
            let [x, y] = corner.map(|n| n as f32);
            gl.scissor(corner, [22, 16]);
            gl.disable(&[TEXTURE_2D]);
            gl.color([40 + i % 90, 60, 40 + i % 160, 255].map(|n| n as f32 / 255.0));
            gl.draw_quad([x, y], [24.0, 17.0]);
            gl.enable(&[TEXTURE_2D]);
            gl.bind_texture(icons[i as usize % 16]);
            gl.color([1.0, 1.0, 0.8, 1.0]);
            gl.draw_quad([x + 2.0, y], [16.0; 2]);
        }
    }
}

/// 100,000 line segments and 100,000 points.
pub fn set_up_plot(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_pixel_projection();
    gl.point_size(2.0);
    let ([width, height], mut random) = (gl.get_extent(), Rng::with_seed(1));
    let curve = |curve: u32| {
        let samples = (0..1000).map(move |i| {
            let (x, rank) = (i as f32 * width / 1000.0, curve as f32);
            VertexData::new(
                [x, rank * 3.4 + 15.0 + 12.0 * sinf(x * 0.3 + rank), 0.0],
                pick_color(curve),
            )
        });
        Mesh::<C4ubV2f>::new(LINE_STRIP, samples)
    };
    let mut meshes: Vec<_> = (0..100).map(curve).collect();
    let dots = (0..100_000).map(|i| {
        let position = [width * random.f32(), height * (0.52 + 0.48 * random.f32()), 0.0];
        VertexData::new(position, pick_color(i / 1000))
    });
    meshes.push(Mesh::new(POINTS, dots));
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT);
        gl.load_translation([frame as f32, 0.0, 0.0]);
        meshes.iter().for_each(|mesh| mesh.draw(gl));
    }
}

/// Stencil volumes with color writes off, then one blended pass where they fall.
pub fn set_up_shadows(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(0.5, 150.0);
    gl.enable_directional_light(0, [0.3, 1.0, 0.2], [0.9, 1.0, 0.7]);
    gl.blend_func(SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
    gl.color([0.0, 0.0, 0.2, 0.6]);
    let (ground, volume) =
        (create_terrain::<T2fN3fV3f>(48, 40.0), create_torus::<T2fN3fV3f>(16, 8, 0.4));
    move |gl, frame| {
        gl.clear_all();
        gl.load_identity();
        gl.rotate(35.0, X);
        gl.translate([0.3 * frame as f32, -10.0, 0.0]);
        ground.draw(gl);

        gl.disable(&[LIGHTING]);
        gl.enable(&[STENCIL_TEST]);
        gl.depth_mask(false);
        gl.color_mask([false; 4]);
        for (culled, operation) in [(BACK, INCR), (FRONT, DECR)] {
            gl.cull_face(culled);
            gl.set_stencil_state(ALWAYS, 0, operation);
            for i in 0..12 {
                gl.draw_translated(
                    [(i % 4) as f32 * 7.0 - 10.5, 0.0, (i / 4) as f32 * -7.0 - 6.0],
                    |gl| {
                        gl.rotate(80.0, X);
                        gl.scale([2.0, 2.0, 20.0]);
                        volume.draw(gl);
                    },
                );
            }
        }

        gl.cull_face(BACK);
        gl.color_mask([true; 4]);
        gl.enable(&[BLEND]);
        gl.set_stencil_state(NOTEQUAL, 0, KEEP);
        gl.load_translation([0.0, 0.0, -1.0]);
        gl.draw_quad([-1.0; 2], [2.0; 2]);
        gl.enable(&[LIGHTING]);
        gl.disable(&[STENCIL_TEST, BLEND]);
        gl.depth_mask(true);
    }
}

/// A new 1024x1024 image in each frame, scaled to the screen.
pub fn set_up_video(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_pixel_projection();
    gl.create_texture(1024, RGBA, LINEAR, LINEAR);
    let images = [2, 3].map(|seed| Image::pattern([1024; 2], seed));
    move |gl, frame| {
        gl.tex_sub_image(&images[frame as usize % 2]);
        gl.draw_quad([0.0; 2], gl.get_extent());
    }
}

/// A simulator's small observation, with color and depth read back.
pub fn set_up_camera(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(1.0, 10.0);
    gl.enable_directional_light(0, [1.0, 1.0, 2.0], [1.0; 3]);
    gl.create_texture(64, RGB, LINEAR, LINEAR);
    let mesh = create_torus::<T2fN3fV3f>(32, 16, 0.45);
    let mut color = Image::new_zeroed(gl.size(), RGB, UNSIGNED_BYTE);
    let mut depth = Image::new_zeroed(gl.size(), DEPTH_COMPONENT, FLOAT);
    move |gl, frame| {
        gl.clear_all();
        gl.set_orbit_view(frame, 3.0);
        mesh.draw(gl);
        gl.read_pixels(&mut color);
        gl.read_pixels(&mut depth);
    }
}
