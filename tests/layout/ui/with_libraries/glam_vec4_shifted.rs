use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    uv: [f32; 4],
    color: [f32; 4],
    normal: [f32; 3],
    position: glam::Vec4,
}

fn main() {
    let _ = Vertex::FORMAT;
}
