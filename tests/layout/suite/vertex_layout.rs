//! The options of `derive(VertexLayout)`.

use crate::{assert_inputs, format_inputs};
use gl_runtime::*;
use std::marker::PhantomData;

fn get_locations<V: VertexLayout>() -> Vec<u32> {
    V::INPUTS.iter().map(|input| input.location).collect()
}

#[test]
fn integers_are_normalized_only_on_request_or_as_a_color_of_four_bytes() {
    assert_inputs!({
        a: u8, #[vertex(normalized)] b: i8, c: [i8; 2], #[vertex(normalized)] d: [u16; 2],
        #[vertex(integer)] e: [i16; 4], f: [u8; 4]
    } "U8x1, I8x1 normalized, I8x2, U16x2 normalized, I16x4, U8x4");
    assert_inputs!({ #[vertex(integer)] color: [u8; 4] } "U8x4 color");
    assert_inputs!({ #[vertex(color)] shade: [u8; 4] } "U8x4 normalized color");
    assert_inputs!({ color: [u16; 4] } "U16x4 color");
}

#[test]
fn a_role_goes_to_the_marked_field_or_else_to_the_first_that_supports_it() {
    assert_inputs!({ color: [u8; 4], tint: [u8; 4] } "U8x4 normalized color, U8x4 normalized");
    assert_inputs!({ pos: [f32; 2], #[vertex(position)] center: [f32; 3] } "F32x2, F32x3 position");
    assert_inputs!({ tex: u32, uv: [f32; 2] } "U32x1, F32x2 tex_coord");
    assert_inputs!({ #[vertex(normal)] color: [f32; 3] } "F32x3 normal");
    assert_inputs!({ #[vertex(normalized)] normal: [i8; 4] } "I8x4 normalized normal");
}

#[test]
fn locations_count_on_from_the_last_that_is_given() {
    const FIRST: u32 = 2;
    #[derive(VertexLayout)]
    #[repr(C)]
    #[vertex(instance)]
    #[vertex(first_location = FIRST + 1)]
    struct Instance {
        a: f32,
        #[vertex(skip)]
        id: u32,
        b: f32,
        #[vertex(location = 12)]
        c: [[f32; 2]; 3],
        d: f32,
        #[vertex(normalized, location = 0)]
        e: [u8; 4],
        f: f32,
    }
    assert_eq!(get_locations::<Instance>(), [3, 4, 12, 13, 14, 15, 0, 1]);
    let columns: Vec<_> =
        Instance::INPUTS[1..6].iter().map(|i| (i.name, i.column, i.offset)).collect();
    assert_eq!(
        columns,
        [
            ("b", None, 8),
            ("c", Some(0), 12),
            ("c", Some(1), 20),
            ("c", Some(2), 28),
            ("d", None, 36)
        ],
    );
    assert_eq!((Instance::STEP_MODE, Instance::ARRAY_STRIDE), (StepMode::Instance, 48));
}

#[test]
fn options_can_come_from_a_macro() {
    macro_rules! declare {
        ($location:expr, $first:literal) => {
            #[derive(VertexLayout)]
            #[repr(C)]
            #[vertex(first_location = $first)]
            struct Vertex(f32, #[vertex(location = $location)] f32);
        };
    }
    declare!(3 * 2, 1);
    assert_eq!(get_locations::<Vertex>(), [1, 6]);
}

#[test]
fn skipped_fields_can_be_anywhere() {
    assert_inputs!({
        #[vertex(skip)] is_selected: bool, _pad0: [u8; 3], position: [f32; 2],
        #[vertex(skip)] marker: PhantomData<String>, #[vertex(skip)] uv: [f32; 2], id: u32
    } "F32x2 position, U32x1");
    assert_inputs!({ #[vertex(integer)] _padded_index: u32 } "U32x1");
}

#[test]
fn a_struct_of_equal_vectors_is_a_matrix() {
    #[derive(Attribute)]
    #[repr(C)]
    struct Matrix {
        x: [f32; 3],
        y: [f32; 3],
    }
    #[derive(Attribute)]
    #[repr(transparent)]
    struct Newtype(Matrix);
    #[derive(Attribute)]
    #[repr(C)]
    struct Sphere {
        center: [f32; 3],
        radius: f32,
    }
    assert_inputs!({ a: Matrix, b: Newtype, c: Sphere } "F32x3, F32x3, F32x3, F32x3, F32x4");
}

#[test]
fn an_interleaved_type_keeps_its_locations_and_its_constants() {
    #[derive(Interleaved)]
    #[repr(C)]
    struct Vertex {
        #[interleaved(skip)]
        id: u32,
        tex_coords_0: [[f32; 2]; 2],
        colors: [f32; 4],
        normals: [f32; 3],
        position: [f32; 4],
    }
    assert_eq!(
        format_inputs::<Vertex>(),
        "F32x4 tex_coord, F32x4 color, F32x3 normal, F32x4 position"
    );
    assert_eq!(get_locations::<Vertex>(), [3, 1, 2, 0]);
    assert_eq!((Vertex::STRIDE, Vertex::ARRAY_STRIDE), (64, 64));
    for attribute in Vertex::ATTRIBUTES {
        assert_eq!(Vertex::ROLE_INPUTS[attribute.role as usize].unwrap().offset, attribute.offset);
    }
}

#[test]
fn vertex_bytes_are_those_of_a_packed_struct() {
    #[derive(VertexLayout)]
    #[repr(C, packed(2))]
    struct Vertex(u32, [u8; 2], i16);
    let bytes = vertex_bytes(&[Vertex(0x0101_0101, [2, 3], -1)]);
    assert_eq!(bytes, [1, 1, 1, 1, 2, 3, 255, 255]);
}
