use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[interleaved(fromat = V3F)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
