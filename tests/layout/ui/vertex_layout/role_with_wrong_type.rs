use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    #[vertex(color)]
    packed: u32,
}

fn main() {
    let _ = Vertex::INPUTS;
}
