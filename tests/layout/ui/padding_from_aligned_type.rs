use gl_runtime::{Attribute, Interleaved};

#[derive(Attribute)]
#[repr(C, align(16))]
struct Simd([f32; 4]);

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    color: Simd,
    normal: [f32; 3],
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
