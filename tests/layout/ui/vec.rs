use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: Vec<f32>,
}

fn main() {
    let _ = Vertex::FORMAT;
}
