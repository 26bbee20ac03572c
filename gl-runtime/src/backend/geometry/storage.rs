//! Owned copies of draws, for the upload buffer and for display lists.

use std::collections::TryReserveError;
use std::ops::Range;

use super::attribute::VertexAttrib;
use super::input::{Array, Draw, IndexList, Indices, Source};
use super::state::Materials;
use super::topology::DrawRange;

/// How the vertices of a draw are copied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Packing {
    /// The byte range of each array as it is, and overlapping ranges once. This is the fastest.
    Verbatim,
    /// The elements of all arrays, interleaved with no unused bytes. This is the smallest.
    Interleaved,
    /// Like `Interleaved`, with one vertex for each index, and no indices. This suits sparse indices.
    Expanded,
}

/// A `Source` without the borrow. The `bytes` of an array are empty, and start at `offset`.
#[derive(Clone, Copy, Debug)]
pub(super) struct StoredSource {
    pub attrib: VertexAttrib,
    source: Source<'static>,
    offset: usize,
}

impl StoredSource {
    #[inline(always)]
    pub fn new(attrib: VertexAttrib, source: Source, offset: usize) -> Self {
        let source = match source {
            Source::Constant(value) => Source::Constant(value),
            Source::Array(array) => Source::Array(Array { bytes: &[], ..array }),
        };
        Self { attrib, source, offset }
    }

    #[inline(always)]
    pub fn borrow<'a>(&self, bytes: &'a [u8]) -> Source<'a> {
        match self.source {
            Source::Array(array) => Source::Array(Array { bytes: &bytes[self.offset..], ..array }),
            constant => constant,
        }
    }
}

/// `Indices` without the borrow.
#[derive(Clone, Debug)]
pub(super) struct StoredIndices {
    bytes: Range<usize>,
    index_size: u8,
    bounds: [u32; 2],
}

impl StoredIndices {
    pub fn new(indices: Indices, offset: usize) -> Self {
        let bytes = offset..offset + indices.list.as_bytes().len();
        Self { bytes, index_size: indices.list.index_size() as u8, bounds: indices.bounds }
    }

    #[inline]
    pub fn borrow<'a>(&self, bytes: &'a [u8]) -> Indices<'a> {
        let list = IndexList::from_bytes(&bytes[self.bytes.clone()], self.index_size.into());
        Indices { list: list.expect("stored indices are aligned"), bounds: self.bounds }
    }
}

/// The location of a draw in a `DrawStorage`.
#[derive(Clone, Debug)]
pub(crate) struct StoredDraw {
    sources: Range<usize>,
    indices: Option<StoredIndices>,
    ranges: Range<usize>,
    material_changes: Range<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct DrawStorage {
    bytes: Vec<u8>,
    sources: Vec<StoredSource>,
    /// Words, so that indices of any size are aligned.
    index_words: Vec<u32>,
    ranges: Vec<DrawRange>,
    material_changes: Vec<(u32, Materials)>,
}

#[inline]
fn try_append<T: Copy>(all: &mut Vec<T>, items: &[T]) -> Result<Range<usize>, TryReserveError> {
    all.try_reserve(items.len())?;
    all.extend_from_slice(items);
    Ok(all.len() - items.len()..all.len())
}

impl DrawStorage {
    /// The number of bytes in use.
    pub fn size(&self) -> usize {
        self.bytes.len()
            + size_of_val(&*self.sources)
            + size_of_val(&*self.index_words)
            + size_of_val(&*self.ranges)
            + size_of_val(&*self.material_changes)
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.sources.clear();
        self.index_words.clear();
        self.ranges.clear();
        self.material_changes.clear();
    }

    /// Copies a draw of at least one element.
    pub fn push(&mut self, draw: &Draw, packing: Packing) -> Result<StoredDraw, TryReserveError> {
        let first_source = self.sources.len();
        self.sources.extend(
            draw.vertices.iter().map(|(attrib, source)| StoredSource::new(attrib, source, 0)),
        );
        let offsets = match packing {
            Packing::Verbatim => self.copy_arrays(draw)?,
            Packing::Interleaved => self.interleave_arrays(draw, draw.vertex_count(), |i| i)?,
            Packing::Expanded => {
                self.interleave_arrays(draw, draw.element_count(), |i| draw.get_vertex_index(i))?
            }
        };
        for stored in &mut self.sources[first_source..] {
            stored.offset = offsets[stored.attrib.index()];
            if let (Source::Array(array), false) =
                (&mut stored.source, packing == Packing::Verbatim)
            {
                array.stride = get_interleaved_stride(draw);
            }
        }
        let indices = draw.indices.filter(|_| packing != Packing::Expanded);
        Ok(StoredDraw {
            sources: first_source..self.sources.len(),
            indices: indices.map(|indices| self.copy_indices(indices)).transpose()?,
            ranges: try_append(&mut self.ranges, draw.ranges)?,
            material_changes: try_append(&mut self.material_changes, draw.material_changes)?,
        })
    }

