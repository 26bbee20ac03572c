use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex;

fn main() {
    let _ = Vertex::FORMAT;
}
