use gl_runtime::{VertexLayout, check_wgsl};

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    #[vertex(normalized)]
    joints: [u8; 4],
    weights: [f32; 4],
}

check_wgsl!("mesh.wgsl", "vs_skinned", Vertex);

fn main() {}
