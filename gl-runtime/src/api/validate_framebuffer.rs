//! Finds the images that are drawn to and read from.

use std::sync::Arc;

use super::context::Context;
use super::objects::drawable::{Drawable, DrawableBuffers};
use super::objects::framebuffer::AttachedImage;
use super::state::dirty::Dirty;
use super::state::framebuffer::ColorBuffer;
use super::state::framebuffer_object::{
    Attachment, DEPTH_INDEX, FramebufferStatus, FramebufferTarget, ImageProperties, STENCIL_INDEX,
};
use crate::backend::image::pixels::{Group, Rows, Transfer};
use crate::backend::scheduler::{ThreadPool, lock};
use crate::backend::target::{Framebuffer, Rect, RenderFormat, RenderImage};
use crate::error::{Error, ErrorKind, Result, ensure};
use crate::limits::{MAX_SAMPLES, STENCIL_BITS};

/// `None` where nothing is attached, or the format has no such plane.
type Plane = Option<Arc<RenderImage>>;

/// The images of the read framebuffer that hold one group of pixels.
pub(crate) struct ReadSource {
    /// The depth image, if the group is [`Group::DepthStencil`].
    pub image: Arc<RenderImage>,
    /// Present only for [`Group::DepthStencil`].
    pub stencil: Option<Arc<RenderImage>>,
    pub bounds: Rect,
}

impl ReadSource {
    /// Fills `target` from the pixels at `origin` on. Those outside `bounds` are left unchanged.
    /// The renderer must have finished.
    pub fn read(
        &self,
        origin @ [x, y]: [i32; 2],
        target: Rows<&mut [u8]>,
        transfer: Transfer,
        thread_pool: &mut ThreadPool,
    ) {
        let area = Rect::new(x, y, target.size[0], target.size[1]).intersect(self.bounds);
        if area.is_empty() {
            return;
        }
        let (mut target, origin) = (target.crop_placed(origin, area), [area.left, area.bottom]);
        if let Some(stencil) = &self.stencil {
            stencil.read(origin, target.reborrow().stencil_part(), transfer, thread_pool);
            target = target.depth_part();
        }
        self.image.read(origin, target, transfer, thread_pool);
    }
}

impl Context {
    /// Gives the renderer the draw framebuffer, if that may have changed.
    #[inline]
    pub(crate) fn validate_framebuffer(&mut self) -> Result<()> {
        if self.pipeline.dirty.contains(Dirty::FRAMEBUFFER) {
            let framebuffer = self.acquire_framebuffer(FramebufferTarget::Draw)?;
            self.pipeline.set_framebuffer(framebuffer);
        }
        Ok(())
    }

    /// Returns the read framebuffer, for any command but a blit.
    pub(crate) fn get_read_framebuffer(&mut self) -> Result<Framebuffer> {
        let framebuffer = self.acquire_framebuffer(FramebufferTarget::Read)?;
        ensure!(
            self.framebuffers.read.is_none() || framebuffer.sample_count() == 1,
            InvalidOperation,
            "the read framebuffer is multisampled; blit it to a single-sample one first"
        );
        Ok(framebuffer)
    }

    /// Checks that pixels of `group` can be read, and returns their images.
    pub(crate) fn get_read_source(&mut self, group: Group) -> Result<ReadSource> {
        let framebuffer = self.get_read_framebuffer()?;
        let stencil =
            (group == Group::DepthStencil).then(|| get_image(&framebuffer, Group::Stencil));
        Ok(ReadSource {
            image: Arc::clone(get_image(&framebuffer, group)?),
            stencil: stencil.transpose()?.cloned(),
            bounds: framebuffer.bounds(),
        })
    }

    /// Returns the images of a bound framebuffer. Its colors are the draw buffers or the read buffer.
    pub(crate) fn acquire_framebuffer(&mut self, target: FramebufferTarget) -> Result<Framebuffer> {
        let (selection, is_draw) =
            (self.framebuffers.get_selection(target), target != FramebufferTarget::Read);
        let buffer = if is_draw { selection.draw } else { selection.read };
        let to_error = |status| {
            let message = format!("the status of the {target:?} framebuffer is {status:?}");
            Error::new(ErrorKind::InvalidFramebufferOperation, message)
        };
        let Some(object) = self.framebuffers.get_bound(target) else {
            let mut buffers = self.get_drawable(target).map_err(to_error)?.lock();
            let framebuffer = select_images(&buffers, buffer);
            let has_front =
                framebuffer.colors.iter().flatten().any(|image| Arc::ptr_eq(image, &buffers.front));
            buffers.is_front_modified |= is_draw && has_front;
            return Ok(framebuffer);
        };
        let size = object.check_completeness().map_err(to_error)?.size;
        let color = object.get_color_attachment(buffer).cloned();
        let [depth, stencil] =
            [DEPTH_INDEX, STENCIL_INDEX].map(|index| object.attachments[index].clone());
        let framebuffer = Framebuffer {
            colors: [self.acquire_planes(color, is_draw)?.0, None],
            depth: self.acquire_planes(depth, is_draw)?.0,
            stencil: self.acquire_planes(stencil, is_draw)?.1,
            size,
        };
        // Another context can redefine a shared image after the completeness check.
        let is_consistent =
            framebuffer.attachments().into_iter().enumerate().all(|(index, image)| {
                image.is_none_or(|image| {
                    matches!(image.format(), RenderFormat::Color(_)) == (index == 0)
                        && image.sample_count() == framebuffer.sample_count()
                        && image.bounds().intersect(framebuffer.bounds()) == framebuffer.bounds()
                })
            });
        is_consistent.ok_or_else(|| to_error(FramebufferStatus::IncompleteAttachment))?;
        Ok(framebuffer)
    }

