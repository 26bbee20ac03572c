//! Defining, changing and reading the images of textures (sections 3.8.1, 3.8.2 and 6.1.4).

use std::sync::Arc;

use crate::api::context::Context;
use crate::api::display_list::command::Command;
use crate::api::display_list::texture_commands::{TexelSource, TextureCommand};
use crate::api::objects::texture::loader::{LoadError, TextureBuilder, TextureLoader};
use crate::api::objects::texture::shape::{
    TextureShape, TextureShape3D, check_image, check_level, format_size,
};
use crate::backend::image::pixels::{Group, Image, ImageMut};
use crate::backend::image::texture::{ImageTarget, InternalFormat, MipmapFilter, TextureTarget};
use crate::error::{Result, ensure};
use crate::limits::MAX_TEXTURE_LEVEL_BYTES;

/// # Texture images
impl Context {
    /// Defines one image of the bound texture. `target` is a [`TextureTarget`], or for a cube map a
    /// [`CubeFace`](crate::CubeFace). A 1D image has height 1, and a 3D image gets its depth from
    /// [`Image::with_depth`]. If `border` is 1, the image's outermost pixels are its border.
    ///
    /// The initial minification filter needs every level, so set another or call
    /// [`Self::generate_mipmap`]: an incomplete texture draws as if texturing were disabled.
    ///
    /// ```
    /// use gl_runtime::*;
    ///
    /// let mut gl = Context::new(64, 64)?;
    /// let (target, name) = (TextureTarget::Texture2D, gl.gen_texture());
    /// gl.bind_texture(target, name)?;
    /// let checker: [u8; 4] = [0, 255, 255, 0];
    /// let image = Image::new(2, 2, PixelFormat::Luminance, &checker);
    /// gl.tex_image(target, 0, InternalFormat::Rgb, 0, image)?;
    /// gl.generate_mipmap(target)?;
    /// gl.enable(Capability::Texture2D);
    ///
    /// let mut mean = [0u8];
    /// gl.get_tex_image(target, 1, ImageMut::new(1, 1, PixelFormat::Red, &mut mean))?;
    /// assert_eq!(mean, [128]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - `InvalidValue` if `level`, `border` or the size is past the target's
    ///   [limits](crate::limits), if a cube face is not square, or if the image's slice is too
    ///   short.
    /// - `InvalidOperation` if only one of `format` and the image holds depths, or if a 3D texture
    ///   is given a depth format.
    /// - `InvalidEnum` for stencil indices, or for a cube map without a face.
    /// - `OutOfMemory` if the image can't be allocated.
    #[doc(alias("glTexImage1D", "glTexImage2D", "glTexImage3D"))]
    pub fn tex_image(
        &mut self,
        target: impl Into<ImageTarget>,
        level: u32,
        format: InternalFormat,
        border: u32,
        image: Image,
    ) -> Result<()> {
        let (target, source) = (target.into(), TexelSource::Memory(&image));
        self.submit(Command::Texture(TextureCommand::Image {
            target,
            level,
            format,
            border,
            source,
        }))
    }

    /// Like [`Self::tex_image`], from the rectangle of the read framebuffer whose lower left pixel
    /// is `origin`. A depth format reads the depth buffer. Texels from outside the framebuffer are
    /// 0.
    ///
    /// # Errors
    ///
    /// Those of [`Self::tex_image`]; `InvalidOperation` if the framebuffer lacks the buffer; and
    /// `InvalidEnum` for a 3D texture, or a `format` that is a number of components.
    #[doc(alias("glCopyTexImage1D", "glCopyTexImage2D"))]
    pub fn copy_tex_image(
        &mut self,
        target: impl Into<ImageTarget>,
        level: u32,
        format: InternalFormat,
        border: u32,
        origin: [i32; 2],
        size: [u32; 2],
    ) -> Result<()> {
        let (target, source) = (target.into(), TexelSource::Framebuffer { origin, size });
        self.submit(Command::Texture(TextureCommand::Image {
            target,
            level,
            format,
            border,
            source,
        }))
    }

    /// Replaces the texels from `offset` on, where -1 is the border.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the level is not defined, or if only one of the texture and the image
    /// holds depths. `InvalidValue` if the image reaches outside the level.
    #[doc(alias("glTexSubImage1D", "glTexSubImage2D"))]
    pub fn tex_sub_image(
        &mut self,
        target: impl Into<ImageTarget>,
        level: u32,
        [x, y]: [i32; 2],
        image: Image,
    ) -> Result<()> {
        self.submit_sub_image(target.into(), level, [x, y, 0], TexelSource::Memory(&image))
    }

