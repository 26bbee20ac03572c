use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    #[vertex(normalized)]
    weights: [u32; 4],
}

fn main() {
    let _ = Vertex::INPUTS;
}
