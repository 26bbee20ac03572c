//! Framebuffer objects, renderbuffers and blits (`GL_ARB_framebuffer_object`).

use gl_runtime::frontend::{FrontendContext, gl};
use gl_runtime::{
    AttachedObject, Attachment, Buffers, Context, CubeFace, Error, ErrorKind, FramebufferName,
    FramebufferTarget, ImageProperties, MagFilter, RenderbufferFormat, RenderbufferName,
    TextureTarget,
};

use crate::convert::{read_slice, write};
use crate::error::{ApiError, ApiResult};

entry_points! {
    not_compiled fn glGenRenderbuffers(gl, n: i32, names: *mut u32) {
        // SAFETY: `names` has capacity for `n` names.
        unsafe { write(names, (0..parse_sizei!(n)?).map(|_: u32| gl.gen_renderbuffer().to_gl())) };
    }
    not_compiled fn glDeleteRenderbuffers(gl, n: i32, names: *const u32) {
        // SAFETY: `names` has `n` entries.
        let names = unsafe { read_slice(names, parse_sizei!(n)?) }?;
        names.iter().filter_map(|&name| RenderbufferName::from_gl(name)).for_each(|name| gl.delete_renderbuffer(name));
    }
    not_compiled fn glIsRenderbuffer(gl, name: u32) -> u8 {
        RenderbufferName::from_gl(name).is_some_and(|name| gl.is_renderbuffer(name)).into()
    }
    not_compiled fn glBindRenderbuffer(gl, target: u32, name: u32) { bind_renderbuffer(gl, target, name)? }
    not_compiled fn glBindRenderbufferEXT(gl, target: u32, name: u32) { bind_renderbuffer(gl, target, name)? }
    not_compiled fn glRenderbufferStorage(gl, target: u32, format: u32, width: i32, height: i32) {
        check_renderbuffer_target(target)?;
        gl.renderbuffer_storage(parse_enum!(format, RenderbufferFormat)?, parse_sizei!(width)?, parse_sizei!(height)?)?;
    }
    not_compiled fn glRenderbufferStorageMultisample(gl, target: u32, samples: i32, format: u32, width: i32, height: i32) {
        check_renderbuffer_target(target)?;
        let format = parse_enum!(format, RenderbufferFormat)?;
        gl.renderbuffer_storage_multisample(parse_sizei!(samples)?, format, parse_sizei!(width)?, parse_sizei!(height)?)?;
    }
    not_compiled fn glGetRenderbufferParameteriv(gl, target: u32, pname: u32, value: *mut i32) {
        check_renderbuffer_target(target)?;
        // SAFETY: `value` has capacity for one integer.
        unsafe { write(value, [get_renderbuffer_parameter(gl, pname)?.cast_signed()]) };
    }

    not_compiled fn glGenFramebuffers(gl, n: i32, names: *mut u32) {
        // SAFETY: `names` has capacity for `n` names.
        unsafe { write(names, (0..parse_sizei!(n)?).map(|_: u32| gl.gen_framebuffer().to_gl())) };
    }
    not_compiled fn glDeleteFramebuffers(gl, n: i32, names: *const u32) {
        // SAFETY: `names` has `n` entries.
        let names = unsafe { read_slice(names, parse_sizei!(n)?) }?;
        names.iter().filter_map(|&name| FramebufferName::from_gl(name)).for_each(|name| gl.delete_framebuffer(name));
    }
    not_compiled fn glIsFramebuffer(gl, name: u32) -> u8 {
        FramebufferName::from_gl(name).is_some_and(|name| gl.is_framebuffer(name)).into()
    }
    not_compiled fn glBindFramebuffer(gl, target: u32, name: u32) { bind_framebuffer(gl, target, name)? }
    not_compiled fn glBindFramebufferEXT(gl, target: u32, name: u32) { bind_framebuffer(gl, target, name)? }
    not_compiled fn glCheckFramebufferStatus(gl, target: u32) -> u32 {
        gl.check_framebuffer_status(parse_enum!(target, FramebufferTarget)?) as u32
    }
    not_compiled fn glFramebufferRenderbuffer(gl, target: u32, attachment: u32, renderbuffer_target: u32, name: u32) {
        let (target, attachment) = parse_attachment(target, attachment)?;
        check_renderbuffer_target(renderbuffer_target)?;
        gl.framebuffer_renderbuffer(target, attachment, RenderbufferName::from_gl(name))?;
    }
    not_compiled fn glFramebufferTexture1D(gl, target: u32, attachment: u32, textarget: u32, texture: u32, level: i32) {
        attach_texture(gl, parse_attachment(target, attachment)?, 1, textarget, texture, level, 0)?;
    }
    not_compiled fn glFramebufferTexture2D(gl, target: u32, attachment: u32, textarget: u32, texture: u32, level: i32) {
        attach_texture(gl, parse_attachment(target, attachment)?, 2, textarget, texture, level, 0)?;
    }
    not_compiled fn glFramebufferTexture3D(gl, target: u32, attachment: u32, textarget: u32, texture: u32, level: i32, layer: i32) {
        attach_texture(gl, parse_attachment(target, attachment)?, 3, textarget, texture, level, layer)?;
    }
    not_compiled fn glFramebufferTextureLayer(gl, target: u32, attachment: u32, texture: u32, level: i32, layer: i32) {
        attach_texture(gl, parse_attachment(target, attachment)?, 3, gl::TEXTURE_3D, texture, level, layer)?;
    }
    not_compiled fn glGetFramebufferAttachmentParameteriv(gl, target: u32, attachment: u32, pname: u32, value: *mut i32) {
        let result = get_attachment_parameter(gl, parse_attachment(target, attachment)?, pname)?;
        // SAFETY: `value` has capacity for one integer.
        unsafe { write(value, [result.cast_signed()]) };
    }

    compiled fn glBlitFramebuffer(
        gl, src_x0: i32, src_y0: i32, src_x1: i32, src_y1: i32,
        dst_x0: i32, dst_y0: i32, dst_x1: i32, dst_y1: i32, mask: u32, filter: u32,
    ) {
        let error = || ApiError::invalid_value("mask", mask, "a combination of buffer bits");
        let (buffers, filter) = (Buffers::from_gl(mask).ok_or_else(error)?, parse_enum!(filter, MagFilter)?);
        gl.blit_framebuffer([src_x0, src_y0, src_x1, src_y1], [dst_x0, dst_y0, dst_x1, dst_y1], buffers, filter)?;
    }
}

