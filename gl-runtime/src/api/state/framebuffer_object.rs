//! The parameters and query results of framebuffer objects and renderbuffers.

use crate::backend::image::texture::InternalFormat;
use crate::enums::gl_enums;
use crate::gl;
use crate::limits::MAX_COLOR_ATTACHMENTS;

gl_enums! {
    /// A binding point for framebuffers.
    FramebufferTarget {
        /// The framebuffer that is drawn to and cleared.
        Draw = gl::DRAW_FRAMEBUFFER,
        /// The framebuffer that pixels are read and copied from.
        Read = gl::READ_FRAMEBUFFER,
        /// `GL_FRAMEBUFFER`. Binding sets both binding points, and other calls use `Draw`.
        Both = gl::FRAMEBUFFER,
    }

    /// An attachment point of a framebuffer object, or a buffer of the default framebuffer.
    #[non_exhaustive]
    Attachment {
        /// Color attachment 0, which is initially the draw buffer and the read buffer.
        Color0 = gl::COLOR_ATTACHMENT0,
        /// Color attachment 1.
        Color1 = gl::COLOR_ATTACHMENT1,
        /// Color attachment 2.
        Color2 = gl::COLOR_ATTACHMENT2,
        /// Color attachment 3.
        Color3 = gl::COLOR_ATTACHMENT3,
        /// Color attachment 4.
        Color4 = gl::COLOR_ATTACHMENT4,
        /// Color attachment 5.
        Color5 = gl::COLOR_ATTACHMENT5,
        /// Color attachment 6.
        Color6 = gl::COLOR_ATTACHMENT6,
        /// Color attachment 7.
        Color7 = gl::COLOR_ATTACHMENT7,
        /// The depth attachment.
        Depth = gl::DEPTH_ATTACHMENT,
        /// The stencil attachment.
        Stencil = gl::STENCIL_ATTACHMENT,
        /// The depth and stencil attachments together.
        DepthStencil = gl::DEPTH_STENCIL_ATTACHMENT,
        /// The front buffer of the default framebuffer. It can only be queried.
        FrontLeft = gl::FRONT_LEFT,
        /// The back buffer of the default framebuffer, or its front buffer if it has no other. It
        /// can only be queried.
        BackLeft = gl::BACK_LEFT,
        /// A stereo buffer, which the default framebuffer never has.
        FrontRight = gl::FRONT_RIGHT,
        /// A stereo buffer, which the default framebuffer never has.
        BackRight = gl::BACK_RIGHT,
        /// The depth buffer of the default framebuffer. It can only be queried.
        DefaultDepth = gl::DEPTH,
        /// The stencil buffer of the default framebuffer. It can only be queried.
        DefaultStencil = gl::STENCIL,
    }

    /// Whether a framebuffer can be drawn to and read from, and if not, why.
    #[non_exhaustive]
    FramebufferStatus {
        /// It can be used.
        Complete = gl::FRAMEBUFFER_COMPLETE,
        /// The default framebuffer is bound, but the context has none.
        Undefined = gl::FRAMEBUFFER_UNDEFINED,
        /// An attached image is empty, or has the wrong format for its attachment point.
        IncompleteAttachment = gl::FRAMEBUFFER_INCOMPLETE_ATTACHMENT,
        /// No image is attached.
        MissingAttachment = gl::FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT,
        /// The attached images differ in their sample counts.
        IncompleteMultisample = gl::FRAMEBUFFER_INCOMPLETE_MULTISAMPLE,
    }

    /// A renderbuffer format that holds only stencil values. Each gets 8 bits.
    StencilFormat {
        /// `GL_STENCIL_INDEX`
        Index = gl::STENCIL_INDEX,
        /// `GL_STENCIL_INDEX1`
        Index1 = gl::STENCIL_INDEX1,
        /// `GL_STENCIL_INDEX4`
        Index4 = gl::STENCIL_INDEX4,
        /// `GL_STENCIL_INDEX8`
        Index8 = gl::STENCIL_INDEX8,
        /// `GL_STENCIL_INDEX16`
        Index16 = gl::STENCIL_INDEX16,
    }
}

/// The indices of a framebuffer object's attachment points. The color attachments come first.
pub(crate) const DEPTH_INDEX: usize = MAX_COLOR_ATTACHMENTS;
pub(crate) const STENCIL_INDEX: usize = DEPTH_INDEX + 1;

impl Attachment {
    /// The attachment points that it names. `None` for a buffer of the default framebuffer.
    pub(crate) fn indices(self) -> Option<std::ops::RangeInclusive<usize>> {
        match self {
            Self::Depth => Some(DEPTH_INDEX..=DEPTH_INDEX),
            Self::Stencil => Some(STENCIL_INDEX..=STENCIL_INDEX),
            Self::DepthStencil => Some(DEPTH_INDEX..=STENCIL_INDEX),
            _ => get_color_index(self as u32).map(|index| index..=index),
        }
    }
}

/// Returns `i` for `GL_COLOR_ATTACHMENTi`.
pub(crate) fn get_color_index(value: u32) -> Option<usize> {
    Some(value.checked_sub(gl::COLOR_ATTACHMENT0)? as usize)
        .filter(|&index| index < MAX_COLOR_ATTACHMENTS)
}

/// The format of a renderbuffer. Calls take an [`InternalFormat`] or a [`StencilFormat`] directly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RenderbufferFormat {
    /// A color, depth or depth-stencil format, with the precision that a texture would have.
    Internal(InternalFormat),
    /// A stencil format.
    Stencil(StencilFormat),
}

impl RenderbufferFormat {
    /// The format with this OpenGL value.
    pub fn from_gl(value: u32) -> Option<Self> {
        InternalFormat::from_gl(value)
            .map(Self::Internal)
            .or(StencilFormat::from_gl(value).map(Self::Stencil))
    }

    /// Its OpenGL value.
    pub fn to_gl(self) -> u32 {
        match self {
            Self::Internal(format) => format as u32,
            Self::Stencil(format) => format as u32,
        }
    }
}

impl From<InternalFormat> for RenderbufferFormat {
    fn from(format: InternalFormat) -> Self {
        Self::Internal(format)
    }
}

impl From<StencilFormat> for RenderbufferFormat {
    fn from(format: StencilFormat) -> Self {
        Self::Stencil(format)
    }
}

/// The size and precision of a renderbuffer or an attached image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImageProperties {
    /// The width and height in pixels.
    pub size: [u32; 2],
    /// The samples in each pixel, or 0 if it is not multisampled.
    pub sample_count: u32,
    /// The bits of red, green, blue and alpha.
    pub color_bits: [u32; 4],
    /// The bits of a depth value. 32 bits are a float.
    pub depth_bits: u32,
    /// The bits of a stencil value.
    pub stencil_bits: u32,
    /// Whether its format is an sRGB one. Rendering stores colors without converting them.
    pub is_srgb: bool,
}
