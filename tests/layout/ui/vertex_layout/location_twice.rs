use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    normal: [f32; 3],
    #[vertex(location = 1)]
    uv: [f32; 2],
}

fn main() {
    let _ = Vertex::INPUTS;
}
