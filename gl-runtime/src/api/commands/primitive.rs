//! The guard that stands for being between `begin` and `end`.

use crate::api::context::Context;
use crate::api::state::lighting::MaterialParameter;
use crate::api::vertex::client_arrays::ClientArrays;
use crate::enums::{Face, Mode};
use crate::error::Result;
use crate::vector::{IntoColor, IntoVector};

/// A primitive that has begun. It offers just the calls that OpenGL allows there, and ends when it
/// is dropped. `A` is the arrays that it can take elements from, if any.
#[derive(Debug)]
pub struct Primitive<'gl, A = ()> {
    context: &'gl mut Context,
    arrays: A,
}

/// # Begin and end
impl Context {
    /// Starts a primitive whose vertices are given one at a time.
    ///
    /// ```
    /// use gl_runtime::{Context, Mode};
    ///
    /// let mut gl = Context::new(64, 64)?;
    /// gl.begin(Mode::Triangles)
    ///     .color([1.0, 0.0, 0.0]).vertex([-1.0, -1.0])
    ///     .color([0.0, 1.0, 0.0]).vertex([1.0, -1.0])
    ///     .color([0.0, 0.0, 1.0]).vertex([0.0, 1.0]);
    /// # Ok::<(), gl_runtime::Error>(())
    /// ```
    #[doc(alias = "glBegin")]
    #[inline]
    pub fn begin(&mut self, mode: Mode) -> Primitive<'_> {
        Primitive::new(self, mode, ())
    }
}

impl<'gl, A> Primitive<'gl, A> {
    #[inline]
    pub(crate) fn new(context: &'gl mut Context, mode: Mode, arrays: A) -> Self {
        context.begin_unguarded(mode);
        Self { context, arrays }
    }

    /// Adds a vertex at (x, y), (x, y, z) or (x, y, z, w), with the current values.
    #[doc(alias = "glVertex")]
    #[inline]
    pub fn vertex<const N: usize>(&mut self, position: impl IntoVector<N>) -> &mut Self {
        self.context.vertex(position);
        self
    }

    /// See [`Context::color`].
    #[inline]
    pub fn color(&mut self, color: impl IntoColor) -> &mut Self {
        self.context.color(color);
        self
    }

    /// See [`Context::normal`].
    #[inline]
    pub fn normal(&mut self, normal: impl IntoVector<3>) -> &mut Self {
        self.context.normal(normal);
        self
    }

    /// See [`Context::tex_coord`].
    #[inline]
    pub fn tex_coord<const N: usize>(&mut self, coordinates: impl IntoVector<N>) -> &mut Self {
        self.context.tex_coord(coordinates);
        self
    }

    /// See [`Context::multi_tex_coord`].
    ///
    /// # Errors
    ///
    /// As for that method.
    #[inline]
    pub fn multi_tex_coord<const N: usize>(
        &mut self,
        unit: usize,
        coordinates: impl IntoVector<N>,
    ) -> Result<&mut Self> {
        self.context.multi_tex_coord(unit, coordinates).map(|()| self)
    }

    /// See [`Context::secondary_color`].
    #[inline]
    pub fn secondary_color(&mut self, color: impl IntoColor) -> &mut Self {
        self.context.secondary_color(color);
        self
    }

    /// See [`Context::fog_coord`].
    #[inline]
    pub fn fog_coord(&mut self, coordinate: f32) -> &mut Self {
        self.context.fog_coord(coordinate);
        self
    }

    /// See [`Context::edge_flag`].
    #[inline]
    pub fn edge_flag(&mut self, boundary: bool) -> &mut Self {
        self.context.edge_flag(boundary);
        self
    }

    /// See [`Context::index`].
    pub fn index(&mut self, index: f32) -> &mut Self {
        self.context.index(index);
        self
    }

    /// See [`Context::material`].
    ///
    /// # Errors
    ///
    /// As for that method.
    #[doc(alias = "glMaterial")]
    pub fn material(&mut self, face: Face, parameter: MaterialParameter) -> Result<&mut Self> {
        self.context.material(face, parameter).map(|()| self)
    }

    /// See [`Context::call_list`].
    ///
    /// # Errors
    ///
    /// As for that method.
    #[doc(alias = "glCallList")]
    pub fn call_list(&mut self, name: u32) -> Result<&mut Self> {
        self.context.call_list(name).map(|()| self)
    }

    /// See [`Context::call_lists`].
    ///
    /// # Errors
    ///
    /// As for that method.
    #[doc(alias = "glCallLists")]
    pub fn call_lists(&mut self, offsets: &[u32]) -> Result<&mut Self> {
        self.context.call_lists(offsets).map(|()| self)
    }

    /// Adds the vertex that the enabled curves have at `u`.
    #[doc(alias = "glEvalCoord1")]
    pub fn eval_coord1(&mut self, u: f32) -> &mut Self {
        self.context.eval_coord1(u);
        self
    }

    /// Adds the vertex that the enabled surfaces have at (`u`, `v`).
    #[doc(alias = "glEvalCoord2")]
    pub fn eval_coord2(&mut self, u: f32, v: f32) -> &mut Self {
        self.context.eval_coord2(u, v);
        self
    }

    /// Adds the vertex at step `i` of [`Context::map_grid1`].
    #[doc(alias = "glEvalPoint1")]
    pub fn eval_point1(&mut self, i: i32) -> &mut Self {
        self.context.eval_point1(i);
        self
    }

    /// Adds the vertex at steps (`i`, `j`) of [`Context::map_grid2`].
    #[doc(alias = "glEvalPoint2")]
    pub fn eval_point2(&mut self, i: i32, j: i32) -> &mut Self {
        self.context.eval_point2(i, j);
        self
    }

    /// Ends the primitive, as dropping it does.
    #[doc(alias = "glEnd")]
    #[inline]
    pub fn end(self) {}
}

impl Primitive<'_, &ClientArrays<&[u8]>> {
    /// Sets the current values from element `index` of the arrays, and adds its vertex.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `index` is past the end of a slice, and `InvalidOperation` if past that of
    /// a buffer.
    #[doc(alias = "glArrayElement")]
    #[inline]
    pub fn array_element(&mut self, index: usize) -> Result<&mut Self> {
        self.arrays.submit_element(self.context, index).map(|()| self)
    }
}

impl<A> Drop for Primitive<'_, A> {
    #[inline]
    fn drop(&mut self) {
        self.context.end();
    }
}
