use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    cell: (i16, i16),
}

fn main() {
    let _ = Vertex::INPUTS;
}