    /// Like [`Self::tex_sub_image`], for the bound 3D texture.
    ///
    /// # Errors
    ///
    /// Those of [`Self::tex_sub_image`].
    #[doc(alias = "glTexSubImage3D")]
    pub fn tex_sub_image_3d(&mut self, level: u32, offset: [i32; 3], image: Image) -> Result<()> {
        self.submit_sub_image(
            TextureTarget::Texture3D.into(),
            level,
            offset,
            TexelSource::Memory(&image),
        )
    }

    /// Like [`Self::tex_sub_image`], from the rectangle of the read framebuffer whose lower left
    /// pixel is `origin`. Texels from outside the framebuffer are unchanged.
    ///
    /// # Errors
    ///
    /// Those of [`Self::tex_sub_image`], and `InvalidOperation` if the framebuffer lacks the
    /// buffer.
    #[doc(alias("glCopyTexSubImage1D", "glCopyTexSubImage2D"))]
    pub fn copy_tex_sub_image(
        &mut self,
        target: impl Into<ImageTarget>,
        level: u32,
        [x, y]: [i32; 2],
        origin: [i32; 2],
        size: [u32; 2],
    ) -> Result<()> {
        self.submit_sub_image(
            target.into(),
            level,
            [x, y, 0],
            TexelSource::Framebuffer { origin, size },
        )
    }

    /// Like [`Self::copy_tex_sub_image`], for one slice of the bound 3D texture.
    ///
    /// # Errors
    ///
    /// Those of [`Self::copy_tex_sub_image`].
    #[doc(alias = "glCopyTexSubImage3D")]
    pub fn copy_tex_sub_image_3d(
        &mut self,
        level: u32,
        offset: [i32; 3],
        origin: [i32; 2],
        size: [u32; 2],
    ) -> Result<()> {
        let source = TexelSource::Framebuffer { origin, size };
        self.submit_sub_image(TextureTarget::Texture3D.into(), level, offset, source)
    }

    /// Defines each level after the base level from the one before: a texel is the mean of the area
    /// that it covers. The mean of sRGB texels is taken in linear space.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the base level is not defined, has stencil values, or has cube faces
    /// that differ. `InvalidEnum` for a rectangle texture. `OutOfMemory` if a level can't be
    /// allocated.
    #[doc(alias = "glGenerateMipmap")]
    pub fn generate_mipmap(&mut self, target: TextureTarget) -> Result<()> {
        self.submit(Command::Texture(TextureCommand::GenerateMipmap(target, MipmapFilter::Area)))
    }

    /// Like [`Self::generate_mipmap`], but with Mesa's filter, and never compiled into a display list.
    pub(crate) fn generate_mipmap_immediately(&mut self, target: TextureTarget) -> Result<()> {
        self.run_texture(&TextureCommand::GenerateMipmap(target, MipmapFilter::Linear))
    }

    /// Replaces all images of the bound texture with those that `loader` defines. When the texture
    /// is evicted, they are discarded without any use of the disk, and its next bind calls `loader`
    /// again. Any other change to the images drops the loader.
    ///
    /// The loader must define the same images each time. It must not use a context of the same
    /// share group, because the group is locked while it runs. Display lists don't hold this call.
    ///
    /// ```
    /// use gl_runtime::{TextureTarget::Texture2D, *};
    ///
    /// let mut gl = Context::new(64, 64)?;
    /// gl.bind_texture(Texture2D, 1)?;
    /// gl.load_texture(Texture2D, |texture| {
    ///     let pixels = vec![128u8; 256 * 256]; // Or decode a file, with `?`.
    ///     let image = Image::new(256, 256, PixelFormat::Luminance, &pixels);
    ///     texture.tex_image(Texture2D, 0, InternalFormat::Luminance, image)?;
    ///     Ok(texture.generate_mipmap()?)
    /// })?;
    ///
    /// gl.bind_texture(Texture2D, 0)?;
    /// gl.set_texture_budget(0);
    /// gl.bind_texture(Texture2D, 1)?;
    /// let statistics = gl.texture_statistics();
    /// assert_eq!((statistics.misses, statistics.bytes_written), (1, 0));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The loader's error: an [`Error`](crate::Error) as it is, and any other as
    /// `InvalidOperation`. The texture is then unchanged. If a later call of the loader fails, so
    /// does the bind, and each draw with the texture tries again.
    pub fn load_texture(
        &mut self,
        target: TextureTarget,
        loader: impl FnMut(&mut TextureBuilder) -> Result<(), LoadError> + Send + 'static,
    ) -> Result<()> {
        self.access_texture(target, |mut access| access.set_loader(TextureLoader(Box::new(loader))))
    }

