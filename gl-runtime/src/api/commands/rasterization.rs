//! Points, lines and polygons (sections 3.3 to 3.5).

use crate::api::context::Context;
use crate::api::display_list::command::{Command, InlineCommand};
use crate::api::display_list::vertex_commands::RasterCommand;
use crate::api::state::capability::Capability;
use crate::api::state::capture::RenderMode;
use crate::api::state::dirty::Dirty;
use crate::api::state::lighting::get_sides;
use crate::api::state::rasterization::{PointParameter, PointState, PolygonState};
use crate::backend::raster::{LineStipple, PointParameters, PolygonOffset, RasterState};
use crate::enums::{Face, PolygonMode, Winding};
use crate::error::{Result, ensure};
use crate::limits::MAX_POINT_OR_LINE_WIDTH;

/// # Points, lines and polygons
impl Context {
    /// Sets the width of points in pixels. They are drawn up to [`MAX_POINT_OR_LINE_WIDTH`] wide.
    ///
    /// # Errors
    ///
    /// `InvalidValue` unless `size` is above 0.
    #[doc(alias = "glPointSize")]
    pub fn point_size(&mut self, size: f32) -> Result<()> {
        self.submit(InlineCommand::Raster(RasterCommand::PointSize(size)))
    }

    /// Sets how the size of points depends on their distance from the eye.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if a size is negative or NaN.
    #[doc(alias = "glPointParameter")]
    pub fn point_parameter(&mut self, parameter: PointParameter) -> Result<()> {
        self.submit(InlineCommand::Raster(RasterCommand::PointParameter(parameter)))
    }

    /// Sets whether the active texture unit's coordinates run from (0, 0) at the upper left of a point
    /// to (1, 1) at its lower right, while [`Capability::PointSprite`] is enabled.
    #[doc(alias = "glTexEnv", alias = "GL_COORD_REPLACE")]
    pub fn point_sprite_coord_replace(&mut self, replaces: bool) {
        self.submit_or_record_error(InlineCommand::Raster(RasterCommand::CoordReplace(replaces)));
    }

    /// Returns what [`point_sprite_coord_replace`](Self::point_sprite_coord_replace) has set for the
    /// active texture unit.
    #[doc(alias = "glGetTexEnv")]
    pub fn get_point_sprite_coord_replace(&self) -> bool {
        self.state.point.replaced_units >> self.state.active_texture & 1 != 0
    }

    /// Sets the width of lines in pixels. They are drawn up to [`MAX_POINT_OR_LINE_WIDTH`] wide.
    ///
    /// # Errors
    ///
    /// `InvalidValue` unless `width` is above 0.
    #[doc(alias = "glLineWidth")]
    pub fn line_width(&mut self, width: f32) -> Result<()> {
        self.submit(InlineCommand::Raster(RasterCommand::LineWidth(width)))
    }

    /// Sets the dashes of lines: each bit of `pattern`, from the lowest, covers `factor` pixels.
    /// The factor is clamped to [1, 256].
    #[doc(alias = "glLineStipple")]
    pub fn line_stipple(&mut self, factor: u32, pattern: u16) {
        let stipple = LineStipple { pattern, factor: factor.clamp(1, 256) as u16 };
        self.submit_or_record_error(InlineCommand::Raster(RasterCommand::LineStipple(stipple)));
    }

    /// Chooses the polygons that [`Capability::CullFace`] leaves out; initially the back ones.
    #[doc(alias = "glCullFace")]
    pub fn cull_face(&mut self, face: Face) {
        self.submit_or_record_error(InlineCommand::Raster(RasterCommand::CullFace(face)));
    }

    /// Chooses which polygons face the front; initially the counter-clockwise ones.
    #[doc(alias = "glFrontFace")]
    pub fn front_face(&mut self, winding: Winding) {
        self.submit_or_record_error(InlineCommand::Raster(RasterCommand::FrontFace(winding)));
    }

    /// Chooses whether polygons are filled, outlined or drawn as their vertices.
    #[doc(alias = "glPolygonMode")]
    pub fn polygon_mode(&mut self, face: Face, mode: PolygonMode) {
        self.submit_or_record_error(InlineCommand::Raster(RasterCommand::PolygonMode(face, mode)));
    }

    /// Moves polygons back by `factor` times their slope, and `units` steps of the depth buffer.
    #[doc(alias = "glPolygonOffset")]
    pub fn polygon_offset(&mut self, factor: f32, units: f32) {
        self.submit_or_record_error(InlineCommand::Raster(RasterCommand::PolygonOffset([
            factor, units,
        ])));
    }

    /// Sets the pattern of stippled polygons: pixel (x, y) is bit `x % 32` of row `y % 32`.
    #[doc(alias = "glPolygonStipple")]
    pub fn polygon_stipple(&mut self, rows: [u32; 32]) {
        self.submit_or_record_error(Command::PolygonStipple(Box::new(rows)));
    }

