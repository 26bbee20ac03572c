//! The vertex attributes and transforms that OpenGL 1.2 to 1.5 add, and clip control.

use crate::helpers::*;

/// Gives `unit` a row of `texels` that is sampled at the nearest texel.
pub fn enable_texture(gl: &mut Context, unit: usize, width: u32, texels: &[[u8; 4]]) {
    let target = TextureTarget::Texture2D;
    gl.active_texture(unit).unwrap();
    gl.bind_texture(target, unit as u32 + 1).unwrap();
    let image =
        Image::new(width, texels.len() as u32 / width, PixelFormat::Rgba, texels.as_flattened());
    gl.tex_image(target, 0, InternalFormat::Rgba, 0, image).unwrap();
    gl.tex_parameter(target, TexParameter::MinFilter(MinFilter::Nearest)).unwrap();
    gl.tex_parameter(target, TexParameter::MagFilter(MagFilter::Nearest)).unwrap();
    gl.enable(Capability::Texture2D);
}

fn get_floats(gl: &Context, query: Query) -> Vec<f32> {
    gl.get(query).floats().collect()
}

/// Calls `draw` directly, and from a display list, and checks the pixels of both.
#[track_caller]
fn assert_draws(gl: &mut Context, expected: &str, draw: impl Fn(&mut Context)) {
    gl.clear(Buffers::COLOR);
    draw(gl);
    gl.assert_pixels(expected);
    gl.clear(Buffers::COLOR);
    gl.new_list(1, ListMode::Compile).unwrap();
    draw(gl);
    gl.end_list().unwrap();
    gl.call_list(1).unwrap();
    gl.assert_pixels(expected);
}

const CENTERS: [[f32; 2]; 3] = [[0.5, 0.5], [1.5, 0.5], [2.5, 0.5]];

#[test]
fn each_unit_has_its_own_coordinates_and_matrix() {
    let mut gl = create_context(3, 1);
    enable_texture(&mut gl, 0, 2, &[WHITE, CLEAR]);
    enable_texture(&mut gl, 7, 4, &[CLEAR, RED, GREEN, BLUE]);
    gl.matrix_mode(MatrixMode::Texture);
    gl.scale(0.25, 1.0, 1.0);
    let coords = [[3.5f32], [1.5], [2.5]];
    assert_draws(&mut gl, "brg", |gl| {
        let mut points = gl.begin(Mode::Points);
        for (coord, center) in coords.into_iter().zip(CENTERS) {
            points.multi_tex_coord(7, coord).unwrap().vertex(center);
        }
    });
    assert_draws(&mut gl, "b.g", |gl| {
        let arrays = gl
            .vertex_array(&CENTERS)
            .unwrap()
            .tex_coord_array(&[[0.25f32], [0.75], [0.25]])
            .unwrap();
        let mut arrays = arrays.client_active_texture(7).unwrap().tex_coord_array(&coords).unwrap();
        arrays.draw_arrays(Mode::Points, ..).unwrap();
    });
    assert_eq!(gl.multi_tex_coord(8, [0.0]).unwrap_err().kind(), ErrorKind::InvalidEnum);
}

#[test]
fn a_long_strip_keeps_its_extra_attributes_where_it_is_split() {
    let mut gl = create_context(5000, 1);
    gl.enable(Capability::ColorSum);
    gl.shade_model(ShadeModel::Flat);
    gl.color([0_u8, 0, 0]);
    let get_color = |column: usize| [column as u8, (column >> 8) as u8, 0, 255];
    let mut strip = gl.begin(Mode::TriangleStrip);
    for column in 0..=5000 {
        strip
            .secondary_color(get_color(column))
            .vertex([column as f32, 0.0])
            .vertex([column as f32, 1.0]);
    }
    drop(strip);
    assert_eq!(gl.get_colors(), (1..=5000).map(get_color).collect::<Vec<_>>());
}

#[test]
fn the_secondary_color_and_the_fog_coordinate_come_from_arrays() {
    let mut gl = create_context(3, 1);
    gl.color([0_u8, 0, 0]);
    gl.enable(Capability::ColorSum);
    gl.enable(Capability::Fog);
    for parameter in [
        FogParameter::Mode(FogMode::Linear),
        FogParameter::Color([0.0, 0.0, 1.0, 1.0]),
        FogParameter::Source(FogSource::FogCoord),
    ] {
        gl.fog(parameter).unwrap();
    }
    assert_draws(&mut gl, "rbg", |gl| {
        let colors = [[255u8, 0, 0], [255; 3], [0, 255, 0]];
        let arrays = gl.vertex_array(&CENTERS).unwrap().secondary_color_array(&colors).unwrap();
        arrays.fog_coord_array(&[0.0, 1.0, 0.0]).unwrap().draw_arrays(Mode::Points, ..).unwrap();
    });
}

#[test]
fn separate_specular_is_added_after_texturing() {
    let mut gl = create_context(1, 1);
    enable_texture(&mut gl, 0, 1, &[[0, 0, 0, 255]]);
    gl.enable(Capability::Lighting);
    gl.enable(Capability::Light0);
    gl.material(Face::Front, MaterialParameter::Specular([0.0, 1.0, 0.0, 1.0])).unwrap();
    assert_draws(&mut gl, "[0, 0, 0, 255]", |gl| gl.draw_fullscreen_quad(0.0));
    gl.push_attrib(AttribMask::LIGHTING).unwrap();
    gl.light_model(LightModel::SeparateSpecular(true));
    assert_draws(&mut gl, "g", |gl| gl.draw_fullscreen_quad(0.0));
    gl.pop_attrib().unwrap();
    assert_draws(&mut gl, "[0, 0, 0, 255]", |gl| gl.draw_fullscreen_quad(0.0));
}

