//! The attribute groups.

use crate::gl;

bitflags::bitflags! {
    /// The groups of state that [`Context::push_attrib`] saves. Combine them with `|`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct AttribMask: u32 {
        /// The current values and the raster position.
        const CURRENT = gl::CURRENT_BIT;
        /// Point size and smoothing.
        const POINT = gl::POINT_BIT;
        /// Line width, stipple and smoothing.
        const LINE = gl::LINE_BIT;
        /// Culling, winding, polygon modes, offset and smoothing.
        const POLYGON = gl::POLYGON_BIT;
        /// The polygon stipple pattern.
        const POLYGON_STIPPLE = gl::POLYGON_STIPPLE_BIT;
        /// Pixel transfer, zoom and the read buffer.
        const PIXEL_MODE = gl::PIXEL_MODE_BIT;
        /// Lights, materials and the shade model.
        const LIGHTING = gl::LIGHTING_BIT;
        /// Fog.
        const FOG = gl::FOG_BIT;
        /// The depth test, mask and clear value.
        const DEPTH_BUFFER = gl::DEPTH_BUFFER_BIT;
        /// The accumulation buffer's clear value.
        const ACCUM_BUFFER = gl::ACCUM_BUFFER_BIT;
        /// The stencil test, mask and clear value.
        const STENCIL_BUFFER = gl::STENCIL_BUFFER_BIT;
        /// The viewport and depth range.
        const VIEWPORT = gl::VIEWPORT_BIT;
        /// The matrix mode, clip planes and normalization.
        const TRANSFORM = gl::TRANSFORM_BIT;
        /// Every [`Capability`](crate::Capability).
        const ENABLE = gl::ENABLE_BIT;
        /// The alpha test, blending, logic op, color mask, clear color and draw buffer.
        const COLOR_BUFFER = gl::COLOR_BUFFER_BIT;
        /// Hints.
        const HINT = gl::HINT_BIT;
        /// Which evaluators are enabled, and their grids.
        const EVAL = gl::EVAL_BIT;
        /// The list base.
        const LIST = gl::LIST_BIT;
        /// The bound textures and their parameters, the environment and coordinate generation.
        const TEXTURE = gl::TEXTURE_BIT;
        /// The scissor test and box.
        const SCISSOR = gl::SCISSOR_BIT;
        /// The multisample capabilities and the sample coverage.
        const MULTISAMPLE = gl::MULTISAMPLE_BIT;
    }
}

impl AttribMask {
    /// The empty set.
    pub const NONE: Self = Self::empty();
    /// Every flag.
    pub const ALL: Self = Self::all();

    /// The groups in an OpenGL mask. Other bits are ignored.
    pub const fn from_gl(bits: u32) -> Self {
        Self::from_bits_truncate(bits)
    }
}
