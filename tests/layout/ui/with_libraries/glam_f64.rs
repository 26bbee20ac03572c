use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: glam::DVec3,
}

fn main() {
    let _ = Vertex::FORMAT;
}
