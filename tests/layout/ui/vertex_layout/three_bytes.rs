use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    color: [u8; 3],
}

fn main() {
    let _ = Vertex::INPUTS;
}
