//! Vertex arrays as Rust programs bind them: borrowed for as long as they can be drawn.

use std::ops::{Bound, Deref, DerefMut, Range, RangeBounds};

use bytemuck::cast_slice;

use super::primitive::Primitive;
use crate::api::context::Context;
use crate::api::objects::buffer::BufferName;
use crate::api::vertex::client_arrays::{ArrayKind, ArrayLocation, ClientArrays};
use crate::api::vertex::indices::ElementIndex;
use crate::backend::geometry::Component;
use crate::enums::{Mode, Scalar};
use crate::error::{Result, ensure};
use crate::layout::{Format, Interleaved, Role, StepMode, VertexLayout, vertex_bytes};
use crate::vector::{ArrayElement, as_bytes};

/// A context with vertex arrays bound. It derefs to the [`Context`], so state can change between
/// draws. A draw has finished reading the arrays when it returns.
///
/// This value is all of OpenGL's client state: in place of `glPushClientAttrib`, bind other arrays
/// through it, and it is as it was when they are dropped.
///
/// ```
/// use gl_runtime::{Context, Mode};
///
/// let positions: [[i16; 2]; 4] = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
/// let colors: [[u8; 3]; 4] = [[0, 0, 255]; 4];
///
/// let mut gl = Context::new(8, 8)?;
/// let mut square = gl.vertex_array(&positions)?.color_array(&colors)?;
/// square.draw_arrays(Mode::Quads, ..)?;
/// square.scale(0.5, 0.5, 1.0);
/// square.draw_elements(Mode::LineLoop, &[0u8, 1, 2, 3])?;
///
/// let error = square.draw_arrays(Mode::Points, 2..6).unwrap_err();
/// assert_eq!(error.to_string(), "element 5 is past the end of the Vertex array, which has 4");
/// # Ok::<(), gl_runtime::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "the arrays are bound only as long as this value lives"]
pub struct Arrays<'a> {
    context: &'a mut Context,
    arrays: ClientArrays<&'a [u8]>,
}

/// # Vertex arrays
impl Context {
    /// Binds a slice of vertices, with the format, stride and offset that the compiler has checked.
    #[doc(alias = "glInterleavedArrays")]
    #[inline(always)]
    pub fn interleaved_arrays<'a, V: Interleaved>(&'a mut self, vertices: &'a [V]) -> Arrays<'a> {
        let location =
            ArrayLocation { memory: vertex_bytes(vertices), buffer: 0, offset: V::OFFSET };
        let mut bound = self.arrays();
        bound.arrays.interleave(V::FORMAT, V::STRIDE, location);
        bound
    }

    /// Binds vertices whose format is known only at run time. They start `stride` bytes apart; 0
    /// means the format's size. The bytes need no alignment.
    #[doc(alias = "glInterleavedArrays")]
    #[inline(always)]
    pub fn interleaved_bytes<'a>(
        &'a mut self,
        format: Format,
        stride: usize,
        bytes: &'a [u8],
    ) -> Arrays<'a> {
        let mut bound = self.arrays();
        bound.arrays.interleave(format, stride, bytes.into());
        bound
    }

    /// Binds each field of `V` that has a [`Role`]. The other fields are ignored. `V` must have a
    /// position, or this does not compile.
    #[inline(always)]
    pub fn layout_arrays<'a, V: VertexLayout>(&'a mut self, vertices: &'a [V]) -> Arrays<'a> {
        self.bind_layout::<V>(vertex_bytes(vertices).into())
    }

    /// Like [`layout_arrays`](Self::layout_arrays), for vertices in a buffer object. Each draw is
    /// checked against the length that the buffer has then.
    #[doc(alias = "glBindBuffer")]
    #[inline(always)]
    pub fn vertex_buffer<V: VertexLayout>(&mut self, vertices: BufferName<V>) -> Arrays<'_> {
        self.bind_layout::<V>(locate_buffer(vertices))
    }

    #[inline(always)]
    fn bind_layout<'a, V: VertexLayout>(
        &'a mut self,
        location: ArrayLocation<&'a [u8]>,
    ) -> Arrays<'a> {
        const {
            assert!(
                matches!(V::STEP_MODE, StepMode::Vertex),
                "an instance layout can't be drawn as vertices"
            );
            let has_position = V::ROLE_INPUTS[Role::Position as usize].is_some();
            assert!(has_position, "no field is a position; mark one with `#[vertex(position)]`");
        }
        let mut bound = self.arrays();
        bound.arrays.bind_layout::<V>(location);
        bound
    }

    /// Binds an array of positions, and no other.
    ///
    /// # Errors
    ///
    /// As for [`Arrays::array`].
    #[doc(alias = "glVertexPointer")]
    pub fn vertex_array<'a, E: ArrayElement<N>, const N: usize>(
        &'a mut self,
        positions: &'a [E],
    ) -> Result<Arrays<'a>> {
        self.arrays().bind_slice(ArrayKind::Vertex, positions)
    }

    /// Binds no array yet. Add each with [`Arrays::array`] or [`Arrays::buffer_array`].
    #[inline(always)]
    pub fn arrays(&mut self) -> Arrays<'_> {
        Arrays { context: self, arrays: ClientArrays::default() }
    }
}

