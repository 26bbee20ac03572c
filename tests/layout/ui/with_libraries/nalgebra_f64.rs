use gl_runtime::Interleaved;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    position: nalgebra::Point3<f64>,
}

fn main() {
    let _ = Vertex::FORMAT;
}
