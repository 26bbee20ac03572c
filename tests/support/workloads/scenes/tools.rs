//! Scenes like those of scientific, engineering and desktop programs.

use super::super::prelude::*;

/// 1,500 scaled spheres from one list, each with its own material, joined by wide lines.
pub fn set_up_molecule(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(10.0, 80.0);
    gl.enable_directional_light(0, [1.0, 1.0, 2.0], [1.0; 3]);
    gl.set_specular(60.0);
    gl.enable(&[NORMALIZE]);
    gl.line_width(3.0);
    let draw_sphere = create_sphere::<N3fV3f>(12, 8).prepare(gl, Submit::List);
    let atom = |i: f32| {
        let coil = 11.0 + 2.5 * cosf(0.6 * i);
        [coil * cosf(0.03 * i), coil * sinf(0.03 * i), 0.016 * i - 12.0 + 1.2 * sinf(0.6 * i)]
    };
    let atoms: Vec<_> = (0..1500).map(|i| atom(i as f32)).collect();
    let bonds = Mesh::<C3fV3f>::new(
        LINE_STRIP,
        atoms.iter().map(|&position| VertexData::new(position, WHITE)),
    );
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        gl.set_orbit_view(frame, 40.0);
        gl.enable(&[LIGHTING]);
        for (i, &position) in (0..).zip(&atoms) {
            gl.material(AMBIENT_AND_DIFFUSE, pick_color(i % 5));
            gl.draw_translated(position, |gl| {
                gl.scale([0.45 + 0.07 * (i % 5) as f32; 3]);
                draw_sphere(gl);
            });
        }
        gl.disable(&[LIGHTING]);
        bonds.draw(gl);
    }
}

/// A CAD view: parts cut by a plane and lit on both sides, with their edges drawn over them.
pub fn set_up_section(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.perspective(2.0, 20.0);
    gl.enable_directional_light(0, [0.0, 0.5, 1.0], [0.9; 3]);
    gl.light_model(LIGHT_MODEL_TWO_SIDE);
    gl.enable(&[DEPTH_TEST, POLYGON_OFFSET_FILL, CLIP_PLANE0, COLOR_MATERIAL]);
    gl.polygon_offset(1.0, 1.0);
    gl.clear_color([0.9, 0.92, 0.95, 1.0]);
    let part = create_torus::<N3fV3f>(48, 20, 0.35).prepare(gl, Submit::Separate);
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        gl.set_orbit_view(frame, 6.0);
        gl.clip_plane(0, [0.0, 0.0, -1.0, 0.4]);
        for mode in [FILL, LINE] {
            gl.polygon_mode(mode);
            for i in 0..12 {
                gl.color(if mode == FILL { pick_color(i) } else { [0.3, 0.3, 0.3, 1.0] });
                gl.draw_translated(
                    [(i % 4) as f32 * 2.4 - 3.6, (i / 4) as f32 * 2.4 - 2.0, 0.0],
                    |gl| {
                        gl.rotate(12.0 * i as f32, Y);
                        part(gl);
                    },
                );
            }
        }
    }
}

/// A scan seen through 96 blended slices, each a texture of its own.
pub fn set_up_volume(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.perspective(1.0, 10.0);
    gl.enable_alpha_blending();
    gl.enable_alpha_test(0.01);
    let slices = [(); 96].map(|()| gl.create_texture(128, LUMINANCE_ALPHA, LINEAR, LINEAR));
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT);
        gl.set_orbit_view(frame, 3.6);
        for (depth, slice) in (0..).map(|i| i as f32 / 96.0).zip(slices) {
            gl.bind_texture(slice);
            gl.color([1.0, 0.4 + 0.6 * depth, 1.0 - depth, 0.15 * sinf(PI * depth)]);
            gl.draw_translated([0.0, 0.0, 2.0 * depth - 1.0], |gl| {
                gl.draw_quad([-1.0; 2], [2.0; 2])
            });
        }
    }
}

/// A screen of 8,000 bitmap glyphs, called as lists, in runs of one color.
pub fn set_up_terminal(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_pixel_projection();
    let font = gl.compile_font();
    let mut random = Rng::with_seed(4);
    let text: Vec<_> = (0..58 * 160).map(|_| random.u32(32..127)).collect();
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT);
        for (run, word) in (0..50 * 8).zip(text[frame as usize * 160..].chunks(20)) {
            gl.color(pick_color(run % 7));
            gl.raster_pos([(run % 8 * 160) as f32 + 0.25, (run / 8 * 14) as f32 + 0.25]);
            gl.call_lists(font, word);
        }
    }
}