impl<'a> Arrays<'a> {
    /// Adds or replaces the colors. Integers span their type's range.
    ///
    /// # Errors
    ///
    /// As for [`array`](Self::array).
    #[doc(alias = "glColorPointer")]
    pub fn color_array<E: ArrayElement<N>, const N: usize>(self, colors: &'a [E]) -> Result<Self> {
        self.bind_slice(ArrayKind::Color, colors)
    }

    /// Adds or replaces the secondary colors. Integers span their type's range.
    ///
    /// # Errors
    ///
    /// As for [`array`](Self::array).
    #[doc(alias = "glSecondaryColorPointer")]
    pub fn secondary_color_array<E: ArrayElement<3>>(self, colors: &'a [E]) -> Result<Self> {
        self.bind_slice(ArrayKind::SecondaryColor, colors)
    }

    /// Adds or replaces the normals. Integers span their type's range.
    ///
    /// # Errors
    ///
    /// As for [`array`](Self::array).
    #[doc(alias = "glNormalPointer")]
    pub fn normal_array<E: ArrayElement<3>>(self, normals: &'a [E]) -> Result<Self> {
        self.bind_slice(ArrayKind::Normal, normals)
    }

    /// Adds or replaces the coordinates of the [client active](Self::client_active_texture)
    /// texture unit.
    ///
    /// # Errors
    ///
    /// As for [`array`](Self::array).
    #[doc(alias = "glTexCoordPointer")]
    pub fn tex_coord_array<E: ArrayElement<N>, const N: usize>(
        self,
        coordinates: &'a [E],
    ) -> Result<Self> {
        self.bind_slice(ArrayKind::TexCoord, coordinates)
    }

    /// Adds or replaces the fog coordinates.
    ///
    /// # Errors
    ///
    /// As for [`array`](Self::array).
    #[doc(alias = "glFogCoordPointer")]
    pub fn fog_coord_array<T: Component>(self, coordinates: &'a [T]) -> Result<Self> {
        self.array(ArrayKind::FogCoord, 1, T::SCALAR, 0, cast_slice(coordinates))
    }

    /// Adds or replaces the edge flags.
    ///
    /// # Errors
    ///
    /// It never fails.
    #[doc(alias = "glEdgeFlagPointer")]
    pub fn edge_flag_array(self, flags: &'a [bool]) -> Result<Self> {
        self.array(ArrayKind::EdgeFlag, 1, Scalar::U8, 0, cast_slice(flags))
    }

    /// Selects the texture unit that later calls for [`ArrayKind::TexCoord`] refer to. It starts at 0.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` unless `unit` is below [`MAX_TEXTURE_UNITS`](crate::limits::MAX_TEXTURE_UNITS).
    #[doc(alias = "glClientActiveTexture")]
    pub fn client_active_texture(mut self, unit: usize) -> Result<Self> {
        self.arrays.set_client_active_texture(unit).map(|()| self)
    }

    /// Adds or replaces any array, as the `gl*Pointer` calls do. Each element is `size` components,
    /// and they start `stride` bytes apart; 0 means that they are tightly packed.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if `kind` does not allow the component type, and `InvalidValue` if it does not
    /// allow the number of components.
    #[doc(alias = "glEnableClientState")]
    pub fn array(
        self,
        kind: ArrayKind,
        size: usize,
        scalar: Scalar,
        stride: usize,
        bytes: &'a [u8],
    ) -> Result<Self> {
        self.bind_array(kind, size, scalar, stride, bytes.into())
    }

    /// Adds or replaces an array whose elements are in a buffer object.
    ///
    /// # Errors
    ///
    /// As for [`array`](Self::array).
    pub fn buffer_array<E: ArrayElement<N>, const N: usize>(
        self,
        kind: ArrayKind,
        buffer: BufferName<E>,
    ) -> Result<Self> {
        self.bind_array(kind, N, E::Component::SCALAR, size_of::<E>(), locate_buffer(buffer))
    }

    fn bind_slice<E: ArrayElement<N>, const N: usize>(
        self,
        kind: ArrayKind,
        elements: &'a [E],
    ) -> Result<Self> {
        self.array(kind, N, E::Component::SCALAR, size_of::<E>(), as_bytes(elements))
    }

    #[inline]
    fn bind_array(
        mut self,
        kind: ArrayKind,
        size: usize,
        scalar: Scalar,
        stride: usize,
        location: ArrayLocation<&'a [u8]>,
    ) -> Result<Self> {
        self.arrays.set_pointer(kind, size, scalar, stride, location)?;
        self.arrays.enable(kind, true);
        Ok(self)
    }