fn invalid_operation(message: String) -> ApiError {
    Error::new(ErrorKind::InvalidOperation, message).into()
}

fn check_renderbuffer_target(target: u32) -> ApiResult {
    if target == gl::RENDERBUFFER { Ok(()) } else { Err(ApiError::invalid_enum("target", target)) }
}

/// The EXT command takes names that were not generated. As in Mesa, so does the ARB one.
fn bind_renderbuffer(gl: &mut Context, target: u32, name: u32) -> ApiResult {
    check_renderbuffer_target(target)?;
    let name = RenderbufferName::from_gl(name).inspect(|&name| gl.reserve_renderbuffer_name(name));
    Ok(gl.bind_renderbuffer(name)?)
}

/// It takes any name, like [`bind_renderbuffer`].
fn bind_framebuffer(gl: &mut Context, target: u32, name: u32) -> ApiResult {
    let target = parse_enum!(target, FramebufferTarget)?;
    let name = FramebufferName::from_gl(name).inspect(|&name| gl.reserve_framebuffer_name(name));
    Ok(gl.bind_framebuffer(target, name)?)
}

fn parse_attachment(target: u32, attachment: u32) -> ApiResult<(FramebufferTarget, Attachment)> {
    Ok((parse_enum!(target, FramebufferTarget)?, parse_enum!(attachment, Attachment)?))
}

