use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: [i16; 2],
}

fn main() {
    let _ = Vertex::FORMAT;
}
