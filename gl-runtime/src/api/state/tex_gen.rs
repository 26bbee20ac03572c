//! Texture coordinate generation state.

use crate::enums::gl_enums;
use crate::gl;

gl_enums! {
    /// A texture coordinate.
    Coord {
        /// The first.
        S = gl::S,
        /// The second.
        T = gl::T,
        /// The third.
        R = gl::R,
        /// The fourth, which divides the others.
        Q = gl::Q,
    }

    /// What a generated coordinate is.
    #[non_exhaustive]
    TexGenMode {
        /// The distance from the eye plane. This is the initial mode.
        EyeLinear = gl::EYE_LINEAR,
        /// The distance from the object plane.
        ObjectLinear = gl::OBJECT_LINEAR,
        /// Where the reflection of the eye falls on a sphere map. Only for s and t.
        SphereMap = gl::SPHERE_MAP,
        /// The normal in eye coordinates, for a cube map. Not for q.
        NormalMap = gl::NORMAL_MAP,
        /// The reflection of the view direction in eye coordinates, for a cube map. Not for q.
        ReflectionMap = gl::REFLECTION_MAP,
    }

    /// The name of a [`TexGenParameter`].
    TexGenProperty {
        /// A [`TexGenMode`].
        Mode = gl::TEXTURE_GEN_MODE,
        /// Four coefficients.
        ObjectPlane = gl::OBJECT_PLANE,
        /// Four coefficients, in eye coordinates.
        EyePlane = gl::EYE_PLANE,
    }
}

/// Part of how a coordinate is generated, with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TexGenParameter {
    /// The function.
    Mode(TexGenMode),
    /// A plane that moves with the object.
    ObjectPlane([f32; 4]),
    /// A plane, in the present object coordinates, that then stays where it is before the eye.
    EyePlane([f32; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TexGenState {
    pub(crate) mode: TexGenMode,
    pub(crate) object_plane: [f32; 4],
    pub(crate) eye_plane: [f32; 4],
}

impl TexGenState {
    pub const INITIAL: [Self; 4] = {
        const fn along(x: f32, y: f32) -> TexGenState {
            let plane = [x, y, 0.0, 0.0];
            TexGenState { mode: TexGenMode::EyeLinear, object_plane: plane, eye_plane: plane }
        }
        [along(1.0, 0.0), along(0.0, 1.0), along(0.0, 0.0), along(0.0, 0.0)]
    };
}

impl Coord {
    pub(crate) fn index(self) -> usize {
        self as usize - Self::S as usize
    }
}
