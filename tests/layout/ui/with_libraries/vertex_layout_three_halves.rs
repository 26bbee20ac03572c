use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [half::f16; 3],
}

fn main() {
    let _ = Vertex::INPUTS;
}
