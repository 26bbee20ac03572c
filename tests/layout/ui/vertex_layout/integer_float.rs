use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    #[vertex(integer)]
    joints: [f32; 4],
}

fn main() {
    let _ = Vertex::INPUTS;
}
