//! Reading the images of textures, and the parameters of their levels.

use std::ffi::c_void;

use gl_runtime::frontend::gl;
use gl_runtime::{
    BaseFormat, Context, Error, ErrorKind, ImageTarget, InternalFormat, TextureShape3D,
    TextureTarget,
};

use crate::commands::texture_images::parse_proxy_target;
use crate::convert::write_query_result;
use crate::error::{ApiError, ApiResult};
use crate::pixel_memory::ImageArguments;

entry_points! {
    not_compiled fn glGetTexImage(
        gl, target: u32, level: i32, format: u32, kind: u32, pixels: *mut c_void,
    ) {
        let (target, level) = (parse_enum!(target, ImageTarget)?, parse_sizei!(level)?);
        let shape = gl.get_tex_shape_3d(target, level)?;
        let [width, height, depth] = shape.map_or([0; 3], |shape| shape.size.map(u32::cast_signed));
        let image = ImageArguments::new([width, height], format, kind);
        let is_3d = target.texture_target() == TextureTarget::Texture3D;
        let image = if is_3d { image.with_depth(depth) } else { image };
        // SAFETY: `pixels` is a buffer offset, or has capacity for this image under the pack modes.
        unsafe {
            gl.write_pack_image(image, pixels, |gl, image| gl.get_tex_image(target, level, image))
        }?;
    }
    not_compiled fn glGetCompressedTexImage(gl, target: u32, level: i32, _pixels: *mut c_void) {
        gl.get_tex_shape(parse_enum!(target, ImageTarget)?, parse_sizei!(level)?)?;
        Err::<(), _>(create_uncompressed_error(level))?;
    }
    not_compiled fn glGetTexLevelParameterfv(
        gl, target: u32, level: i32, pname: u32, value: *mut f32,
    ) {
        // SAFETY: `value` has capacity for one number.
        unsafe { write_query_result(value, get_level_parameter(gl, target, level, pname)?) };
    }
    not_compiled fn glGetTexLevelParameteriv(
        gl, target: u32, level: i32, pname: u32, value: *mut i32,
    ) {
        // SAFETY: `value` has capacity for one number.
        unsafe { write_query_result(value, get_level_parameter(gl, target, level, pname)?) };
    }
}

fn create_uncompressed_error(level: i32) -> ApiError {
    Error::new(ErrorKind::InvalidOperation, format!("level {level} is not compressed")).into()
}

fn get_level_parameter(gl: &mut Context, target: u32, level: i32, pname: u32) -> ApiResult<u32> {
    use BaseFormat::*;
    let shape = match parse_proxy_target(target) {
        Some(target) => gl.get_proxy_tex_shape_3d(target, parse_sizei!(level)?)?,
        None => gl.get_tex_shape_3d(parse_enum!(target, ImageTarget)?, parse_sizei!(level)?)?,
    };
    let undefined = TextureShape3D { size: [0; 3], border: 0, format: InternalFormat::Components1 };
    let TextureShape3D { size, border, format } = shape.unwrap_or(undefined);
    let get_if_stored = |bases: &[BaseFormat], value| {
        if shape.is_some() && bases.contains(&format.base()) { value } else { 0 }
    };
    let bits = format.component_bits();
    Ok(match pname {
        gl::TEXTURE_WIDTH => size[0],
        gl::TEXTURE_HEIGHT => size[1],
        gl::TEXTURE_DEPTH => size[2],
        gl::TEXTURE_BORDER => border,
        // A generic compressed format that is stored uncompressed becomes its base format.
        gl::TEXTURE_INTERNAL_FORMAT if format.is_compressed() => format.base() as u32,
        gl::TEXTURE_INTERNAL_FORMAT => format as u32,
        gl::TEXTURE_RED_SIZE..=gl::TEXTURE_BLUE_SIZE => get_if_stored(&[Rgb, Rgba], bits),
        gl::TEXTURE_ALPHA_SIZE => get_if_stored(&[Alpha, LuminanceAlpha, Rgba], bits),
        gl::TEXTURE_LUMINANCE_SIZE => get_if_stored(&[Luminance, LuminanceAlpha], bits),
        gl::TEXTURE_INTENSITY_SIZE => get_if_stored(&[Intensity], bits),
        gl::TEXTURE_DEPTH_SIZE => get_if_stored(&[DepthComponent, DepthStencil], bits),
        gl::TEXTURE_STENCIL_SIZE => {
            get_if_stored(&[DepthStencil], gl_runtime::limits::STENCIL_BITS)
        }
        gl::TEXTURE_COMPRESSED => false.into(),
        gl::TEXTURE_COMPRESSED_IMAGE_SIZE => return Err(create_uncompressed_error(level)),
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    })
}
