use gl_runtime::{Attribute, Interleaved};

#[derive(Attribute)]
#[repr(C)]
struct Point {
    xyz: glam::Vec3A,
    w: f32,
}

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: Point,
}

fn main() {
    let _ = Vertex::FORMAT;
}
