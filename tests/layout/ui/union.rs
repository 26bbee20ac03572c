use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
union Vertex {
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
