//! Vertices, and the five ways to send them.

use std::array::from_fn;
use std::fmt;
use std::ptr::null;

use bytemuck::{Pod, cast_slice};
use gl_runtime::{
    Arrays, BufferUsage, Interleaved, Mode, Role, Scalar, VertexLayout, vertex_bytes,
};

use super::gl::{Api, variant};
use super::immediate::ImmediateWriter;
use super::prelude::*;
use crate::osmesa;

/// How vertices extent OpenGL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Submit {
    /// One slice of derived structs, or `glInterleavedArrays`.
    Interleaved,
    /// An array for each attribute.
    Separate,
    /// A call for each attribute of each vertex.
    BeginEnd,
    /// A display list, compiled beforehand from arrays.
    List,
    /// Static buffer objects, with interleaved vertices.
    Buffer,
}

impl Submit {
    /// Every way, with derived arrays first.
    pub const ALL: [Self; 5] =
        [Self::Interleaved, Self::Separate, Self::BeginEnd, Self::List, Self::Buffer];
}

impl fmt::Display for Submit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["derived", "separate", "begin-end", "list", "buffer"][*self as usize])
    }
}

/// Every attribute of a vertex.
#[derive(Clone, Copy)]
pub(super) struct VertexData {
    pub uv: [f32; 2],
    pub color: [f32; 4],
    pub normal: [f32; 3],
    pub position: [f32; 3],
}

impl VertexData {
    pub fn new(position: [f32; 3], color: [f32; 4]) -> Self {
        Self { uv: [0.0; 2], color, normal: Z, position }
    }
}

pub(super) trait Vertex: Interleaved + VertexLayout + Pod {
    /// Keeps the attributes that the format has.
    fn from_data(data: VertexData) -> Self;
    fn send(&self, writer: &mut ImmediateWriter);
}

/// A field of a vertex, from as many numbers as there are. The rest are OpenGL's defaults.
trait Field {
    fn from_numbers(numbers: &[f32]) -> Self;
}

impl<const N: usize> Field for [f32; N] {
    fn from_numbers(numbers: &[f32]) -> Self {
        from_fn(|i| numbers.get(i).copied().unwrap_or([0.0, 0.0, 0.0, 1.0][i]))
    }
}

impl Field for [u8; 4] {
    fn from_numbers(numbers: &[f32]) -> Self {
        from_fn(|i| (255.0 * numbers[i] + 0.5) as u8)
    }
}

macro_rules! vertices {
    ($($vertex:ident [$($field:ident = $source:ident),*])*) => {$(
        impl Vertex for $vertex {
            fn from_data(data: VertexData) -> Self {
                let position = Field::from_numbers(&data.position);
                Self { $($field: Field::from_numbers(&data.$source),)* position }
            }

            #[inline]
            fn send(&self, writer: &mut ImmediateWriter) {
                $(writer.$field(self.$field);)*
                writer.vertex(self.position);
            }
        }
    )*};
}

vertices! {
    V3f []
    C4ubV2f [color = color]
    C4ubV3f [color = color]
    C3fV3f [color = color]
    N3fV3f [normal = normal]
    T2fC4ubV3f [tex_coord = uv, color = color]
    T2fN3fV3f [tex_coord = uv, normal = normal]
    T4fC4fN3fV4f [tex_coord = uv, color = color, normal = normal]
}

/// Every index is that of a vertex.
pub(super) struct Mesh<V> {
    mode: u32,
    vertices: Vec<V>,
    indices: Option<Vec<u32>>,
}

impl<V: Vertex> Mesh<V> {
    pub fn new(mode: u32, vertices: impl IntoIterator<Item = VertexData>) -> Self {
        Self { mode, vertices: vertices.into_iter().map(V::from_data).collect(), indices: None }
    }

    pub fn with_indices(self, indices: Vec<u32>) -> Self {
        assert!(indices.iter().all(|&index| (index as usize) < self.vertices.len()));
        Self { indices: Some(indices), ..self }
    }

