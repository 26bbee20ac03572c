//! Defining and changing the images of textures.

use std::ffi::c_void;

use gl_runtime::frontend::{FrontendContext, gl};
use gl_runtime::{
    Context, Error, ErrorKind, ImageTarget, InternalFormat, TextureShape3D, TextureTarget,
};

use crate::context::Gl;
use crate::error::{ApiError, ApiResult};
use crate::pixel_memory::ImageArguments;

entry_points! {
    compiled fn glTexImage1D(
        gl, target: u32, level: i32, internal_format: i32, width: i32, border: i32,
        format: u32, kind: u32, pixels: *const c_void,
    ) {
        let internal_format = internal_format.cast_unsigned();
        let definition = Definition { axis_count: 1, target, level, internal_format, border };
        let image = ImageArguments::new([width, 1], format, kind);
        // SAFETY: `pixels` is a buffer offset, is null or holds this image under the unpack modes.
        unsafe { definition.upload(gl, image, pixels) }?;
    }
    compiled fn glTexImage2D(
        gl, target: u32, level: i32, internal_format: i32, width: i32, height: i32, border: i32,
        format: u32, kind: u32, pixels: *const c_void,
    ) {
        let internal_format = internal_format.cast_unsigned();
        let definition = Definition { axis_count: 2, target, level, internal_format, border };
        let image = ImageArguments::new([width, height], format, kind);
        // SAFETY: `pixels` is a buffer offset, is null or holds this image under the unpack modes.
        unsafe { definition.upload(gl, image, pixels) }?;
    }
    compiled fn glTexImage3D(
        gl, target: u32, level: i32, internal_format: i32, width: i32, height: i32, depth: i32,
        border: i32, format: u32, kind: u32, pixels: *const c_void,
    ) {
        let internal_format = internal_format.cast_unsigned();
        let definition = Definition { axis_count: 3, target, level, internal_format, border };
        let image = ImageArguments::new([width, height], format, kind).with_depth(depth);
        // SAFETY: `pixels` is a buffer offset, is null or holds this image under the unpack modes.
        unsafe { definition.upload(gl, image, pixels) }?;
    }
    compiled fn glCopyTexImage1D(
        gl, target: u32, level: i32, internal_format: u32, x: i32, y: i32, width: i32, border: i32,
    ) {
        let definition = Definition { axis_count: 1, target, level, internal_format, border };
        definition.copy(gl, [x, y], [width, 1])?;
    }
    compiled fn glCopyTexImage2D(
        gl, target: u32, level: i32, internal_format: u32, x: i32, y: i32, width: i32, height: i32,
        border: i32,
    ) {
        let definition = Definition { axis_count: 2, target, level, internal_format, border };
        definition.copy(gl, [x, y], [width, height])?;
    }

    compiled fn glTexSubImage1D(
        gl, target: u32, level: i32, x_offset: i32, width: i32,
        format: u32, kind: u32, pixels: *const c_void,
    ) {
        let target = parse_image_target(target, 1)?;
        let image = ImageArguments::new([width, 1], format, kind);
        // SAFETY: `pixels` is a buffer offset, is null or holds this image under the unpack modes.
        let image = unsafe { gl.get_unpack_image(image, pixels) }?;
        gl.tex_sub_image(target, parse_sizei!(level)?, [x_offset, 0], image.as_image())?;
    }
    compiled fn glTexSubImage2D(
        gl, target: u32, level: i32, x_offset: i32, y_offset: i32, width: i32, height: i32,
        format: u32, kind: u32, pixels: *const c_void,
    ) {
        let target = parse_image_target(target, 2)?;
        let image = ImageArguments::new([width, height], format, kind);
        // SAFETY: `pixels` is a buffer offset, is null or holds this image under the unpack modes.
        let image = unsafe { gl.get_unpack_image(image, pixels) }?;
        gl.tex_sub_image(target, parse_sizei!(level)?, [x_offset, y_offset], image.as_image())?;
    }
    compiled fn glTexSubImage3D(
        gl, target: u32, level: i32, x_offset: i32, y_offset: i32, z_offset: i32,
        width: i32, height: i32, depth: i32, format: u32, kind: u32, pixels: *const c_void,
    ) {
        parse_image_target(target, 3)?;
        let image = ImageArguments::new([width, height], format, kind).with_depth(depth);
        // SAFETY: `pixels` is a buffer offset, is null or holds this image under the unpack modes.
        let image = unsafe { gl.get_unpack_image(image, pixels) }?;
        let offset = [x_offset, y_offset, z_offset];
        gl.tex_sub_image_3d(parse_sizei!(level)?, offset, image.as_image())?;
    }
    compiled fn glCopyTexSubImage1D(
        gl, target: u32, level: i32, x_offset: i32, x: i32, y: i32, width: i32,
    ) {
        let (target, size) = (parse_image_target(target, 1)?, parse_size([width, 1])?);
        gl.copy_tex_sub_image(target, parse_sizei!(level)?, [x_offset, 0], [x, y], size)?;
    }
    compiled fn glCopyTexSubImage2D(
        gl, target: u32, level: i32, x_offset: i32, y_offset: i32,
        x: i32, y: i32, width: i32, height: i32,
    ) {
        let (target, size) = (parse_image_target(target, 2)?, parse_size([width, height])?);
        gl.copy_tex_sub_image(target, parse_sizei!(level)?, [x_offset, y_offset], [x, y], size)?;
    }
    compiled fn glCopyTexSubImage3D(
        gl, target: u32, level: i32, x_offset: i32, y_offset: i32, z_offset: i32,
        x: i32, y: i32, width: i32, height: i32,
    ) {
        parse_image_target(target, 3)?;
        let (offset, size) = ([x_offset, y_offset, z_offset], parse_size([width, height])?);
        gl.copy_tex_sub_image_3d(parse_sizei!(level)?, offset, [x, y], size)?;
    }

    compiled fn glCompressedTexImage1D(
        gl, target: u32, _level: i32, internal_format: u32, _width: i32, _border: i32,
        _size: i32, _data: *const c_void,
    ) {
        reject_compressed_image(gl, target, "internalformat", internal_format)?;
    }
    compiled fn glCompressedTexImage2D(
        gl, target: u32, _level: i32, internal_format: u32, _width: i32, _height: i32,
        _border: i32, _size: i32, _data: *const c_void,
    ) {
        reject_compressed_image(gl, target, "internalformat", internal_format)?;
    }
    compiled fn glCompressedTexImage3D(
        gl, target: u32, _level: i32, internal_format: u32, _width: i32, _height: i32, _depth: i32,
        _border: i32, _size: i32, _data: *const c_void,
    ) {
        reject_compressed_image(gl, target, "internalformat", internal_format)?;
    }
    compiled fn glCompressedTexSubImage1D(
        gl, target: u32, _level: i32, _x_offset: i32, _width: i32,
        format: u32, _size: i32, _data: *const c_void,
    ) {
        reject_compressed_image(gl, target, "format", format)?;
    }
    compiled fn glCompressedTexSubImage2D(
        gl, target: u32, _level: i32, _x_offset: i32, _y_offset: i32, _width: i32, _height: i32,
        format: u32, _size: i32, _data: *const c_void,
    ) {
        reject_compressed_image(gl, target, "format", format)?;
    }
    compiled fn glCompressedTexSubImage3D(
        gl, target: u32, _level: i32, _x_offset: i32, _y_offset: i32, _z_offset: i32,
        _width: i32, _height: i32, _depth: i32, format: u32, _size: i32, _data: *const c_void,
    ) {
        reject_compressed_image(gl, target, "format", format)?;
    }
}

