use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
#[vertex(instance = true)]
struct Vertex {
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::INPUTS;
}
