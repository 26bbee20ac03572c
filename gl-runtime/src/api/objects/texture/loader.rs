//! Textures whose images a closure recreates after an eviction.

use std::fmt;

use super::shape::{TextureShape3D, check_image};
use super::shapes::ImageShapes;
use crate::backend::image::pixels::{Image, Transfer};
use crate::backend::image::texture::{
    ImageTarget, InternalFormat, MipmapFilter, Mipmaps, TextureTarget,
};
use crate::backend::scheduler::ThreadPool;
use crate::error::{Error, Result, ensure};

/// Why a texture's loader failed. Any error converts to it with `?`.
pub type LoadError = Box<dyn std::error::Error + Send + Sync>;

type LoadFn = dyn FnMut(&mut TextureBuilder) -> Result<(), LoadError> + Send;

pub(crate) struct TextureLoader(pub Box<LoadFn>);

impl TextureLoader {
    pub fn load(
        &mut self,
        target: TextureTarget,
        thread_pool: &mut ThreadPool,
    ) -> Result<(ImageShapes, Mipmaps)> {
        let mut builder = TextureBuilder {
            shapes: ImageShapes::new(target),
            mipmaps: Mipmaps::default(),
            thread_pool,
        };
        (self.0)(&mut builder).map_err(|error| match error.downcast::<Error>() {
            Ok(error) => *error,
            Err(error) => Error::invalid_operation(format!("the texture's loader failed: {error}")),
        })?;
        Ok((builder.shapes, builder.mipmaps))
    }
}

/// Receives the images of a texture from its loader. See
/// [`Context::load_texture`](crate::Context::load_texture).
pub struct TextureBuilder<'a> {
    shapes: ImageShapes,
    mipmaps: Mipmaps,
    thread_pool: &'a mut ThreadPool,
}

impl TextureBuilder<'_> {
    /// Defines one image, with no border. The pixel transfer operations don't apply.
    ///
    /// # Errors
    ///
    /// Those of [`Context::tex_image`](crate::Context::tex_image), and `InvalidOperation` if
    /// `target` is not the target of the texture that is being loaded.
    pub fn tex_image(
        &mut self,
        target: impl Into<ImageTarget>,
        level: u32,
        format: InternalFormat,
        image: Image,
    ) -> Result<()> {
        let (target, texture_target) = (target.into(), self.shapes.target);
        ensure!(
            target.target == texture_target,
            InvalidOperation,
            "`target` is {:?}, but the texture is a {texture_target:?}",
            target.target
        );
        let face = check_image(target, level)?;
        let shape = TextureShape3D { size: image.size_3d(), border: 0, format };
        shape.check(texture_target)?;
        shape.check_limit(texture_target, level)?;
        let has_pixels = format.check_image(&image)?;
        let storage =
            self.mipmaps.define(level, face, shape.get_layout(texture_target), !has_pixels)?;
        storage.upload([0, 0, face], &image, Transfer::NONE, self.thread_pool);
        self.shapes.set(level, face, shape);
        Ok(())
    }

    /// Defines every further level from level 0.
    ///
    /// # Errors
    ///
    /// Those of [`Context::generate_mipmap`](crate::Context::generate_mipmap).
    pub fn generate_mipmap(&mut self) -> Result<()> {
        let (base, target) = (self.shapes.check_mipmap_base(0)?, self.shapes.target);
        for (level, shape) in self.shapes.get_mipmap(base, 0..=u32::MAX).skip(1) {
            for face in 0..target.face_count() {
                self.mipmaps.define(level, face, shape.get_layout(target), false)?;
                self.mipmaps.downsample(
                    level,
                    face,
                    MipmapFilter::Area,
                    self.thread_pool.simd_token(),
                );
                self.shapes.set(level, face, shape);
            }
        }
        Ok(())
    }
}

impl fmt::Debug for TextureBuilder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextureBuilder")
            .field("target", &self.shapes.target)
            .finish_non_exhaustive()
    }
}
