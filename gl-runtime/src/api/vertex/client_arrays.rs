//! The location and format of each vertex array (section 2.8).

use std::ops::Range;

use crate::backend::geometry::{Array, VertexAttrib, VertexAttribMask};
use crate::enums::{Scalar, gl_enums};
use crate::error::{Error, Result, ensure};
use crate::gl;
use crate::layout::{Format, Role, VertexLayout};
use crate::limits::MAX_TEXTURE_UNITS;

gl_enums! {
    /// What an array holds for each vertex.
    #[non_exhaustive]
    ArrayKind {
        /// 2 to 4 coordinates: `i16`, `i32`, `f32` or `f64`.
        Vertex = gl::VERTEX_ARRAY,
        /// 3 components: `i8`, `i16`, `i32`, `f32` or `f64`.
        Normal = gl::NORMAL_ARRAY,
        /// 3 or 4 components of any type.
        Color = gl::COLOR_ARRAY,
        /// A color index, which has no effect on an RGBA image: `u8`, `i16`, `i32`, `f32` or `f64`.
        Index = gl::INDEX_ARRAY,
        /// 1 to 4 coordinates for the client active texture unit: `i16`, `i32`, `f32` or `f64`.
        TexCoord = gl::TEXTURE_COORD_ARRAY,
        /// One `u8`, which is 0 for an edge that is not outlined.
        EdgeFlag = gl::EDGE_FLAG_ARRAY,
        /// 3 components of any type.
        SecondaryColor = gl::SECONDARY_COLOR_ARRAY,
        /// One `f32` or `f64`.
        FogCoord = gl::FOG_COORD_ARRAY,
    }
}

impl ArrayKind {
    /// Table 2.4.
    fn check_format(self, size: usize, scalar: Scalar) -> Result<()> {
        use Scalar::*;
        let (sizes, scalars): (_, &[_]) = match self {
            Self::Vertex => (2..=4, &[I16, I32, F32, F64]),
            Self::Normal => (3..=3, &[I8, I16, I32, F32, F64]),
            Self::Color => (3..=4, &[I8, U8, I16, U16, I32, U32, F32, F64]),
            Self::SecondaryColor => (3..=3, &[I8, U8, I16, U16, I32, U32, F32, F64]),
            Self::Index => (1..=1, &[U8, I16, I32, F32, F64]),
            Self::TexCoord => (1..=4, &[I16, I32, F32, F64]),
            Self::EdgeFlag => (1..=1, &[U8]),
            Self::FogCoord => (1..=1, &[F32, F64]),
        };
        ensure!(
            scalars.contains(&scalar),
            InvalidEnum,
            "the {self:?} array has type {scalar:?}; it must be one of {scalars:?}"
        );
        ensure!(
            sizes.contains(&size),
            InvalidValue,
            "the {self:?} array has {size} components; it must have {sizes:?}"
        );
        Ok(())
    }

    /// Whether integer components are mapped to [0, 1] or [-1, 1] (table 2.9).
    #[inline(always)]
    const fn is_normalized(self) -> bool {
        matches!(self, Self::Normal | Self::Color | Self::SecondaryColor)
    }

    #[inline(always)]
    const fn from_role(role: Role) -> Self {
        match role {
            Role::TexCoord => Self::TexCoord,
            Role::Color => Self::Color,
            Role::Normal => Self::Normal,
            Role::Position => Self::Vertex,
        }
    }
}

/// The client memory of an array: a slice in Rust, and a pointer in the C library.
#[doc(hidden)]
pub trait ArraySource: Copy + Default {
    /// Whether its length is known, so that any use of it is safe.
    const HAS_LENGTH: bool;

    /// Whether it refers to no memory.
    fn is_null(&self) -> bool;

    /// Returns the bytes in `range`, or else the number of bytes that it has.
    fn get_bytes(&self, range: Range<usize>) -> Result<&[u8], usize>;
}

impl ArraySource for &[u8] {
    const HAS_LENGTH: bool = true;

    #[inline(always)]
    fn is_null(&self) -> bool {
        false
    }

    #[inline(always)]
    fn get_bytes(&self, range: Range<usize>) -> Result<&[u8], usize> {
        self.get(range).ok_or(self.len())
    }
}

/// Where an array starts: `offset` bytes into `buffer` or, if that is 0, into `memory`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ArrayLocation<S> {
    pub memory: S,
    pub buffer: u32,
    pub offset: usize,
}

impl<S> From<S> for ArrayLocation<S> {
    #[inline(always)]
    fn from(memory: S) -> Self {
        Self { memory, buffer: 0, offset: 0 }
    }
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct ClientArray<S> {
    pub location: ArrayLocation<S>,
    /// As it was given: 0 means that the elements are tightly packed.
    pub stride: usize,
    pub size: u8,
    pub scalar: Scalar,
    normalized: bool,
    kind: ArrayKind,
}

impl<S: ArraySource> ClientArray<S> {
    #[inline(always)]
    fn element_size(&self) -> usize {
        usize::from(self.size) * self.scalar.size()
    }

