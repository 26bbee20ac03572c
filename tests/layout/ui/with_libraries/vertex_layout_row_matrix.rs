use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    model: mint::RowMatrix4<f32>,
}

fn main() {
    let _ = Vertex::INPUTS;
}
