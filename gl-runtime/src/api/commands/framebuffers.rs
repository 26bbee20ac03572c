//! Framebuffer objects (`GL_ARB_framebuffer_object`). Display lists hold none of these commands.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::api::context::Context;
use crate::api::objects::framebuffer::{
    AttachedImage, AttachedObject, FramebufferName, TextureAttachment,
};
use crate::api::objects::renderbuffer::RenderbufferName;
use crate::api::objects::texture::shape::check_level;
use crate::api::objects::texture::table::TextureImage;
use crate::api::state::dirty::Dirty;
use crate::api::state::framebuffer_object::{
    Attachment, FramebufferStatus, FramebufferTarget, ImageProperties,
};
use crate::backend::image::pool::TextureId;
use crate::backend::image::texture::TextureTarget;
use crate::backend::scheduler::lock;
use crate::error::{Error, Result, ensure};
use crate::limits::MAX_3D_TEXTURE_SIZE;

/// # Framebuffer objects
impl Context {
    /// Returns an unused name. Its framebuffer object is created when it is first bound.
    ///
    /// ```
    /// use gl_runtime::*;
    ///
    /// let mut gl = Context::new(64, 64)?;
    /// let (framebuffer, renderbuffer) = (gl.gen_framebuffer(), gl.gen_renderbuffer());
    /// gl.bind_renderbuffer(renderbuffer)?;
    /// gl.renderbuffer_storage(InternalFormat::Rgba8, 256, 256)?;
    /// gl.bind_framebuffer(FramebufferTarget::Both, framebuffer)?;
    /// gl.framebuffer_renderbuffer(FramebufferTarget::Both, Attachment::Color0, renderbuffer)?;
    /// assert_eq!(gl.check_framebuffer_status(FramebufferTarget::Draw), FramebufferStatus::Complete);
    /// # Ok::<(), Error>(())
    /// ```
    #[doc(alias = "glGenFramebuffers")]
    pub fn gen_framebuffer(&mut self) -> FramebufferName {
        FramebufferName(self.framebuffers.objects.generate())
    }

    /// Lets a C program bind a name that it did not generate.
    pub(crate) fn reserve_framebuffer_name(&mut self, name: FramebufferName) {
        self.framebuffers.objects.reserve(name.0);
    }

    /// Returns whether `name` has been bound, and not deleted since.
    #[doc(alias = "glIsFramebuffer")]
    pub fn is_framebuffer(&self, name: FramebufferName) -> bool {
        self.framebuffers.objects.get(name.0).is_some()
    }

    /// Selects the framebuffer that is drawn to, read from, or both. `None` is the default
    /// framebuffer. The viewport stays as it was.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if `name` has been deleted, or is not one of this context's names.
    #[doc(alias = "glBindFramebuffer")]
    pub fn bind_framebuffer(
        &mut self,
        target: FramebufferTarget,
        name: impl Into<Option<FramebufferName>>,
    ) -> Result<()> {
        let (name, framebuffers) = (name.into(), &mut self.framebuffers);
        if let Some(FramebufferName(name)) = name {
            let error =
                || Error::invalid_operation(format!("{name} is not the name of a framebuffer"));
            framebuffers.objects.get_slot(name).ok_or_else(error)?.get_or_insert_default();
        }
        if target != FramebufferTarget::Read {
            framebuffers.draw = name;
        }
        if target != FramebufferTarget::Draw {
            framebuffers.read = name;
        }
        self.invalidate_framebuffers();
        Ok(())
    }

    /// Frees a framebuffer object and its name. Where it was bound, the default framebuffer is
    /// bound. An unused name is ignored.
    #[doc(alias = "glDeleteFramebuffers")]
    pub fn delete_framebuffer(&mut self, name: FramebufferName) {
        for binding in [&mut self.framebuffers.draw, &mut self.framebuffers.read] {
            binding.take_if(|bound| *bound == name);
        }
        self.framebuffers.objects.remove(name.0);
        self.invalidate_framebuffers();
    }

    /// Returns whether the bound framebuffer can be drawn to and read from.
    #[doc(alias = "glCheckFramebufferStatus")]
    pub fn check_framebuffer_status(&self, target: FramebufferTarget) -> FramebufferStatus {
        self.get_framebuffer_properties(target).err().unwrap_or(FramebufferStatus::Complete)
    }

    /// Attaches a renderbuffer to the bound framebuffer object. `None` detaches whatever image the
    /// attachment point has.
    ///
    /// # Errors
    ///
    /// - `InvalidEnum` if `attachment` is a buffer of the default framebuffer.
    /// - `InvalidOperation` if the default framebuffer is bound, or `renderbuffer` has not been bound.
    #[doc(alias = "glFramebufferRenderbuffer")]
    pub fn framebuffer_renderbuffer(
        &mut self,
        target: FramebufferTarget,
        attachment: Attachment,
        renderbuffer: impl Into<Option<RenderbufferName>>,
    ) -> Result<()> {
        let renderbuffer =
            renderbuffer.into().map(|name| self.get_renderbuffer(name)).transpose()?;
        self.attach(target, attachment, renderbuffer.map(AttachedImage::Renderbuffer))
    }

