use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    bgra: [u8; 4],
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
