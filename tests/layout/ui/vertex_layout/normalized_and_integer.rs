use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    #[vertex(normalized, integer)]
    weights: [u8; 4],
}

fn main() {
    let _ = Vertex::INPUTS;
}
