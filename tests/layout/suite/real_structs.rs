//! Layouts that public Rust programs declare. Each derives `VertexLayout` unchanged.

use crate::assert_inputs;
use gl_runtime::{Attribute, VertexLayout};

#[test]
fn meshes() {
    assert_inputs!({ position: [f32; 3], tex_coords: [f32; 2], normal: [f32; 3] }
        "F32x3 position, F32x2 tex_coord, F32x3 normal");
    assert_inputs!({
        position: [f32; 3], tex_coords: [f32; 2], normal: [f32; 3], tangent: [f32; 3], bitangent: [f32; 3]
    } "F32x3 position, F32x2 tex_coord, F32x3 normal, F32x3, F32x3");
    assert_inputs!({ position: [f32; 2], color: [f32; 3] } "F32x2 position, F32x3 color");
    assert_inputs!({
        position: [f32; 3], normal: [f32; 3], tex_coords_0: [f32; 2], tex_coords_1: [f32; 2],
        tangent: [f32; 4], weights: [f32; 4], joints: [u32; 4], colors: [f32; 4]
    } "F32x3 position, F32x3 normal, F32x2 tex_coord, F32x2, F32x4, F32x4, U32x4, F32x4 color");
    assert_inputs!({ position: [f32; 3], texcoord: [f32; 2], color: [f32; 3], normal: [f32; 3] }
        "F32x3 position, F32x2 tex_coord, F32x3 color, F32x3 normal");
    assert_inputs!({ position: [f32; 2], normal: [f32; 3], color: [f32; 4], tex_coords: [f32; 2] }
        "F32x2 position, F32x3 normal, F32x4 color, F32x2 tex_coord");
    assert_inputs!({ position: [f32; 3], offset: [f32; 2], texture_coordinates: [f32; 2] }
        "F32x3 position, F32x2, F32x2 tex_coord");
}

#[test]
fn skinned_meshes() {
    assert_inputs!({ position: [f32; 3], normals: [f32; 3], joints: [u32; 4], weights: [f32; 4] }
        "F32x3 position, F32x3 normal, U32x4, F32x4");
    assert_inputs!({ pos: [f32; 3], normal: [f32; 3], uv: [f32; 2], joints: [u16; 4], weights: [f32; 4] }
        "F32x3 position, F32x3 normal, F32x2 tex_coord, U16x4, F32x4");
    assert_inputs!({ position: [f32; 3], normal: [f32; 3], uv: [f32; 2], joints: [u8; 4], weights: [f32; 4] }
        "F32x3 position, F32x3 normal, F32x2 tex_coord, U8x4, F32x4");
    assert_inputs!({
        position: [f32; 3], normal: [f32; 3], uv: [f32; 2], joint_indices: [u32; 4], joint_weights: [f32; 4]
    } "F32x3 position, F32x3 normal, F32x2 tex_coord, U32x4, F32x4");
}

#[test]
fn user_interfaces_and_text() {
    assert_inputs!({ pos: [f32; 2], uv: [f32; 2], col: [u8; 4] }
        "F32x2 position, F32x2 tex_coord, U8x4 normalized color");
    assert_inputs!({ pos: [f32; 2], uv: [f32; 2], col: u32 } "F32x2 position, F32x2 tex_coord, U32x1");
    assert_inputs!({ position: [f32; 3], uv: [f32; 2], metadata: i32, color: [f32; 3] }
        "F32x3 position, F32x2 tex_coord, I32x1, F32x3 color");
    assert_inputs!({ position: [f32; 3], color: [f32; 4], rect: [f32; 4], border_color: [f32; 4] }
        "F32x3 position, F32x4 color, F32x4, F32x4");
    assert_inputs!({ position: [f32; 2], uv: [f32; 2], fg_color: [f32; 4], bg_color: [f32; 4] }
        "F32x2 position, F32x2 tex_coord, F32x4, F32x4");
    assert_inputs!({ x: f32, y: f32, u: f32, v: f32, r: f32, g: f32, b: f32, a: f32 }
        "F32x1, F32x1, F32x1, F32x1, F32x1, F32x1, F32x1, F32x1");
    assert_inputs!({ screen_position: [f32; 2], canvas_position: [f32; 2] } "F32x2, F32x2");
}

