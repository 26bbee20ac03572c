//! Lights and materials (section 2.13).

use std::array::from_fn;

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::display_list::vertex_commands::LightingCommand;
use crate::api::state::capability::Capability;
use crate::api::state::dirty::Dirty;
use crate::api::state::lighting::{
    LightModel, LightParameter, LightProperty, MaterialParameter, MaterialProperty, get_sides,
};
use crate::api::state::value::Value;
use crate::backend::geometry::VertexAttrib;
use crate::backend::geometry::{Lighting, Material, Materials};
use crate::enums::{ColorMaterial, Face, ShadeModel};
use crate::error::{Result, ensure};
use crate::limits::MAX_LIGHTS;

/// # Lighting
impl Context {
    /// Sets a property of the light with this index, which is below [`MAX_LIGHTS`].
    ///
    /// ```
    /// use gl_runtime::{Capability, Context, Face, LightParameter, MaterialParameter};
    ///
    /// let mut gl = Context::new(64, 64)?;
    /// gl.enable(Capability::Lighting);
    /// gl.enable(Capability::Light0);
    /// gl.light(0, LightParameter::Position([1.0, 1.0, 2.0, 0.0]))?;
    /// gl.material(Face::Front, MaterialParameter::Diffuse([0.9, 0.4, 0.1, 1.0]))?;
    /// # Ok::<(), gl_runtime::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if `index` is out of range, and `InvalidValue` if the value is.
    #[doc(alias = "glLight")]
    pub fn light(&mut self, index: usize, parameter: LightParameter) -> Result<()> {
        self.submit(InlineCommand::Lighting(LightingCommand::Light(index, parameter)))
    }

    /// Sets a property of lighting as a whole.
    #[doc(alias = "glLightModel")]
    pub fn light_model(&mut self, parameter: LightModel) {
        self.submit_or_record_error(InlineCommand::Lighting(LightingCommand::Model(parameter)));
    }

    /// Sets a property of the material of one side of polygons, or of both.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if a shininess is out of range.
    #[doc(alias = "glMaterial")]
    pub fn material(&mut self, face: Face, parameter: MaterialParameter) -> Result<()> {
        self.submit(InlineCommand::Material(face, parameter))
    }

    /// Chooses the material property that tracks the vertex color while [`Capability::ColorMaterial`] is enabled.
    #[doc(alias = "glColorMaterial")]
    pub fn color_material(&mut self, face: Face, colors: ColorMaterial) {
        self.submit_or_record_error(InlineCommand::Lighting(LightingCommand::ColorMaterial(
            face, colors,
        )));
    }

    /// Chooses whether colors are interpolated, as they are initially.
    #[doc(alias = "glShadeModel")]
    pub fn shade_model(&mut self, model: ShadeModel) {
        self.submit_or_record_error(InlineCommand::Lighting(LightingCommand::ShadeModel(model)));
    }

    /// A property of a light.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if `index` is out of range.
    #[doc(alias = "glGetLight")]
    pub fn get_light(&self, index: usize, property: LightProperty) -> Result<Value> {
        check_light(index)?;
        let light = &self.state.lighting.lights[index];
        Ok(match property {
            LightProperty::Ambient => Value::fractions(light.ambient),
            LightProperty::Diffuse => Value::fractions(light.diffuse),
            LightProperty::Specular => Value::fractions(light.specular),
            LightProperty::Position => light.position.into(),
            LightProperty::SpotDirection => light.spot_direction.into(),
            LightProperty::SpotExponent => light.spot_exponent.into(),
            LightProperty::SpotCutoff => light.spot_cutoff.into(),
            LightProperty::ConstantAttenuation => light.attenuation[0].into(),
            LightProperty::LinearAttenuation => light.attenuation[1].into(),
            LightProperty::QuadraticAttenuation => light.attenuation[2].into(),
        })
    }

    /// A property of the front or the back material.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if `face` is `FrontAndBack`.
    #[doc(alias = "glGetMaterial")]
    pub fn get_material(&self, face: Face, property: MaterialProperty) -> Result<Value> {
        ensure!(face != Face::FrontAndBack, InvalidEnum, "`face` must be `Front` or `Back`");
        let side = *get_sides(face).start();
        let material = self.get_tracked_materials()[side];
        Ok(match property {
            MaterialProperty::Ambient => Value::fractions(material.ambient),
            MaterialProperty::Diffuse => Value::fractions(material.diffuse),
            MaterialProperty::Specular => Value::fractions(material.specular),
            MaterialProperty::Emission => Value::fractions(material.emission),
            MaterialProperty::Shininess => material.shininess.into(),
            MaterialProperty::ColorIndexes => self.state.lighting.color_indexes[side].into(),
        })
    }

    pub(crate) fn run_lighting(&mut self, command: LightingCommand) -> Result<()> {
        if let LightingCommand::ColorMaterial(face, colors) = command
            && (face, colors) != self.state.lighting.color_material
        {
            self.update_color_material();
        }
        let (state, pipeline, dirty) =
            (&mut self.state.lighting, &mut self.pipeline, Dirty::LIGHTING);
        match command {
            LightingCommand::Light(index, parameter) => return self.run_light(index, parameter),
            LightingCommand::Model(LightModel::Ambient(color)) => {
                pipeline.change(&mut state.ambient, color, dirty);
            }
            LightingCommand::Model(LightModel::LocalViewer(local)) => {
                pipeline.change(&mut state.local_viewer, local, dirty);
            }
            LightingCommand::Model(LightModel::TwoSide(both)) => {
                pipeline.change(&mut state.two_sided, both, dirty);
            }
            LightingCommand::Model(LightModel::SeparateSpecular(separate)) => {
                pipeline.change(&mut state.separate_specular, separate, dirty | Dirty::FRAGMENT);
            }
            LightingCommand::ColorMaterial(face, colors) => {
                pipeline.change(&mut state.color_material, (face, colors), dirty);
            }
            LightingCommand::ShadeModel(model) => {
                pipeline.change(&mut state.shade_model, model, Dirty::RASTER);
            }
        }
        Ok(())
    }

