use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    index: u64,
}

fn main() {
    let _ = Vertex::INPUTS;
}
