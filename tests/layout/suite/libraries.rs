//! The types of glam, half, nalgebra, mint and rgb as fields.

use crate::{assert_inputs, assert_layout};
use gl_runtime::{Interleaved, VertexLayout, vertex_bytes};

macro_rules! check {
    ($format:ident $stride:literal $($field:ident: $type:ty),*) => {{
        #[derive(Interleaved)]
        #[repr(C)]
        struct Vertex { $($field: $type),* }
        assert_layout!(Vertex, $format, $stride, [$($field),*]);
    }};
}

#[test]
fn glam() {
    use glam::{U8Vec4, Vec2, Vec3, Vec3A, Vec4};
    check!(T2F_C4UB_V3F 24 uv: Vec2, color: U8Vec4, position: Vec3);
    check!(T4F_V4F 32 uv: Vec4, position: Vec4);
    check!(V3F 16 position: Vec3A);
}

#[test]
fn a_last_vec3a_widens_the_stride() {
    #[derive(Interleaved)]
    #[repr(C)]
    struct Vertex {
        #[interleaved(skip)]
        id: [u32; 3],
        color: [u8; 4],
        position: glam::Vec3A,
    }
    assert_layout!(Vertex, C4UB_V3F, 32, [color, position]);
}

#[test]
fn nalgebra() {
    use nalgebra::{Point3, Unit, Vector2, Vector3, Vector4};
    check!(T2F_N3F_V3F 32 uv: Vector2<f32>, normal: Unit<Vector3<f32>>, position: Point3<f32>);
    check!(C4UB_V2F 12 color: Vector4<u8>, position: Vector2<f32>);
}

#[test]
fn mint() {
    use mint::{Point2, Point3, Vector2, Vector3, Vector4};
    check!(T2F_N3F_V3F 32 uv: Point2<f32>, normal: Vector3<f32>, position: Point3<f32>);
    check!(C4UB_V2F 12 color: Vector4<u8>, position: Vector2<f32>);
}

#[test]
fn rgb() {
    check!(C3F_V3F 24 color: rgb::Rgb<f32>, position: [f32; 3]);
    check!(C4UB_V3F 16 color: rgb::RGBA8, position: [f32; 3]);
}

#[test]
fn components_are_in_the_order_that_opengl_reads() {
    #[derive(Interleaved)]
    #[repr(C)]
    struct Vertex {
        uv: mint::Point2<f32>,
        color: rgb::Rgba<f32>,
        normal: nalgebra::Vector3<f32>,
        position: glam::Vec3,
    }
    let vertices = [Vertex {
        uv: mint::Point2 { x: 0.0, y: 1.0 },
        color: rgb::Rgba { r: 2.0, g: 3.0, b: 4.0, a: 5.0 },
        normal: nalgebra::Vector3::new(6.0, 7.0, 8.0),
        position: glam::Vec3::new(9.0, 10.0, 11.0),
    }];
    let expected: [f32; 12] = std::array::from_fn(|index| index as f32);
    assert_eq!(vertex_bytes(&vertices), bytemuck::bytes_of(&expected));
}

#[test]
fn integer_vectors_matrices_and_halves() {
    use glam::*;
    assert_inputs!({ a: Mat4, b: Mat3A, c: Mat2, d: Quat, e: Mat3, f: IVec3 }
        "F32x4, F32x4, F32x4, F32x4, F32x3, F32x3, F32x3, F32x2, F32x2, F32x4, F32x3, F32x3, F32x3, I32x3");
    assert_inputs!({ a: UVec2, b: I16Vec4, c: U16Vec2, d: I8Vec2, e: U8Vec2 }
        "U32x2, I16x4, U16x2, I8x2, U8x2");
    assert_inputs!({
        a: nalgebra::Matrix3x2<f32>, b: nalgebra::Vector4<u16>, c: nalgebra::RowVector3<i32>,
        d: nalgebra::UnitQuaternion<f32>
    } "F32x3, F32x3, U16x4, I32x3, F32x4");
    assert_inputs!({ a: mint::ColumnMatrix2x3<f32>, b: mint::Vector2<i16>, c: mint::Quaternion<f32> }
        "F32x2, F32x2, F32x2, I16x2, F32x4");
    assert_inputs!({ position: [half::f16; 4], uv: [half::f16; 2], color: rgb::RGBA8 }
        "F16x4 position, F16x2 tex_coord, U8x4 normalized color");
}

#[test]
fn each_matrix_input_holds_a_column() {
    #[derive(VertexLayout)]
    #[repr(C)]
    struct Instance(glam::Mat3A, nalgebra::Matrix3x2<f32>, mint::ColumnMatrix3x2<f32>);

    let columns = [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0], [7.0, 8.0, 9.0]];
    let instances = [Instance(
        glam::Mat3A::from_cols_array_2d(&columns),
        nalgebra::Matrix3x2::new(1.0, 4.0, 2.0, 5.0, 3.0, 6.0),
        mint::ColumnMatrix3x2 { x: columns[0].into(), y: columns[1].into() },
    )];
    assert_eq!(Instance::INPUTS.len(), 7);
    for input in Instance::INPUTS {
        let expected = bytemuck::bytes_of(&columns[usize::from(input.column.unwrap())]);
        assert_eq!(&vertex_bytes(&instances)[input.offset..][..input.size()], expected);
    }
}
