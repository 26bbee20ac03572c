use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    #[vertex(location = "3")]
    id: u32,
}

fn main() {
    let _ = Vertex::INPUTS;
}
