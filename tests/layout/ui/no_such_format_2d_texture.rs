use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    uv: [f32; 2],
    position: [f32; 2],
}

fn main() {
    let _ = Vertex::FORMAT;
}