    /// Returns the color or depth plane of an attached image, and its stencil plane.
    fn acquire_planes(
        &mut self,
        image: Option<AttachedImage>,
        will_write: bool,
    ) -> Result<(Plane, Plane)> {
        Ok(match image {
            None => (None, None),
            Some(AttachedImage::Renderbuffer(renderbuffer)) => {
                let storage = lock(&renderbuffer.storage);
                (storage.main.clone(), storage.stencil.clone())
            }
            Some(AttachedImage::Texture(texture)) => {
                let planes = self.acquire_texture_planes(texture.image, will_write)?;
                (Some(planes.main), planes.stencil)
            }
        })
    }

    /// The size and precision of a bound framebuffer, or the reason why it is incomplete.
    pub(crate) fn get_framebuffer_properties(
        &self,
        target: FramebufferTarget,
    ) -> Result<ImageProperties, FramebufferStatus> {
        if let Some(object) = self.framebuffers.get_bound(target) {
            return object.check_completeness();
        }
        let buffers = self.get_drawable(target)?.lock();
        let config = buffers.config;
        Ok(ImageProperties {
            size: buffers.front.size(),
            sample_count: if config.sample_count > 1 { MAX_SAMPLES } else { 0 },
            color_bits: config.layout.color_format().get_component_bits(),
            depth_bits: config.depth_format().map_or(0, |format| format.bit_count()),
            stencil_bits: if config.has_stencil { STENCIL_BITS } else { 0 },
            is_srgb: false,
        })
    }

    /// The properties of one buffer of the default framebuffer, which is bound to `target`.
    pub(crate) fn get_default_attachment(
        &self,
        target: FramebufferTarget,
        attachment: Attachment,
    ) -> Option<ImageProperties> {
        let ImageProperties { size, sample_count, color_bits, depth_bits, stencil_bits, .. } =
            self.get_framebuffer_properties(target).ok()?;
        let image = ImageProperties { size, sample_count, ..ImageProperties::default() };
        match attachment {
            Attachment::FrontLeft | Attachment::BackLeft => {
                Some(ImageProperties { color_bits, ..image })
            }
            Attachment::DefaultDepth if depth_bits > 0 => {
                Some(ImageProperties { depth_bits, ..image })
            }
            Attachment::DefaultStencil if stencil_bits > 0 => {
                Some(ImageProperties { stencil_bits, ..image })
            }
            _ => None,
        }
    }

    /// The draw drawable, unless a framebuffer object is bound in its place.
    pub(crate) fn get_bound_drawable(&self) -> Option<&Drawable> {
        self.drawables.draw.as_ref().filter(|_| self.framebuffers.draw.is_none())
    }

    fn get_drawable(&self, target: FramebufferTarget) -> Result<&Drawable, FramebufferStatus> {
        let drawable = if target == FramebufferTarget::Read {
            &self.drawables.read
        } else {
            &self.drawables.draw
        };
        drawable.as_ref().ok_or(FramebufferStatus::Undefined)
    }
}

/// Without a back buffer, its names mean the front buffer.
fn select_images(buffers: &DrawableBuffers, selection: ColorBuffer) -> Framebuffer {
    use ColorBuffer::*;
    let (front, back) = (&buffers.front, buffers.back.as_ref());
    let colors = match selection {
        Front | FrontLeft => [Some(front), Option::None],
        Back | BackLeft => [back.or(Some(front)), Option::None],
        Left | FrontAndBack => [Some(front), back],
        _ => [Option::None; 2],
    };
    Framebuffer {
        colors: colors.map(|image| image.cloned()),
        depth: buffers.depth.clone(),
        stencil: buffers.stencil.clone(),
        size: front.size(),
    }
}

/// The image of `framebuffer` that holds pixels of `group`: the first, if there are two.
pub(crate) fn get_image(framebuffer: &Framebuffer, group: Group) -> Result<&Arc<RenderImage>> {
    let (image, name) = match group {
        Group::Color | Group::ColorIndex => (&framebuffer.colors[0], "color"),
        Group::Depth | Group::DepthStencil => (&framebuffer.depth, "depth"),
        Group::Stencil => (&framebuffer.stencil, "stencil"),
    };
    let missing = || Error::invalid_operation(format!("the framebuffer has no {name} buffer"));
    image.as_ref().ok_or_else(missing)
}