    /// Disables an array, so that the current value is used in its place.
    #[doc(alias = "glDisableClientState")]
    pub fn without(mut self, kind: ArrayKind) -> Self {
        self.arrays.enable(kind, false);
        self
    }

    /// Draws these vertices in order; `..` is all of them.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if the range is reversed, or extends past the end of a slice.
    /// `InvalidOperation` if it extends past the end of a buffer, or that buffer does not exist.
    #[doc(alias = "glDrawArrays")]
    #[inline]
    pub fn draw_arrays(&mut self, mode: Mode, vertices: impl RangeBounds<usize>) -> Result<()> {
        let range = resolve_range("vertices", vertices, || self.get_vertex_count())?;
        self.arrays.draw_arrays(self.context, mode, range.start, range.len())
    }

    /// Draws the vertices with these indices.
    ///
    /// # Errors
    ///
    /// As for [`draw_arrays`](Self::draw_arrays), for the range from the minimum to the maximum index.
    #[doc(alias = "glDrawElements", alias = "glDrawRangeElements")]
    #[inline]
    pub fn draw_elements<I: ElementIndex>(&mut self, mode: Mode, indices: &[I]) -> Result<()> {
        self.arrays.draw_elements(self.context, mode, indices)
    }

    /// Draws the vertices whose indices are these `elements` of `buffer`; `..` is all of them.
    ///
    /// # Errors
    ///
    /// As for [`draw_elements`](Self::draw_elements). `InvalidOperation` if `elements` extends past
    /// the end of `buffer`, or it does not exist.
    #[doc(alias = "glDrawElements")]
    pub fn draw_buffer_elements<I: ElementIndex>(
        &mut self,
        mode: Mode,
        buffer: BufferName<I>,
        elements: impl RangeBounds<usize>,
    ) -> Result<()> {
        let range = resolve_range("elements", elements, || self.get_buffer_length(buffer))?;
        let offset = range.start.saturating_mul(size_of::<I>());
        self.arrays.draw_buffer_elements::<I>(
            self.context,
            mode,
            buffer.as_bytes(),
            offset,
            range.len(),
        )
    }

    /// Calls [`draw_arrays`](Self::draw_arrays) for each of `ranges`.
    ///
    /// # Errors
    ///
    /// The first error of those calls. The earlier ones have drawn.
    #[doc(alias = "glMultiDrawArrays")]
    pub fn multi_draw_arrays(&mut self, mode: Mode, ranges: &[Range<usize>]) -> Result<()> {
        ranges.iter().try_for_each(|range| self.draw_arrays(mode, range.clone()))
    }

    /// Calls [`draw_elements`](Self::draw_elements) for each of `index_lists`.
    ///
    /// # Errors
    ///
    /// The first error of those calls. The earlier ones have drawn.
    #[doc(alias = "glMultiDrawElements")]
    pub fn multi_draw_elements<I: ElementIndex>(
        &mut self,
        mode: Mode,
        index_lists: &[&[I]],
    ) -> Result<()> {
        index_lists.iter().try_for_each(|indices| self.draw_elements(mode, indices))
    }

    /// Starts a primitive that can also take [`array_element`](Primitive::array_element)s.
    #[doc(alias = "glBegin")]
    pub fn begin(&mut self, mode: Mode) -> Primitive<'_, &ClientArrays<&'a [u8]>> {
        Primitive::new(self.context, mode, &self.arrays)
    }

    #[inline]
    fn get_vertex_count(&self) -> Result<usize> {
        let positions = self.arrays.get(ArrayKind::Vertex);
        Ok(positions.count_elements(match BufferName::from_gl(positions.location.buffer) {
            Some(buffer) => self.get_buffer_length(buffer)?,
            None => positions.location.memory.len(),
        }))
    }
}

fn locate_buffer<'a, T>(buffer: BufferName<T>) -> ArrayLocation<&'a [u8]> {
    ArrayLocation { buffer: buffer.to_gl(), ..ArrayLocation::default() }
}

/// `name` is the parameter that `range` was given as.
#[inline(always)]
fn resolve_range(
    name: &str,
    range: impl RangeBounds<usize>,
    get_length: impl FnOnce() -> Result<usize>,
) -> Result<Range<usize>> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before.saturating_add(1),
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last.saturating_add(1),
        Bound::Excluded(&end) => end,
        Bound::Unbounded => get_length()?,
    };
    ensure!(start <= end, InvalidValue, "`{name}` starts at {start}, after its end at {end}");
    Ok(start..end)
}

impl Deref for Arrays<'_> {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        self.context
    }
}

impl DerefMut for Arrays<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Context {
        self.context
    }
}
