use gl_runtime::Interleaved;

macro_rules! vertex {
    ($name:ident { $($field:ident: $type:ty),* }) => {
        #[derive(Interleaved)]
        #[repr(C)]
        struct $name { $($field: $type),* }
    };
}

vertex!(Vertex { color: [u8; 3], position: [f32; 3] });

fn main() {
    let _ = Vertex::FORMAT;
}
