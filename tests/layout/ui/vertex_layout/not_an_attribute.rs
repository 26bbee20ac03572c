use gl_runtime::VertexLayout;

struct Point(f32, f32);

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: Point,
}

fn main() {
    let _ = Vertex::INPUTS;
}
