use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    #[interleaved(skip)]
    flag: u8,
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