    /// The same primitives, with a copy of a vertex for each use of it.
    pub fn expand_indices(self) -> Self {
        let indices = self.indices.iter().flatten();
        let vertices = indices.map(|&index| self.vertices[index as usize]).collect();
        Self { mode: self.mode, vertices, indices: None }
    }

    /// Draws from the interleaved array.
    pub fn draw(&self, gl: &mut Gl) {
        match &mut gl.api {
            Api::Rust(gl) => self.draw_rust(gl.interleaved_arrays(&self.vertices)),
            // SAFETY: the array has this format and stride, and the others are now disabled.
            Api::C(gl) => unsafe {
                let start = self.vertices.as_ptr().cast();
                gl.InterleavedArrays(V::FORMAT as u32, V::STRIDE as i32, start);
                self.draw_c(gl);
            },
        }
    }

    /// Does the one-time set-up for `submit`, and returns a function that draws.
    pub fn prepare(self, gl: &mut Gl, submit: Submit) -> Box<dyn Fn(&mut Gl)> {
        match submit {
            Submit::Interleaved => Box::new(move |gl| self.draw(gl)),
            Submit::Separate => {
                let arrays = Role::ALL.map(|role| self.extract_attribute(role));
                Box::new(move |gl| self.draw_separate(gl, &arrays))
            }
            Submit::BeginEnd => Box::new(move |gl| {
                gl.draw_primitive(self.mode, |writer| match &self.indices {
                    Some(list) => list.iter().for_each(|&i| self.vertices[i as usize].send(writer)),
                    None => self.vertices.iter().for_each(|vertex| vertex.send(writer)),
                });
            }),
            Submit::List => {
                let list = gl.gen_lists(1);
                gl.compile_list(list, |gl| self.draw(gl));
                Box::new(move |gl| gl.call_list(list))
            }
            Submit::Buffer => self.upload_buffers(gl),
        }
    }

    /// Copies the mesh to buffer objects, and returns a function that draws from them.
    fn upload_buffers(self, gl: &mut Gl) -> Box<dyn Fn(&mut Gl)> {
        let (mode, vertex_count) = (self.mode, self.vertices.len() as i32);
        if let Api::Rust(context) = &mut gl.api {
            let usage = BufferUsage::StaticDraw;
            let vertices = context.create_buffer(&self.vertices, usage).unwrap();
            let indices = self.indices.map(|it| context.create_buffer(&it, usage).unwrap());
            return Box::new(move |gl| {
                let Api::Rust(context) = &mut gl.api else { unreachable!("the API has changed") };
                let (mut arrays, mode) = (context.vertex_buffer(vertices), variant!(Mode, mode));
                match indices {
                    Some(indices) => arrays.draw_buffer_elements(mode, indices, ..).unwrap(),
                    None => arrays.draw_arrays(mode, ..).unwrap(),
                }
            });
        }
        let indices = self.indices.map(|it| (gl.create_buffer(cast_slice(&it)), it.len() as i32));
        let vertices = gl.create_buffer(cast_slice(&self.vertices));
        Box::new(move |gl| {
            let Api::C(gl) = gl.api else { unreachable!("the API has changed") };
            // SAFETY: each null pointer is an offset into a bound buffer that holds the mesh.
            unsafe {
                gl.BindBuffer(ARRAY_BUFFER, vertices);
                gl.InterleavedArrays(V::FORMAT as u32, V::STRIDE as i32, null());
                gl.BindBuffer(ARRAY_BUFFER, 0);
                let Some((indices, count)) = indices else {
                    return gl.DrawArrays(mode, 0, vertex_count);
                };
                gl.BindBuffer(ELEMENT_ARRAY_BUFFER, indices);
                gl.DrawElements(mode, count, UNSIGNED_INT, null());
                gl.BindBuffer(ELEMENT_ARRAY_BUFFER, 0);
            }
        })
    }

