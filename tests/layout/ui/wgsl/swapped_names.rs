use gl_runtime::{VertexLayout, check_wgsl};

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    weights: [f32; 4],
    joints: [u32; 4],
}

check_wgsl!("mesh.wgsl", "vs_skinned", Vertex);

fn main() {}
