use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    uv: [f32; 4],
    normal: [f32; 3],
    position: [f32; 4],
}

fn main() {
    let _ = Vertex::FORMAT;
}