    /// The pattern that [`polygon_stipple`](Self::polygon_stipple) set.
    #[doc(alias = "glGetPolygonStipple")]
    pub fn get_polygon_stipple(&self) -> [u32; 32] {
        self.state.polygon_stipple
    }

    pub(crate) fn run_polygon_stipple(&mut self, rows: &[u32; 32]) {
        self.pipeline.change(&mut self.state.polygon_stipple, *rows, Dirty::RASTER);
    }

    pub(crate) fn run_raster(&mut self, command: RasterCommand) -> Result<()> {
        let state = &mut self.state;
        macro_rules! set {
            ($field:expr, $value:expr) => {
                self.pipeline.change(&mut $field, $value, Dirty::RASTER)
            };
        }
        match command {
            RasterCommand::PointSize(size) => {
                ensure!(size > 0.0, InvalidValue, "`size` is {size}; it must be above 0");
                set!(state.point.size, size);
            }
            RasterCommand::PointParameter(parameter) => {
                let check_size = |size: f32| {
                    ensure!(
                        size >= 0.0,
                        InvalidValue,
                        "{parameter:?} is out of range; it must be 0 or more"
                    );
                    Ok(size)
                };
                match parameter {
                    PointParameter::SizeMin(size) => {
                        set!(state.point.size_range[0], check_size(size)?)
                    }
                    PointParameter::SizeMax(size) => {
                        set!(state.point.size_range[1], check_size(size)?)
                    }
                    PointParameter::FadeThresholdSize(size) => {
                        set!(state.point.fade_threshold, check_size(size)?)
                    }
                    PointParameter::DistanceAttenuation(coefficients) => {
                        set!(state.point.attenuation, coefficients)
                    }
                }
            }
            RasterCommand::CoordReplace(replaces) => {
                let unit = state.active_texture;
                let units = state.point.replaced_units & !(1 << unit) | u8::from(replaces) << unit;
                set!(state.point.replaced_units, units);
            }
            RasterCommand::LineWidth(width) => {
                ensure!(width > 0.0, InvalidValue, "`width` is {width}; it must be above 0");
                set!(state.line.width, width);
            }
            RasterCommand::LineStipple(stipple) => set!(state.line.stipple, stipple),
            RasterCommand::CullFace(face) => set!(state.polygon.cull_face, face),
            RasterCommand::FrontFace(winding) => set!(state.polygon.front_face, winding),
            RasterCommand::PolygonMode(face, mode) => {
                get_sides(face).for_each(|side| set!(state.polygon.modes[side], mode));
            }
            RasterCommand::PolygonOffset(offset) => set!(state.polygon.offset, offset),
        }
        Ok(())
    }

    pub(crate) fn raster_state(&self) -> RasterState {
        use Capability as C;
        let (state, on) = (&self.state, |capability| self.is_enabled(capability));
        let PolygonState { cull_face, front_face, modes, offset: [factor, units] } = state.polygon;
        // Selection looks at the polygon itself, however it would be drawn.
        let selecting = self.pipeline.capture_state().mode == RenderMode::Select;
        let multisample = self.is_multisampling();
        let PointState { size, size_range, fade_threshold, attenuation, replaced_units } =
            state.point;
        let is_sprite = on(C::PointSprite);
        let replaced_units = if is_sprite { replaced_units } else { 0 };
        let parameters =
            PointParameters { attenuation, size_range, fade_threshold, is_sprite, replaced_units };
        let clamped_size = size.min(size_range[1]).max(size_range[0]);
        let point_parameters = (is_sprite
            || attenuation != PointState::INITIAL.attenuation
            || multisample && clamped_size < fade_threshold)
            .then_some(parameters);
        RasterState {
            multisample,
            shade_model: state.lighting.shade_model,
            point_size: if point_parameters.is_some() { size } else { clamped_size },
            point_parameters,
            point_smooth: on(C::PointSmooth) && !multisample && !is_sprite,
            line_width: state.line.width.min(MAX_POINT_OR_LINE_WIDTH),
            line_smooth: on(C::LineSmooth) && !multisample,
            line_stipple: on(C::LineStipple).then_some(state.line.stipple),
            front_face,
            cull: on(C::CullFace).then_some(cull_face),
            polygon_modes: if selecting { [PolygonMode::Fill; 2] } else { modes },
            polygon_smooth: on(C::PolygonSmooth) && !multisample,
            polygon_stipple: on(C::PolygonStipple).then_some(state.polygon_stipple),
            polygon_offset: PolygonOffset {
                factor,
                units,
                point: on(C::PolygonOffsetPoint),
                line: on(C::PolygonOffsetLine),
                fill: on(C::PolygonOffsetFill),
            },
        }
    }
}
