//! Drawing from vertex arrays (section 2.8).

use std::num::NonZero;
use std::sync::Arc;

use bytemuck::pod_read_unaligned;

use crate::api::context::Context;
use crate::api::display_list::command::{Command, InlineCommand};
use crate::api::objects::buffer::BufferName;
use crate::api::vertex::client_arrays::{ArraySource, ClientArray, ClientArrays};
use crate::api::vertex::indices::ElementIndex;
use crate::backend::geometry::{
    Array, BufferData, Draw, DrawRange, IndexList, Indices, SharedDraw, Source, VertexAttrib,
    VertexAttribMask,
};
use crate::backend::scheduler::lock;
use crate::enums::{Mode, Scalar};
use crate::error::{Error, Result, ensure};
use crate::vector::{IntoColor, padded};

/// A draw of fewer vertices is cheaper to copy than to share.
const MIN_SHARED_VERTEX_COUNT: usize = 32;
/// A draw shares dynamic buffers only if they have at most this many bytes for each of its
/// vertices, since a write while it is queued copies a whole buffer.
const MAX_DYNAMIC_BYTES_PER_VERTEX: usize = 128;

/// The contents of the buffer objects that a draw reads.
#[derive(Default)]
struct DrawBuffers {
    /// The name of each of `stores`. The rest are 0.
    names: [u32; VertexAttrib::COUNT + 1],
    stores: Vec<Arc<BufferData>>,
    /// The total size of those that are dynamic.
    dynamic_size: usize,
}

impl DrawBuffers {
    #[inline(always)]
    fn acquire(&mut self, gl: &Context, name: u32) -> Result<()> {
        match NonZero::new(name) {
            Some(name) if self.get(name.get()).is_none() => self.acquire_new(gl, name),
            _ => Ok(()),
        }
    }

    fn acquire_new(&mut self, gl: &Context, name: NonZero<u32>) -> Result<()> {
        let mut buffers = lock(&gl.shared.buffers);
        let buffer = buffers.get_unmapped_buffer(name)?;
        self.dynamic_size += if buffer.is_dynamic() { buffer.data.len() } else { 0 };
        self.names[self.stores.len()] = name.get();
        self.stores.push(Arc::clone(&buffer.data));
        Ok(())
    }

    #[inline(always)]
    fn get(&self, name: u32) -> Option<&[u8]> {
        let mut stores = self.stores.iter().zip(self.names);
        stores.find(|&(_, other)| other == name).map(|(store, _)| &store[..])
    }

    fn is_worth_sharing(&self, draw: &Draw) -> bool {
        let vertex_count = draw.vertex_count();
        draw.element_count() >= MIN_SHARED_VERTEX_COUNT
            && self.dynamic_size / MAX_DYNAMIC_BYTES_PER_VERTEX <= vertex_count
    }
}

impl<S: ArraySource> ClientArrays<S> {
    /// `glArrayElement`
    #[inline]
    pub fn submit_element(&self, gl: &mut Context, index: usize) -> Result<()> {
        // Outside a primitive, its only purpose is to set current values for some later state.
        let reads_all = S::HAS_LENGTH || gl.recorder.is_some() || !gl.pipeline.immediate.is_open();
        let attribs = if reads_all { VertexAttribMask::ALL } else { gl.pipeline.used_attribs() };
        self.check_non_null(if reads_all { VertexAttrib::POSITION.mask() } else { attribs })?;
        // A command that fails changes nothing, so all arrays are read first.
        let (mut values, mut present) = ([[0.0; 4]; VertexAttrib::COUNT], VertexAttribMask::NONE);
        for (attrib, array) in self.iter_enabled(attribs) {
            values[attrib.index()] = read_element(gl, array, index)?;
            present |= attrib.mask();
        }
        if let Some(array) = self.get_color_indices().filter(|_| reads_all) {
            let [color_index, ..] = read_element(gl, array, index)?;
            gl.index(color_index);
        }
        for attrib in (present & !VertexAttrib::POSITION.mask()).iter() {
            gl.attribute(attrib, values[attrib.index()]);
        }
        if present.contains(VertexAttrib::POSITION) {
            gl.vertex(values[VertexAttrib::POSITION.index()]);
        }
        Ok(())
    }

    /// `glDrawArrays`
    pub fn draw_arrays(
        &self,
        gl: &mut Context,
        mode: Mode,
        first: usize,
        count: usize,
    ) -> Result<()> {
        if count == 0 {
            return gl.submit(InlineCommand::Nothing);
        }
        let (range, bounds) =
            (create_range(mode, count)?, [first, first.saturating_add(count - 1)]);
        self.draw(gl, range, bounds, None, DrawBuffers::default())
    }

    /// `glDrawElements`, with indices in client memory.
    pub fn draw_elements<I: ElementIndex>(
        &self,
        gl: &mut Context,
        mode: Mode,
        indices: &[I],
    ) -> Result<()> {
        self.draw_indexed(gl, mode, I::list(indices).0, DrawBuffers::default())
    }

