use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    color: rgb::Bgra<u8>,
}

fn main() {
    let _ = Vertex::INPUTS;
}
