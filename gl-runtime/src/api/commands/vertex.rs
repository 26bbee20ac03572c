//! Begin and end, vertices and the current values (sections 2.6 to 2.9).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::state::capability::Capability;
use crate::backend::geometry::VertexAttrib;
use crate::enums::Mode;
use crate::error::{Error, Result, ensure};
use crate::float_environment::with_default_float_environment;
use crate::limits::MAX_TEXTURE_UNITS;
use crate::vector::{IntoColor, IntoVector, padded};

/// # Current vertex attributes
impl Context {
    /// Sets the color of vertices that have none of their own.
    #[doc(alias = "glColor")]
    #[inline]
    pub fn color(&mut self, color: impl IntoColor) {
        self.attribute(VertexAttrib::COLOR, color.into_color());
    }

    /// Sets the normal of vertices that have none of their own.
    #[doc(alias = "glNormal")]
    #[inline]
    pub fn normal(&mut self, normal: impl IntoVector<3>) {
        self.attribute(VertexAttrib::NORMAL, padded(normal));
    }

    /// Sets the 1 to 4 coordinates for texture unit 0 of vertices that have none of their own.
    #[doc(alias = "glTexCoord")]
    #[inline]
    pub fn tex_coord<const N: usize>(&mut self, coordinates: impl IntoVector<N>) {
        self.attribute(VertexAttrib::TEX_COORD0, padded(coordinates));
    }

    /// Like [`tex_coord`](Self::tex_coord), for any texture `unit`.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` unless `unit` is below [`MAX_TEXTURE_UNITS`].
    #[doc(alias = "glMultiTexCoord")]
    #[inline]
    pub fn multi_tex_coord<const N: usize>(
        &mut self,
        unit: usize,
        coordinates: impl IntoVector<N>,
    ) -> Result<()> {
        ensure!(
            unit < MAX_TEXTURE_UNITS,
            InvalidEnum,
            "the texture `unit` is {unit}; it must be below {MAX_TEXTURE_UNITS}"
        );
        self.attribute(VertexAttrib::tex_coord(unit), padded(coordinates));
        Ok(())
    }

    /// Sets the secondary color of vertices that have none of their own. Its alpha is ignored.
    /// [`Capability::ColorSum`] adds it after texturing.
    #[doc(alias = "glSecondaryColor")]
    #[inline]
    pub fn secondary_color(&mut self, color: impl IntoColor) {
        let [red, green, blue, _] = color.into_color();
        self.attribute(VertexAttrib::SECONDARY_COLOR, [red, green, blue, 1.0]);
    }

    /// Sets the fog coordinate of vertices that have none of their own. Fog reads it if its
    /// [`FogSource`](crate::FogSource) says so.
    #[doc(alias = "glFogCoord")]
    #[inline]
    pub fn fog_coord(&mut self, coordinate: f32) {
        self.attribute(VertexAttrib::FOG_COORD, padded([coordinate]));
    }

    /// Sets whether the polygon edges that start at the next vertices are outlined.
    #[doc(alias = "glEdgeFlag")]
    #[inline]
    pub fn edge_flag(&mut self, boundary: bool) {
        self.attribute(VertexAttrib::EDGE_FLAG, padded([f32::from(boundary)]));
    }

    /// Sets the current color index. It can be queried, and has no effect on an RGBA image.
    #[doc(alias = "glIndex")]
    pub fn index(&mut self, index: f32) {
        self.submit_or_record_error(InlineCommand::Index(index));
    }

    /// Draws the rectangle with these opposite corners, at z = 0.
    #[doc(alias = "glRect")]
    pub fn rect(&mut self, x1: f32, y1: f32, x2: f32, y2: f32) {
        self.submit_or_record_error(InlineCommand::Rect([[x1, y1], [x2, y1], [x2, y2], [x1, y2]]));
    }

