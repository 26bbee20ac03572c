//! Converts dirty API state to backend state before a draw.

use std::sync::Arc;

use super::context::Context;
use super::state::capability::Capability;
use super::state::dirty::Dirty;
use crate::backend::fragment::{FragmentState, MultisampleOperations, StencilTest, Texturing};
use crate::backend::geometry::{Draw, Mesh};
use crate::backend::target::Rect;
use crate::error::Result;
use crate::limits::MAX_SAMPLES;

impl Context {
    pub(crate) fn fragment_state(&self) -> FragmentState {
        use Capability as C;
        let (state, on) = (&self.state, |capability| self.is_enabled(capability));
        let ([x, y], [width, height]) = state.scissor;
        let (compare, reference, value_mask) = state.stencil.test;
        let [fail, depth_fail, depth_pass] = state.stencil.operations;
        let stencil = StencilTest {
            compare,
            reference,
            value_mask: value_mask as u8,
            write_mask: state.stencil.write_mask as u8,
            fail,
            depth_fail,
            depth_pass,
        };
        let framebuffer = self.pipeline.framebuffer();
        FragmentState {
            color_sum: if on(C::Lighting) {
                state.lighting.separate_specular
            } else {
                on(C::ColorSum)
            },
            fog: on(C::Fog).then_some(state.fog.fog),
            scissor: on(C::ScissorTest).then_some(Rect::new(x, y, width, height)),
            alpha_test: on(C::AlphaTest).then_some(state.color.alpha_test),
            stencil: (on(C::StencilTest) && framebuffer.stencil.is_some()).then_some(stencil),
            depth: (on(C::DepthTest) && framebuffer.depth.is_some()).then_some(state.depth.test),
            blend: on(C::Blend).then_some(state.color.blend),
            logic_op: on(C::ColorLogicOp).then_some(state.color.logic_op),
            color_mask: if framebuffer.colors[0].is_some() { state.color.mask } else { [false; 4] },
            multisample: self.get_multisample_operations(),
            is_clear: false,
        }
    }

    /// Whether coverage is found for each sample of the bound framebuffer.
    pub(crate) fn is_multisampling(&self) -> bool {
        self.is_enabled(Capability::Multisample) && self.pipeline.framebuffer().sample_count() > 1
    }

    fn get_multisample_operations(&self) -> MultisampleOperations {
        let on = |capability| self.is_multisampling() && self.is_enabled(capability);
        let (coverage, is_inverted) = self.state.sample_coverage;
        let covered = (1u8 << (coverage * MAX_SAMPLES as f32 + 0.5) as u32) - 1;
        let disabled = if is_inverted { covered } else { !covered };
        MultisampleOperations {
            alpha_to_coverage: on(Capability::SampleAlphaToCoverage),
            alpha_to_one: on(Capability::SampleAlphaToOne),
            disabled_samples: if on(Capability::SampleCoverage) { disabled } else { 0 },
        }
    }

    pub(crate) fn run_draw(&mut self, mut draw: Draw) -> Result<()> {
        self.prepare()?;
        draw.vertices.resolve(self.pipeline.used_attribs(), &self.state.current);
        self.pipeline.draw(&draw);
        Ok(())
    }

    pub(crate) fn run_mesh(&mut self, mesh: &Arc<Mesh>) -> Result<()> {
        self.prepare()?;
        self.pipeline.draw_mesh(mesh, &self.state.current);
        Ok(())
    }

    /// Fails if a texture can't be made resident, or the framebuffer is incomplete. Nothing may be
    /// drawn then.
    #[inline]
    pub(crate) fn prepare(&mut self) -> Result<()> {
        self.mark_capabilities();
        // Validating either can write an attached texture back, which invalidates the other.
        while self.pipeline.dirty.intersects(Dirty::TEXTURE | Dirty::FRAMEBUFFER) {
            if self.pipeline.dirty.contains(Dirty::TEXTURE) {
                self.send_texture()?;
            }
            self.validate_framebuffer()?;
        }
        if !self.pipeline.dirty.is_empty() {
            self.prepare_untextured();
        }
        Ok(())
    }

    fn send_texture(&mut self) -> Result<()> {
        let mut textures = [const { None }; _];
        self.collect_complete_textures(&mut textures)?;
        let units = &self.state.texture_units;
        let enabled_units = textures.iter_mut().enumerate().filter_map(|(unit, texture)| {
            Some(Texturing { unit, texture: texture.take()?, environment: &units[unit].tex_env })
        });
        self.pipeline.renderer().set_texture(enabled_units);
        self.pipeline.invalidate(Dirty::USED_ATTRIBS);
        self.pipeline.dirty.remove(Dirty::TEXTURE);
        Ok(())
    }

    pub(crate) fn prepare_untextured(&mut self) {
        self.mark_capabilities();
        let dirty = self.pipeline.dirty;
        macro_rules! send {
            ($($flag:ident => $set:ident($value:expr),)*) => {$(
                if dirty.contains(Dirty::$flag) {
                    let value = $value;
                    self.pipeline.renderer().$set(value);
                }
            )*};
        }
        send! {
            TRANSFORM => set_transform(self.transform()),
            CLIP_PLANES => set_clip_planes(self.enabled_clip_planes()),
            LIGHTING => set_lighting(self.lighting()),
            MATERIALS => set_materials(self.state.lighting.materials),
            TEX_COORDS => set_tex_coords(self.tex_coords()),
            RASTER => set_raster(self.raster_state()),
        }
        if dirty.contains(Dirty::FRAGMENT) {
            self.pipeline.set_fragment(self.fragment_state());
        }
        // While the textures are out of date, no vertex is drawn.
        if !dirty.contains(Dirty::TEXTURE)
            && !(Dirty::TRANSFORM | Dirty::CLIP_PLANES | Dirty::MATERIALS).contains(dirty)
        {
            self.pipeline.set_used_attribs(self.get_used_attribs());
        }
        self.pipeline.dirty = dirty & (Dirty::TEXTURE | Dirty::FRAMEBUFFER);
    }
}
