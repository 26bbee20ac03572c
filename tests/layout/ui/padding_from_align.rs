use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C, align(16))]
struct Vertex {
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
