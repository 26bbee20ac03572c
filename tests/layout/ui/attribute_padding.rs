use gl_runtime::{Attribute, Interleaved};

#[derive(Attribute)]
#[repr(C, align(16))]
struct Point([f32; 3]);

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: Point,
}

fn main() {
    let _ = Vertex::FORMAT;
}
