//! The names of a framebuffer's buffers.

use super::framebuffer_object::get_color_index;
use crate::enums::gl_enums;
use crate::error::{Result, ensure};
use crate::gl;

gl_enums! {
    /// The buffer that [`Context::copy_pixels`](crate::Context::copy_pixels) copies within.
    #[non_exhaustive]
    PixelBuffer {
        /// The color buffer.
        Color = gl::COLOR,
        /// The depth buffer.
        Depth = gl::DEPTH,
        /// The stencil buffer.
        Stencil = gl::STENCIL,
        /// The depth and stencil buffers together. Only the scissor test and the write masks apply.
        DepthStencil = gl::DEPTH_STENCIL,
    }
}

bitflags::bitflags! {
    /// A set of buffers. Combine them with `|`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Buffers: u32 {
        /// The depth buffer.
        const DEPTH = gl::DEPTH_BUFFER_BIT;
        /// The accumulation buffer.
        const ACCUMULATION = gl::ACCUM_BUFFER_BIT;
        /// The stencil buffer.
        const STENCIL = gl::STENCIL_BUFFER_BIT;
        /// The color buffer.
        const COLOR = gl::COLOR_BUFFER_BIT;
    }
}

impl Buffers {
    /// The empty set.
    pub const NONE: Self = Self::empty();
    /// Every flag.
    pub const ALL: Self = Self::all();

    /// The buffers in an OpenGL mask, unless it has other bits.
    pub const fn from_gl(bits: u32) -> Option<Self> {
        Self::from_bits(bits)
    }
}

gl_enums! {
    /// The color buffers that are drawn to or read from. Where the default framebuffer has no back
    /// buffer, the names of the back buffer mean the front buffer.
    #[non_exhaustive]
    ColorBuffer {
        /// No buffer.
        None = gl::NONE,
        /// The front buffer.
        FrontLeft = gl::FRONT_LEFT,
        /// A stereo buffer, which never exists.
        FrontRight = gl::FRONT_RIGHT,
        /// The back buffer.
        BackLeft = gl::BACK_LEFT,
        /// A stereo buffer, which never exists.
        BackRight = gl::BACK_RIGHT,
        /// The front buffer.
        Front = gl::FRONT,
        /// The back buffer.
        Back = gl::BACK,
        /// Both buffers are drawn to, and the front buffer is read.
        Left = gl::LEFT,
        /// A stereo buffer, which never exists.
        Right = gl::RIGHT,
        /// Both buffers are drawn to, and the front buffer is read.
        FrontAndBack = gl::FRONT_AND_BACK,
        /// An auxiliary buffer, which never exists.
        Aux0 = gl::AUX0,
        /// An auxiliary buffer, which never exists.
        Aux1 = gl::AUX1,
        /// An auxiliary buffer, which never exists.
        Aux2 = gl::AUX2,
        /// An auxiliary buffer, which never exists.
        Aux3 = gl::AUX3,
        /// Color attachment 0 of a framebuffer object.
        Attachment0 = gl::COLOR_ATTACHMENT0,
        /// Color attachment 1 of a framebuffer object.
        Attachment1 = gl::COLOR_ATTACHMENT1,
        /// Color attachment 2 of a framebuffer object.
        Attachment2 = gl::COLOR_ATTACHMENT2,
        /// Color attachment 3 of a framebuffer object.
        Attachment3 = gl::COLOR_ATTACHMENT3,
        /// Color attachment 4 of a framebuffer object.
        Attachment4 = gl::COLOR_ATTACHMENT4,
        /// Color attachment 5 of a framebuffer object.
        Attachment5 = gl::COLOR_ATTACHMENT5,
        /// Color attachment 6 of a framebuffer object.
        Attachment6 = gl::COLOR_ATTACHMENT6,
        /// Color attachment 7 of a framebuffer object.
        Attachment7 = gl::COLOR_ATTACHMENT7,
    }
}

impl ColorBuffer {
    /// Checks that a framebuffer object, or else the default framebuffer, can select it.
    pub(crate) fn check_selectable(self, is_object: bool) -> Result<()> {
        use ColorBuffer::*;
        let (is_valid, framebuffer) = match is_object {
            true => (get_color_index(self as u32).is_some(), "a framebuffer object"),
            false => (
                matches!(self, FrontLeft | BackLeft | Front | Back | Left | FrontAndBack),
                "the default framebuffer",
            ),
        };
        ensure!(
            is_valid || self == None,
            InvalidOperation,
            "`buffer` is {self:?}, which {framebuffer} does not have"
        );
        Ok(())
    }
}

/// The draw buffer and the read buffer, which each framebuffer has its own copy of.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BufferSelection {
    pub draw: ColorBuffer,
    pub read: ColorBuffer,
}