#[test]
fn voxels_and_terrain() {
    assert_inputs!(#[repr(packed)] { position: [f32; 3], normal: [f32; 3], uv: [f32; 2], tex_index: u32 }
        "F32x3 position, F32x3 normal, F32x2 tex_coord, U32x1");
    assert_inputs!({ data0: u32, data1: u32 } "U32x1, U32x1");
    assert_inputs!({ x: f32, y: f32, z: f32 } "F32x1, F32x1, F32x1");
    assert_inputs!({ position: [f32; 3], tex_coords: [f32; 2], normals: i32 }
        "F32x3 position, F32x2 tex_coord, I32x1");
    assert_inputs!({ data: u32, normal: [i32; 3] } "U32x1, I32x3 normal");
    assert_inputs!({ pos: [f32; 3], texture_id: u32 } "F32x3 position, U32x1");
    assert_inputs!({ position: [f32; 3], tex_coords: [f32; 2], block_type: u32 }
        "F32x3 position, F32x2 tex_coord, U32x1");
    assert_inputs!({ position: [i16; 2], offsets: [i8; 4] } "I16x2 position, I8x4");
}

#[test]
fn instances() {
    assert_inputs!({ position: [f32; 3], light: [f32; 4], rotation_index: u32 }
        "F32x3 position, F32x4, U32x1");
    assert_inputs!({ model: [[f32; 4]; 4], normal: [[f32; 3]; 3] }
        "F32x4, F32x4, F32x4, F32x4, F32x3, F32x3, F32x3");
    assert_inputs!({ transform: [f32; 3] } "F32x3");
    assert_inputs!({ world_matrix: [[f32; 4]; 4] } "F32x4, F32x4, F32x4, F32x4");
    assert_inputs!({
        position_size: [f32; 4], rotation: [f32; 2], uv_min: [f32; 2], uv_max: [f32; 2], color: [f32; 4]
    } "F32x4, F32x2, F32x2, F32x2, F32x4 color");
    assert_inputs!({
        position: [f32; 2], size: [f32; 2], rotation: f32, color: [u8; 4], uv_min: [f32; 2],
        uv_size: [f32; 2], z_norm: f32, _pad: f32
    } "F32x2 position, F32x2, F32x1, U8x4 normalized color, F32x2, F32x2, F32x1");
    assert_inputs!({
        world_pos: [f32; 3], width: f32, height: f32, frame: u32, frames_x: u32, frames_y: u32,
        anchor_y: f32, fullbright: u32, selection_highlight: u32, _pad1: f32
    } "F32x3, F32x1, F32x1, U32x1, U32x1, U32x1, F32x1, U32x1, U32x1");
}

#[test]
fn programs_with_their_own_vector_types() {
    #[derive(Attribute)]
    #[repr(C)]
    struct Vec2 {
        x: f32,
        y: f32,
    }
    #[derive(Attribute)]
    #[repr(C)]
    struct Vec4(f32, f32, f32, f32);

    assert_inputs!({ pos: Vec2, uv: Vec2 } "F32x2 position, F32x2 tex_coord");
    assert_inputs!({ mask: Vec4, flip_v: f32, flip_h: f32, _padding: [f32; 2] } "F32x4, F32x1, F32x1");

    #[derive(VertexLayout)]
    #[repr(C)]
    struct Tuple(Vec4, Vec4);
    assert_eq!(crate::format_inputs::<Tuple>(), "F32x4, F32x4");
}

#[test]
#[cfg(feature = "libraries")]
fn programs_that_use_glam() {
    assert_inputs!({ position: glam::Vec3, color: glam::Vec3 } "F32x3 position, F32x3 color");
    assert_inputs!({ position: glam::Vec3, colour: [u8; 4] } "F32x3 position, U8x4 normalized color");
}