    /// Attaches a level of a 1D, 2D or rectangle texture to the bound framebuffer object. Texture 0
    /// detaches whatever image the attachment point has.
    ///
    /// # Errors
    ///
    /// Those of [`Self::framebuffer_texture_layer`].
    #[doc(alias = "glFramebufferTexture1D", alias = "glFramebufferTexture2D")]
    pub fn framebuffer_texture(
        &mut self,
        target: FramebufferTarget,
        attachment: Attachment,
        texture: u32,
        level: u32,
    ) -> Result<()> {
        self.framebuffer_texture_layer(target, attachment, texture, level, 0)
    }

    /// Like [`Self::framebuffer_texture`], for a slice of a 3D texture or a face of a cube map. The
    /// faces are layers 0 to 5, in the order +x, -x, +y, -y, +z, -z.
    ///
    /// # Errors
    ///
    /// - `InvalidEnum` if `attachment` is a buffer of the default framebuffer.
    /// - `InvalidValue` if no texture of that target could have this `level` or `layer`.
    /// - `InvalidOperation` if the default framebuffer is bound, or `texture` is not a texture.
    #[doc(alias = "glFramebufferTextureLayer", alias = "glFramebufferTexture3D")]
    pub fn framebuffer_texture_layer(
        &mut self,
        target: FramebufferTarget,
        attachment: Attachment,
        texture: u32,
        level: u32,
        layer: u32,
    ) -> Result<()> {
        if texture == 0 {
            return self.attach(target, attachment, None);
        }
        let mut textures = lock(&self.shared.textures);
        let (id, texture_target) =
            textures.names.get(texture).ok_or_else(|| report_unknown_texture(texture))?;
        let layer_count = match texture_target {
            TextureTarget::Texture3D => MAX_3D_TEXTURE_SIZE,
            TextureTarget::CubeMap => 6,
            _ => 1,
        };
        check_level(texture_target, level)?;
        ensure!(
            layer < layer_count,
            InvalidValue,
            "`layer` is {layer}; it must be below {layer_count}"
        );
        textures.retain(id);
        drop(textures);
        let texture = TextureAttachment {
            name: texture,
            target: texture_target,
            image: TextureImage { id, level, layer },
            shared: Arc::clone(&self.shared),
        };
        self.attach(target, attachment, Some(AttachedImage::Texture(Arc::new(texture))))
    }

    /// The target of a texture, which C's attachment commands must match.
    pub(crate) fn get_texture_target(&self, texture: u32) -> Result<TextureTarget> {
        Ok(lock(&self.shared.textures)
            .names
            .get(texture)
            .ok_or_else(|| report_unknown_texture(texture))?
            .1)
    }

    /// Returns the object at an attachment point of the bound framebuffer, and the properties of
    /// its image. The result is `None` if nothing is attached.
    ///
    /// # Errors
    ///
    /// - `InvalidEnum` if the bound framebuffer is not of the kind that has `attachment`.
    /// - `InvalidOperation` for [`Attachment::DepthStencil`] if its two attachment points differ.
    #[doc(alias = "glGetFramebufferAttachmentParameteriv")]
    pub fn get_framebuffer_attachment(
        &self,
        target: FramebufferTarget,
        attachment: Attachment,
    ) -> Result<Option<(AttachedObject, ImageProperties)>> {
        let Some(object) = self.framebuffers.get_bound(target) else {
            ensure!(
                attachment.indices().is_none(),
                InvalidEnum,
                "`attachment` is {attachment:?}, but the default framebuffer is bound"
            );
            return Ok(self
                .get_default_attachment(target, attachment)
                .map(|image| (AttachedObject::Default, image)));
        };
        let indices = get_indices(attachment)?;
        let images =
            [indices.start(), indices.end()].map(|&index| object.attachments[index].as_ref());
        let [first, last] = images.map(|image| image.map(AttachedImage::get_object));
        ensure!(first == last, InvalidOperation, "the depth and stencil attachments differ");
        Ok(images[0].map(|image| (image.get_object(), image.get_properties())))
    }

    fn attach(
        &mut self,
        target: FramebufferTarget,
        attachment: Attachment,
        image: Option<AttachedImage>,
    ) -> Result<()> {
        let error = || {
            Error::invalid_operation(
                "the default framebuffer is bound, and its buffers can't be replaced",
            )
        };
        let object = self.framebuffers.get_bound_mut(target).ok_or_else(error)?;
        object.attachments[get_indices(attachment)?].fill(image);
        self.invalidate_framebuffers();
        Ok(())
    }

    /// Detaches a texture that is being deleted from the bound framebuffers.
    pub(crate) fn detach_texture(&mut self, id: TextureId) {
        if self.framebuffers.draw.or(self.framebuffers.read).is_some() {
            self.framebuffers
                .detach(|image| image.as_texture().is_some_and(|image| image.id == id));
            self.invalidate_framebuffers();
        }
    }

    /// Call it after a change to the bindings, or to an attachment of a bound framebuffer.
    pub(crate) fn invalidate_framebuffers(&mut self) {
        self.framebuffers.update_pins(|| self.pipeline.finish_textures());
        self.pipeline.invalidate(Dirty::FRAMEBUFFER | Dirty::TEXTURE);
    }
}

fn get_indices(attachment: Attachment) -> Result<RangeInclusive<usize>> {
    attachment.indices().ok_or_else(|| {
        Error::invalid_enum(format!(
            "`attachment` is {attachment:?}, which only the default framebuffer has"
        ))
    })
}

fn report_unknown_texture(name: u32) -> Error {
    Error::invalid_operation(format!("`texture` is {name}, which is not the name of a texture"))
}