    /// Reads one image of the bound texture, with its border, into an image of the same size.
    /// Luminance and intensity are read as red, and sRGB values stay encoded. The pixel transfer
    /// operations don't apply.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if the sizes differ, or the slice is too short. `InvalidOperation` if the
    /// texture doesn't have the image's kind of component. `InvalidEnum` for indices.
    #[doc(alias = "glGetTexImage")]
    pub fn get_tex_image(
        &mut self,
        target: impl Into<ImageTarget>,
        level: u32,
        mut image: ImageMut,
    ) -> Result<()> {
        let target = target.into();
        let (face, format) = (check_image(target, level)?, image.layout.format);
        ensure!(
            !matches!(format.group(), Group::ColorIndex | Group::Stencil),
            InvalidEnum,
            "a texture can't be read as {format:?}"
        );
        image.slice_rows(0)?;
        self.access_texture(target.target, |mut access| {
            let shape = access.texture().shapes().get(level, face);
            let (size, image_size) = (shape.map_or([0; 3], |shape| shape.size), image.size_3d());
            ensure!(
                image_size == size || image_size.contains(&0) && size.contains(&0),
                InvalidValue,
                "the image is {}, but level {level} is {}",
                format_size(image_size, target.target),
                format_size(size, target.target)
            );
            let Some(shape) = shape else { return Ok(()) };
            let is_readable = match (format.group(), shape.format.texel_format()) {
                (Group::DepthStencil, stored) => stored.has_stencil(),
                (group, stored) => (group == Group::Depth) == stored.is_depth(),
            };
            ensure!(
                is_readable,
                InvalidOperation,
                "a texture of format {:?} can't be read as {format:?}",
                shape.format
            );
            access.synchronize(level..=level)?;
            let mipmaps = Arc::clone(access.get_images()?);
            mipmaps.get_image(level, face).download(
                face,
                &mut image,
                access.pipeline.renderer().thread_pool(),
            )
        })
    }

    /// Returns the shape of one image of the bound texture, if it is defined.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `level` is past the limit, and `InvalidEnum` for a cube map without a
    /// face.
    #[doc(alias = "glGetTexLevelParameter")]
    pub fn get_tex_shape(
        &mut self,
        target: impl Into<ImageTarget>,
        level: u32,
    ) -> Result<Option<TextureShape>> {
        Ok(self.get_tex_shape_3d(target, level)?.map(TextureShape::from))
    }

    /// Like [`Self::get_tex_shape`], with the depth.
    ///
    /// # Errors
    ///
    /// Those of [`Self::get_tex_shape`].
    pub fn get_tex_shape_3d(
        &mut self,
        target: impl Into<ImageTarget>,
        level: u32,
    ) -> Result<Option<TextureShape3D>> {
        let target = target.into();
        let face = check_image(target, level)?;
        Ok(self
            .access_texture(target.target, |mut access| access.texture().shapes().get(level, face)))
    }

    /// Tests whether an image of this shape is within the limits. One that is merely too large is
    /// no error, but leaves [`Self::get_proxy_tex_shape`] with `None`. Display lists don't hold
    /// this call.
    ///
    /// # Errors
    ///
    /// The errors that [`Self::tex_image`] gives for any other property of `level` and `shape`.
    pub fn proxy_tex_image(
        &mut self,
        target: TextureTarget,
        level: u32,
        shape: impl Into<TextureShape3D>,
    ) -> Result<()> {
        let shape = shape.into();
        check_level(target, level)?;
        shape.check(target)?;
        let fits = shape.check_limit(target, level).is_ok()
            && shape.get_layout(target).byte_size() <= MAX_TEXTURE_LEVEL_BYTES;
        self.bindings.proxies[target.index()][level as usize] = fits.then_some(shape);
        Ok(())
    }

    /// Returns the shape that [`Self::proxy_tex_image`] was last given for this level, if it fits.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `level` is past the limit.
    pub fn get_proxy_tex_shape(
        &self,
        target: TextureTarget,
        level: u32,
    ) -> Result<Option<TextureShape>> {
        Ok(self.get_proxy_tex_shape_3d(target, level)?.map(TextureShape::from))
    }

    /// Like [`Self::get_proxy_tex_shape`], with the depth.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `level` is past the limit.
    pub fn get_proxy_tex_shape_3d(
        &self,
        target: TextureTarget,
        level: u32,
    ) -> Result<Option<TextureShape3D>> {
        check_level(target, level)?;
        Ok(self.bindings.proxies[target.index()][level as usize])
    }

    fn submit_sub_image(
        &mut self,
        target: ImageTarget,
        level: u32,
        offset: [i32; 3],
        source: TexelSource,
    ) -> Result<()> {
        self.submit(Command::Texture(TextureCommand::SubImage { target, level, offset, source }))
    }
}
