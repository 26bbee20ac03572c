use gl_runtime::{Attribute, Interleaved};

#[derive(Attribute)]
#[repr(C, align(8))]
struct Wide([f32; 2]);

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    color: [u8; 4],
    position: Wide,
}

fn main() {
    let _ = Vertex::FORMAT;
}
