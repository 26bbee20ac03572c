use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[interleaved(format = T2F_C4B_V3F)]
#[repr(C)]
struct Vertex {
    uv: [f32; 2],
    color: [u8; 4],
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
