//! A draw, as the geometry stages receive it.

use super::attribute::{AttribValues, DEFAULT_COMPONENTS, VertexAttrib, VertexAttribMask};
use super::cluster::Clusters;
use super::component::{Component, Half};
use super::state::Materials;
use super::topology::DrawRange;
use crate::enums::Scalar;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Draw<'a> {
    pub vertices: Vertices<'a>,
    /// `None` takes the vertices in order, from the first.
    pub indices: Option<Indices<'a>>,
    /// Each takes the next `count` elements: indices, or else vertices. There must be enough.
    pub ranges: &'a [DrawRange],
    /// Materials set between `begin` and `end`, each with the first vertex that it applies to. In
    /// ascending order, and only without indices.
    pub material_changes: &'a [(u32, Materials)],
    /// If present, these replace `indices`, and `ranges` counts their triangles.
    pub clusters: Option<&'a Clusters>,
}

impl<'a> Draw<'a> {
    /// A draw with no indices, and no attributes yet.
    #[inline(always)]
    pub fn new(ranges: &'a [DrawRange]) -> Self {
        Self {
            vertices: Vertices::default(),
            indices: None,
            ranges,
            material_changes: &[],
            clusters: None,
        }
    }

    pub fn element_count(&self) -> usize {
        self.ranges.iter().map(|range| range.count as usize).sum()
    }

    /// The number of vertices in the arrays.
    pub fn vertex_count(&self) -> usize {
        match self.indices {
            Some(Indices { bounds: [min, max], .. }) => ((max - min) as usize).saturating_add(1),
            None => self.element_count(),
        }
    }

    /// The array index of the vertex that `element` refers to.
    #[inline]
    pub fn get_vertex_index(&self, element: usize) -> usize {
        match self.indices {
            Some(Indices { list, bounds: [min, _] }) => (list.get(element) - min) as usize,
            None => element,
        }
    }
}

/// The source of each attribute. A draw's position is always an array.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Vertices<'a> {
    sources: [Option<Source<'a>>; VertexAttrib::COUNT],
    /// The attributes that have a source.
    mask: VertexAttribMask,
}

impl<'a> Vertices<'a> {
    #[inline(always)]
    pub fn set(&mut self, attrib: VertexAttrib, source: Source<'a>) {
        self.sources[attrib.index()] = Some(source);
        self.mask |= attrib.mask();
    }

    /// Gives each attribute of `used` that has no source its `current` value, and removes the
    /// attributes outside `used`.
    #[inline(always)]
    pub fn resolve(&mut self, used: VertexAttribMask, current: &AttribValues) {
        for attrib in (used & !self.mask).iter() {
            self.sources[attrib.index()] = Some(Source::Constant(current[attrib]));
        }
        self.mask = used;
    }

