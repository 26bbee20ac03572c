use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: [f64; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
