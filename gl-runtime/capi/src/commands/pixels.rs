//! Pixel rectangles, bitmaps, the transfer modes and the accumulation buffer.

use std::ffi::c_void;

use gl_runtime::limits::MAX_PIXEL_MAP_TABLE;
use gl_runtime::{
    AccumOp, Component, Context, PixelBuffer, PixelComponent, PixelMap, PixelTransfer, Query,
};

use crate::context::Gl;
use crate::convert::{read_slice, try_collect, write};
use crate::error::{ApiError, ApiResult};
use crate::pixel_memory::ImageArguments;

entry_points! {
    compiled fn glDrawPixels(gl, width: i32, height: i32, format: u32, data_type: u32, pixels: *const c_void) {
        // SAFETY: `pixels` is a buffer offset, is null or holds this image under the unpack modes.
        let image = unsafe { gl.get_unpack_image(ImageArguments::new([width, height], format, data_type), pixels) }?;
        gl.draw_pixels(image.as_image())?;
    }
    not_compiled fn glReadPixels(
        gl, x: i32, y: i32, width: i32, height: i32, format: u32, data_type: u32, pixels: *mut c_void,
    ) {
        let image = ImageArguments::new([width, height], format, data_type);
        // SAFETY: `pixels` is a buffer offset, or has capacity for this image under the pack modes.
        unsafe { gl.write_pack_image(image, pixels, |gl, image| gl.read_pixels([x, y], image)) }?;
    }
    compiled fn glCopyPixels(gl, x: i32, y: i32, width: i32, height: i32, buffer: u32) {
        gl.copy_pixels([x, y], [parse_sizei!(width)?, parse_sizei!(height)?], parse_enum!(buffer, PixelBuffer)?)?;
    }
    compiled fn glPixelZoom(gl, x: f32, y: f32) { gl.pixel_zoom(x, y) }

    compiled fn glBitmap(gl, width: i32, height: i32, x: f32, y: f32, dx: f32, dy: f32, bits: *const u8) {
        // SAFETY: `bits` is a buffer offset, is null or holds this bitmap under the unpack modes.
        let image = unsafe { gl.get_unpack_image(ImageArguments::bitmap([width, height]), bits.cast()) }?;
        gl.bitmap(image.as_image(), [x, y], [dx, dy])?;
    }
    compiled fn glPolygonStipple(gl, bits: *const u8) {
        // SAFETY: `bits` is a buffer offset, is null or holds this bitmap under the unpack modes.
        let image = unsafe { gl.get_unpack_image(ImageArguments::bitmap([32; 2]), bits.cast()) }?;
        gl.unpack_polygon_stipple(image.as_image())?;
    }
    not_compiled fn glGetPolygonStipple(gl, bits: *mut u8) {
        let image = ImageArguments::bitmap([32; 2]);
        // SAFETY: `bits` is a buffer offset, or has capacity for a 32x32 bitmap under the pack modes.
        unsafe { gl.write_pack_image(image, bits.cast(), |gl, image| gl.pack_polygon_stipple(image)) }?;
    }

    compiled fn glPixelTransferi(gl, pname: u32, value: i32) { gl.pixel_transfer(parse_transfer_mode(pname, value.into())?) }
    compiled fn glPixelTransferf(gl, pname: u32, value: f32) { gl.pixel_transfer(parse_transfer_mode(pname, value.into())?) }
    compiled fn glPixelMapfv(gl, map: u32, count: i32, values: *const f32) {
        // SAFETY: `values` is a buffer offset, or has `count` entries.
        unsafe { set_map(gl, map, count, values) }?;
    }
    compiled fn glPixelMapuiv(gl, map: u32, count: i32, values: *const u32) {
        // SAFETY: `values` is a buffer offset, or has `count` entries.
        unsafe { set_map(gl, map, count, values) }?;
    }
    compiled fn glPixelMapusv(gl, map: u32, count: i32, values: *const u16) {
        // SAFETY: `values` is a buffer offset, or has `count` entries.
        unsafe { set_map(gl, map, count, values) }?;
    }
    not_compiled fn glGetPixelMapfv(gl, map: u32, values: *mut f32) {
        // SAFETY: `values` is a buffer offset, or has capacity for every entry of the map.
        unsafe { get_map(gl, map, values, |value, _| value) }?;
    }
    not_compiled fn glGetPixelMapuiv(gl, map: u32, values: *mut u32) {
        // SAFETY: `values` is a buffer offset, or has capacity for every entry of the map.
        unsafe { get_map(gl, map, values, |value, map| to_integer(value, map, u32::MAX)) }?;
    }
    not_compiled fn glGetPixelMapusv(gl, map: u32, values: *mut u16) {
        // SAFETY: `values` is a buffer offset, or has capacity for every entry of the map.
        unsafe { get_map(gl, map, values, |value, map| to_integer(value, map, u16::MAX.into()) as u16) }?;
    }

    compiled fn glAccum(gl, operation: u32, value: f32) {
        gl.accum(parse_enum!(operation, AccumOp)?, value)?;
    }
    compiled fn glClearAccum(gl, red: f32, green: f32, blue: f32, alpha: f32) {
        gl.clear_accum([red, green, blue, alpha]);
    }
}

