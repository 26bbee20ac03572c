//! Framebuffer objects, which each context owns, and their completeness.

use std::sync::Arc;

use super::name_table::{NameTable, object_name};
use super::renderbuffer::{Renderbuffer, RenderbufferName};
use super::share_group::Shared;
use super::texture::table::TextureImage;
use crate::api::state::framebuffer::{BufferSelection, ColorBuffer};
use crate::api::state::framebuffer_object::{
    DEPTH_INDEX, FramebufferStatus, FramebufferTarget, ImageProperties, STENCIL_INDEX,
    get_color_index,
};
use crate::backend::image::texture::TextureTarget;
use crate::backend::scheduler::lock;

object_name! {
    /// The name of a framebuffer object, from [`Context::gen_framebuffer`](crate::Context::gen_framebuffer).
    FramebufferName
}

/// What an attachment point refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttachedObject {
    /// A buffer of the default framebuffer.
    Default,
    /// A renderbuffer.
    Renderbuffer(RenderbufferName),
    /// One image of a texture.
    Texture {
        /// The texture's name.
        name: u32,
        /// The texture's target.
        target: TextureTarget,
        /// The mipmap level.
        level: u32,
        /// The slice of a 3D texture, or the index of a cube map's face. Otherwise 0.
        layer: u32,
    },
}

/// A reference to a texture image, which keeps the texture alive after its name is deleted.
///
/// Dropping it locks the share group's textures.
pub(crate) struct TextureAttachment {
    pub name: u32,
    pub target: TextureTarget,
    pub image: TextureImage,
    pub shared: Arc<Shared>,
}

impl Drop for TextureAttachment {
    fn drop(&mut self) {
        lock(&self.shared.textures).release(self.image.id);
    }
}

#[derive(Clone)]
pub(crate) enum AttachedImage {
    Renderbuffer(Arc<Renderbuffer>),
    Texture(Arc<TextureAttachment>),
}

impl AttachedImage {
    pub fn get_object(&self) -> AttachedObject {
        match self {
            Self::Renderbuffer(renderbuffer) => AttachedObject::Renderbuffer(renderbuffer.name),
            Self::Texture(texture) => {
                let TextureAttachment {
                    name,
                    target,
                    image: TextureImage { level, layer, .. },
                    ..
                } = **texture;
                AttachedObject::Texture { name, target, level, layer }
            }
        }
    }

    /// An image that is not defined has size 0.
    pub fn get_properties(&self) -> ImageProperties {
        match self {
            Self::Renderbuffer(renderbuffer) => lock(&renderbuffer.storage).properties,
            Self::Texture(texture) => lock(&texture.shared.textures)
                .get_image_shape(texture.image)
                .map_or_default(|(size, format)| ImageProperties::new(format.into(), size, 0)),
        }
    }

    pub fn as_texture(&self) -> Option<TextureImage> {
        match self {
            Self::Renderbuffer(_) => None,
            Self::Texture(texture) => Some(texture.image),
        }
    }
}

pub(crate) struct FramebufferObject {
    pub attachments: [Option<AttachedImage>; STENCIL_INDEX + 1],
    pub selection: BufferSelection,
}

impl Default for FramebufferObject {
    fn default() -> Self {
        let buffer = ColorBuffer::Attachment0;
        Self {
            attachments: Default::default(),
            selection: BufferSelection { draw: buffer, read: buffer },
        }
    }
}

impl FramebufferObject {
    pub fn get_color_attachment(&self, buffer: ColorBuffer) -> Option<&AttachedImage> {
        self.attachments[get_color_index(buffer as u32)?].as_ref()
    }

    /// Applies the completeness rules of `GL_ARB_framebuffer_object`. Returns the size of the
    /// intersection of the images and their sample count, with the bits of the depth attachment,
    /// the stencil attachment and the draw buffer.
    ///
    /// As in OpenGL 4.1, the draw and read buffers may name empty attachment points. Programs that
    /// were written against Mesa rely on that.
    pub fn check_completeness(&self) -> Result<ImageProperties, FramebufferStatus> {
        let mut result = ImageProperties { size: [u32::MAX; 2], ..ImageProperties::default() };
        let (mut sample_count, mut has_mixed_samples) = (None, false);
        for (index, attachment) in self.attachments.iter().enumerate() {
            let Some(image) = attachment.as_ref().map(AttachedImage::get_properties) else {
                continue;
            };
            let has_valid_format = match index {
                DEPTH_INDEX => image.depth_bits > 0,
                STENCIL_INDEX => image.stencil_bits > 0,
                _ => image.depth_bits == 0 && image.stencil_bits == 0,
            };
            if !has_valid_format || image.size.contains(&0) {
                return Err(FramebufferStatus::IncompleteAttachment);
            }
            match index {
                DEPTH_INDEX => result.depth_bits = image.depth_bits,
                STENCIL_INDEX => result.stencil_bits = image.stencil_bits,
                _ if Some(index) == get_color_index(self.selection.draw as u32) => {
                    result.color_bits = image.color_bits
                }
                _ => {}
            }
            result.size = [0, 1].map(|axis| result.size[axis].min(image.size[axis]));
            has_mixed_samples |=
                *sample_count.get_or_insert(image.sample_count) != image.sample_count;
        }
        result.sample_count = sample_count.ok_or(FramebufferStatus::MissingAttachment)?;
        if has_mixed_samples { Err(FramebufferStatus::IncompleteMultisample) } else { Ok(result) }
    }
}

