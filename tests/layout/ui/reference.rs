use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: &'static [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
