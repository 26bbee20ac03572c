use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    #[interleaved(skip)]
    flag: u8,
}

fn main() {
    let _ = Vertex::FORMAT;
}
