use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    #[vertex(skip, location = 3)]
    id: u32,
}

fn main() {
    let _ = Vertex::INPUTS;
}