/// A context's framebuffer objects and its bindings. `None` is the default framebuffer.
pub(crate) struct Framebuffers {
    pub objects: NameTable<FramebufferObject>,
    pub draw: Option<FramebufferName>,
    pub read: Option<FramebufferName>,
    pub default_selection: BufferSelection,
    pub renderbuffer: Option<Arc<Renderbuffer>>,
    /// The attached textures that are pinned in RAM, because their framebuffer is bound.
    pinned: Vec<Arc<TextureAttachment>>,
}

impl Default for Framebuffers {
    fn default() -> Self {
        Self {
            objects: NameTable::default(),
            draw: None,
            read: None,
            default_selection: BufferSelection {
                draw: ColorBuffer::Front,
                read: ColorBuffer::Front,
            },
            renderbuffer: None,
            pinned: Vec::new(),
        }
    }
}

impl Framebuffers {
    pub fn get_binding(&self, target: FramebufferTarget) -> Option<FramebufferName> {
        if target == FramebufferTarget::Read { self.read } else { self.draw }
    }

    pub fn get_bound(&self, target: FramebufferTarget) -> Option<&FramebufferObject> {
        self.objects.get(self.get_binding(target)?.0)
    }

    pub fn get_bound_mut(&mut self, target: FramebufferTarget) -> Option<&mut FramebufferObject> {
        self.objects.get_slot(self.get_binding(target)?.0)?.as_mut()
    }

    pub fn get_selection(&self, target: FramebufferTarget) -> BufferSelection {
        self.get_bound(target).map_or(self.default_selection, |object| object.selection)
    }

    pub fn get_selection_mut(&mut self, target: FramebufferTarget) -> &mut BufferSelection {
        let slot = self.get_binding(target).and_then(|name| self.objects.get_slot(name.0));
        slot.and_then(Option::as_mut)
            .map_or(&mut self.default_selection, |object| &mut object.selection)
    }

    /// Empties each attachment point of the bound framebuffers whose image matches `predicate`.
    pub fn detach(&mut self, predicate: impl Fn(&AttachedImage) -> bool) {
        for target in [FramebufferTarget::Draw, FramebufferTarget::Read] {
            for attachment in
                self.get_bound_mut(target).into_iter().flat_map(|object| &mut object.attachments)
            {
                attachment.take_if(|image| predicate(image));
            }
        }
    }

    /// Pins the textures that are attached to the bound framebuffers, and unpins the others.
    /// `finish` completes the queued draws, if the pool has to evict a texture that they use.
    pub fn update_pins(&mut self, mut finish: impl FnMut()) {
        let bound =
            [FramebufferTarget::Draw, FramebufferTarget::Read].map(|target| self.get_bound(target));
        let images =
            bound.into_iter().flatten().flat_map(|object| object.attachments.iter().flatten());
        let textures: Vec<_> = images
            .filter_map(|image| match image {
                AttachedImage::Texture(texture) => Some(Arc::clone(texture)),
                AttachedImage::Renderbuffer(_) => None,
            })
            .collect();
        for texture in &textures {
            // The pin counts even if the texture can't be read back. The next draw reports that.
            let _ = lock(&texture.shared.textures).pool.bind(texture.image.id, &mut finish);
        }
        unpin(std::mem::replace(&mut self.pinned, textures));
    }
}

impl Drop for Framebuffers {
    fn drop(&mut self) {
        unpin(std::mem::take(&mut self.pinned));
    }
}

fn unpin(textures: Vec<Arc<TextureAttachment>>) {
    for texture in textures {
        lock(&texture.shared.textures).pool.unbind(texture.image.id);
    }
}
