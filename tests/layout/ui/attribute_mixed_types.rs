use gl_runtime::{Attribute, Interleaved};

#[derive(Attribute)]
#[repr(C)]
struct Point {
    x: f32,
    y: f32,
    layer: u32,
}

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: Point,
}

fn main() {
    let _ = Vertex::FORMAT;
}
