use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    color: [u8; 4],
    position: [f32; 4],
}

fn main() {
    let _ = Vertex::FORMAT;
}
