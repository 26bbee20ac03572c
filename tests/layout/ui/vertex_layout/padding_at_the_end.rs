use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    id: u16,
}

fn main() {
    let _ = Vertex::INPUTS;
}
