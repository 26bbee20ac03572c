use gl_runtime::Interleaved;

type Real = f64;
type Vector = [Real; 3];

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    normal: Vector,
    position: [f32; 3],
}

fn main() {
    let _ = Vertex::FORMAT;
}
