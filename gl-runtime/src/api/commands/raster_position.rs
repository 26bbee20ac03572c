//! Where bitmaps and pixel rectangles go (section 2.12, and `GL_ARB_window_pos`).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::state::capture::PixelToken;
use crate::api::state::raster_position::RasterPosition;
use crate::backend::fragment::VertexVaryings;
use crate::backend::geometry::{VertexAttrib, WindowVertex};
use crate::backend::image::pixels::saturate;
use crate::error::Result;
use crate::vector::{IntoVector, padded};

/// # The raster position
impl Context {
    /// Transforms and lights a point of 2 to 4 coordinates, and makes it the raster position. If
    /// the point is clipped, bitmaps and pixel rectangles are ignored until another is set.
    #[doc(alias = "glRasterPos")]
    pub fn raster_pos<const N: usize>(&mut self, position: impl IntoVector<N>) {
        const { assert!(N >= 2, "a position has 2 to 4 components") };
        self.submit_or_record_error(InlineCommand::RasterPos(padded(position)));
    }

    /// Sets the raster position to (x, y) or (x, y, depth) in the window. It is never clipped.
    #[doc(alias = "glWindowPos")]
    pub fn window_pos<const N: usize>(&mut self, position: impl IntoVector<N>) {
        const { assert!(N == 2 || N == 3, "a window position has 2 or 3 components") };
        let [x, y, z, _] = padded(position);
        self.submit_or_record_error(InlineCommand::WindowPos([x, y, z]));
    }

    pub(crate) fn run_raster_pos(&mut self, position: [f32; 4]) {
        self.prepare_untextured();
        match self.pipeline.process_raster_position(position, &self.state.current) {
            Some(vertex) => self.set_raster_position(vertex),
            None => self.state.raster_position.valid = false,
        }
    }

    pub(crate) fn run_window_pos(&mut self, [x, y, z]: [f32; 3]) {
        let [near, far] = self.state.viewport.depth_range;
        let current = &self.state.current;
        let fog = if self.uses_fog_coord() { current[VertexAttrib::FOG_COORD][0] } else { 0.0 };
        let position = [x, y, near + saturate(z) * (far - near), 1.0];
        self.set_raster_position(WindowVertex {
            position,
            varyings: VertexVaryings::from_attribs(current, fog),
        });
    }

    #[inline]
    fn set_raster_position(&mut self, vertex: WindowVertex) {
        self.state.raster_position = RasterPosition { vertex, valid: true };
        if !self.pipeline.is_rendering() {
            self.pipeline.capture().raster_position(&vertex);
        }
    }

    /// Where to draw a bitmap or pixel rectangle, with the renderer ready for it. `None` if the
    /// raster position is invalid, or if it has been reported to feedback in place of being drawn.
    pub(crate) fn get_raster_origin(&mut self, token: PixelToken) -> Result<Option<WindowVertex>> {
        let RasterPosition { vertex, valid } = self.state.raster_position;
        if valid && self.pipeline.is_rendering() {
            return self.prepare().map(|()| Some(vertex));
        }
        if valid {
            self.pipeline.capture().pixels(token, &vertex);
        }
        Ok(None)
    }

    pub(crate) fn move_raster(&mut self, [x, y]: [f32; 2]) {
        let RasterPosition { vertex, valid } = &mut self.state.raster_position;
        if *valid {
            vertex.position[0] += x;
            vertex.position[1] += y;
        }
    }
}
