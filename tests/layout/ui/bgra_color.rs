use gl_runtime::{Attribute, Interleaved};

#[derive(Attribute)]
#[repr(C)]
struct Bgra {
    b: u8,
    g: u8,
    r: u8,
    a: u8,
}

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    color: Bgra,
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
