use gl_runtime::Interleaved;

struct Point {
    x: f32,
    y: f32,
}

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: Point,
}

fn main() {
    let _ = Vertex::FORMAT;
}