#[test]
fn normal_and_reflection_maps_use_the_rescaled_eye_normal() {
    let mut gl = reset_projection(create_context(1, 1));
    gl.active_texture(3).unwrap();
    for capability in [Capability::TextureGenS, Capability::TextureGenT, Capability::TextureGenR] {
        gl.enable(capability);
    }
    gl.scale(0.5, 0.5, 0.5);
    gl.normal([0.0, 0.0, 1.0]);
    let generate = |gl: &mut Context, mode| {
        for coord in [Coord::S, Coord::T, Coord::R] {
            gl.tex_gen(coord, TexGenParameter::Mode(mode)).unwrap();
        }
        assert_eq!(
            gl.tex_gen(Coord::Q, TexGenParameter::Mode(mode)).unwrap_err().kind(),
            ErrorKind::InvalidEnum
        );
        gl.raster_pos([0.0, 0.0, -1.0]);
        get_floats(gl, Query::CURRENT_RASTER_TEXTURE_COORDS)
    };
    assert_eq!(generate(&mut gl, TexGenMode::NormalMap), [0.0, 0.0, 2.0, 1.0]);
    assert_eq!(generate(&mut gl, TexGenMode::ReflectionMap), [0.0, 0.0, 7.0, 1.0]);
    gl.enable(Capability::RescaleNormal);
    assert_eq!(generate(&mut gl, TexGenMode::NormalMap), [0.0, 0.0, 1.0, 1.0]);
    assert_eq!(generate(&mut gl, TexGenMode::ReflectionMap), [0.0, 0.0, 1.0, 1.0]);
}

#[test]
fn transpose_matrices_are_in_row_major_order() {
    let (mut gl, rows) = (create_context(1, 1), std::array::from_fn::<f32, 16, _>(|i| i as f32));
    gl.mult_transpose_matrix(rows);
    assert_eq!(get_floats(&gl, Query::MODELVIEW_MATRIX)[..4], [0.0, 4.0, 8.0, 12.0]);
    gl.load_transpose_matrix(rows);
    assert_eq!(get_floats(&gl, Query::TRANSPOSE_MODELVIEW_MATRIX), rows);
}

#[test]
fn an_upper_left_origin_flips_the_image_and_keeps_front_faces() {
    let mut gl = create_context(1, 2);
    gl.enable(Capability::CullFace);
    gl.clip_control(ClipOrigin::UpperLeft, ClipDepthMode::NegativeOneToOne);
    assert_draws(&mut gl, "w .", |gl| gl.rect(0.0, 0.0, 1.0, 1.0));
    // Beyond the guard band, the clipper decides the facing.
    assert_draws(&mut gl, "w .", |gl| gl.rect(-1e6, 0.0, 1.0, 1.0));
}

#[test]
fn zero_to_one_depth_clips_at_zero_and_keeps_z() {
    let mut gl = reset_projection(create_context(4, 1));
    gl.enable(Capability::DepthTest);
    gl.clip_control(ClipOrigin::LowerLeft, ClipDepthMode::ZeroToOne);
    gl.draw_primitive(
        Mode::Quads,
        &[[-1.0, -1.0, -1.0], [1.0, -1.0, 1.0], [1.0, 1.0, 1.0], [-1.0, 1.0, -1.0]],
    );
    gl.assert_pixels("..ww");
    assert_eq!(gl.read_window::<u8>(PixelFormat::DepthComponent), [255, 255, 64, 191]);
}

#[test]
fn texture_coordinates_stay_accurate_on_a_very_large_ground_plane() {
    const SIZE: usize = 64;
    let texels: Vec<_> = (0..=255).map(|s| [s, 0, 0, 255]).collect();
    for (extent, first_vertex) in
        [1e3f32, 1e6].into_iter().flat_map(|extent| (0..4).map(move |first| (extent, first)))
    {
        let mut gl = reset_projection(create_context(SIZE as u32, SIZE as u32));
        enable_texture(&mut gl, 0, 256, &texels);
        gl.frustum(-0.1, 0.1, -0.1, 0.1, 0.1, 4.0 * extent).unwrap();
        let mut quad = gl.begin(Mode::Quads);
        for [x, z] in [[-1.0, 1.0], [1.0, 1.0], [1.0, -1.0], [-1.0, -1.0]]
            .into_iter()
            .cycle()
            .skip(first_vertex)
            .take(4)
        {
            quad.tex_coord([x * extent]).vertex([x * extent, -1.0, z * extent]);
        }
        drop(quad);
        // The bottom quarter of the image shows the ground within 2 units of the eye.
        for (index, red) in
            get_red_channel(&mut gl).into_iter().enumerate().skip(SIZE * SIZE * 3 / 4)
        {
            let [x, y] = [index % SIZE, index / SIZE]
                .map(|pixel| (pixel as f64 + 0.5) / SIZE as f64 * 2.0 - 1.0);
            let expected = (x / y * 256.0).floor() as i64 as u8;
            let error = red.wrapping_sub(expected).cast_signed();
            assert!(
                error.unsigned_abs() <= 1,
                "extent {extent}, pixel {index}: off by {error} texels"
            );
        }
    }
}
