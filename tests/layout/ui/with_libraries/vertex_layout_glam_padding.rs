use gl_runtime::VertexLayout;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: glam::Vec3,
    uv: glam::Vec2,
    color: [u8; 4],
    normal: glam::Vec4,
}

fn main() {
    let _ = Vertex::INPUTS;
}