    /// `glDrawElements`, with `count` indices that start `offset` bytes into `buffer`.
    pub fn draw_buffer_elements<I: ElementIndex>(
        &self,
        gl: &mut Context,
        mode: Mode,
        buffer: BufferName,
        offset: usize,
        count: usize,
    ) -> Result<()> {
        let mut buffers = DrawBuffers::default();
        buffers.acquire_new(gl, buffer.0)?;
        let (store, size) = (Arc::clone(&buffers.stores[0]), count.saturating_mul(size_of::<I>()));
        let bytes = store.get(offset..offset.saturating_add(size)).ok_or_else(|| {
            let length = store.len();
            Error::invalid_operation(format!(
                "{size} bytes of indices at offset {offset} extend past the end of the buffer, which has {length}"
            ))
        })?;
        let aligned_copy;
        let list = match IndexList::from_bytes(bytes, size_of::<I>()) {
            Some(list) => list,
            None => {
                aligned_copy = BufferData::try_copy(bytes)
                    .ok_or_else(|| Error::out_of_memory("no memory to align the indices"))?;
                IndexList::from_bytes(&aligned_copy, size_of::<I>()).expect("the copy is aligned")
            }
        };
        self.draw_indexed(gl, mode, list, buffers)
    }

    fn draw_indexed(
        &self,
        gl: &mut Context,
        mode: Mode,
        list: IndexList,
        buffers: DrawBuffers,
    ) -> Result<()> {
        let count = list.len();
        if count == 0 {
            return gl.submit(InlineCommand::Nothing);
        }
        let (range, bounds) =
            (create_range(mode, count)?, gl.pipeline.renderer().compute_index_bounds(list));
        self.draw(
            gl,
            range,
            bounds.map(|index| index as usize),
            Some(Indices { list, bounds }),
            buffers,
        )
    }

    /// `bounds` are the first and the last vertex that it reads.
    fn draw(
        &self,
        gl: &mut Context,
        range: DrawRange,
        bounds: [usize; 2],
        indices: Option<Indices>,
        mut buffers: DrawBuffers,
    ) -> Result<()> {
        self.check_non_null(VertexAttrib::POSITION.mask())?;
        if self.iter_enabled(VertexAttrib::POSITION.mask()).next().is_none() {
            return gl.submit(InlineCommand::Nothing);
        }
        // A display list can be called in any state, so it needs every array.
        let is_recording = gl.recorder.is_some();
        if !is_recording {
            gl.check_outside_primitive()?;
            gl.prepare()?;
            self.check_non_null(gl.pipeline.used_attribs())?;
        }
        let used = gl.pipeline.used_attribs();
        let attribs = if is_recording || S::HAS_LENGTH { VertexAttribMask::ALL } else { used };
        for (_, array) in self.iter_enabled(attribs) {
            buffers.acquire(gl, array.location.buffer)?;
        }
        let ranges = [range];
        let mut draw = Draw::new(&ranges);
        draw.indices = indices;
        for (attrib, array) in self.iter_enabled(attribs) {
            let view = array.view(buffers.get(array.location.buffer), bounds)?;
            draw.vertices.set(attrib, Source::Array(view));
        }
        if is_recording {
            return gl.submit(Command::Draw(&draw));
        }
        draw.vertices.resolve(used, &gl.state.current);
        if !buffers.stores.is_empty()
            && buffers.is_worth_sharing(&draw)
            && let Some(shared) = SharedDraw::from_buffers(&draw, buffers.stores.clone())
        {
            gl.pipeline.draw_shared(shared);
        } else {
            gl.pipeline.draw(&draw);
        }
        Ok(())
    }
}

#[inline(always)]
fn read_element<S: ArraySource>(
    gl: &Context,
    array: &ClientArray<S>,
    index: usize,
) -> Result<[f32; 4]> {
    #[inline(never)]
    fn read_from_buffer<S: ArraySource>(
        gl: &Context,
        array: &ClientArray<S>,
        name: NonZero<u32>,
        index: usize,
    ) -> Result<[f32; 4]> {
        let mut buffers = lock(&gl.shared.buffers);
        Ok(array.view(Some(&buffers.get_unmapped_buffer(name)?.data), [index; 2])?.get(0))
    }
    if let Some(name) = NonZero::new(array.location.buffer) {
        return read_from_buffer(gl, array, name, index);
    }
    // The types that the interleaved formats have are read with one load.
    let array @ Array { bytes, .. } = array.view(None, [index; 2])?;
    Ok(match (array.scalar, array.size, array.normalized) {
        (Scalar::F32, 2, _) => padded(pod_read_unaligned::<[f32; 2]>(&bytes[..8])),
        (Scalar::F32, 3, _) => padded(pod_read_unaligned::<[f32; 3]>(&bytes[..12])),
        (Scalar::F32, 4, _) => pod_read_unaligned(&bytes[..16]),
        (Scalar::U8, 4, true) => pod_read_unaligned::<[u8; 4]>(&bytes[..4]).into_color(),
        _ => array.get(0),
    })
}

#[inline]
fn create_range(mode: Mode, count: usize) -> Result<DrawRange> {
    let limit = u32::MAX as usize;
    ensure!(count <= limit, InvalidValue, "the draw has {count} vertices; the limit is {limit}");
    Ok(DrawRange { mode, count: count as u32 })
}