/// The arguments that all the commands that define an image have.
#[derive(Clone, Copy)]
struct Definition {
    /// The number in the command's name.
    axis_count: u32,
    target: u32,
    level: i32,
    internal_format: u32,
    border: i32,
}

impl Definition {
    /// # Safety
    ///
    /// Unless it is null or the target is a proxy, `pixels` must be readable for the whole image.
    unsafe fn upload(self, gl: &mut Gl, image: ImageArguments, pixels: *const c_void) -> ApiResult {
        let Self { axis_count, target, level, border, .. } = self;
        if let Some(target) = parse_proxy_target(target)
            && count_axes(target) == axis_count
        {
            gl.check_outside_primitive()?;
            // No display list holds a proxy's command, so none may hold its error.
            return self.set_proxy(gl, target, image).map_err(ApiError::into_immediate);
        }
        let (target, level) = (parse_image_target(target, axis_count)?, parse_sizei!(level)?);
        // SAFETY: the caller's promise.
        let source = unsafe { gl.get_unpack_image(image, pixels) }?;
        let image = source.as_image();
        let format = self.parse_internal_format()?;
        // Unlike `tex_image`, OpenGL checks the format of an image that has no pixels too.
        format.check_source(image.layout.format).map_err(ApiError::Argument)?;
        Ok(gl.tex_image(target, level, format, parse_sizei!(border)?, image)?)
    }

