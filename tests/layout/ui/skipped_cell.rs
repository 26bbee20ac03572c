use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    #[interleaved(skip)]
    hits: std::cell::Cell<u32>,
}

fn main() {
    let _ = Vertex::FORMAT;
}
