use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C, packed)]
struct Vertex {
    id: u8,
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::INPUTS;
}