    // This and `vertex` run for every vertex. They leave all but the usual case to functions that
    // take floats one by one, since passing an array would send it through memory in every case.
    #[inline(always)]
    pub(crate) fn attribute(&mut self, attrib: VertexAttrib, [x, y, z, w]: [f32; 4]) {
        match self.recorder {
            None => self.state.current.set(attrib, [x, y, z, w]),
            Some(_) => self.submit_attribute(attrib, x, y, z, w),
        }
    }

    #[inline(always)]
    pub(crate) fn vertex<const N: usize>(&mut self, position: impl IntoVector<N>) {
        const { assert!(N >= 2, "a position has 2 to 4 components") };
        let [x, y, z, w] = padded(position);
        if self.recorder.is_some()
            || !self.pipeline.immediate.try_push(&self.state.current, [x, y, z, w])
        {
            self.submit_vertex(x, y, z, w);
        }
    }

    #[cold]
    #[inline(never)]
    fn submit_attribute(&mut self, attrib: VertexAttrib, x: f32, y: f32, z: f32, w: f32) {
        if self
            .recorder
            .as_mut()
            .is_some_and(|recorder| recorder.try_set_attribute(attrib, [x, y, z, w]))
        {
            return;
        }
        with_default_float_environment(|| {
            self.submit_or_record_error(InlineCommand::Attribute(attrib, [x, y, z, w]))
        });
    }

    #[cold]
    #[inline(never)]
    fn submit_vertex(&mut self, x: f32, y: f32, z: f32, w: f32) {
        if self.recorder.as_mut().is_some_and(|recorder| recorder.try_push_vertex([x, y, z, w])) {
            return;
        }
        with_default_float_environment(|| {
            self.submit_or_record_error(InlineCommand::Vertex([x, y, z, w]))
        });
    }

    // Like `vertex`, this and `end` may run in a C caller's floating-point environment.
    #[inline]
    pub(crate) fn begin_unguarded(&mut self, mode: Mode) {
        let is_prepared = self.pipeline.dirty.is_empty() && self.marked == self.state.enabled;
        if is_prepared && self.recorder.is_none() && !self.pipeline.immediate.is_open() {
            self.pipeline.immediate.begin(mode);
        } else {
            with_default_float_environment(|| {
                self.submit_or_record_error(InlineCommand::Begin(mode))
            });
        }
    }

    #[inline]
    pub(crate) fn end(&mut self) {
        if self.recorder.is_some() {
            with_default_float_environment(|| self.submit_or_record_error(InlineCommand::End));
        } else if let Err(error) = self.run_end() {
            self.flag_error(error);
        }
    }

    #[inline]
    pub(crate) fn check_outside_primitive(&self) -> Result<()> {
        if self.pipeline.immediate.is_open() {
            return Err(Error::invalid_operation("the call is not allowed between begin and end"));
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn run_begin(&mut self, mode: Mode) -> Result<()> {
        let prepared = self.prepare();
        self.pipeline.immediate.begin(mode);
        prepared.inspect_err(|_| self.pipeline.immediate.mark_out_of_memory())
    }

    #[inline]
    pub(crate) fn run_vertex(&mut self, position: [f32; 4]) {
        if self.pipeline.immediate.is_full() {
            // A new strip would start the stipple again, and feedback would say so.
            let can_split_lines =
                self.pipeline.is_rendering() && !self.is_enabled(Capability::LineStipple);
            self.pipeline.submit_head(can_split_lines);
        }
        self.pipeline.immediate.push(&self.state.current, position);
    }

    pub(crate) fn run_rect(&mut self, positions: [[f32; 2]; 4]) -> Result<()> {
        self.prepare()?;
        self.pipeline.immediate.begin_rect(&self.state.current, positions);
        self.run_end()
    }

    #[inline]
    pub(crate) fn run_end(&mut self) -> Result<()> {
        self.pipeline.immediate.end()?;
        if self.pipeline.immediate.is_full() {
            with_default_float_environment(|| self.pipeline.submit_batch());
        }
        Ok(())
    }
}
