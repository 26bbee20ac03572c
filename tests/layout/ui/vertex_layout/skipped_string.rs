use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    #[vertex(skip)]
    name: String,
}

fn main() {
    let _ = Vertex::INPUTS;
}
