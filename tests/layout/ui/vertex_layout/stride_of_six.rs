use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [i16; 2],
    id: u16,
}

fn main() {
    let _ = Vertex::INPUTS;
}
