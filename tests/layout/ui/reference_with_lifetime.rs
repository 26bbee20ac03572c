use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex<'a> {
    position: &'a [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
