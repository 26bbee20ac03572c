use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    #[vertex(location = 2)]
    id: u32,
    #[vertex(location = 0)]
    model: [[f32; 4]; 4],
}

fn main() {
    let _ = Vertex::INPUTS;
}
