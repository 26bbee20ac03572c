use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    #[interleaved(skip)]
    id: u16,
    color: [u8; 4],
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