    fn set_proxy(
        self,
        gl: &mut Context,
        target: TextureTarget,
        image: ImageArguments,
    ) -> ApiResult {
        let (Self { level, border, .. }, size, depth) =
            (self, image.size, image.depth.unwrap_or(1));
        let (layout, ..) = ImageArguments::new([0; 2], image.format, image.data_type)
            .measure(Default::default())?;
        let ([width, height], format) = (parse_size(size)?, self.parse_internal_format()?);
        format.check_source(layout.format)?;
        let (size, border) = ([width, height, parse_sizei!(depth)?], parse_sizei!(border)?);
        Ok(gl.proxy_tex_image(
            target,
            parse_sizei!(level)?,
            TextureShape3D { size, border, format },
        )?)
    }

    fn copy(self, gl: &mut Context, origin: [i32; 2], size: [i32; 2]) -> ApiResult {
        let Self { axis_count, target, level, internal_format, border } = self;
        let (target, level) = (parse_image_target(target, axis_count)?, parse_sizei!(level)?);
        let (format, border) =
            (parse_enum!(internal_format, InternalFormat)?, parse_sizei!(border)?);
        Ok(gl.copy_tex_image(target, level, format, border, origin, parse_size(size)?)?)
    }

    /// It was a number in OpenGL 1.0, so an unknown one is an invalid value.
    fn parse_internal_format(self) -> ApiResult<InternalFormat> {
        InternalFormat::from_gl(self.internal_format).ok_or_else(|| {
            let value = format!("{:#06X}", self.internal_format);
            ApiError::invalid_value("internalformat", value, "an internal format")
        })
    }
}

/// These commands accept only specific compressed formats, and there are none.
fn reject_compressed_image(gl: &Context, target: u32, parameter: &str, format: u32) -> ApiResult {
    let message =
        format!("`{parameter}` is {format:#06X}; no specific compressed format is supported");
    let error = ApiError::Argument(Error::new(ErrorKind::InvalidEnum, message));
    if parse_proxy_target(target).is_none() {
        return Err(error);
    }
    gl.check_outside_primitive()?;
    Err(error.into_immediate())
}

fn parse_size([width, height]: [i32; 2]) -> ApiResult<[u32; 2]> {
    Ok([parse_sizei!(width)?, parse_sizei!(height)?])
}

fn count_axes(target: TextureTarget) -> u32 {
    match target {
        TextureTarget::Texture1D => 1,
        TextureTarget::Texture3D => 3,
        _ => 2,
    }
}

fn parse_image_target(target: u32, axis_count: u32) -> ApiResult<ImageTarget> {
    ImageTarget::from_gl(target)
        .filter(|target| count_axes(target.texture_target()) == axis_count)
        .ok_or_else(|| ApiError::invalid_enum("target", target))
}

/// Returns the target whose proxy `target` is.
pub fn parse_proxy_target(target: u32) -> Option<TextureTarget> {
    Some(match target {
        gl::PROXY_TEXTURE_1D => TextureTarget::Texture1D,
        gl::PROXY_TEXTURE_2D => TextureTarget::Texture2D,
        gl::PROXY_TEXTURE_3D => TextureTarget::Texture3D,
        gl::PROXY_TEXTURE_CUBE_MAP => TextureTarget::CubeMap,
        gl::PROXY_TEXTURE_RECTANGLE => TextureTarget::Rectangle,
        _ => return None,
    })
}
