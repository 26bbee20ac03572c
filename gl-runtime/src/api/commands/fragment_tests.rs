//! The per-fragment tests, write masks and clear values (sections 4.1 and 4.2).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::display_list::framebuffer_commands::FragmentCommand;
use crate::api::state::dirty::Dirty;
use crate::backend::fragment::AlphaTest;
use crate::backend::image::pixels::saturate;
use crate::enums::{Compare, StencilOp};

/// # Per-fragment tests, write masks and clear values
impl Context {
    /// Sets the box of the scissor test, from its lower left corner.
    #[doc(alias = "glScissor")]
    #[inline]
    pub fn scissor(&mut self, x: i32, y: i32, width: u32, height: u32) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::Scissor(
            [x, y],
            [width, height],
        )));
    }

    /// Sets the share of samples, clamped to [0, 1], that fragments keep while
    /// [`Capability::SampleCoverage`](crate::Capability::SampleCoverage) is enabled. With `invert`,
    /// they keep the other samples.
    #[doc(alias = "glSampleCoverage")]
    pub fn sample_coverage(&mut self, value: f32, invert: bool) {
        let command = FragmentCommand::SampleCoverage(saturate(value), invert);
        self.submit_or_record_error(InlineCommand::Fragment(command));
    }

    /// Sets the alpha test. The reference is clamped to [0, 1].
    #[doc(alias = "glAlphaFunc")]
    pub fn alpha_func(&mut self, compare: Compare, reference: f32) {
        let test = AlphaTest { compare, reference: saturate(reference) };
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::AlphaFunc(test)));
    }

    /// Sets the stencil test: `reference & mask` is compared with `stored & mask`.
    #[doc(alias = "glStencilFunc")]
    pub fn stencil_func(&mut self, compare: Compare, reference: u8, mask: u32) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::StencilFunc(
            compare, reference, mask,
        )));
    }

    /// Sets what happens to a stencil value when the stencil test fails, when the depth test fails,
    /// and when both pass.
    #[doc(alias = "glStencilOp")]
    pub fn stencil_op(&mut self, fail: StencilOp, depth_fail: StencilOp, pass: StencilOp) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::StencilOp([
            fail, depth_fail, pass,
        ])));
    }

    /// Sets the depth test; initially [`Compare::Less`].
    #[doc(alias = "glDepthFunc")]
    pub fn depth_func(&mut self, compare: Compare) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::DepthFunc(compare)));
    }

    /// Chooses which of red, green, blue and alpha can be written.
    #[doc(alias = "glColorMask")]
    pub fn color_mask(&mut self, mask: [bool; 4]) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::ColorMask(mask)));
    }

    /// Sets the color index mask. It can be queried, and has no effect on an RGBA framebuffer.
    #[doc(alias = "glIndexMask")]
    pub fn index_mask(&mut self, mask: u32) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::IndexMask(mask)));
    }

    /// Chooses whether depths can be written.
    #[doc(alias = "glDepthMask")]
    pub fn depth_mask(&mut self, write: bool) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::DepthMask(write)));
    }

    /// Chooses which bits of stencil values can be written.
    #[doc(alias = "glStencilMask")]
    pub fn stencil_mask(&mut self, mask: u32) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::StencilMask(mask)));
    }

    /// Sets the color that [`clear`](Self::clear) writes, clamped to [0, 1].
    #[doc(alias = "glClearColor")]
    pub fn clear_color(&mut self, color: [f32; 4]) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::ClearColor(
            color.map(saturate),
        )));
    }

    /// Sets the clear index. It can be queried, and has no effect on an RGBA framebuffer.
    #[doc(alias = "glClearIndex")]
    pub fn clear_index(&mut self, index: f32) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::ClearIndex(index)));
    }

    /// Sets the depth that [`clear`](Self::clear) writes, clamped to [0, 1]; initially 1.
    #[doc(alias = "glClearDepth")]
    pub fn clear_depth(&mut self, depth: f32) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::ClearDepth(
            saturate(depth),
        )));
    }

    /// Sets the stencil value whose low 8 bits [`clear`](Self::clear) writes.
    #[doc(alias = "glClearStencil")]
    pub fn clear_stencil(&mut self, value: i32) {
        self.submit_or_record_error(InlineCommand::Fragment(FragmentCommand::ClearStencil(value)));
    }

    pub(crate) fn run_fragment(&mut self, command: &FragmentCommand) {
        use FragmentCommand as F;
        let state = &mut self.state;
        macro_rules! set {
            ($field:expr, $value:expr) => {
                self.pipeline.change(&mut $field, $value, Dirty::FRAGMENT)
            };
        }
        match *command {
            F::Scissor(origin, size) => set!(state.scissor, (origin, size)),
            F::SampleCoverage(value, invert) => set!(state.sample_coverage, (value, invert)),
            F::AlphaFunc(test) => set!(state.color.alpha_test, test),
            F::StencilFunc(compare, reference, mask) => {
                set!(state.stencil.test, (compare, reference, mask));
            }
            F::StencilOp(operations) => set!(state.stencil.operations, operations),
            F::DepthFunc(compare) => set!(state.depth.test.compare, compare),
            F::ColorMask(mask) => set!(state.color.mask, mask),
            F::IndexMask(mask) => state.color.index_mask = mask,
            F::DepthMask(write) => set!(state.depth.test.write, write),
            F::StencilMask(mask) => set!(state.stencil.write_mask, mask),
            F::ClearColor(color) => state.color.clear = color,
            F::ClearIndex(index) => state.color.clear_index = index,
            F::ClearDepth(depth) => state.depth.clear = depth,
            F::ClearStencil(value) => state.stencil.clear = value,
        }
    }
}
