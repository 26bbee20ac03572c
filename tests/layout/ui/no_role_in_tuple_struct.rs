use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex([f32; 2], [f32; 3]);

fn main() {
    let _ = Vertex::FORMAT;
}
