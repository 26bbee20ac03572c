use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    x: f32,
    y: f32,
    z: f32,
}

fn main() {
    let _ = Vertex::FORMAT;
}
