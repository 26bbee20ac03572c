use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    #[interleaved(format = V3F)]
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