    #[inline(always)]
    fn effective_stride(&self) -> usize {
        if self.stride == 0 { self.element_size() } else { self.stride }
    }

    #[inline(always)]
    fn is_null(&self) -> bool {
        self.location.buffer == 0 && self.location.memory.is_null()
    }

    /// Returns the elements from `first` to `last`, and no other bytes. `buffer` has the contents
    /// of the array's buffer object, if it has one.
    #[inline(always)]
    pub(crate) fn view<'a>(
        &'a self,
        buffer: Option<&'a [u8]>,
        [first, last]: [usize; 2],
    ) -> Result<Array<'a>> {
        let stride = self.effective_stride();
        let get_offset =
            |index: usize| index.saturating_mul(stride).saturating_add(self.location.offset);
        let range = get_offset(first)..get_offset(last).saturating_add(self.element_size());
        let bytes = match buffer {
            Some(buffer) => buffer.get(range).ok_or(buffer.len()),
            None => self.location.memory.get_bytes(range),
        };
        let Self { size, scalar, normalized, .. } = *self;
        let bytes = bytes.map_err(|length| self.create_bounds_error(last, length))?;
        Ok(Array { bytes, stride, size, scalar, normalized })
    }

    /// The number of whole elements, if the memory or buffer has `length` bytes.
    pub(crate) fn count_elements(&self, length: usize) -> usize {
        let first_end = self.location.offset.saturating_add(self.element_size());
        length.checked_sub(first_end).map_or(0, |rest| rest / self.effective_stride() + 1)
    }

    #[cold]
    fn create_bounds_error(&self, last: usize, length: usize) -> Error {
        let (kind, count) = (self.kind, self.count_elements(length));
        let message =
            format!("element {last} is past the end of the {kind:?} array, which has {count}");
        match self.location.buffer {
            0 => Error::invalid_value(message),
            _ => Error::invalid_operation(message),
        }
    }
}

/// The index of the color index array, which is no vertex attribute.
const COLOR_INDEX: usize = VertexAttrib::COUNT;

/// All the arrays. Rust programs reach them through [`Arrays`](crate::Arrays).
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct ClientArrays<S> {
    /// By `VertexAttrib::index`. `None` is the initial state.
    arrays: [Option<ClientArray<S>>; COLOR_INDEX + 1],
    enabled: VertexAttribMask,
    /// The attributes whose arrays refer to memory or to a buffer.
    non_null: VertexAttribMask,
    is_color_index_enabled: bool,
    client_active_texture: usize,
}

impl<S: ArraySource> Default for ClientArrays<S> {
    #[inline(always)]
    fn default() -> Self {
        Self {
            arrays: [None; _],
            enabled: VertexAttribMask::NONE,
            non_null: VertexAttribMask::NONE,
            is_color_index_enabled: false,
            client_active_texture: 0,
        }
    }
}

impl<S: ArraySource> ClientArrays<S> {
    /// `None` for the color index.
    #[inline(always)]
    fn get_attrib(&self, kind: ArrayKind) -> Option<VertexAttrib> {
        Some(match kind {
            ArrayKind::Vertex => VertexAttrib::POSITION,
            ArrayKind::Normal => VertexAttrib::NORMAL,
            ArrayKind::Color => VertexAttrib::COLOR,
            ArrayKind::SecondaryColor => VertexAttrib::SECONDARY_COLOR,
            ArrayKind::FogCoord => VertexAttrib::FOG_COORD,
            ArrayKind::EdgeFlag => VertexAttrib::EDGE_FLAG,
            ArrayKind::TexCoord => VertexAttrib::tex_coord(self.client_active_texture),
            ArrayKind::Index => return None,
        })
    }

    #[inline(always)]
    fn get_index(&self, kind: ArrayKind) -> usize {
        self.get_attrib(kind).map_or(COLOR_INDEX, VertexAttrib::index)
    }

    pub fn get(&self, kind: ArrayKind) -> ClientArray<S> {
        use ArrayKind::*;
        self.arrays[self.get_index(kind)].unwrap_or(ClientArray {
            location: ArrayLocation::default(),
            stride: 0,
            size: match kind {
                Vertex | Color | TexCoord => 4,
                Normal | SecondaryColor => 3,
                Index | EdgeFlag | FogCoord => 1,
            },
            scalar: if kind == EdgeFlag { Scalar::U8 } else { Scalar::F32 },
            normalized: kind.is_normalized(),
            kind,
        })
    }

    pub fn is_enabled(&self, kind: ArrayKind) -> bool {
        self.get_attrib(kind)
            .map_or(self.is_color_index_enabled, |attrib| self.enabled.contains(attrib))
    }

