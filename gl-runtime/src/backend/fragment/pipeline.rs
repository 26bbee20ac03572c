//! The fragment state, compiled for the stages.

use super::alpha::AlphaStage;
use super::fog::FogStage;
use super::{
    BlendMode, DepthStencil, FragmentInputs, FragmentState, MultisampleOperations, TextureUnits,
};
use crate::backend::target::{DepthOrder, Rect};

#[derive(Clone, Copy, Debug)]
pub(crate) struct FragmentPipeline {
    pub scissor: Rect,
    pub color_sum: bool,
    pub fog: Option<FogStage>,
    pub alpha_test: Option<AlphaStage>,
    pub depth_stencil: Option<DepthStencil>,
    pub blend: BlendMode,
    /// The bits of a pixel that are written.
    pub write_mask: u32,
    pub multisample: MultisampleOperations,
    pub is_clear: bool,
}

impl FragmentPipeline {
    pub fn new(state: &FragmentState) -> Self {
        Self {
            scissor: state.scissor.unwrap_or(Rect::EVERYTHING),
            color_sum: state.color_sum,
            fog: state.fog.map(FogStage::new),
            alpha_test: state.alpha_test.and_then(AlphaStage::new),
            depth_stencil: DepthStencil::new(state.depth, state.stencil),
            blend: BlendMode::new(state.blend, state.logic_op),
            multisample: state.multisample,
            is_clear: state.is_clear,
            write_mask: u32::from_le_bytes(state.color_mask.map(|on| 255 * u8::from(on))),
        }
    }

    /// Whether a fragment that passes the depth test hides all that came before it.
    pub fn is_opaque(&self) -> bool {
        !self.blend.reads_destination() && self.write_mask == u32::MAX && !self.discards()
    }

    /// `Some` if fragments do nothing but keep the minimum or the maximum depth.
    pub fn get_depth_order(&self) -> Option<DepthOrder> {
        self.depth_stencil.as_ref()?.get_order().filter(|_| !self.needs_color())
    }

    /// Whether a fragment's alpha can discard it, or some of its samples.
    pub fn discards(&self) -> bool {
        self.alpha_test.is_some() || self.multisample.alpha_to_coverage
    }

    /// The varyings that it reads with these `textures`.
    pub fn get_inputs(&self, textures: Option<&TextureUnits>) -> FragmentInputs {
        if !self.needs_color() {
            return FragmentInputs::default();
        }
        FragmentInputs {
            color: textures.is_none_or(|textures| textures.reads_primary_color),
            secondary_color: self.color_sum,
            fog: self.fog.is_some(),
            tex_coords: textures.map_or_default(|textures| textures.tex_coord_inputs),
        }
    }

    /// Whether anything depends on a fragment's color.
    pub fn needs_color(&self) -> bool {
        self.write_mask != 0 || self.discards()
    }
}
