use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    #[vertex(skip)]
    id: u32,
}

fn main() {
    let _ = Vertex::INPUTS;
}