    #[inline(always)]
    pub fn enable(&mut self, kind: ArrayKind, enabled: bool) {
        match self.get_attrib(kind) {
            Some(attrib) => self.enabled.set(attrib, enabled),
            None => self.is_color_index_enabled = enabled,
        }
    }

    pub fn client_active_texture(&self) -> usize {
        self.client_active_texture
    }

    #[inline]
    pub fn set_client_active_texture(&mut self, unit: usize) -> Result<()> {
        ensure!(
            unit < MAX_TEXTURE_UNITS,
            InvalidEnum,
            "the texture `unit` is {unit}; it must be below {MAX_TEXTURE_UNITS}"
        );
        self.client_active_texture = unit;
        Ok(())
    }

    /// `gl*Pointer`. It leaves the array enabled or disabled.
    #[inline]
    pub fn set_pointer(
        &mut self,
        kind: ArrayKind,
        size: usize,
        scalar: Scalar,
        stride: usize,
        location: ArrayLocation<S>,
    ) -> Result<()> {
        kind.check_format(size, scalar)?;
        let (size, normalized) = (size as u8, kind.is_normalized());
        self.store(ClientArray { location, stride, size, scalar, normalized, kind });
        Ok(())
    }

    /// `glInterleavedArrays`
    #[inline(always)]
    pub fn interleave(&mut self, format: Format, stride: usize, location: ArrayLocation<S>) {
        use ArrayKind::*;
        let stride = if stride == 0 { format.size() } else { stride };
        for kind in [Normal, Color, Index, TexCoord, EdgeFlag, SecondaryColor, FogCoord] {
            self.enable(kind, false);
        }
        for attribute in format.attributes() {
            let kind = ArrayKind::from_role(attribute.role);
            let (size, scalar, normalized) =
                (attribute.components, attribute.scalar, kind.is_normalized());
            let array = ClientArray { location, stride, size, scalar, normalized, kind };
            self.bind_field(array, attribute.offset);
        }
    }

    /// Binds each field of `V` that has a role.
    #[inline(always)]
    pub(crate) fn bind_layout<V: VertexLayout>(&mut self, location: ArrayLocation<S>) {
        for role in Role::ALL {
            let Some(input) = V::ROLE_INPUTS[role as usize] else { continue };
            let (kind, stride) = (ArrayKind::from_role(role), V::ARRAY_STRIDE);
            let (size, scalar, normalized) = (input.components, input.scalar, input.normalized);
            self.bind_field(
                ClientArray { location, stride, size, scalar, normalized, kind },
                input.offset,
            );
        }
    }

    #[inline(always)]
    fn bind_field(&mut self, mut array: ClientArray<S>, field_offset: usize) {
        array.location.offset = array.location.offset.saturating_add(field_offset);
        self.store(array);
        self.enable(array.kind, true);
    }

    #[inline(always)]
    fn store(&mut self, array: ClientArray<S>) {
        self.arrays[self.get_index(array.kind)] = Some(array);
        self.get_attrib(array.kind).inspect(|&attrib| self.non_null.set(attrib, !array.is_null()));
    }

    /// Makes each array in a buffer for which `is_deleted` holds refer to no memory.
    pub fn unbind_buffers(&mut self, is_deleted: impl Fn(u32) -> bool) {
        for ClientArray { location, .. } in self.arrays.iter_mut().flatten() {
            if location.buffer != 0 && is_deleted(location.buffer) {
                location.buffer = 0;
            }
        }
        for attrib in self.non_null.iter() {
            self.non_null
                .set(attrib, self.arrays[attrib.index()].is_some_and(|array| !array.is_null()));
        }
    }

    /// Fails if one of `attribs` has an enabled array that refers to no memory.
    #[inline(always)]
    pub(crate) fn check_non_null(&self, attribs: VertexAttribMask) -> Result<()> {
        match attribs & self.enabled & !self.non_null {
            VertexAttribMask::NONE => Ok(()),
            _ => Err(Error::invalid_value("an array that the draw reads has a null pointer")),
        }
    }

    /// Returns the enabled arrays of `attribs` that refer to memory.
    #[inline(always)]
    pub(crate) fn iter_enabled(
        &self,
        attribs: VertexAttribMask,
    ) -> impl Iterator<Item = (VertexAttrib, &ClientArray<S>)> {
        let attribs = (self.enabled & self.non_null & attribs).iter();
        attribs.filter_map(|attrib| Some((attrib, self.arrays[attrib.index()].as_ref()?)))
    }

    /// Returns the color index array, if it is enabled and refers to memory.
    #[inline(always)]
    pub(crate) fn get_color_indices(&self) -> Option<&ClientArray<S>> {
        let array = self.arrays[COLOR_INDEX].as_ref();
        array.filter(|array| self.is_color_index_enabled && !array.is_null())
    }
}
