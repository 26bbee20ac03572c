//! The commands of pixel transfer, pixel rectangles and accumulation.

use std::borrow::Cow;

use crate::api::state::framebuffer::PixelBuffer;
use crate::backend::image::pixels::{AccumOp, Image, PixelMap, PixelTransfer};
use crate::error::{Result, ensure};
use crate::limits::MAX_PIXEL_MAP_TABLE;

#[derive(Clone, Debug)]
pub(crate) enum PixelCommand<'a> {
    Transfer(PixelTransfer),
    Map(PixelMap, Cow<'a, [f32]>),
    Zoom([f32; 2]),
    Draw(Box<Image<'a>>),
    Copy { origin: [i32; 2], size: [u32; 2], buffer: PixelBuffer },
    Bitmap { image: Box<Image<'a>>, origin: [f32; 2], advance: [f32; 2] },
    Accum(AccumOp, f32),
    ClearAccum([f32; 4]),
}

impl PixelCommand<'_> {
    pub fn to_owned(&self) -> Result<PixelCommand<'static>> {
        use PixelCommand::*;
        Ok(match *self {
            Transfer(mode) => Transfer(mode),
            Map(map, ref values) => {
                check_map(map, values.len())?;
                Map(map, values.to_vec().into())
            }
            Zoom(zoom) => Zoom(zoom),
            Draw(ref image) => Draw(Box::new(Image::to_owned(image)?)),
            Copy { origin, size, buffer } => Copy { origin, size, buffer },
            Bitmap { ref image, origin, advance } => {
                Bitmap { image: Box::new(Image::to_owned(image)?), origin, advance }
            }
            Accum(operation, value) => Accum(operation, value),
            ClearAccum(color) => ClearAccum(color),
        })
    }
}

pub(crate) fn check_map(map: PixelMap, length: usize) -> Result<()> {
    ensure!(
        (1..=MAX_PIXEL_MAP_TABLE).contains(&length),
        InvalidValue,
        "there are {length} `values`; a map has from 1 to {MAX_PIXEL_MAP_TABLE}"
    );
    ensure!(
        length.is_power_of_two() || !map.takes_indices(),
        InvalidValue,
        "there are {length} `values`; {map:?} needs a power of two"
    );
    Ok(())
}
