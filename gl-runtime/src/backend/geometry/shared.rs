//! Draws that share their vertices through `Arc`s, so that they can be queued without a copy.

use std::sync::Arc;

use super::attribute::{AttribValues, VertexAttribMask};
use super::buffer::BufferData;
use super::input::{Draw, Source};
use super::mesh::{Mesh, VertexKey};
use super::storage::{StoredIndices, StoredSource};
use super::topology::DrawRange;

/// A draw whose arrays and indices are all in buffer objects.
#[derive(Clone, Debug)]
pub(crate) struct BufferDraw {
    buffers: Vec<Arc<BufferData>>,
    /// Each with an index into `buffers`.
    sources: Vec<(usize, StoredSource)>,
    indices: Option<(usize, StoredIndices)>,
    range: [DrawRange; 1],
}

/// A draw that owns everything that it reads.
#[derive(Clone, Debug)]
pub(crate) enum SharedDraw {
    Mesh {
        mesh: Arc<Mesh>,
        /// A result of `Mesh::prepare_clusters`.
        cluster_key: Option<VertexKey>,
        /// The attributes that the state reads.
        used: VertexAttribMask,
        current: AttribValues,
    },
    Buffers(BufferDraw),
}

impl SharedDraw {
    /// `None` unless `draw` has one range, and reads only from `buffers`.
    pub fn from_buffers(draw: &Draw, buffers: Vec<Arc<BufferData>>) -> Option<Self> {
        let locate = |bytes| {
            let mut buffers = buffers.iter().enumerate();
            buffers.find_map(|(index, buffer)| Some((index, buffer.find_offset(bytes)?)))
        };
        let indices = match draw.indices {
            Some(indices) => locate(indices.list.as_bytes())
                .map(|(index, offset)| Some((index, StoredIndices::new(indices, offset))))?,
            None => None,
        };
        let mut sources = Vec::with_capacity(draw.vertices.mask().len());
        for (attrib, source) in draw.vertices.iter() {
            let (index, offset) = match source {
                Source::Array(array) => locate(array.bytes)?,
                Source::Constant(_) => (0, 0),
            };
            sources.push((index, StoredSource::new(attrib, source, offset)));
        }
        let range = *draw.ranges.as_array()?;
        Some(Self::Buffers(BufferDraw { buffers, sources, indices, range }))
    }

    #[inline]
    pub fn ranges(&self) -> &[DrawRange] {
        match self {
            Self::Mesh { mesh, cluster_key, .. } => {
                mesh.get_clusters(*cluster_key).map_or(mesh.ranges(), |clusters| &clusters.range)
            }
            Self::Buffers(shared) => &shared.range,
        }
    }

    #[inline]
    pub fn draw(&self) -> Draw<'_> {
        match self {
            Self::Mesh { mesh, cluster_key, used, current } => {
                let mut draw = mesh.draw();
                draw.vertices.resolve(*used, current);
                (draw.clusters, draw.ranges) = (mesh.get_clusters(*cluster_key), self.ranges());
                draw
            }
            Self::Buffers(BufferDraw { buffers, sources, indices, range }) => {
                let mut draw = Draw::new(range);
                for (index, source) in sources {
                    draw.vertices.set(source.attrib, source.borrow(&buffers[*index]));
                }
                draw.indices =
                    indices.as_ref().map(|(index, indices)| indices.borrow(&buffers[*index]));
                draw
            }
        }
    }
}
