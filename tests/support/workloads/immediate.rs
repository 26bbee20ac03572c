//! The calls between begin and end.

use gl_runtime::{Mode, Primitive};

use super::gl::{Api, Gl, variant};
use crate::osmesa;

/// A primitive that has begun.
pub(super) enum ImmediateWriter<'a> {
    Rust(Primitive<'a>),
    C(&'static osmesa::Gl),
}

impl Gl {
    #[inline]
    pub(super) fn draw_primitive(
        &mut self,
        mode: u32,
        vertices: impl FnOnce(&mut ImmediateWriter),
    ) {
        match self.api {
            Api::Rust(ref mut gl) => {
                vertices(&mut ImmediateWriter::Rust(gl.begin(variant!(Mode, mode))))
            }
            // SAFETY: the calls take no pointer.
            Api::C(gl) => unsafe {
                gl.Begin(mode);
                vertices(&mut ImmediateWriter::C(gl));
                gl.End();
            },
        }
    }
}

/// Declares a method of [`ImmediateWriter`], with a trait for the arrays that it takes.
macro_rules! attribute {
    ($method:ident, $trait:ident: $($array:ty => $function:ident),*) => {
        pub(super) trait $trait {
            fn send(self, writer: &mut ImmediateWriter);
        }

        $(impl $trait for $array {
            #[inline]
            fn send(self, writer: &mut ImmediateWriter) {
                match writer {
                    ImmediateWriter::Rust(primitive) => _ = primitive.$method(self),
                    // SAFETY: the array has the length and type in the function's name.
                    ImmediateWriter::C(gl) => unsafe { gl.$function(self.as_ptr()) },
                }
            }
        })*

        impl ImmediateWriter<'_> {
            #[inline]
            pub fn $method(&mut self, value: impl $trait) {
                value.send(self);
            }
        }
    };
}

attribute!(tex_coord, TexCoord: [f32; 2] => TexCoord2fv, [f32; 4] => TexCoord4fv);
attribute!(color, Color: [u8; 4] => Color4ubv, [f32; 3] => Color3fv, [f32; 4] => Color4fv);
attribute!(normal, Normal: [f32; 3] => Normal3fv);
attribute!(vertex, Position: [f32; 2] => Vertex2fv, [f32; 3] => Vertex3fv, [f32; 4] => Vertex4fv);
