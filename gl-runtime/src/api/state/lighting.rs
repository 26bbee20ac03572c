//! Light, material and light model state.

use std::ops::RangeInclusive;

use crate::backend::geometry::{Light, Material, Materials};
use crate::enums::{ColorMaterial, Face, ShadeModel, gl_enums};
use crate::gl;
use crate::limits::MAX_LIGHTS;

/// A property of a light, with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LightParameter {
    /// Initially black.
    Ambient([f32; 4]),
    /// Initially white for light 0, and black for the rest.
    Diffuse([f32; 4]),
    /// Initially white for light 0, and black for the rest.
    Specular([f32; 4]),
    /// In the present object coordinates; a direction if w is 0. Initially (0, 0, 1, 0).
    Position([f32; 4]),
    /// In the present object coordinates. Initially (0, 0, -1).
    SpotDirection([f32; 3]),
    /// 0 to 128. Initially 0.
    SpotExponent(f32),
    /// 0 to 90 degrees, or the initial 180 for no spot.
    SpotCutoff(f32),
    /// Not negative. Initially 1.
    ConstantAttenuation(f32),
    /// Not negative. Initially 0.
    LinearAttenuation(f32),
    /// Not negative. Initially 0.
    QuadraticAttenuation(f32),
}

/// A property of a material, with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MaterialParameter {
    /// Initially 0.2 gray.
    Ambient([f32; 4]),
    /// Initially 0.8 gray. Its alpha is the lit color's.
    Diffuse([f32; 4]),
    /// Both at once.
    AmbientAndDiffuse([f32; 4]),
    /// Initially black.
    Specular([f32; 4]),
    /// Initially black.
    Emission([f32; 4]),
    /// The specular exponent, 0 to 128. Initially 0.
    Shininess(f32),
    /// No effect on an RGBA image. Initially (0, 1, 1).
    ColorIndexes([f32; 3]),
}

/// A property of lighting as a whole, with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum LightModel {
    /// The ambient light of the scene. Initially 0.2 gray.
    Ambient([f32; 4]),
    /// Highlights are seen from the eye, not from infinitely far along z. Initially false.
    LocalViewer(bool),
    /// Back faces are lit with the back material and reversed normals. Initially false.
    TwoSide(bool),
    /// The specular term is added after texturing, as the secondary color. Initially false.
    #[doc(alias = "GL_LIGHT_MODEL_COLOR_CONTROL")]
    SeparateSpecular(bool),
}

gl_enums! {
    /// The name of a [`LightParameter`].
    LightProperty {
        /// Four components.
        Ambient = gl::AMBIENT,
        /// Four components.
        Diffuse = gl::DIFFUSE,
        /// Four components.
        Specular = gl::SPECULAR,
        /// Four eye coordinates.
        Position = gl::POSITION,
        /// Three eye coordinates.
        SpotDirection = gl::SPOT_DIRECTION,
        /// One number.
        SpotExponent = gl::SPOT_EXPONENT,
        /// One number.
        SpotCutoff = gl::SPOT_CUTOFF,
        /// One number.
        ConstantAttenuation = gl::CONSTANT_ATTENUATION,
        /// One number.
        LinearAttenuation = gl::LINEAR_ATTENUATION,
        /// One number.
        QuadraticAttenuation = gl::QUADRATIC_ATTENUATION,
    }

    /// The name of a [`MaterialParameter`].
    MaterialProperty {
        /// Four components.
        Ambient = gl::AMBIENT,
        /// Four components.
        Diffuse = gl::DIFFUSE,
        /// Four components.
        Specular = gl::SPECULAR,
        /// Four components.
        Emission = gl::EMISSION,
        /// One number.
        Shininess = gl::SHININESS,
        /// Three numbers.
        ColorIndexes = gl::COLOR_INDEXES,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LightingState {
    pub(crate) lights: [Light; MAX_LIGHTS],
    /// A property that tracks the current color is written here only when it stops tracking.
    pub materials: Materials,
    pub(crate) color_indexes: [[f32; 3]; 2],
    pub ambient: [f32; 4],
    pub local_viewer: bool,
    pub two_sided: bool,
    pub separate_specular: bool,
    pub color_material: (Face, ColorMaterial),
    pub shade_model: ShadeModel,
}

const fn gray(level: f32) -> [f32; 4] {
    [level, level, level, 1.0]
}

impl LightingState {
    pub const INITIAL: Self = {
        let mut lights = [Light {
            ambient: gray(0.0),
            diffuse: gray(0.0),
            specular: gray(0.0),
            position: [0.0, 0.0, 1.0, 0.0],
            spot_direction: [0.0, 0.0, -1.0],
            spot_exponent: 0.0,
            spot_cutoff: 180.0,
            attenuation: [1.0, 0.0, 0.0],
        }; MAX_LIGHTS];
        (lights[0].diffuse, lights[0].specular) = (gray(1.0), gray(1.0));
        let material = Material {
            emission: gray(0.0),
            ambient: gray(0.2),
            diffuse: gray(0.8),
            specular: gray(0.0),
            shininess: 0.0,
        };
        Self {
            lights,
            materials: [material; 2],
            color_indexes: [[0.0, 1.0, 1.0]; 2],
            ambient: gray(0.2),
            local_viewer: false,
            two_sided: false,
            separate_specular: false,
            color_material: (Face::FrontAndBack, ColorMaterial::AmbientAndDiffuse),
            shade_model: ShadeModel::Smooth,
        }
    };
}

/// The indices of a face's sides in a pair of front and back.
pub(crate) fn get_sides(face: Face) -> RangeInclusive<usize> {
    usize::from(face == Face::Back)..=usize::from(face != Face::Front)
}
