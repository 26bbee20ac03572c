use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex<T> {
    position: [T; 3],
}

fn main() {
    let _ = Vertex::<f32>::FORMAT;
}
