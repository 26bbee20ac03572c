use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    #[interleaved(skip)]
    name: String,
}

fn main() {
    let _ = Vertex::FORMAT;
}
