use gl_runtime::{Attribute, Interleaved};

#[derive(Attribute)]
#[repr(C)]
struct Point {
    xy: [f32; 2],
    visible: bool,
}

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: Point,
}

fn main() {
    let _ = Vertex::FORMAT;
}