    fn copy_indices(&mut self, indices: Indices) -> Result<StoredIndices, TryReserveError> {
        let (bytes, start) = (indices.list.as_bytes(), self.index_words.len());
        let word_count = bytes.len().div_ceil(size_of::<u32>());
        self.index_words.try_reserve(word_count)?;
        self.index_words.resize(start + word_count, 0);
        bytemuck::cast_slice_mut(&mut self.index_words[start..])[..bytes.len()]
            .copy_from_slice(bytes);
        Ok(StoredIndices::new(indices, start * size_of::<u32>()))
    }

    /// Returns the offset of each attribute's array.
    fn copy_arrays(
        &mut self,
        draw: &Draw,
    ) -> Result<[usize; VertexAttrib::COUNT], TryReserveError> {
        let last_vertex = draw.vertex_count() - 1;
        let (mut spans, mut count) = ([(0, &[][..]); VertexAttrib::COUNT], 0);
        for (attrib, array) in draw.vertices.arrays() {
            let length = last_vertex * array.stride + array.element_size();
            spans[count] = (attrib.index(), &array.bytes[..length]);
            count += 1;
        }
        spans[..count].sort_unstable_by_key(|(_, span)| span.as_ptr());
        let (mut offsets, mut copied_end_address) = ([0; VertexAttrib::COUNT], 0usize);
        for &(index, span) in &spans[..count] {
            let overlap = copied_end_address.saturating_sub(span.as_ptr().addr());
            offsets[index] = self.bytes.len() - overlap;
            try_append(&mut self.bytes, span.get(overlap..).unwrap_or_default())?;
            copied_end_address = copied_end_address.max(span.as_ptr_range().end.addr());
        }
        Ok(offsets)
    }

    /// Copies vertex `get_vertex_index(i)` for each `i` below `count`. Returns the offset of each
    /// attribute's array.
    fn interleave_arrays(
        &mut self,
        draw: &Draw,
        count: usize,
        get_vertex_index: impl Fn(usize) -> usize,
    ) -> Result<[usize; VertexAttrib::COUNT], TryReserveError> {
        let (start, stride) = (self.bytes.len(), get_interleaved_stride(draw));
        self.bytes.try_reserve(count.saturating_mul(stride))?;
        self.bytes.resize(start + count * stride, 0);
        let (mut offsets, mut offset) = ([0; VertexAttrib::COUNT], 0);
        for (attrib, array) in draw.vertices.arrays() {
            for (i, vertex) in self.bytes[start..].chunks_exact_mut(stride).enumerate() {
                let element = array.get_bytes(get_vertex_index(i));
                vertex[offset..][..element.len()].copy_from_slice(element);
            }
            offsets[attrib.index()] = start + offset;
            offset += get_padded_size(&array);
        }
        Ok(offsets)
    }

    #[inline]
    pub fn ranges(&self, stored: &StoredDraw) -> &[DrawRange] {
        &self.ranges[stored.ranges.clone()]
    }

    #[inline]
    pub fn draw(&self, stored: &StoredDraw) -> Draw<'_> {
        let mut draw = Draw::new(self.ranges(stored));
        for source in &self.sources[stored.sources.clone()] {
            draw.vertices.set(source.attrib, source.borrow(&self.bytes));
        }
        let index_bytes = bytemuck::cast_slice(&self.index_words);
        draw.indices = stored.indices.as_ref().map(|indices| indices.borrow(index_bytes));
        draw.material_changes = &self.material_changes[stored.material_changes.clone()];
        draw
    }
}

fn get_padded_size(array: &Array) -> usize {
    array.element_size().next_multiple_of(size_of::<f32>())
}

fn get_interleaved_stride(draw: &Draw) -> usize {
    draw.vertices.arrays().map(|(_, array)| get_padded_size(&array)).sum()
}