    fn run_light(&mut self, index: usize, parameter: LightParameter) -> Result<()> {
        use LightParameter::*;
        check_light(index)?;
        let mut light = self.state.lighting.lights[index];
        let attenuation = |factor: f32| {
            ensure!(
                factor >= 0.0,
                InvalidValue,
                "{parameter:?} is out of range; it must be 0 or more"
            );
            Ok(factor)
        };
        match parameter {
            Ambient(color) => light.ambient = color,
            Diffuse(color) => light.diffuse = color,
            Specular(color) => light.specular = color,
            Position(position) => light.position = self.modelview() * position,
            SpotDirection([x, y, z]) => {
                let [x, y, z, _] = self.modelview() * [x, y, z, 0.0];
                light.spot_direction = [x, y, z];
            }
            SpotExponent(exponent) => {
                light.spot_exponent = check_exponent("SpotExponent", exponent)?
            }
            SpotCutoff(degrees) => {
                ensure!(
                    (0.0..=90.0).contains(&degrees) || degrees == 180.0,
                    InvalidValue,
                    "{parameter:?} is out of range; it must be from 0 to 90, or 180"
                );
                light.spot_cutoff = degrees;
            }
            ConstantAttenuation(factor) => light.attenuation[0] = attenuation(factor)?,
            LinearAttenuation(factor) => light.attenuation[1] = attenuation(factor)?,
            QuadraticAttenuation(factor) => light.attenuation[2] = attenuation(factor)?,
        }
        self.pipeline.change(&mut self.state.lighting.lights[index], light, Dirty::LIGHTING);
        Ok(())
    }

    pub(crate) fn run_material(&mut self, face: Face, parameter: MaterialParameter) -> Result<()> {
        use MaterialParameter::*;
        let state = &mut self.state.lighting;
        let mut materials = state.materials;
        for side in get_sides(face) {
            let material = &mut materials[side];
            match parameter {
                Ambient(color) => set_material_color(material, ColorMaterial::Ambient, color),
                Diffuse(color) => set_material_color(material, ColorMaterial::Diffuse, color),
                AmbientAndDiffuse(color) => {
                    set_material_color(material, ColorMaterial::AmbientAndDiffuse, color)
                }
                Specular(color) => set_material_color(material, ColorMaterial::Specular, color),
                Emission(color) => set_material_color(material, ColorMaterial::Emission, color),
                Shininess(exponent) => material.shininess = check_exponent("Shininess", exponent)?,
                ColorIndexes(indexes) => state.color_indexes[side] = indexes,
            }
        }
        if self.pipeline.immediate.is_open() && materials != state.materials {
            self.pipeline.immediate.change_materials(materials);
        }
        self.pipeline.change(&mut state.materials, materials, Dirty::MATERIALS);
        Ok(())
    }

    /// The material property that tracks the vertex color, on the front and on the back.
    fn get_tracked_properties(&self) -> [Option<ColorMaterial>; 2] {
        let (face, colors) = self.state.lighting.color_material;
        let enabled = self.is_enabled(Capability::ColorMaterial);
        from_fn(|side| (enabled && get_sides(face).contains(&side)).then_some(colors))
    }

    fn get_tracked_materials(&self) -> Materials {
        let mut materials = self.state.lighting.materials;
        for (material, colors) in materials.iter_mut().zip(self.get_tracked_properties()) {
            if let Some(colors) = colors {
                set_material_color(material, colors, self.state.current[VertexAttrib::COLOR]);
            }
        }
        materials
    }

    /// Must be called before the tracked property changes.
    pub(crate) fn update_color_material(&mut self) {
        let materials = self.get_tracked_materials();
        self.pipeline.change(&mut self.state.lighting.materials, materials, Dirty::MATERIALS);
    }

    pub(crate) fn lighting(&self) -> Option<Lighting> {
        let (state, enabled) = (&self.state.lighting, self.state.enabled);
        enabled.has(Capability::Lighting).then(|| Lighting {
            lights: from_fn(|i| enabled.has_nth(Capability::Light0, i).then_some(state.lights[i])),
            ambient: state.ambient,
            local_viewer: state.local_viewer,
            two_sided: state.two_sided,
            separate_specular: state.separate_specular,
            color_material: self.get_tracked_properties(),
        })
    }
}

fn set_material_color(material: &mut Material, colors: ColorMaterial, color: [f32; 4]) {
    match colors {
        ColorMaterial::Emission => material.emission = color,
        ColorMaterial::Ambient => material.ambient = color,
        ColorMaterial::Diffuse => material.diffuse = color,
        ColorMaterial::Specular => material.specular = color,
        ColorMaterial::AmbientAndDiffuse => (material.ambient, material.diffuse) = (color, color),
    }
}

fn check_light(index: usize) -> Result<()> {
    ensure!(
        index < MAX_LIGHTS,
        InvalidEnum,
        "the light's `index` is {index}; it must be below {MAX_LIGHTS}"
    );
    Ok(())
}

fn check_exponent(name: &str, exponent: f32) -> Result<f32> {
    ensure!(
        (0.0..=128.0).contains(&exponent),
        InvalidValue,
        "{name}({exponent:?}) is out of range; it must be from 0 to 128"
    );
    Ok(exponent)
}
