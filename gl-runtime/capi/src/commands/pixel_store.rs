//! The pixel storage modes (sections 3.6.1 and 4.3.2).

use gl_runtime::frontend::gl;
use gl_runtime::{BufferName, ImageSlices, PixelStore, Value};

use crate::convert::parse_sizei;
use crate::error::{ApiError, ApiResult};

entry_points! {
    not_compiled fn glPixelStorei(gl, pname: u32, value: i32) { gl.client.stores.set(pname, value.into())? }
    not_compiled fn glPixelStoref(gl, pname: u32, value: f32) { gl.client.stores.set(pname, value.into())? }
}

/// The modes for one direction: packing or unpacking.
#[derive(Clone, Copy)]
pub struct StorageModes {
    pub store: PixelStore,
    pub slices: ImageSlices,
}

impl Default for StorageModes {
    fn default() -> Self {
        Self { store: PixelStore::INITIAL, slices: ImageSlices::ONE }
    }
}

/// The client attribute group of pixel storage.
#[derive(Clone, Copy, Default)]
pub struct Stores {
    pub unpack_buffer: Option<BufferName>,
    pub pack_buffer: Option<BufferName>,
    pub unpack: StorageModes,
    pub pack: StorageModes,
}

enum Field<'a> {
    Flag(&'a mut bool),
    Count(&'a mut u32),
    Alignment(&'a mut u32),
}

impl Stores {
    pub fn get(mut self, pname: u32) -> Option<Value> {
        Some(match self.get_field(pname)? {
            Field::Flag(flag) => (*flag).into(),
            Field::Count(count) | Field::Alignment(count) => (*count).into(),
        })
    }

    fn set(&mut self, pname: u32, value: f64) -> ApiResult {
        let count = || parse_sizei::<u32>("param", value.round() as i32);
        match self.get_field(pname).ok_or_else(|| ApiError::invalid_enum("pname", pname))? {
            Field::Flag(flag) => *flag = value != 0.0,
            Field::Count(field) => *field = count()?,
            Field::Alignment(field) if matches!(count()?, 1 | 2 | 4 | 8) => *field = count()?,
            Field::Alignment(_) => {
                return Err(ApiError::invalid_value("param", value, "1, 2, 4 or 8"));
            }
        }
        Ok(())
    }

    fn get_field(&mut self, pname: u32) -> Option<Field<'_>> {
        let is_pack = matches!(
            pname,
            gl::PACK_SWAP_BYTES..=gl::PACK_ALIGNMENT | gl::PACK_SKIP_IMAGES | gl::PACK_IMAGE_HEIGHT
        );
        let StorageModes { store, slices } =
            if is_pack { &mut self.pack } else { &mut self.unpack };
        Some(match pname {
            gl::PACK_SWAP_BYTES | gl::UNPACK_SWAP_BYTES => Field::Flag(&mut store.swap_bytes),
            gl::PACK_LSB_FIRST | gl::UNPACK_LSB_FIRST => Field::Flag(&mut store.lsb_first),
            gl::PACK_ROW_LENGTH | gl::UNPACK_ROW_LENGTH => Field::Count(&mut store.row_length),
            gl::PACK_SKIP_ROWS | gl::UNPACK_SKIP_ROWS => Field::Count(&mut store.skip_rows),
            gl::PACK_SKIP_PIXELS | gl::UNPACK_SKIP_PIXELS => Field::Count(&mut store.skip_pixels),
            gl::PACK_ALIGNMENT | gl::UNPACK_ALIGNMENT => Field::Alignment(&mut store.alignment),
            gl::PACK_IMAGE_HEIGHT | gl::UNPACK_IMAGE_HEIGHT => {
                Field::Count(&mut slices.image_height)
            }
            gl::PACK_SKIP_IMAGES | gl::UNPACK_SKIP_IMAGES => Field::Count(&mut slices.skip_images),
            _ => return None,
        })
    }
}
