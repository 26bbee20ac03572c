use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    weight: f32,
}

fn main() {
    let _ = Vertex::FORMAT;
}
