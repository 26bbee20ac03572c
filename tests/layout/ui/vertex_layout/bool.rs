use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    is_visible: bool,
}

fn main() {
    let _ = Vertex::INPUTS;
}
