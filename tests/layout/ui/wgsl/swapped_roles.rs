use gl_runtime::{VertexLayout, check_wgsl};

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    normal: [f32; 3],
    position: [f32; 3],
}

check_wgsl!("mesh.wgsl", "vs_main", Vertex);

fn main() {}