fn parse_transfer_mode(pname: u32, value: f64) -> ApiResult<PixelTransfer> {
    use PixelTransfer::*;
    let (flag, integer, float) = (value != 0.0, value.round() as i32, value as f32);
    Ok(match parse_enum!(pname, Query)? {
        Query::MAP_COLOR => MapColor(flag),
        Query::MAP_STENCIL => MapStencil(flag),
        Query::INDEX_SHIFT => IndexShift(integer),
        Query::INDEX_OFFSET => IndexOffset(integer),
        Query::RED_SCALE => RedScale(float),
        Query::GREEN_SCALE => GreenScale(float),
        Query::BLUE_SCALE => BlueScale(float),
        Query::ALPHA_SCALE => AlphaScale(float),
        Query::DEPTH_SCALE => DepthScale(float),
        Query::RED_BIAS => RedBias(float),
        Query::GREEN_BIAS => GreenBias(float),
        Query::BLUE_BIAS => BlueBias(float),
        Query::ALPHA_BIAS => AlphaBias(float),
        Query::DEPTH_BIAS => DepthBias(float),
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    })
}

/// Past the limit, the program's array is not read.
fn parse_map_size(count: i32) -> ApiResult<usize> {
    let error =
        || ApiError::invalid_value("mapsize", count, format!("at most {MAX_PIXEL_MAP_TABLE}"));
    Some(parse_sizei!(count)?).filter(|&count| count <= MAX_PIXEL_MAP_TABLE).ok_or_else(error)
}

/// # Safety
///
/// With no unpack buffer, `values` must be null or readable for `count` entries.
unsafe fn set_map<T: Component + PixelComponent>(
    gl: &mut Gl,
    map: u32,
    count: i32,
    values: *const T,
) -> ApiResult {
    let (map, count) = (parse_enum!(map, PixelMap)?, parse_map_size(count)?);
    // SAFETY: the caller's promise.
    let memory = unsafe { gl.get_unpack_memory(values.cast(), count * size_of::<T>(), T::TYPE) }?;
    let values = memory.bytes().map_or(std::ptr::null(), |bytes| bytes.as_ptr().cast::<T>());
    // SAFETY: `memory` has `count` entries unless it is null, and outlives `values`.
    let values = unsafe { read_slice(values, count) }?;
    let convert = if map.holds_indices() { T::value } else { T::fraction };
    Ok(gl.pixel_map(map, &try_collect(values.iter().copied().map(convert))?)?)
}

/// # Safety
///
/// With no pack buffer, `values` must be null or writable for every entry of the map.
unsafe fn get_map<T: PixelComponent>(
    gl: &mut Gl,
    map: u32,
    values: *mut T,
    convert: impl Fn(f32, PixelMap) -> T,
) -> ApiResult {
    let map = parse_enum!(map, PixelMap)?;
    let length = gl.get_pixel_map(map).len() * size_of::<T>();
    let write_entries = |gl: &mut Context, bytes: &mut [u8]| {
        let entries = gl.get_pixel_map(map).iter().take(bytes.len() / size_of::<T>());
        // SAFETY: `bytes` has capacity for every entry that is taken.
        unsafe { write(bytes.as_mut_ptr().cast(), entries.map(|&value| convert(value, map))) };
        Ok(())
    };
    // SAFETY: the caller's promise.
    unsafe { gl.write_pack_memory(values.cast(), length, T::TYPE, write_entries) }
}

/// Indices as they are, and color components with `max_value` for 1.
fn to_integer(value: f32, map: PixelMap, max_value: u32) -> u32 {
    let scale = if map.holds_indices() { 1.0 } else { f64::from(max_value) };
    ((f64::from(value) * scale).round() as u32).min(max_value)
}
