use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
#[vertex(location = 4)]
struct Vertex {
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::INPUTS;
}
