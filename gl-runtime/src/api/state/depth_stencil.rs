//! The depth buffer and stencil buffer attribute groups.

use crate::backend::fragment::DepthTest;
use crate::enums::{Compare, StencilOp};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StencilState {
    /// The comparison, the reference and the mask.
    pub test: (Compare, u8, u32),
    /// When the stencil test fails, when the depth test fails, and when both pass.
    pub operations: [StencilOp; 3],
    pub write_mask: u32,
    pub clear: i32,
}

impl StencilState {
    pub const INITIAL: Self = Self {
        test: (Compare::Always, 0, u32::MAX),
        operations: [StencilOp::Keep; 3],
        write_mask: u32::MAX,
        clear: 0,
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DepthState {
    pub test: DepthTest,
    pub clear: f32,
}

impl DepthState {
    pub const INITIAL: Self =
        Self { test: DepthTest { compare: Compare::Less, write: true }, clear: 1.0 };
}
