use gl_runtime::{Attribute, Interleaved};

#[derive(Attribute)]
#[repr(C)]
struct Point<T> {
    xy: [f32; 2],
    z: T,
}

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: Point<i32>,
}

fn main() {
    let _ = Vertex::FORMAT;
}
