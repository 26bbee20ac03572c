use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: [f32],
}

fn main() {}
