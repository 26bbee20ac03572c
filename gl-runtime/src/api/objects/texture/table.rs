//! The textures of a share group.

use super::names::TextureNames;
use super::object::Texture;
use crate::backend::image::pool::{PoolError, TextureId, TexturePool};
use crate::backend::image::texture::{InternalFormat, Mipmaps, TextureTarget};
use crate::error::Error;

/// A 2D image within a texture, as a framebuffer attaches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextureImage {
    pub id: TextureId,
    pub level: u32,
    /// The index of a cube face, or a slice of a 3D image without its border, or 0.
    pub layer: u32,
}

impl TextureImage {
    pub fn get_face(self, target: TextureTarget) -> u32 {
        if target == TextureTarget::CubeMap { self.layer } else { 0 }
    }
}

pub(crate) struct Textures {
    pub pool: TexturePool<Texture, Mipmaps>,
    pub names: TextureNames,
    /// Counts the changes to all images and parameters.
    pub change_count: u64,
}

impl Textures {
    pub fn new(pool: TexturePool<Texture, Mipmaps>) -> Self {
        Self { pool, names: TextureNames::default(), change_count: 0 }
    }

    /// Keeps a texture alive, though not resident, until the matching [`Self::release`].
    pub fn retain(&mut self, id: TextureId) {
        self.pool[id].attachment_count += 1;
    }

    pub fn release(&mut self, id: TextureId) {
        self.pool[id].attachment_count -= 1;
        if self.pool[id].is_deleted {
            self.delete(id);
        }
    }

    /// Frees a texture that has lost its name, as soon as it is neither attached nor bound.
    pub fn delete(&mut self, id: TextureId) {
        self.pool[id].is_deleted = true;
        if self.pool[id].attachment_count == 0 {
            self.pool.delete(id);
        }
    }

    /// The size of an image without its border, and its format. `None` if it has no texels.
    pub fn get_image_shape(&self, image: TextureImage) -> Option<([u32; 2], InternalFormat)> {
        let shapes = self.pool[image.id].shapes();
        let face = image.get_face(shapes.target);
        let shape = shapes.get_nonempty(image.level, face)?;
        let [width, height, depth] = shape.get_inner_size(shapes.target);
        (image.layer - face < depth).then_some(([width, height], shape.format))
    }
}

impl From<PoolError> for Error {
    fn from(error: PoolError) -> Self {
        Self::out_of_memory(match error {
            PoolError::OutOfMemory { bytes } => format!("no memory for a texture of {bytes} bytes"),
            PoolError::Unreadable(cause) => format!("can't read a texture back from disk: {cause}"),
        })
    }
}
