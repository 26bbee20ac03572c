use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C, align(16))]
struct Vertex {
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::INPUTS;
}
