use gl_runtime::Interleaved;

type Packed = u32;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    uv: [f32; 2],
    color: Packed,
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
