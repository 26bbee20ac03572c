//! Clearing buffers (section 4.2.3): by marking tiles, or by drawing a rectangle.

use crate::backend::fragment::{DepthTest, FragmentState, StencilTest, to_color_bytes};
use crate::backend::simd::SimdToken;
use crate::backend::target::{Framebuffer, Rect, RenderFormat, STENCIL_SHIFT};
use crate::enums::{Compare, StencilOp};

/// The values to clear to. The scissor and the color mask of the fragment state apply.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clear {
    pub color: Option<[f32; 4]>,
    pub depth: Option<f32>,
    /// The value and the write mask.
    pub stencil: Option<(u8, u8)>,
}

impl Clear {
    /// Removes the buffers that are absent or wholly masked. `None` if no buffer is left.
    pub(super) fn restrict(self, framebuffer: &Framebuffer, write_mask: u32) -> Option<Self> {
        let color = self.color.filter(|_| write_mask != 0);
        let depth = self.depth.filter(|_| framebuffer.depth.is_some());
        let stencil = self.stencil.filter(|&(_, mask)| mask != 0 && framebuffer.stencil.is_some());
        (color.is_some() || depth.is_some() || stencil.is_some()).then_some(Self {
            color,
            depth,
            stencil,
        })
    }

    /// Whether a write mask preserves some bits of a cleared buffer.
    pub(super) fn is_masked(&self, write_mask: u32) -> bool {
        self.color.is_some() && write_mask != u32::MAX
            || self.stencil.is_some_and(|(_, mask)| mask != u8::MAX)
    }

    /// The state under which drawing a rectangle has the same effect.
    pub(super) fn to_fragment_state(self, write_mask: u32) -> FragmentState {
        FragmentState {
            stencil: self.stencil.map(|(reference, write_mask)| StencilTest {
                compare: Compare::Always,
                reference,
                value_mask: 0,
                write_mask,
                fail: StencilOp::Keep,
                depth_fail: StencilOp::Keep,
                depth_pass: StencilOp::Replace,
            }),
            depth: self.depth.map(|_| DepthTest { compare: Compare::Always, write: true }),
            color_mask: write_mask.to_le_bytes().map(|byte| byte != 0 && self.color.is_some()),
            is_clear: true,
            ..FragmentState::default()
        }
    }

    /// Clears the part of `area` that lies in one tile. No write mask applies.
    pub(super) fn clear_tile(
        &self,
        simd_token: SimdToken,
        framebuffer: &Framebuffer,
        area: Rect,
        tile: [usize; 2],
    ) {
        let area = area.intersect(Rect::of_tile(tile));
        for image in framebuffer.attachments().into_iter().flatten().filter(|_| !area.is_empty()) {
            let word = match image.format() {
                RenderFormat::Color(format) => {
                    self.color.map(|color| format.quantize_word(to_color_bytes(color)))
                }
                RenderFormat::Depth(format) => self.depth.map(|depth| format.encode(depth)),
                RenderFormat::Stencil => {
                    self.stencil.map(|(value, _)| u32::from(value) << STENCIL_SHIFT)
                }
            };
            if let Some(word) = word {
                image.write_tile(tile).clear(simd_token, area.relative_to_tile(tile), word);
            }
        }
    }
}
