use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    #[vertex(color)]
    fill: [u8; 4],
    #[vertex(color)]
    stroke: [u8; 4],
}

fn main() {
    let _ = Vertex::INPUTS;
}
