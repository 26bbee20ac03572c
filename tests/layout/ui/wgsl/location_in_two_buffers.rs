use gl_runtime::{VertexLayout, check_wgsl};

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    normal: [f32; 3],
}

#[derive(VertexLayout)]
#[repr(C)]
#[vertex(instance)]
struct Instance {
    model: [[f32; 2]; 2],
}

check_wgsl!("mesh.wgsl", "vs_main", Vertex, Instance);

fn main() {}