    /// One attribute of every vertex, or nothing if the format lacks it.
    fn extract_attribute(&self, role: Role) -> Vec<u32> {
        let Some(attribute) = V::FORMAT.attribute(role) else { return Vec::new() };
        let vertices = vertex_bytes(&self.vertices).chunks(V::STRIDE);
        let values = vertices.map(|vertex| &vertex[attribute.offset..][..attribute.size()]);
        values.flat_map(cast_slice).copied().collect()
    }

    fn draw_separate(&self, gl: &mut Gl, columns: &[Vec<u32>; 4]) {
        let [tex_coords, colors, normals, positions] = columns;
        let shape = |role| V::FORMAT.attribute(role).map(|it| (it.components, it.scalar));
        match &mut gl.api {
            Api::Rust(gl) => {
                let arrays = match shape(Role::Position) {
                    Some((2, _)) => gl.vertex_array(cast_slice::<_, [f32; 2]>(positions)),
                    Some((3, _)) => gl.vertex_array(cast_slice::<_, [f32; 3]>(positions)),
                    _ => gl.vertex_array(cast_slice::<_, [f32; 4]>(positions)),
                };
                let arrays = arrays.and_then(|it| match shape(Role::TexCoord) {
                    None => Ok(it),
                    Some((2, _)) => it.tex_coord_array(cast_slice::<_, [f32; 2]>(tex_coords)),
                    Some(_) => it.tex_coord_array(cast_slice::<_, [f32; 4]>(tex_coords)),
                });
                let arrays = arrays.and_then(|it| match shape(Role::Color) {
                    None => Ok(it),
                    Some((_, Scalar::U8)) => it.color_array(cast_slice::<_, [u8; 4]>(colors)),
                    Some((3, _)) => it.color_array(cast_slice::<_, [f32; 3]>(colors)),
                    Some(_) => it.color_array(cast_slice::<_, [f32; 4]>(colors)),
                });
                let arrays = arrays.and_then(|it| match shape(Role::Normal) {
                    None => Ok(it),
                    Some(_) => it.normal_array(cast_slice::<_, [f32; 3]>(normals)),
                });
                self.draw_rust(arrays.expect("a format's attributes are valid arrays"));
            }
            // SAFETY: each column has its attribute of every vertex, and other arrays are disabled.
            Api::C(gl) => unsafe {
                let arrays = [TEXTURE_COORD_ARRAY, COLOR_ARRAY, NORMAL_ARRAY, VERTEX_ARRAY];
                for ((role, array), column) in Role::ALL.into_iter().zip(arrays).zip(columns) {
                    let Some((count, scalar)) = shape(role) else {
                        gl.DisableClientState(array);
                        continue;
                    };
                    let (count, data_type, start) =
                        (count.into(), scalar as u32, column.as_ptr().cast());
                    gl.EnableClientState(array);
                    match role {
                        Role::TexCoord => gl.TexCoordPointer(count, data_type, 0, start),
                        Role::Color => gl.ColorPointer(count, data_type, 0, start),
                        Role::Normal => gl.NormalPointer(data_type, 0, start),
                        Role::Position => gl.VertexPointer(count, data_type, 0, start),
                    }
                }
                self.draw_c(gl);
            },
        }
    }

    fn draw_rust(&self, mut arrays: Arrays) {
        let mode = variant!(Mode, self.mode);
        let drawn = match &self.indices {
            Some(indices) => arrays.draw_elements(mode, indices),
            None => arrays.draw_arrays(mode, ..),
        };
        drawn.expect("every index is that of a vertex");
    }

    /// # Safety
    /// Each enabled array has an element for every vertex.
    unsafe fn draw_c(&self, gl: &osmesa::Gl) {
        // SAFETY: no index is past the vertices, and so none is past the arrays.
        unsafe {
            match &self.indices {
                Some(it) => {
                    gl.DrawElements(self.mode, it.len() as _, UNSIGNED_INT, it.as_ptr().cast())
                }
                None => gl.DrawArrays(self.mode, 0, self.vertices.len() as i32),
            }
        }
    }
}
