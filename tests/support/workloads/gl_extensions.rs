//! The calls of OpenGL 1.2 to 1.5 that workloads make, and those that draw nothing.

use std::hint::black_box;

use gl_runtime::*;

use super::gl::{Api, Gl, calls, generate_name, to_image, try_call, variant};
use super::image::Image as Pixels;
use crate::osmesa::constants::*;

calls! { gl:
    active_texture(unit: u32) { gl.active_texture(unit as usize)?, gl.ActiveTexture(TEXTURE0 + unit) }
    delete_texture(name: u32) { gl.delete_textures(&[name]), gl.DeleteTextures(1, &name) }
    tex_parameter(target: u32, name: u32, value: u32) {
        gl.tex_parameter(variant!(TextureTarget, target), to_tex_parameter(name, value))?,
        gl.TexParameteri(target, name, value as i32),
    }
    tex_image_of(target: u32, internal: u32, image: &Pixels) {
        gl.tex_image(variant!(ImageTarget, target), 0, variant!(InternalFormat, internal), 0, to_image(image))?,
        {
            let (width, height, format, data_type) = image.get_description();
            let source = image.bytes().as_ptr().cast();
            gl.TexImage2D(target, 0, internal as i32, width, height, 0, format, data_type, source)
        },
    }
    tex_image_3d(size: u32, texels: &[u8]) {
        {
            let image = Image::new(size, size, PixelFormat::Rgba, texels).with_depth(size);
            gl.tex_image(TextureTarget::Texture3D, 0, InternalFormat::Rgba, 0, image)?
        },
        {
            assert_eq!(texels.len(), 4 * size.pow(3) as usize);
            let (size, source) = (size as i32, texels.as_ptr().cast());
            gl.TexImage3D(TEXTURE_3D, 0, RGBA as i32, size, size, size, 0, RGBA, UNSIGNED_BYTE, source)
        },
    }
    generate_mipmap(target: u32) {
        gl.generate_mipmap(variant!(TextureTarget, target))?,
        gl.GenerateMipmap(target),
    }
    combine_rgb(function: u32) {
        {
            gl.tex_env_mode(TexEnvMode::Combine);
            gl.tex_env_combine_rgb(CombineParameter::Function(variant!(CombineFunction, function)))?
        },
        {
            gl.TexEnvi(TEXTURE_ENV, TEXTURE_ENV_MODE, COMBINE as i32);
            gl.TexEnvi(TEXTURE_ENV, COMBINE_RGB, function as i32)
        },
    }
    lod_bias(bias: f32) {
        gl.tex_env_lod_bias(bias),
        gl.TexEnvf(TEXTURE_FILTER_CONTROL, TEXTURE_LOD_BIAS, bias),
    }

    secondary_color(color: [f32; 3]) { gl.secondary_color(color), gl.SecondaryColor3fv(color.as_ptr()) }
    set_fog_coordinate(value: f32) {
        {
            gl.fog(FogParameter::Source(variant!(FogSource, FOG_COORD)))?;
            gl.fog_coord(value)
        },
        {
            gl.Fogi(FOG_COORD_SRC, FOG_COORD as i32);
            gl.FogCoordf(value)
        },
    }
    separate_specular() {
        gl.light_model(LightModel::SeparateSpecular(true)),
        gl.LightModeli(LIGHT_MODEL_COLOR_CONTROL, SEPARATE_SPECULAR_COLOR as i32),
    }
    attenuate_points(coefficients: [f32; 3]) {
        gl.point_parameter(PointParameter::DistanceAttenuation(coefficients))?,
        gl.PointParameterfv(POINT_DISTANCE_ATTENUATION, coefficients.as_ptr()),
    }
    replace_sprite_coordinates() {
        gl.point_sprite_coord_replace(true),
        gl.TexEnvi(POINT_SPRITE, COORD_REPLACE, 1),
    }
    blend_color(color: [f32; 4]) {
        gl.blend_color(color),
        gl.BlendColor(color[0], color[1], color[2], color[3]),
    }
    blend_equation(equation: u32) {
        gl.blend_equation(variant!(BlendEquation, equation)),
        gl.BlendEquation(equation),
    }
    blend_func_separate(factors: [u32; 4]) {
        {
            let [a, b, c, d] = factors.map(|factor| variant!(BlendFactor, factor));
            gl.blend_func_separate(a, b, c, d)?
        },
        gl.BlendFuncSeparate(factors[0], factors[1], factors[2], factors[3]),
    }

    gen_framebuffer() -> u32 { gl.gen_framebuffer().to_gl(), generate_name!(gl.GenFramebuffers) }
    bind_framebuffer(target: u32, name: u32) {
        gl.bind_framebuffer(variant!(FramebufferTarget, target), FramebufferName::from_gl(name))?,
        gl.BindFramebuffer(target, name),
    }
    attach_renderbuffer(attachment: u32, format: u32, sample_count: u32, size: [u32; 2]) {
        {
            let (name, format) = (gl.gen_renderbuffer(), variant!(InternalFormat, format));
            gl.bind_renderbuffer(name)?;
            gl.renderbuffer_storage_multisample(sample_count, format, size[0], size[1])?;
            gl.framebuffer_renderbuffer(FramebufferTarget::Both, variant!(Attachment, attachment), name)?
        },
        {
            let (name, [width, height]) = (generate_name!(gl.GenRenderbuffers), size.map(|n| n as i32));
            gl.BindRenderbuffer(RENDERBUFFER, name);
            gl.RenderbufferStorageMultisample(RENDERBUFFER, sample_count as i32, format, width, height);
            gl.FramebufferRenderbuffer(FRAMEBUFFER, attachment, RENDERBUFFER, name)
        },
    }
    attach_texture(attachment: u32, name: u32) {
        gl.framebuffer_texture(FramebufferTarget::Both, variant!(Attachment, attachment), name, 0)?,
        gl.FramebufferTexture2D(FRAMEBUFFER, attachment, TEXTURE_2D, name, 0),
    }
    disable_color_buffers() {
        {
            gl.draw_buffer(ColorBuffer::None)?;
            gl.read_buffer(ColorBuffer::None)?
        },
        {
            gl.DrawBuffer(NONE);
            gl.ReadBuffer(NONE)
        },
    }
    blit_color(source: [u32; 2], destination: [u32; 2], filter: u32) {
        {
            let [source, destination] = [source, destination].map(|[x, y]| [0, 0, x as i32, y as i32]);
            gl.blit_framebuffer(source, destination, Buffers::COLOR, variant!(MagFilter, filter))?
        },
        {
            let [[x0, y0], [x1, y1]] = [source, destination].map(|size| size.map(|n| n as i32));
            gl.BlitFramebuffer(0, 0, x0, y0, 0, 0, x1, y1, COLOR_BUFFER_BIT, filter)
        },
    }

    gen_query() -> u32 { gl.gen_query().to_gl(), generate_name!(gl.GenQueries) }
    begin_query(name: u32) { gl.begin_query(variant!(QueryName, name))?, gl.BeginQuery(SAMPLES_PASSED, name) }
    end_query() { gl.end_query()?, gl.EndQuery(SAMPLES_PASSED) }
    get_query_result(name: u32) -> u32 {
        gl.get_query_result(variant!(QueryName, name))? as u32,
        {
            let mut count = 0;
            gl.GetQueryObjectuiv(name, QUERY_RESULT, &mut count);
            count
        },
    }

    create_buffer(bytes: &[u8]) -> u32 {
        gl.create_buffer(bytes, BufferUsage::DynamicDraw)?.to_gl(),
        {
            let name = generate_name!(gl.GenBuffers);
            gl.BindBuffer(ARRAY_BUFFER, name);
            gl.BufferData(ARRAY_BUFFER, bytes.len() as isize, bytes.as_ptr().cast(), DYNAMIC_DRAW);
            name
        },
    }
    buffer_data(name: u32, bytes: &[u8]) {
        gl.buffer_data(variant!(BufferName, name), bytes, BufferUsage::DynamicDraw)?,
        {
            gl.BindBuffer(ARRAY_BUFFER, name);
            gl.BufferData(ARRAY_BUFFER, bytes.len() as isize, bytes.as_ptr().cast(), DYNAMIC_DRAW)
        },
    }
    buffer_sub_data(name: u32, bytes: &[u8]) {
        gl.buffer_sub_data(variant!(BufferName, name), 0, bytes)?,
        {
            gl.BindBuffer(ARRAY_BUFFER, name);
            gl.BufferSubData(ARRAY_BUFFER, 0, bytes.len() as isize, bytes.as_ptr().cast())
        },
    }

    get_integers(name: u32) {
        gl.get(variant!(Query, name)).integers().for_each(|value| _ = black_box(value)),
        gl.GetIntegerv(name, [0; 16].as_mut_ptr()),
    }
    get_floats(name: u32) {
        gl.get(variant!(Query, name)).floats().for_each(|value| _ = black_box(value)),
        gl.GetFloatv(name, [0.0; 16].as_mut_ptr()),
    }
    is_enabled(capability: u32) -> bool {
        gl.is_enabled(variant!(Capability, capability)),
        gl.IsEnabled(capability) != 0,
    }
    begin_selection() {
        {
            gl.select_buffer(16)?;
            gl.render_mode(RenderMode::Select)?;
        },
        {
            static mut HITS: [u32; 16] = [0; 16];
            gl.SelectBuffer(16, (&raw mut HITS).cast());
            gl.RenderMode(SELECT);
        },
    }
    end_selection() { _ = gl.render_mode(RenderMode::Render)?, _ = gl.RenderMode(RENDER) }
}

fn to_tex_parameter(name: u32, value: u32) -> TexParameter {
    match name {
        TEXTURE_MIN_FILTER => TexParameter::MinFilter(variant!(MinFilter, value)),
        TEXTURE_WRAP_S => TexParameter::WrapS(variant!(Wrap, value)),
        TEXTURE_WRAP_T => TexParameter::WrapT(variant!(Wrap, value)),
        TEXTURE_COMPARE_MODE => TexParameter::CompareMode(variant!(CompareMode, value)),
        _ => unreachable!("no workload sets texture parameter {name:#x}"),
    }
}
