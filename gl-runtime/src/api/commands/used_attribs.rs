//! Determines which vertex attributes the current state reads. Arrays of the others are never read.

use crate::api::context::Context;
use crate::api::state::capability::Capability;
use crate::api::state::capture::RenderMode;
use crate::api::state::tex_gen::TexGenMode;
use crate::backend::fragment::FragmentInputs;
use crate::backend::geometry::{VertexAttrib, VertexAttribMask};
use crate::enums::{FogSource, PolygonMode};

impl Context {
    pub(crate) fn uses_fog_coord(&self) -> bool {
        self.state.fog.fog.source != FogSource::FragmentDepth
    }

    /// The fragment state and the textures must have been validated.
    pub(crate) fn get_used_attribs(&self) -> VertexAttribMask {
        use Capability as C;
        let (state, enabled) = (&self.state, &self.state.enabled);
        let mut used = VertexAttrib::POSITION.mask();
        used.set(VertexAttrib::EDGE_FLAG, state.polygon.modes != [PolygonMode::Fill; 2]);
        let inputs = match self.pipeline.capture_state().mode {
            RenderMode::Render => self.pipeline.get_fragment_inputs(),
            RenderMode::Feedback => FragmentInputs::FEEDBACK,
            RenderMode::Select => FragmentInputs::default(),
        };
        if enabled.has(C::Lighting) {
            let is_lit = inputs.color || inputs.secondary_color;
            used.set(VertexAttrib::NORMAL, is_lit);
            used.set(VertexAttrib::COLOR, is_lit && enabled.has(C::ColorMaterial));
        } else {
            used.set(VertexAttrib::COLOR, inputs.color);
            used.set(VertexAttrib::SECONDARY_COLOR, inputs.secondary_color);
        }
        used.set(VertexAttrib::FOG_COORD, inputs.fog && self.uses_fog_coord());
        for unit in inputs.texture_units() {
            for (capability, tex_gen) in
                C::TEXTURE_GEN.iter().zip(&state.texture_units[unit].tex_gen)
            {
                if !enabled.has_on_unit(unit, *capability) {
                    used |= VertexAttrib::tex_coord(unit).mask();
                } else if !matches!(tex_gen.mode, TexGenMode::EyeLinear | TexGenMode::ObjectLinear)
                {
                    used |= VertexAttrib::NORMAL.mask();
                }
            }
        }
        used
    }
}
