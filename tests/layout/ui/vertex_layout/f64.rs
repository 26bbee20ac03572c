use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f64; 2],
}

fn main() {
    let _ = Vertex::INPUTS;
}
