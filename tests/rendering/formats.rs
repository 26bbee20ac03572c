//! Each of the 14 formats, drawn from a derived struct and by begin and end.

use std::array::from_fn;

use bytemuck::{Pod, cast_slice_mut};
use fastrand::Rng;
use gl_runtime::vertex::*;

use crate::helpers::*;

const VERTEX_COUNT: usize = 36;

/// Lit, textured and blended, through a texture matrix that uses r, so that every number counts.
fn create_scene() -> Context {
    let (mut gl, mut random) = (Context::new(80, 72).unwrap(), Rng::with_seed(1));
    gl.clear(Buffers::COLOR);
    gl.matrix_mode(MatrixMode::Projection);
    gl.perspective(40.0, 1.0, 1.0, 10.0).unwrap();
    gl.matrix_mode(MatrixMode::Texture);
    gl.rotate(40.0, 1.0, 1.0, 0.0);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.translate(-0.7, -0.7, -2.5);
    gl.rotate(20.0, 0.0, 1.0, 0.0);
    use Capability::*;
    [Blend, ColorMaterial, Light0, Lighting, Texture2D].into_iter().for_each(|it| gl.enable(it));
    gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha).unwrap();
    gl.light(0, LightParameter::Position([0.5, 0.5, 0.5, 0.0])).unwrap();

    let (target, texels) = (TextureTarget::Texture2D, [(); 8 * 8 * 3].map(|()| random.u8(100..)));
    gl.tex_image(target, 0, InternalFormat::Rgb, 0, Image::new(8, 8, PixelFormat::Rgb, &texels))
        .unwrap();
    gl.tex_parameter(target, TexParameter::MinFilter(MinFilter::Linear)).unwrap();
    // What a format lacks comes from these.
    gl.color([0.9, 0.8, 0.7, 0.6]);
    gl.normal([0.0, 0.6, 0.8]);
    gl.tex_coord([0.3, 0.4]);
    gl
}

fn render_arrays<V: Interleaved>(vertices: &[V]) -> Vec<[u8; 4]> {
    let mut gl = create_scene();
    gl.interleaved_arrays(vertices).draw_arrays(Mode::Triangles, ..).unwrap();
    gl.get_colors()
}

/// Draws the vertices from a slice that has them backwards.
fn render_indices<V: Interleaved + Copy>(vertices: &[V]) -> Vec<[u8; 4]> {
    let (mut gl, backwards) = (create_scene(), Vec::from_iter(vertices.iter().rev().copied()));
    let indices: Vec<u16> = (0..vertices.len() as u16).rev().collect();
    gl.interleaved_arrays(&backwards).draw_elements(Mode::Triangles, &indices).unwrap();
    gl.get_colors()
}

fn check_format<V: Interleaved + Pod>(
    vertices: [V; VERTEX_COUNT],
    send: impl Fn(&mut Primitive, V),
) {
    let mut gl = create_scene();
    let mut primitive = gl.begin(Mode::Triangles);
    vertices.into_iter().for_each(|vertex| send(&mut primitive, vertex));
    drop(primitive);
    let expected = gl.get_colors();
    assert!(expected.iter().filter(|&&color| color != CLEAR).count() > 500, "little was drawn");
    assert!(render_arrays(&vertices) == expected, "draw_arrays differs from begin and end");
    assert!(render_indices(&vertices) == expected, "draw_elements differs from begin and end");

    for attribute in V::ATTRIBUTES {
        for component in 0..usize::from(attribute.components) {
            let mut changed = vertices;
            for vertex in cast_slice_mut::<V, u8>(&mut changed).chunks_mut(V::STRIDE) {
                let values = &mut vertex[attribute.offset..][..attribute.size()];
                match attribute.scalar {
                    Scalar::U8 => values[component] /= 2,
                    _ => cast_slice_mut::<u8, f32>(values)[component] *= 0.8,
                }
            }
            let role = attribute.role;
            assert!(render_arrays(&changed) != expected, "{role:?}[{component}] has no effect");
        }
    }
}

trait Random {
    fn random(random: &mut Rng) -> Self;
}

/// From 0 to 1, but that a fourth component is at least a half, as it may be a divisor.
impl<const N: usize> Random for [f32; N] {
    fn random(random: &mut Rng) -> Self {
        from_fn(|i| if i == 3 { 0.5 + random.f32() / 2.0 } else { random.f32() })
    }
}

impl Random for [u8; 4] {
    fn random(random: &mut Rng) -> Self {
        from_fn(|_| random.u8(..))
    }
}

macro_rules! formats {
    ($($test:ident: $vertex:ident $($field:ident)*,)*) => {$(
        #[test]
        fn $test() {
            let random = &mut Rng::with_seed(2);
            let vertices = from_fn(|_| {
                $vertex { $($field: Random::random(random),)* position: Random::random(random) }
            });
            check_format(vertices, |primitive, it| _ = primitive$(.$field(it.$field))*.vertex(it.position));
        }
    )*};
}

formats! {
    v2f: V2f,
    v3f: V3f,
    c4ub_v2f: C4ubV2f color,
    c4ub_v3f: C4ubV3f color,
    c3f_v3f: C3fV3f color,
    n3f_v3f: N3fV3f normal,
    c4f_n3f_v3f: C4fN3fV3f color normal,
    t2f_v3f: T2fV3f tex_coord,
    t4f_v4f: T4fV4f tex_coord,
    t2f_c4ub_v3f: T2fC4ubV3f tex_coord color,
    t2f_c3f_v3f: T2fC3fV3f tex_coord color,
    t2f_n3f_v3f: T2fN3fV3f tex_coord normal,
    t2f_c4f_n3f_v3f: T2fC4fN3fV3f tex_coord color normal,
    t4f_c4f_n3f_v4f: T4fC4fN3fV4f tex_coord color normal,
}

#[test]
fn skipped_fields_change_nothing() {
    #[derive(Clone, Copy, Interleaved)]
    #[repr(C)]
    struct Particle {
        #[interleaved(skip)]
        age: f32,
        color: [u8; 4],
        position: [f32; 3],
        #[interleaved(skip)]
        velocity: [f32; 3],
    }

    let random = &mut Rng::with_seed(3);
    let plain: [_; VERTEX_COUNT] =
        from_fn(|_| C4ubV3f { color: Random::random(random), position: Random::random(random) });
    let particles = plain.map(|C4ubV3f { color, position }| Particle {
        age: f32::NAN,
        color,
        position,
        velocity: [f32::NAN; 3],
    });
    assert!(render_arrays(&particles) == render_arrays(&plain));
    assert!(render_indices(&particles) == render_arrays(&plain));
}
