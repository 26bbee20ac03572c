use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
#[vertex(instance, first_location = 14)]
struct Vertex {
    model: [[f32; 4]; 4],
}

fn main() {
    let _ = Vertex::INPUTS;
}
