use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    #[vertex(instance)]
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::INPUTS;
}
