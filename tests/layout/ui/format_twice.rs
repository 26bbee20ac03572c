use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[interleaved(format = V3F, format = V2F)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
