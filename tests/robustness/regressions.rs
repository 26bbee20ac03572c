//! Minimal programs for bugs that the fuzzer and real applications have found.

use gl_runtime::vertex::T2fV3f;
use gl_runtime::*;

const UNIT_SQUARE: [[f32; 2]; 4] = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];

#[test]
fn a_surface_of_one_row_may_have_any_stride() -> Result<()> {
    let surface = Surface::new(Box::new([0; 6]), PixelLayout::Bgr, [2, 1], usize::MAX, true);
    let mut gl = Context::with_surface(surface.unwrap(), &Options::default())?;
    gl.rect(-1.0, -1.0, 0.0, 1.0);
    assert_eq!(gl.picture()?, [255, 255, 255, 255, 0, 0, 0, 255]);
    Ok(())
}

#[test]
fn a_leaked_primitive_keeps_the_texture_that_it_began_with() -> Result<()> {
    let mut gl = Context::new(1, 1)?;
    let (target, red) = (TextureTarget::Texture2D, [255u8, 0, 0, 255]);
    gl.tex_image(target, 0, InternalFormat::Rgba, 0, Image::new(1, 1, PixelFormat::Rgba, &red))?;
    gl.enable(Capability::Texture2D);
    let mut point = gl.begin(Mode::Points);
    point.vertex([0.0; 2]);
    std::mem::forget(point);
    gl.delete_textures(&[7]);
    gl.begin(Mode::Points).end();
    assert_eq!(gl.picture()?, red);
    Ok(())
}

#[test]
fn only_the_call_past_the_nesting_limit_is_skipped() -> Result<()> {
    let mut gl = Context::new(128, 1)?;
    gl.ortho(0.0, 128.0, 0.0, 1.0, -1.0, 1.0)?;
    for name in 1..=100 {
        gl.new_list(name, ListMode::Compile)?;
        gl.call_list(name - 1)?;
        gl.rect(name as f32, 0.0, name as f32 + 1.0, 1.0);
        gl.end_list()?;
    }
    gl.clear(Buffers::COLOR);
    gl.call_list(100)?;
    let pixels = gl.pixels().as_chunks::<4>().0;
    let drawn: Vec<_> = (0..128).filter(|&x| pixels[x] != [0; 4]).collect();
    assert_eq!(drawn, Vec::from_iter(37..=100));
    Ok(())
}

#[test]
fn the_t_coordinate_selects_the_mipmap_level_of_a_single_row() -> Result<()> {
    let (mut gl, target) = (Context::new(16, 16)?, TextureTarget::Texture2D);
    for level in 0..5 {
        let texels = [50 * level as u8; 16];
        let image = Image::new(16 >> level, 1, PixelFormat::Luminance, &texels);
        gl.tex_image(target, level, InternalFormat::Rgb, 0, image)?;
    }
    gl.enable(Capability::Texture2D);
    gl.tex_parameter(target, TexParameter::MinFilter(MinFilter::NearestMipmapNearest))?;
    gl.tex_parameter(target, TexParameter::WrapT(Wrap::ClampToEdge))?;
    // t changes by 8 texels per pixel, which selects level 3.
    let vertices = UNIT_SQUARE.map(|[x, y]| T2fV3f {
        tex_coord: [x, 128.0 * y],
        position: [2.0 * x - 1.0, 2.0 * y - 1.0, 0.0],
    });
    gl.interleaved_arrays(&vertices).draw_arrays(Mode::Quads, ..)?;
    assert_eq!(gl.pixels(), [150, 150, 150, 255].repeat(256));
    Ok(())
}

#[test]
fn a_ground_plane_of_two_million_units_is_sampled_without_noise() -> Result<()> {
    let (mut gl, target) = (Context::new(512, 512)?, TextureTarget::Texture2D);
    // Red and green hold the texel's own column and row.
    let texels: Vec<_> = (0..65536_u32).map(u32::to_le_bytes).collect();
    let image = Image::new(256, 256, PixelFormat::Rgba, &texels);
    gl.tex_image(target, 0, InternalFormat::Rgb, 0, image)?;
    gl.tex_parameter(target, TexParameter::MinFilter(MinFilter::Nearest))?;
    gl.tex_parameter(target, TexParameter::MagFilter(MagFilter::Nearest))?;
    gl.enable(Capability::Texture2D);
    gl.frustum(-0.06, 0.06, -0.06, 0.06, 0.1, 4e6)?;
    gl.rotate(10.0, 0.0, 1.0, 0.0);
    let vertices = UNIT_SQUARE.map(|vertex| {
        let [x, z] = vertex.map(|value| 2e6 * value - 1e6);
        T2fV3f { tex_coord: [x, z], position: [x, -1.0, z] }
    });
    gl.interleaved_arrays(&vertices).draw_arrays(Mode::Quads, ..)?;

    // The coordinates are linear along a row, so their second differences are pure noise.
    let nearest_rows = gl.pixels().as_chunks::<4>().0[412 * 512..].chunks(512);
    let mut square_sum = 0.0;
    for [left, center, right] in nearest_rows.flat_map(<[_]>::array_windows) {
        assert!(center[3] == 255, "the plane does not cover the bottom rows");
        for axis in 0..2 {
            let difference = left[axis].wrapping_add(right[axis]).wrapping_sub(center[axis] << 1);
            square_sum += f64::from(difference.cast_signed()).powi(2);
        }
    }
    // Quantization alone gives 0.3.
    let noise = (square_sum / (100.0 * 510.0 * 2.0 * 6.0)).sqrt();
    assert!((0.1..1.0).contains(&noise), "the RMS error is {noise} texels");
    Ok(())
}

#[test]
fn a_list_that_draws_and_calls_itself_twice_stops_early() -> Result<()> {
    let mut gl = Context::new(1, 1)?;
    gl.new_list(1, ListMode::Compile)?;
    gl.rect(-1.0, -1.0, 1.0, 1.0);
    gl.call_lists(&[1, 1])?;
    gl.end_list()?;
    let query = gl.gen_query();
    gl.begin_query(query)?;
    assert_eq!(gl.call_list(1).unwrap_err().kind(), ErrorKind::OutOfMemory);
    gl.end_query()?;
    assert!((64..20_000).contains(&gl.get_query_result(query)?));
    Ok(())
}
