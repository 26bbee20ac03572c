use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    nromal: [f32; 3],
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
