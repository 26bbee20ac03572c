use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    model: [f32; 16],
}

fn main() {
    let _ = Vertex::INPUTS;
}
