//! The commands of the per-fragment tests and of whole-framebuffer operations.

use crate::api::state::framebuffer::Buffers;
use crate::backend::fragment::AlphaTest;
use crate::enums::{Compare, MagFilter, StencilOp};

#[derive(Clone, Copy, Debug)]
pub(crate) enum FragmentCommand {
    Scissor([i32; 2], [u32; 2]),
    SampleCoverage(f32, bool),
    AlphaFunc(AlphaTest),
    StencilFunc(Compare, u8, u32),
    StencilOp([StencilOp; 3]),
    DepthFunc(Compare),
    ColorMask([bool; 4]),
    IndexMask(u32),
    DepthMask(bool),
    StencilMask(u32),
    ClearColor([f32; 4]),
    ClearIndex(f32),
    ClearDepth(f32),
    ClearStencil(i32),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BlitCommand {
    pub source: [i32; 4],
    pub destination: [i32; 4],
    pub buffers: Buffers,
    pub filter: MagFilter,
}
