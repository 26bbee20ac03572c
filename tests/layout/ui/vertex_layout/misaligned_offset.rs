use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    id: u16,
    color: [u8; 4],
    layer: u16,
}

fn main() {
    let _ = Vertex::INPUTS;
}
