use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    rotation: [[i16; 3]; 2],
}

fn main() {
    let _ = Vertex::INPUTS;
}
