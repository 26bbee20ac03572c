use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    weights: Vec<f32>,
}

fn main() {
    let _ = Vertex::INPUTS;
}
