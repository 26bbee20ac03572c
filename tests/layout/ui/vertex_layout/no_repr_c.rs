use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
struct Vertex {
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::INPUTS;
}
