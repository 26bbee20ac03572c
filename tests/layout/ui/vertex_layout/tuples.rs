use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    id: u32,
    position: (f32, f32, f32),
    tex_coords: (f32, f32),
}

fn main() {
    let _ = Vertex::INPUTS;
}
