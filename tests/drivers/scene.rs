//! A lit, textured triangle in which every component of every attribute is visible, and its image by
//! the software renderer.

use crate::cases::{Case, Values, Visitor, visit_all};
use gl_layout::images::assert_image_near;
use gl_runtime::*;

pub const SIZE: u32 = 64;

/// The maximum difference of a channel between renderers, whose filters round differently.
pub const TOLERANCE: u8 = 2;

/// The normals are short so that no lit color exceeds 1, which Mesa's OpenGL ES 1 doesn't clamp.
pub const VERTEX_VALUES: [Values; 3] = [
    [[0.3, 0.3, 0.1, 1.1], [0.9, 0.4, 0.3, 1.0], [0.5, 0.0, 0.6, 0.0], [-0.83, -0.71, 0.31, 1.13]],
    [[0.6, 0.3, 0.2, 0.9], [0.3, 0.9, 0.4, 0.7], [0.0, 0.5, 0.6, 0.0], [0.79, -0.57, -0.23, 0.97]],
    [[0.4, 0.7, 0.3, 1.2], [0.4, 0.3, 0.9, 0.4], [-0.5, 0.0, 0.6, 0.0], [0.11, 0.87, 0.17, 1.29]],
];

/// For positions and texture coordinates alike. It brings the third component into view.
pub const SHEAR: [[f32; 4]; 4] =
    [[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.25, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]];

/// The direction of a white light. OpenGL's own ambient light adds 0.2.
pub const LIGHT: [f32; 4] = [0.48, 0.6, 0.64, 0.0];

/// A texture of 2x2, in which red grows with s and green with t.
pub const TEXELS: [[u8; 4]; 4] =
    [[102, 102, 255, 255], [255, 102, 255, 255], [102, 255, 255, 255], [255, 255, 255, 255]];

pub fn create_vertices<V: Case>() -> [V; 3] {
    VERTEX_VALUES.map(V::new)
}

/// RGBA rows from the top down.
fn render_in_software<V: Case>(vertices: &[V]) -> Result<Vec<u8>> {
    let mut gl = Context::new(SIZE, SIZE)?;
    for mode in [MatrixMode::Projection, MatrixMode::Texture] {
        gl.matrix_mode(mode);
        gl.load_matrix(SHEAR);
    }
    gl.light(0, LightParameter::Position(LIGHT))?;
    let target = TextureTarget::Texture2D;
    let texels = Image::new(2, 2, PixelFormat::Rgba, TEXELS.as_flattened());
    gl.tex_image(target, 0, InternalFormat::Rgba, 0, texels)?;
    gl.tex_parameter(target, TexParameter::MinFilter(MinFilter::Linear))?;
    gl.tex_parameter(target, TexParameter::WrapS(Wrap::ClampToEdge))?;
    gl.tex_parameter(target, TexParameter::WrapT(Wrap::ClampToEdge))?;
    for capability in
        [Capability::Lighting, Capability::Light0, Capability::ColorMaterial, Capability::Texture2D]
    {
        gl.enable(capability);
    }
    gl.clear(Buffers::COLOR);
    gl.interleaved_arrays(vertices).draw_arrays(Mode::Triangles, ..)?;
    Ok(gl.pixels().to_vec())
}

fn compute_max_difference(a: &[u8], b: &[u8]) -> u8 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

/// Asserts that an image, from the top down, is the software renderer's of [`create_vertices`].
pub fn assert_matches_software<V: Case>(description: &str, image: &[u8]) {
    let expected = render_in_software(&create_vertices::<V>()).unwrap();
    println!("{description}, {}: {}", V::STRUCT_NAME, compute_max_difference(image, &expected));
    assert_image_near(SIZE, expected.as_chunks().0, image.as_chunks().0, TOLERANCE);
}

/// Reorders OpenGL's rows from the top down.
pub fn flip_rows(image: &[u8]) -> Vec<u8> {
    image.rchunks(4 * SIZE as usize).flatten().copied().collect()
}

#[test]
fn every_component_affects_the_image() {
    struct Change;
    impl Visitor for Change {
        fn visit<V: Case>(&mut self) {
            let expected = render_in_software(&create_vertices::<V>()).unwrap();
            for attribute in V::ATTRIBUTES {
                for component in 0..attribute.components.into() {
                    let changed = VERTEX_VALUES.map(|mut values| {
                        values[attribute.role as usize][component] -= 0.25;
                        V::new(values)
                    });
                    let difference =
                        compute_max_difference(&render_in_software(&changed).unwrap(), &expected);
                    assert!(
                        difference > 2 * TOLERANCE,
                        "{} {attribute:?} {component}",
                        V::STRUCT_NAME
                    );
                }
            }
        }
    }
    visit_all(&mut Change);
}
