//! The state of rasterization.

use super::PrimitiveType;
use super::primitive::radius;
use crate::enums::{Face, PolygonMode, ShadeModel, Winding};

#[derive(Clone, Copy, Debug)]
pub(crate) struct RasterState {
    pub shade_model: ShadeModel,
    pub point_size: f32,
    pub point_smooth: bool,
    /// If present, each point has three vertices: its center, and one radius to its right and above.
    pub point_parameters: Option<PointParameters>,
    pub line_width: f32,
    pub line_smooth: bool,
    pub line_stipple: Option<LineStipple>,
    pub front_face: Winding,
    pub cull: Option<Face>,
    /// Front and back.
    pub polygon_modes: [PolygonMode; 2],
    pub polygon_smooth: bool,
    /// Bit `x % 32` of row `y % 32` is pixel (x, y).
    pub polygon_stipple: Option<[u32; 32]>,
    pub polygon_offset: PolygonOffset,
    /// Whether coverage is found for each sample. The three `smooth` flags are then false.
    pub multisample: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LineStipple {
    pub pattern: u16,
    /// 1 to 256.
    pub factor: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PolygonOffset {
    pub factor: f32,
    pub units: f32,
    pub point: bool,
    pub line: bool,
    pub fill: bool,
}

/// Section 3.3, and `GL_ARB_point_sprite`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PointParameters {
    /// Constant, linear and quadratic.
    pub attenuation: [f32; 3],
    /// The minimum and the maximum size after attenuation.
    pub size_range: [f32; 2],
    pub fade_threshold: f32,
    /// Whether points are squares of their unrounded size.
    pub is_sprite: bool,
    /// A bit for each texture unit whose coordinates are replaced by those of the sprite.
    pub replaced_units: u8,
}

impl PointParameters {
    /// Returns the derived size of a point at this `distance` from the eye.
    pub fn attenuate(&self, size: f32, distance: f32) -> f32 {
        let [constant, linear, quadratic] = self.attenuation;
        let divisor = constant + linear * distance + quadratic * distance * distance;
        let size = if self.attenuation == [1.0, 0.0, 0.0] { size } else { size / divisor.sqrt() };
        size.min(self.size_range[1]).max(self.size_range[0])
    }
}

impl RasterState {
    /// The radius of a point of this `width`, in subpixels.
    #[inline(always)]
    pub fn get_point_radius(&self, width: f32) -> i32 {
        let is_sprite = self.has_sprites();
        let min_width = if is_sprite && !self.multisample { 1.0 } else { f32::MIN_POSITIVE };
        radius(width.max(min_width), is_sprite || self.has_exact_points())
    }

    #[inline(always)]
    pub(super) fn has_sprites(&self) -> bool {
        self.point_parameters.is_some_and(|parameters| parameters.is_sprite)
    }

    /// Whether primitives of this type, or what the polygon mode makes of them, are antialiased or
    /// stippled.
    pub fn needs_stipple_or_smoothing(&self, primitive_type: PrimitiveType) -> bool {
        let points = self.has_exact_points();
        let lines = self.has_exact_lines() || self.line_stipple.is_some();
        match primitive_type {
            PrimitiveType::Point => points,
            PrimitiveType::Line => lines,
            PrimitiveType::Triangle => self.polygon_modes.iter().any(|mode| match mode {
                PolygonMode::Point => points,
                PolygonMode::Line => lines,
                PolygonMode::Fill => self.polygon_smooth || self.polygon_stipple.is_some(),
            }),
        }
    }

    /// Whether a point is the circle of its unrounded size.
    #[inline(always)]
    pub(super) fn has_exact_points(&self) -> bool {
        self.point_smooth || self.multisample
    }

    /// Whether a line is the rectangle of its unrounded width.
    #[inline(always)]
    pub(super) fn has_exact_lines(&self) -> bool {
        self.line_smooth || self.multisample
    }
}

impl LineStipple {
    /// The length of the pattern, in pixels.
    pub(super) fn period(self) -> u32 {
        u16::BITS * u32::from(self.factor)
    }
}
