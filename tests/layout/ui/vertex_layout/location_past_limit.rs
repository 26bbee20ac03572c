use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    #[vertex(location = 16)]
    id: u32,
}

fn main() {
    let _ = Vertex::INPUTS;
}
