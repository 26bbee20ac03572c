use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    #[interleaved(color, normal)]
    both: [f32; 3],
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
