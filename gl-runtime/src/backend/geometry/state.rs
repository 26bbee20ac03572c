//! The state that the geometry stages read, in pieces that change independently.

use crate::enums::ColorMaterial;
use crate::limits::{MAX_CLIP_PLANES, MAX_LIGHTS};
use crate::matrix::Matrix;

/// From object to window coordinates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Transform {
    pub modelview: Matrix,
    pub projection: Matrix,
    pub viewport: Viewport,
    pub clip_control: ClipControl,
    pub normalize: bool,
    pub rescale_normal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub x: i32,
    pub y: i32,
    /// At most `MAX_SIZE`, as is the height.
    pub width: u32,
    pub height: u32,
    /// Near and far, in [0, 1].
    pub depth_range: [f32; 2],
}

/// `GL_ARB_clip_control`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ClipControl {
    /// Whether y is negated, so that the clip origin is the upper left.
    pub flips_y: bool,
    /// Whether the near plane is z = 0, and not z = -w.
    pub depth_zero_to_one: bool,
}

/// The enabled user clip planes, in eye coordinates.
pub(crate) type ClipPlanes = [Option<[f32; 4]>; MAX_CLIP_PLANES];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lighting {
    /// The enabled lights.
    pub lights: [Option<Light>; MAX_LIGHTS],
    pub ambient: [f32; 4],
    pub local_viewer: bool,
    pub two_sided: bool,
    /// Whether the specular term goes to the secondary color.
    pub separate_specular: bool,
    /// The material property that tracks the vertex color, on the front and on the back.
    pub color_material: [Option<ColorMaterial>; 2],
}

/// A light, in eye coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Light {
    pub ambient: [f32; 4],
    pub diffuse: [f32; 4],
    pub specular: [f32; 4],
    pub position: [f32; 4],
    pub spot_direction: [f32; 3],
    pub spot_exponent: f32,
    /// In degrees; 180 for no spot.
    pub spot_cutoff: f32,
    /// Constant, linear and quadratic.
    pub attenuation: [f32; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Material {
    pub emission: [f32; 4],
    pub ambient: [f32; 4],
    pub diffuse: [f32; 4],
    pub specular: [f32; 4],
    pub shininess: f32,
}

/// Front and back.
pub(crate) type Materials = [Material; 2];

/// How texture coordinates and the fog coordinate are computed.
#[derive(Clone, Debug, Default)]
pub(crate) struct TexCoords {
    /// The units that generate or transform their coordinates. The others pass them through.
    pub units: Vec<TexCoordUnit>,
    /// Whether fog reads the fog coordinate attribute, and not the distance from the eye.
    pub uses_fog_coord: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct TexCoordUnit {
    pub unit: usize,
    /// For s, t, r and q.
    pub generate: [Option<TexGen>; 4],
    /// `None` for the identity.
    pub matrix: Option<Matrix>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum TexGen {
    ObjectLinear([f32; 4]),
    EyeLinear([f32; 4]),
    /// Only for s and t.
    SphereMap,
    /// Not for q.
    NormalMap,
    /// Not for q.
    ReflectionMap,
}
