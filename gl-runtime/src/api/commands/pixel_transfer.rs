//! The pixel transfer modes, maps and zoom (section 3.6.3).

use crate::api::context::Context;
use crate::api::display_list::command::Command;
use crate::api::display_list::pixel_commands::{PixelCommand, check_map};
use crate::backend::image::pixels::{PixelMap, PixelTransfer};
use crate::error::Result;

/// # Pixel transfer
impl Context {
    /// Sets a mode of the operations on pixels that are drawn, read, copied or made into textures.
    #[doc(alias = "glPixelTransfer")]
    pub fn pixel_transfer(&mut self, mode: PixelTransfer) {
        self.submit_or_record_error(Command::Pixels(PixelCommand::Transfer(mode)));
    }

    /// Replaces a table. It has from 1 to [`MAX_PIXEL_MAP_TABLE`](crate::limits::MAX_PIXEL_MAP_TABLE)
    /// values, and a power of two if
    /// indices are looked up in it. Color components are clamped to [0, 1].
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `values` has any other length.
    #[doc(alias = "glPixelMap")]
    pub fn pixel_map(&mut self, map: PixelMap, values: &[f32]) -> Result<()> {
        self.submit(Command::Pixels(PixelCommand::Map(map, values.into())))
    }

    /// A table. Each is initially a single 0.
    #[doc(alias = "glGetPixelMap")]
    pub fn get_pixel_map(&self, map: PixelMap) -> &[f32] {
        self.pixel_maps.get(map)
    }

    /// Sets the width and height that each drawn or copied pixel covers. A negative factor mirrors.
    #[doc(alias = "glPixelZoom")]
    pub fn pixel_zoom(&mut self, x: f32, y: f32) {
        self.submit_or_record_error(Command::Pixels(PixelCommand::Zoom([x, y])));
    }

    pub(crate) fn run_pixels(&mut self, command: &PixelCommand) -> Result<()> {
        use PixelCommand::*;
        match *command {
            Transfer(mode) => self.state.pixel_transfer.set(mode),
            Map(map, ref values) => {
                check_map(map, values.len())?;
                self.pixel_maps.set(map, values);
            }
            Zoom(zoom) => self.state.pixel_zoom = zoom,
            Draw(ref image) => self.run_draw_pixels(image)?,
            Copy { origin, size, buffer } => self.run_copy_pixels(origin, size, buffer)?,
            Bitmap { ref image, origin, advance } => self.run_bitmap(image, origin, advance)?,
            Accum(operation, value) => self.run_accum(operation, value)?,
            ClearAccum(color) => self.state.clear_accum = color.map(|c| c.clamp(-1.0, 1.0)),
        }
        Ok(())
    }
}
