use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    model: [[f32; 4]; 4],
    #[vertex(location = 2)]
    id: u32,
}

fn main() {
    let _ = Vertex::INPUTS;
}