    /// An attribute with no source has its initial value.
    #[inline(always)]
    pub fn get(&self, attrib: VertexAttrib) -> Source<'a> {
        match self.sources[attrib.index()] {
            Some(source) if self.mask.contains(attrib) => source,
            _ => Source::Constant(AttribValues::INITIAL[attrib]),
        }
    }

    #[inline(always)]
    pub fn positions(&self) -> &Array<'a> {
        match &self.sources[VertexAttrib::POSITION.index()] {
            Some(Source::Array(array)) => array,
            _ => unreachable!("the positions of a draw are an array"),
        }
    }

    /// The attributes that have a source.
    #[inline(always)]
    pub fn mask(&self) -> VertexAttribMask {
        self.mask
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (VertexAttrib, Source<'a>)> {
        self.mask.iter().map(|attrib| (attrib, self.get(attrib)))
    }

    #[inline(always)]
    pub fn arrays(&self) -> impl Iterator<Item = (VertexAttrib, Array<'a>)> {
        self.iter().filter_map(|(attrib, source)| match source {
            Source::Array(array) => Some((attrib, array)),
            Source::Constant(_) => None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Source<'a> {
    Constant([f32; 4]),
    Array(Array<'a>),
}

/// One attribute of every vertex. Missing components are `DEFAULT_COMPONENTS`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Array<'a> {
    /// Starts at the first vertex of the draw (with indices, that of the minimum index), with any
    /// alignment, and includes the whole of the last. Interleaved arrays overlap.
    pub bytes: &'a [u8],
    /// In bytes, never 0.
    pub stride: usize,
    /// The number of components, 1 to 4.
    pub size: u8,
    pub scalar: Scalar,
    /// Whether integer components are mapped to [0, 1] or [-1, 1] (table 2.9).
    pub normalized: bool,
}

impl<'a> Array<'a> {
    /// Converts the element at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> [f32; 4] {
        #[inline(always)]
        fn convert<T: Component>(bytes: &[u8], normalized: bool) -> [f32; 4] {
            let mut element = DEFAULT_COMPONENTS;
            for (output, input) in element.iter_mut().zip(bytes.chunks_exact(size_of::<T>())) {
                let input: T = bytemuck::pod_read_unaligned(input);
                *output = if normalized { input.fraction() } else { input.value() };
            }
            element
        }
        let (bytes, normalized) = (self.get_bytes(index), self.normalized);
        match self.scalar {
            Scalar::I8 => convert::<i8>(bytes, normalized),
            Scalar::U8 => convert::<u8>(bytes, normalized),
            Scalar::I16 => convert::<i16>(bytes, normalized),
            Scalar::U16 => convert::<u16>(bytes, normalized),
            Scalar::I32 => convert::<i32>(bytes, normalized),
            Scalar::U32 => convert::<u32>(bytes, normalized),
            Scalar::F16 => convert::<Half>(bytes, normalized),
            Scalar::F32 => convert::<f32>(bytes, normalized),
            Scalar::F64 => convert::<f64>(bytes, normalized),
        }
    }

    #[inline(always)]
    pub fn get_bytes(&self, index: usize) -> &'a [u8] {
        &self.bytes[index * self.stride..][..self.element_size()]
    }

    #[inline(always)]
    pub fn element_size(&self) -> usize {
        usize::from(self.size) * self.scalar.size()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Indices<'a> {
    pub list: IndexList<'a>,
    /// The minimum and the maximum index.
    pub bounds: [u32; 2],
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum IndexList<'a> {
    U8(&'a [u8]),
    U16(&'a [u16]),
    U32(&'a [u32]),
}

/// Evaluates `$body` with the slice of an `IndexList`, whatever its type.
macro_rules! with_indices {
    ($indices:expr, $list:ident => $body:expr) => {
        match $indices {
            $crate::backend::geometry::IndexList::U8($list) => $body,
            $crate::backend::geometry::IndexList::U16($list) => $body,
            $crate::backend::geometry::IndexList::U32($list) => $body,
        }
    };
}
pub(crate) use with_indices;

impl<'a> IndexList<'a> {
    /// Views `bytes` as indices of `index_size` bytes. `None` if they are not aligned for that.
    #[inline]
    pub fn from_bytes(bytes: &'a [u8], index_size: usize) -> Option<Self> {
        match index_size {
            1 => Some(Self::U8(bytes)),
            2 => bytemuck::try_cast_slice(bytes).ok().map(Self::U16),
            _ => bytemuck::try_cast_slice(bytes).ok().map(Self::U32),
        }
    }

    #[inline]
    pub fn as_bytes(self) -> &'a [u8] {
        with_indices!(self, list => bytemuck::cast_slice(list))
    }

    #[inline]
    pub fn len(self) -> usize {
        with_indices!(self, list => list.len())
    }

    #[inline]
    pub fn index_size(self) -> usize {
        match self {
            Self::U8(_) => 1,
            Self::U16(_) => 2,
            Self::U32(_) => 4,
        }
    }

    #[inline]
    pub fn get(self, element: usize) -> u32 {
        match self {
            Self::U8(list) => list[element].into(),
            Self::U16(list) => list[element].into(),
            Self::U32(list) => list[element],
        }
    }
}
