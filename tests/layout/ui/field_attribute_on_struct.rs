use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[interleaved(position)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
