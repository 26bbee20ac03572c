//! Renderbuffer objects (`GL_ARB_framebuffer_object`). Display lists hold none of these commands.

use std::sync::Arc;

use crate::api::context::Context;
use crate::api::objects::framebuffer::AttachedImage;
use crate::api::objects::renderbuffer::{Renderbuffer, RenderbufferName, RenderbufferStorage};
use crate::api::state::framebuffer_object::{ImageProperties, RenderbufferFormat};
use crate::backend::scheduler::lock;
use crate::error::{Error, Result, ensure};
use crate::limits::{MAX_SAMPLES, MAX_SIZE};

/// # Renderbuffers
impl Context {
    /// Returns an unused name. Its renderbuffer is created when it is first bound.
    #[doc(alias = "glGenRenderbuffers")]
    pub fn gen_renderbuffer(&mut self) -> RenderbufferName {
        RenderbufferName(lock(&self.shared.renderbuffers).generate())
    }

    /// Lets a C program bind a name that it did not generate.
    pub(crate) fn reserve_renderbuffer_name(&mut self, name: RenderbufferName) {
        lock(&self.shared.renderbuffers).reserve(name.0);
    }

    /// Returns whether `name` has been bound, and not deleted since.
    #[doc(alias = "glIsRenderbuffer")]
    pub fn is_renderbuffer(&self, name: RenderbufferName) -> bool {
        lock(&self.shared.renderbuffers).get(name.0).is_some()
    }

    /// Selects the renderbuffer that [`Self::renderbuffer_storage`] defines, or none.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if `name` has been deleted, or belongs to another share group.
    #[doc(alias = "glBindRenderbuffer")]
    pub fn bind_renderbuffer(&mut self, name: impl Into<Option<RenderbufferName>>) -> Result<()> {
        let mut names = lock(&self.shared.renderbuffers);
        let get_or_create = |name: RenderbufferName| -> Result<_> {
            let slot = names.get_slot(name.0).ok_or_else(|| report_unknown_renderbuffer(name))?;
            Ok(Arc::clone(slot.get_or_insert_with(|| Arc::new(Renderbuffer::new(name)))))
        };
        self.framebuffers.renderbuffer = name.into().map(get_or_create).transpose()?;
        Ok(())
    }

    /// Frees a name, and detaches its renderbuffer from the bound framebuffers. Other framebuffers
    /// keep the image until it is detached from them. An unused name is ignored.
    #[doc(alias = "glDeleteRenderbuffers")]
    pub fn delete_renderbuffer(&mut self, name: RenderbufferName) {
        let Some(deleted) = lock(&self.shared.renderbuffers).remove(name.0) else { return };
        self.framebuffers.renderbuffer.take_if(|bound| Arc::ptr_eq(bound, &deleted));
        self.framebuffers.detach(|image| {
            matches!(image, AttachedImage::Renderbuffer(attached) if Arc::ptr_eq(attached, &deleted))
        });
        self.invalidate_framebuffers();
    }

    /// Gives the bound renderbuffer a new image. It takes memory only where it is drawn to.
    ///
    /// # Errors
    ///
    /// Those of [`Self::renderbuffer_storage_multisample`].
    #[doc(alias = "glRenderbufferStorage")]
    pub fn renderbuffer_storage(
        &mut self,
        format: impl Into<RenderbufferFormat>,
        width: u32,
        height: u32,
    ) -> Result<()> {
        self.renderbuffer_storage_multisample(0, format, width, height)
    }

    /// Like [`Self::renderbuffer_storage`], with at least `sample_count` samples in each pixel. A
    /// count of 0 means no multisampling, and any other gives [`MAX_SAMPLES`].
    ///
    /// # Errors
    ///
    /// - `InvalidEnum` if `format` is a compressed format or a count of components.
    /// - `InvalidValue` if `sample_count` exceeds [`MAX_SAMPLES`], or a side exceeds [`MAX_SIZE`].
    /// - `InvalidOperation` if no renderbuffer is bound.
    /// - `OutOfMemory` if the image can't be allocated.
    #[doc(alias = "glRenderbufferStorageMultisample")]
    pub fn renderbuffer_storage_multisample(
        &mut self,
        sample_count: u32,
        format: impl Into<RenderbufferFormat>,
        width: u32,
        height: u32,
    ) -> Result<()> {
        let format = format.into();
        if let RenderbufferFormat::Internal(format) = format {
            let is_renderable = !format.is_count() && !format.is_compressed();
            ensure!(
                is_renderable,
                InvalidEnum,
                "`format` is {format:?}, which a renderbuffer can't have"
            );
        }
        for (name, value, max) in [
            ("sample_count", sample_count, MAX_SAMPLES),
            ("width", width, MAX_SIZE),
            ("height", height, MAX_SIZE),
        ] {
            ensure!(value <= max, InvalidValue, "`{name}` is {value}; it must be at most {max}");
        }
        let renderbuffer = self.get_bound_renderbuffer()?;
        let storage = RenderbufferStorage::new(
            format,
            [width, height],
            sample_count.next_multiple_of(MAX_SAMPLES),
        )?;
        *lock(&renderbuffer.storage) = storage;
        self.invalidate_framebuffers();
        Ok(())
    }

    /// Returns the requested format of the bound renderbuffer, and its actual size and precision.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if no renderbuffer is bound.
    #[doc(alias = "glGetRenderbufferParameteriv")]
    pub fn get_renderbuffer_parameters(&self) -> Result<(RenderbufferFormat, ImageProperties)> {
        let storage = lock(&self.get_bound_renderbuffer()?.storage);
        Ok((storage.format, storage.properties))
    }

    fn get_bound_renderbuffer(&self) -> Result<&Renderbuffer> {
        self.framebuffers
            .renderbuffer
            .as_deref()
            .ok_or_else(|| Error::invalid_operation("no renderbuffer is bound"))
    }

    pub(super) fn get_renderbuffer(&self, name: RenderbufferName) -> Result<Arc<Renderbuffer>> {
        lock(&self.shared.renderbuffers)
            .get(name.0)
            .cloned()
            .ok_or_else(|| report_unknown_renderbuffer(name))
    }
}

fn report_unknown_renderbuffer(name: RenderbufferName) -> Error {
    Error::invalid_operation(format!("{} is not the name of a renderbuffer", name.0))
}
