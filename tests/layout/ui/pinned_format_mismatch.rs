use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[interleaved(format = T2F_C3F_V3F)]
#[repr(C)]
struct Vertex {
    uv: [f32; 2],
    normal: [f32; 3],
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
