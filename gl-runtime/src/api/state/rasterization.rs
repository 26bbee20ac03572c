//! The point, line and polygon attribute groups.

use crate::backend::raster::LineStipple;
use crate::enums::{Face, PolygonMode, Winding};
use crate::limits::MAX_POINT_OR_LINE_WIDTH;

/// A property of points, with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PointParameter {
    /// The minimum size after attenuation. Initially 0.
    SizeMin(f32),
    /// The maximum size after attenuation. Initially [`MAX_POINT_OR_LINE_WIDTH`].
    SizeMax(f32),
    /// A multisampled point that is smaller has this size, and less alpha. Initially 1.
    FadeThresholdSize(f32),
    /// The coefficients `[a, b, c]` that divide the size by `sqrt(a + b * d + c * d * d)`, where
    /// `d` is the magnitude of eye z. Initially `[1, 0, 0]`.
    DistanceAttenuation([f32; 3]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PointState {
    pub size: f32,
    /// The minimum and the maximum.
    pub size_range: [f32; 2],
    pub fade_threshold: f32,
    pub attenuation: [f32; 3],
    /// A bit for each texture unit with `GL_COORD_REPLACE` set.
    pub replaced_units: u8,
}

impl PointState {
    pub const INITIAL: Self = Self {
        size: 1.0,
        size_range: [0.0, MAX_POINT_OR_LINE_WIDTH],
        fade_threshold: 1.0,
        attenuation: [1.0, 0.0, 0.0],
        replaced_units: 0,
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LineState {
    pub width: f32,
    pub stipple: LineStipple,
}

impl LineState {
    pub const INITIAL: Self =
        Self { width: 1.0, stipple: LineStipple { pattern: u16::MAX, factor: 1 } };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PolygonState {
    pub cull_face: Face,
    pub front_face: Winding,
    pub modes: [PolygonMode; 2],
    /// The factor and the units.
    pub offset: [f32; 2],
}

impl PolygonState {
    pub const INITIAL: Self = Self {
        cull_face: Face::Back,
        front_face: Winding::CounterClockwise,
        modes: [PolygonMode::Fill; 2],
        offset: [0.0; 2],
    };
}
