//! In the software renderer, a `VertexLayout` draws the same bytes as
//! an `Interleaved` struct of the same values.

use gl_runtime::vertex::{T2fC4fN3fV3f, T2fC4ubV3f};
use gl_runtime::*;

const SIZE: u32 = 96;

/// Draws lit, textured triangles from the arrays that `bind_and_draw` binds.
fn render(bind_and_draw: impl FnOnce(&mut Context) -> Result<()>) -> Vec<u8> {
    let mut gl = Context::new(SIZE, SIZE).unwrap();
    let texels: Vec<_> = (0..64).map(|index| 255 - (index * 37 % 160) as u8).collect();
    let (target, image) = (TextureTarget::Texture2D, Image::new(4, 4, PixelFormat::Rgba, &texels));
    gl.tex_image(target, 0, InternalFormat::Rgba, 0, image).unwrap();
    gl.tex_parameter(target, TexParameter::MinFilter(MinFilter::Linear)).unwrap();
    use Capability::*;
    for capability in [Lighting, Light0, ColorMaterial, Texture2D, DepthTest] {
        gl.enable(capability);
    }
    gl.clear(Buffers::COLOR | Buffers::DEPTH);
    bind_and_draw(&mut gl).unwrap();
    let pixels = gl.pixels().to_vec();
    assert!(pixels.chunks(4).filter(|pixel| pixel[..3] != [0; 3]).count() > 4000);
    pixels
}

/// Values that are multiples of 1/64, so that every component type holds them exactly.
fn generate_vertices() -> Vec<T2fC4fN3fV3f> {
    let mut random = fastrand::Rng::with_seed(14);
    let mut generate = |min: i8| f32::from(random.i8(min..64)) / 64.0;
    let generate_vertex = |_| T2fC4fN3fV3f {
        tex_coord: [-64; 2].map(&mut generate),
        color: [16; 4].map(&mut generate),
        normal: [-32, -32, 16].map(&mut generate),
        position: [-64; 3].map(&mut generate),
    };
    (0..150).map(generate_vertex).collect()
}

#[test]
fn a_position_first_struct_matches_its_interleaved_twin() {
    #[derive(VertexLayout)]
    #[repr(C)]
    struct Vertex {
        position: [f32; 3],
        normal: [f32; 3],
        joints: [u16; 4],
        color: [f32; 4],
        uv: [f32; 2],
    }
    let twins = generate_vertices();
    let convert = |&T2fC4fN3fV3f { tex_coord: uv, color, normal, position }: &_| Vertex {
        position,
        normal,
        joints: [0xEEEE; 4],
        color,
        uv,
    };
    let vertices: Vec<_> = twins.iter().map(convert).collect();
    let indices: Vec<_> = (0..300_u16).map(|index| index * 7 % 150).collect();

    let expected = render(|gl| gl.interleaved_arrays(&twins).draw_arrays(Mode::Triangles, ..));
    assert!(render(|gl| gl.layout_arrays(&vertices).draw_arrays(Mode::Triangles, ..)) == expected);
    assert!(render(|gl| gl.layout_arrays(&twins).draw_arrays(Mode::Triangles, ..)) == expected);

    let expected =
        render(|gl| gl.interleaved_arrays(&twins).draw_elements(Mode::Triangles, &indices));
    assert!(
        render(|gl| gl.layout_arrays(&vertices).draw_elements(Mode::Triangles, &indices))
            == expected
    );
}

#[test]
fn integer_and_normalized_fields_match_their_float_values() {
    #[derive(VertexLayout)]
    #[repr(C)]
    struct Vertex {
        position: [i8; 4],
        #[vertex(normalized)]
        uv: [u16; 2],
        color: [u8; 4],
    }
    let quantize = |vertex: T2fC4fN3fV3f| {
        let [x, y, z] = vertex.position.map(|value| (value * 64.0) as i8);
        let uv = vertex.tex_coord.map(|value| (value.abs() * 65535.0) as u16);
        Vertex {
            position: [x, y, z, 1],
            uv,
            color: vertex.color.map(|value| (value * 255.0) as u8),
        }
    };
    let vertices: Vec<_> = generate_vertices().into_iter().map(quantize).collect();
    let expand = |&Vertex { position: [x, y, z, _], uv, color }: &_| T2fC4ubV3f {
        tex_coord: uv.map(|value| f32::from(value) / 65535.0),
        color,
        position: [x, y, z].map(f32::from),
    };
    let twins: Vec<_> = vertices.iter().map(expand).collect();
    let draw_scaled = |mut arrays: Arrays| {
        arrays.enable(Capability::Normalize);
        arrays.scale(1.0 / 64.0, 1.0 / 64.0, 1.0 / 64.0);
        arrays.draw_arrays(Mode::Triangles, ..)
    };
    let expected = render(|gl| draw_scaled(gl.interleaved_arrays(&twins)));
    assert!(render(|gl| draw_scaled(gl.layout_arrays(&vertices))) == expected);
}

#[test]
fn half_fields_match_their_float_values() {
    use half::f16;
    #[derive(VertexLayout)]
    #[repr(C)]
    struct Vertex {
        position: [f16; 4],
        normal: [f16; 4],
        color: [f16; 4],
        uv: [f16; 2],
    }
    let twins = generate_vertices();
    let extend = |[x, y, z]: [f32; 3]| [x, y, z, 1.0].map(f16::from_f32);
    let convert = |twin: &T2fC4fN3fV3f| Vertex {
        position: extend(twin.position),
        normal: extend(twin.normal),
        color: twin.color.map(f16::from_f32),
        uv: twin.tex_coord.map(f16::from_f32),
    };
    let vertices: Vec<_> = twins.iter().map(convert).collect();
    let expected = render(|gl| gl.interleaved_arrays(&twins).draw_arrays(Mode::Triangles, ..));
    assert!(render(|gl| gl.layout_arrays(&vertices).draw_arrays(Mode::Triangles, ..)) == expected);
}
