//! Texture coordinate generation (section 2.11.4).

use std::array::from_fn;

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::state::capability::Capability;
use crate::api::state::dirty::Dirty;
use crate::api::state::tex_gen::{Coord, TexGenMode, TexGenParameter, TexGenProperty};
use crate::api::state::value::Value;
use crate::backend::geometry::{TexCoordUnit, TexCoords, TexGen};
use crate::error::{Result, ensure};
use crate::limits::MAX_TEXTURE_UNITS;
use crate::matrix::Matrix;

/// # Texture coordinate generation
impl Context {
    /// Sets how the active texture unit generates `coord` while its capability, such as
    /// [`Capability::TextureGenS`], is enabled.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if the mode does not generate `coord`.
    #[doc(alias = "glTexGen")]
    pub fn tex_gen(&mut self, coord: Coord, parameter: TexGenParameter) -> Result<()> {
        self.submit(InlineCommand::TexGen(coord, parameter))
    }

    /// Returns a `property` of how the active texture unit generates `coord`.
    #[doc(alias = "glGetTexGen")]
    pub fn get_tex_gen(&self, coord: Coord, property: TexGenProperty) -> Value {
        let state = &self.state.active_unit().tex_gen[coord.index()];
        match property {
            TexGenProperty::Mode => (state.mode as u32).into(),
            TexGenProperty::ObjectPlane => state.object_plane.into(),
            TexGenProperty::EyePlane => state.eye_plane.into(),
        }
    }

    pub(crate) fn run_tex_gen(&mut self, coord: Coord, parameter: TexGenParameter) -> Result<()> {
        let mut state = self.state.active_unit().tex_gen[coord.index()];
        match parameter {
            TexGenParameter::Mode(mode) => {
                let coord_count = match mode {
                    TexGenMode::SphereMap => 2,
                    TexGenMode::NormalMap | TexGenMode::ReflectionMap => 3,
                    TexGenMode::EyeLinear | TexGenMode::ObjectLinear => 4,
                };
                ensure!(
                    coord.index() < coord_count,
                    InvalidEnum,
                    "`coord` is {coord:?}, which the mode {mode:?} does not generate"
                );
                state.mode = mode;
            }
            TexGenParameter::ObjectPlane(plane) => state.object_plane = plane,
            TexGenParameter::EyePlane(plane) => {
                state.eye_plane = self.modelview().transform_plane(plane)
            }
        }
        self.pipeline.change(
            &mut self.state.active_unit_mut().tex_gen[coord.index()],
            state,
            Dirty::TEX_COORDS,
        );
        Ok(())
    }

    pub(crate) fn tex_coords(&self) -> TexCoords {
        let units = (0..MAX_TEXTURE_UNITS).filter_map(|unit| self.get_tex_coord_unit(unit));
        TexCoords { units: units.collect(), uses_fog_coord: self.uses_fog_coord() }
    }

    /// `None` if `unit` passes its coordinates through.
    #[inline]
    fn get_tex_coord_unit(&self, unit: usize) -> Option<TexCoordUnit> {
        let generates = Capability::TEXTURE_GEN
            .map(|capability| self.state.enabled.has_on_unit(unit, capability));
        let matrix = Some(&self.matrices.texture[unit].top).filter(|&top| *top != Matrix::IDENTITY);
        (generates != [false; 4] || matrix.is_some()).then(|| {
            let generate = from_fn(|i| {
                let state = &self.state.texture_units[unit].tex_gen[i];
                generates[i].then_some(match state.mode {
                    TexGenMode::EyeLinear => TexGen::EyeLinear(state.eye_plane),
                    TexGenMode::ObjectLinear => TexGen::ObjectLinear(state.object_plane),
                    TexGenMode::SphereMap => TexGen::SphereMap,
                    TexGenMode::NormalMap => TexGen::NormalMap,
                    TexGenMode::ReflectionMap => TexGen::ReflectionMap,
                })
            });
            TexCoordUnit { unit, generate, matrix: matrix.copied() }
        })
    }
}
