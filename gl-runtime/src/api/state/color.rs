//! The color buffer attribute group.

use crate::backend::fragment::{AlphaTest, Blend, BlendFunction};
use crate::enums::{BlendEquation, BlendFactor, Compare, LogicOp};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ColorState {
    pub alpha_test: AlphaTest,
    pub blend: Blend,
    pub logic_op: LogicOp,
    pub mask: [bool; 4],
    pub index_mask: u32,
    pub clear: [f32; 4],
    pub clear_index: f32,
}

const REPLACE: BlendFunction =
    BlendFunction { equation: BlendEquation::Add, factors: [BlendFactor::One, BlendFactor::Zero] };

impl ColorState {
    pub const INITIAL: Self = Self {
        alpha_test: AlphaTest { compare: Compare::Always, reference: 0.0 },
        blend: Blend { rgb: REPLACE, alpha: REPLACE, color: [0.0; 4] },
        logic_op: LogicOp::Copy,
        mask: [true; 4],
        index_mask: u32::MAX,
        clear: [0.0; 4],
        clear_index: 0.0,
    };
}
