//! The input of rasterization: vertices in window coordinates, and primitives that index them.

use bytemuck::{Pod, Zeroable};

use crate::limits::{MAX_POINT_OR_LINE_WIDTH, SUBPIXEL_BITS};

/// The subpixels in one pixel.
pub(crate) const SUBPIXELS: i32 = 1 << SUBPIXEL_BITS;

/// How far a vertex may lie from the viewport's center, in pixels. An edge then changes by less
/// than 2^30 across a tile.
pub(crate) const GUARD_BAND: f32 = 16000.0;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct ScreenVertex {
    /// In subpixels.
    pub position: [i32; 2],
    /// In steps of the depth buffer, plus the half that rounds it.
    pub z: f32,
    /// 1/w.
    pub q: f32,
}

/// Every slot that a primitive can index, so that reading one needs no check.
pub(crate) type WindowVertexBuffer = [ScreenVertex; 1 << u16::BITS];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PrimitiveType {
    Point,
    Line,
    Triangle,
}

#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Primitive {
    /// The last gives the color in flat shading, for a point or a line too.
    pub vertex_slots: [u16; 3],
    pub flags: u16,
}

impl Primitive {
    /// Bit `n` says that the edge from vertex `n` to the next is on its polygon's boundary.
    pub const EDGES: u16 = 0b111;
    pub const RESETS_STIPPLE: u16 = 1 << 3;
    pub const BACK: u16 = 1 << 4;
    pub const NEEDS_CLIPPING: u16 = 1 << 5;

    #[inline(always)]
    pub fn has(self, flag: u16) -> bool {
        self.flags & flag != 0
    }
}

/// Half the width that is drawn, in subpixels.
pub(super) fn radius(width: f32, smooth: bool) -> i32 {
    let width = if width > 0.0 { width.min(MAX_POINT_OR_LINE_WIDTH) } else { 1.0 };
    if smooth {
        (width * (SUBPIXELS / 2) as f32) as i32
    } else {
        ((width + 0.5) as i32).max(1) * (SUBPIXELS / 2)
    }
}