/// A map tile: 1,600 filled areas, some hatched, under antialiased roads and dashed borders.
pub fn set_up_map(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_pixel_projection();
    gl.enable_alpha_blending();
    gl.clear_color([0.95, 0.93, 0.88, 1.0]);
    gl.polygon_stipple(&std::array::from_fn(|byte| 0x11 << (byte / 4 % 4)));
    gl.line_stipple(2, 0x0F0F);
    let mut random = Rng::with_seed(5);
    let mut pick_position = move || [(); 2].map(|()| 1024.0 * random.f32());
    let area = |i: u32| {
        let ([x, y], extent) = (pick_position(), 10.0 + (i % 30) as f32);
        let rim = (0..12).map(|corner| libm::sincosf(TAU * corner as f32 / 12.0));
        let color = with_alpha(pick_color(i), 0.6);
        let rim =
            rim.map(|(sin, cos)| VertexData::new([x + extent * cos, y + extent * sin, 0.0], color));
        Mesh::<C4ubV2f>::new(TRIANGLE_FAN, rim)
    };
    let areas: Vec<_> = (0..1600).map(area).collect();
    let road = |i: u32| {
        let ([mut x, mut y], heading) = (pick_position(), i as f32);
        let path = (0..40).map(|step| {
            let (sin, cos) = libm::sincosf(heading + sinf(0.3 * step as f32));
            (x, y) = (x + 9.0 * cos, y + 9.0 * sin);
            VertexData::new([x, y, 0.0], [0.5, 0.45, 0.4, 1.0])
        });
        Mesh::<C4ubV2f>::new(LINE_STRIP, path)
    };
    let roads: Vec<_> = (0..300).map(road).collect();
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT);
        gl.load_translation([frame as f32, 0.0, 0.0]);
        for (meshes, styles, width) in [
            (&areas[..1400], &[][..], 1.0),
            (&areas[1400..], &[POLYGON_STIPPLE], 1.0),
            (&roads[..240], &[LINE_SMOOTH], 2.5),
            (&roads[240..], &[LINE_STIPPLE], 1.0),
        ] {
            gl.enable(styles);
            gl.line_width(width);
            meshes.iter().for_each(|mesh| mesh.draw(gl));
            gl.disable(styles);
        }
    }
}

/// Half a million depth-tested points from a spinning range finder.
pub fn set_up_lidar(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_up_3d_view(0.5, 200.0);
    let points = (0..500_000).map(|i| {
        let (sin, cos) = libm::sincosf(TAU * (i % 4000) as f32 / 4000.0);
        let range = 2.0 + 0.3 * (i / 4000) as f32;
        let y = get_terrain_height(range * cos, range * sin);
        VertexData::new([range * cos, y, range * sin], [0.5 + y / 4.0, 0.8, 0.5 - y / 4.0, 1.0])
    });
    let cloud = Mesh::<C3fV3f>::new(POINTS, points).prepare(gl, Submit::Separate);
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        gl.set_orbit_view(frame, 55.0);
        gl.rotate(90.0, X);
        cloud(gl);
    }
}

/// 32 Bézier patches through the evaluators, with automatic normals and contour bands.
pub fn set_up_patches(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.perspective(1.0, 30.0);
    gl.enable_directional_light(0, [1.0, 1.0, 2.0], [1.0; 3]);
    gl.set_specular(40.0);
    gl.create_texture(64, RGB, LINEAR, LINEAR);
    gl.generate_coordinates(OBJECT_LINEAR);
    gl.enable(&[DEPTH_TEST, MAP2_VERTEX_3, AUTO_NORMAL]);
    |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);
        gl.set_orbit_view(frame, 6.5);
        for patch in 0..32 {
            let control = std::array::from_fn(|point| {
                let x = (patch % 8) as f32 - 4.0 + (point % 4) as f32 / 3.0;
                let y = (patch / 8) as f32 - 2.0 + (point / 4) as f32 / 3.0;
                [x, 1.5 * y, 0.3 * get_terrain_height(9.0 * x, 12.0 * y)]
            });
            gl.draw_bicubic_patch(&control, 14);
        }
    }
}

/// An image viewer: a zoomed photograph, thumbnails, an XOR rubber band and a screenshot.
pub fn set_up_viewer(gl: &mut Gl) -> impl FnMut(&mut Gl, u32) + use<> {
    gl.set_pixel_projection();
    gl.logic_op(XOR);
    let photograph = Image::pattern([720, 480], 1).convert(RGB, UNSIGNED_BYTE);
    let thumbnail = Image::pattern([96, 72], 2).convert(BGRA, UNSIGNED_BYTE);
    let mut screenshot = Image::new_zeroed(gl.size(), BGR, UNSIGNED_BYTE);
    move |gl, frame| {
        gl.clear(COLOR_BUFFER_BIT);
        gl.pixel_zoom([1.5, -1.5]);
        gl.raster_pos([frame as f32 + 0.1, 719.1]);
        gl.draw_pixels(&photograph);
        gl.pixel_zoom([1.0; 2]);
        for i in 0..18 {
            gl.raster_pos([(1088 + i % 2 * 96) as f32, (i / 2 * 80) as f32]);
            gl.draw_pixels(&thumbnail);
        }
        gl.enable(&[COLOR_LOGIC_OP]);
        gl.draw_quad([200.0, 150.0], [400.0 + 8.0 * frame as f32, 300.0]);
        gl.disable(&[COLOR_LOGIC_OP]);
        gl.read_pixels(&mut screenshot);
    }
}