/// `dimensions` is the number in the command's name.
fn attach_texture(
    gl: &mut Context,
    (target, attachment): (FramebufferTarget, Attachment),
    dimensions: u32,
    textarget: u32,
    texture: u32,
    level: i32,
    layer: i32,
) -> ApiResult {
    if texture == 0 {
        return Ok(gl.framebuffer_texture(target, attachment, 0, 0)?);
    }
    let actual = gl.get_texture_target(texture)?;
    let (expected, layer) = match CubeFace::from_gl(textarget) {
        Some(_) => (TextureTarget::CubeMap, textarget - gl::TEXTURE_CUBE_MAP_POSITIVE_X),
        None => (parse_enum!(textarget, TextureTarget)?, parse_sizei!(layer)?),
    };
    let expected_dimensions = match textarget {
        gl::TEXTURE_1D => Some(1),
        gl::TEXTURE_3D => Some(3),
        gl::TEXTURE_CUBE_MAP => None,
        _ => Some(2),
    };
    if actual != expected || expected_dimensions != Some(dimensions) {
        return Err(invalid_operation(format!(
            "`textarget` is {textarget:#06X}, which is not a {dimensions}D image of a {actual:?}"
        )));
    }
    Ok(gl.framebuffer_texture_layer(target, attachment, texture, parse_sizei!(level)?, layer)?)
}

/// The bits of red, green, blue, alpha, depth and stencil, in the order of the queries' constants.
fn get_bits(image: ImageProperties, index: u32) -> u32 {
    let [red, green, blue, alpha] = image.color_bits;
    [red, green, blue, alpha, image.depth_bits, image.stencil_bits][index as usize]
}

fn get_renderbuffer_parameter(gl: &Context, pname: u32) -> ApiResult<u32> {
    let (format, image) = gl.get_renderbuffer_parameters()?;
    Ok(match pname {
        gl::RENDERBUFFER_WIDTH => image.size[0],
        gl::RENDERBUFFER_HEIGHT => image.size[1],
        gl::RENDERBUFFER_INTERNAL_FORMAT => format.to_gl(),
        gl::RENDERBUFFER_SAMPLES => image.sample_count,
        gl::RENDERBUFFER_RED_SIZE..=gl::RENDERBUFFER_STENCIL_SIZE => {
            get_bits(image, pname - gl::RENDERBUFFER_RED_SIZE)
        }
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    })
}

fn get_attachment_parameter(
    gl: &Context,
    (target, attachment): (FramebufferTarget, Attachment),
    pname: u32,
) -> ApiResult<u32> {
    use AttachedObject::{Default, Renderbuffer, Texture};
    let Some((object, image)) = gl.get_framebuffer_attachment(target, attachment)? else {
        return match pname {
            gl::FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE | gl::FRAMEBUFFER_ATTACHMENT_OBJECT_NAME => {
                Ok(0)
            }
            _ => Err(invalid_operation(format!(
                "`attachment` is {attachment:?}, which has no image"
            ))),
        };
    };
    Ok(match (pname, object) {
        (gl::FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, Default) => gl::FRAMEBUFFER_DEFAULT,
        (gl::FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, Renderbuffer(_)) => gl::RENDERBUFFER,
        (gl::FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, Texture { .. }) => gl::TEXTURE,
        (gl::FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, Renderbuffer(name)) => name.to_gl(),
        (gl::FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, Texture { name, .. }) => name,
        (gl::FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL, Texture { level, .. }) => level,
        (
            gl::FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE,
            Texture { target: TextureTarget::CubeMap, layer, .. },
        ) => gl::TEXTURE_CUBE_MAP_POSITIVE_X + layer,
        (
            gl::FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER,
            Texture { target: TextureTarget::Texture3D, layer, .. },
        ) => layer,
        (
            gl::FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE
            | gl::FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER,
            Texture { .. },
        ) => 0,
        (gl::FRAMEBUFFER_ATTACHMENT_RED_SIZE..=gl::FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE, _) => {
            get_bits(image, pname - gl::FRAMEBUFFER_ATTACHMENT_RED_SIZE)
        }
        (gl::FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING, _) => {
            if image.is_srgb {
                gl::SRGB
            } else {
                gl::LINEAR
            }
        }
        (gl::FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE, _) => match attachment {
            Attachment::Stencil | Attachment::DefaultStencil => gl::INDEX,
            _ if image.depth_bits == 32 => gl::FLOAT,
            _ => gl::UNSIGNED_NORMALIZED,
        },
        _ => return Err(ApiError::invalid_enum("pname", pname)),
    })
}
