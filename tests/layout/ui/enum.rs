use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
enum Vertex {
    Flat([f32; 2]),
    Solid([f32; 3]),
}

fn main() {
    let _ = Vertex::FORMAT;
}
