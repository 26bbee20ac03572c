use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    uv: [f32; 2],
    #[interleaved(skip)]
    id: u32,
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
