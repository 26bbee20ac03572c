use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    color: [u8; 4],
    position: glam::Vec3A,
}

fn main() {
    let _ = Vertex::FORMAT;
}
