//! The calls that a program can make.

use gl_runtime::Capability::*;
use gl_runtime::frontend::FrontendContext;
use gl_runtime::*;

use super::arguments::Input;
use super::sequences::*;

pub struct Call {
    pub source: &'static str,
    /// Its relative frequency.
    pub weight: usize,
    pub run: fn(&mut Context, &mut Input) -> Result<()>,
}

macro_rules! calls {
    (|$gl:ident, $x:ident| $($weight:literal: $($call:expr),*;)*) => {
        &[$($(Call {
            source: stringify!($call),
            weight: $weight,
            run: |$gl, #[allow(unused_variables)] $x| {
                #[allow(clippy::unit_arg)]
                std::hint::black_box($call);
                Ok(())
            },
        }),*),*]
    };
}

pub const CALLS: &[Call] = calls! { |gl, x|
    24: draw_primitive(gl, x)?;
    8: gl.enable(x.generate()),
        gl.enable(x.choose(&[Lighting, Light0, Fog, Blend, DepthTest, StencilTest, ClipPlane0, TextureGenS])),
        define_texture(gl, x)?,
        draw_from_arrays(gl.interleaved_bytes(x.generate(), x.choose(&[0, 0, 0, 1, 20, usize::MAX]), &x.generate_bytes()), x)?;
    4: draw_separate_arrays(gl, x)?,
        compile_list(gl, x)?,
        evaluate_mesh(gl, x)?,
        gl.tex_parameter(x.generate(), x.generate())?,
        gl.enable(x.choose(&[PointSmooth, LineSmooth, PolygonSmooth, LineStipple, PolygonStipple])),
        gl.draw_pixels(Image::from_bytes(generate_layout(x), Some(&x.generate_bytes())))?;
    2: gl.call_list(x.generate_name())?,
        gl.bind_texture(x.generate(), x.generate_name())?,
        gl.polygon_mode(x.generate(), x.generate()),
        gl.light(x.choose(&[0, 0, 7, 8, usize::MAX]), x.generate())?,
        gl.tex_gen(x.generate(), x.generate())?,
        gl.tex_image(x.generate::<ImageTarget>(), generate_level(x), x.generate(), generate_border(x), Image::from_bytes(generate_layout(x), Some(&x.generate_bytes())).with_slices(x.generate()))?,
        gl.tex_sub_image(x.generate::<ImageTarget>(), generate_level(x), generate_offset(x), Image::from_bytes(generate_layout(x), Some(&x.generate_bytes())))?,
        read_image(x, |x, image| gl.read_pixels(x.generate(), image))?,
        gl.copy_pixels(x.generate(), x.generate_size(), x.generate())?,
        gl.pixel_transfer(x.generate()),
        gl.accum(x.generate(), x.generate())?,
        gl.render_mode(x.generate())?;
    1: gl.disable(x.generate()), gl.get(x.generate()).integer(), gl.hint(x.generate(), x.generate()), gl.finish(),
        gl.take_error(), gl.clear(x.generate()), gl.draw_buffer(x.generate())?, gl.read_buffer(x.generate())?,
        { let [width, height] = x.generate_size(); gl.resize(width, height)? },
        set_surface(gl, x)?,
        gl.depth_stencil_words(&mut vec![0; x.choose(&[0, 1, 80 * 72])])?,

        gl.color(x.generate::<[f32; 4]>()), gl.normal(x.generate::<[f32; 3]>()), gl.tex_coord(x.generate::<[f32; 4]>()),
        gl.rect(x.generate(), x.generate(), x.generate(), x.generate()),
        gl.raster_pos(x.generate::<[f32; 4]>()), gl.window_pos(x.generate::<[f32; 3]>()),

        gl.matrix_mode(x.generate()), gl.load_identity(), gl.load_matrix(x.generate::<[f32; 16]>()),
        gl.mult_matrix(x.generate::<[f32; 16]>()), gl.translate(x.generate(), x.generate(), x.generate()),
        gl.scale(x.generate(), x.generate(), x.generate()), gl.rotate(x.generate(), x.generate(), x.generate(), x.generate()),
        gl.ortho::<f64>(x.generate(), x.generate(), x.generate(), x.generate(), x.generate(), x.generate())?,
        gl.frustum::<f64>(x.generate(), x.generate(), x.generate(), x.generate(), x.generate(), x.generate())?,
        gl.perspective::<f32>(x.generate(), x.generate(), x.generate(), x.generate())?,
        { let [eye, center, up] = x.generate::<[[f32; 3]; 3]>(); gl.look_at(eye, center, up)? },
        gl.viewport(x.generate(), x.generate(), x.generate(), x.generate()), gl.depth_range(x.generate(), x.generate()),
        gl.clip_plane(x.choose(&[0, 0, 5, 6]), x.generate::<[f32; 4]>())?, gl.get_clip_plane(x.generate())?,

        generate_repeats(x).try_for_each(|_| gl.push_matrix())?, generate_repeats(x).try_for_each(|_| gl.pop_matrix())?,
        { let mask = x.generate(); generate_repeats(x).try_for_each(|_| gl.push_attrib(mask))? },
        generate_repeats(x).try_for_each(|_| gl.pop_attrib())?,
        generate_repeats(x).try_for_each(|name| gl.push_name(name))?, gl.pop_name()?, gl.load_name(x.generate())?,
        gl.init_names(), gl.pass_through(x.generate()),
        gl.select_buffer(x.generate())?, gl.feedback_buffer(x.generate(), x.generate())?,

        gl.light_model(x.generate()), gl.material(x.generate(), x.generate())?, gl.color_material(x.generate(), x.generate()),
        gl.shade_model(x.generate()), gl.get_light(x.generate(), x.generate())?, gl.get_material(x.generate(), x.generate())?,
        gl.get_tex_gen(x.generate(), x.generate()),

        gl.point_size(x.generate())?, gl.line_width(x.generate())?, gl.line_stipple(x.generate(), x.generate()),
        gl.cull_face(x.generate()), gl.front_face(x.generate()), gl.polygon_offset(x.generate(), x.generate()),
        gl.polygon_stipple(x.generate()),

        gl.fog(x.generate())?, gl.scissor(x.generate(), x.generate(), x.generate(), x.generate()),
        gl.alpha_func(x.generate(), x.generate()), gl.stencil_func(x.generate(), x.generate(), x.generate()),
        gl.stencil_op(x.generate(), x.generate(), x.generate()), gl.depth_func(x.generate()),
        gl.blend_func(x.generate(), x.generate())?, gl.logic_op(x.generate()), gl.color_mask(x.generate()),
        gl.depth_mask(x.generate()), gl.stencil_mask(x.generate()), gl.clear_color(x.generate()),
        gl.clear_depth(x.generate()), gl.clear_stencil(x.generate()), gl.clear_accum(x.generate()),

        gl.gen_lists(x.generate()), gl.delete_lists(x.generate_name(), x.generate()), gl.new_list(x.generate_name(), x.generate())?,
        gl.end_list()?, gl.call_lists(&[x.generate_name(), x.generate_name()])?, gl.list_base(x.generate_name()),

        gl.map_grid1(x.generate(), x.generate())?, gl.map_grid2(x.generate(), x.generate(), x.generate(), x.generate())?,
        gl.get_map1(x.generate()), gl.get_map2(x.generate()), gl.is_list(x.generate_name()),
        gl.index(x.generate()), gl.get_polygon_stipple(),

        gl.gen_texture(), gl.delete_textures(&[x.generate_name(), x.generate_name()]), gl.generate_mipmap(x.generate())?,
        gl.tex_env_mode(x.generate()), gl.tex_env_color(x.generate()),
        { let [width, height] = x.generate_size();
            gl.tex_image(x.generate::<ImageTarget>(), generate_level(x), x.generate(), generate_border(x), Image::empty(width, height))? },
        gl.copy_tex_image(x.generate::<ImageTarget>(), generate_level(x), x.generate(), generate_border(x), x.generate(), x.generate_size())?,
        gl.copy_tex_sub_image(x.generate::<ImageTarget>(), generate_level(x), generate_offset(x), x.generate(), x.generate_size())?,
        read_image(x, |x, image| gl.get_tex_image(x.generate::<ImageTarget>(), generate_level(x), image.with_slices(x.generate())))?,
        gl.prioritize_textures(&[x.generate_name(), x.generate_name()], &x.generate::<Vec<f32>>())?,
        gl.are_textures_resident(&[x.generate_name()])?, gl.set_texture_budget(x.choose(&[0, 999, u64::MAX])),

        gl.pixel_map(x.generate(), &x.generate::<Vec<f32>>())?, gl.pixel_zoom(x.generate(), x.generate()),
        { let [width, height] = x.generate_size();
            gl.bitmap(Image::bitmap(width, height, &x.generate_bytes()).with_store(x.generate()), x.generate(), x.generate())? };

    // OpenGL 1.2 to 1.5, and the extensions.
    6: create_framebuffer(gl, x)?, draw_typed_arrays(gl, x)?, draw_from_buffers(gl, x)?, set_combiner(gl, x)?,
        gl.active_texture(x.choose(&[0, 0, 1, 7, 8]))?;
    4: gl.bind_framebuffer(x.generate(), x.generate::<Option<FramebufferName>>())?,
        gl.blit_framebuffer(x.generate(), x.generate(), x.generate(), x.generate())?, resolve_to_window(gl, x)?;
    2: gl.enable(x.choose(&[PointSprite, ColorSum, SampleAlphaToCoverage, SampleCoverage, TextureCubeMapSeamless])),
        gl.framebuffer_texture(x.generate(), generate_attachment(x), x.generate_name(), generate_level(x))?,
        count_samples(gl, x)?, load_texture(gl, x)?;
    1: gl.blend_func_separate(x.generate(), x.generate(), x.generate(), x.generate())?, gl.blend_equation(x.generate()),
        gl.blend_equation_separate(x.generate(), x.generate()), gl.blend_color(x.generate()),
        gl.sample_coverage(x.generate(), x.generate()), gl.clip_control(x.generate(), x.generate()),
        gl.load_transpose_matrix(x.generate::<[f32; 16]>()), gl.mult_transpose_matrix(x.generate::<[f32; 16]>()),
        gl.multi_tex_coord(x.generate(), x.generate::<[f32; 4]>())?, gl.secondary_color(x.generate::<[f32; 3]>()),
        gl.point_parameter(x.generate())?, gl.point_sprite_coord_replace(x.generate()),
        gl.get_point_sprite_coord_replace(), gl.fog_coord(x.generate()), gl.unproject(x.generate::<[f32; 3]>())?, gl.read_linear_depth()?,

        gl.tex_env_lod_bias(x.generate()), gl.get_tex_env(), gl.get_tex_env_combine(), gl.get_tex_env_lod_bias(),
        gl.tex_sub_image_3d(generate_level(x), x.generate(), Image::from_bytes(generate_layout(x), Some(&x.generate_bytes())).with_slices(x.generate()))?,
        gl.copy_tex_sub_image_3d(generate_level(x), x.generate(), x.generate(), x.generate_size())?,
        gl.get_tex_shape_3d(x.generate::<ImageTarget>(), generate_level(x))?, gl.get_tex_parameters(x.generate()),
        gl.get_tex_shape(x.generate::<ImageTarget>(), generate_level(x))?, gl.is_enabled(x.generate()),
        gl.get_pixel_map(x.generate()).len(), gl.index_mask(x.generate()), gl.clear_index(x.generate()),
        gl.gen_textures(&mut x.generate::<Vec<u32>>())?, gl.is_texture(x.generate_name()),
        gl.unpack_polygon_stipple(Image::bitmap(32, 32, &x.generate_bytes()).with_store(x.generate()))?,
        read_image(x, |_, image| gl.pack_polygon_stipple(image))?,

        gl.delete_buffer(x.generate::<BufferName>()), gl.is_buffer(x.generate::<BufferName>()),
        gl.buffer_data(x.generate::<BufferName>(), &x.generate_bytes(), x.generate())?,
        gl.buffer_sub_data(x.generate::<BufferName>(), x.generate(), &x.generate_bytes())?,
        gl.get_buffer_sub_data(x.generate::<BufferName>(), x.generate(), &mut x.generate_bytes())?,
        gl.get_buffer_length(x.generate::<BufferName>())?,
        gl.map_buffer(x.generate::<BufferName>(), |gl, bytes| { bytes.reverse(); draw_from_buffers(gl, x) })??,

        gl.gen_framebuffer(), gl.is_framebuffer(x.generate()), gl.delete_framebuffer(x.generate()),
        gl.check_framebuffer_status(x.generate()), gl.get_framebuffer_attachment(x.generate(), x.generate())?,
        gl.framebuffer_renderbuffer(x.generate(), generate_attachment(x), x.generate::<Option<RenderbufferName>>())?,
        gl.framebuffer_texture_layer(x.generate(), generate_attachment(x), x.generate_name(), generate_level(x), x.generate::<u8>().into())?,
        gl.gen_renderbuffer(), gl.is_renderbuffer(x.generate()), gl.delete_renderbuffer(x.generate()),
        gl.bind_renderbuffer(x.generate::<Option<RenderbufferName>>())?, gl.get_renderbuffer_parameters()?,
        { let [width, height] = x.generate_size(); gl.renderbuffer_storage(x.generate::<RenderbufferFormat>(), width, height)? },

        gl.gen_query(), gl.is_query(x.generate()), gl.delete_query(x.generate()), gl.begin_query(x.generate())?,
        gl.end_query()?, gl.get_current_query(), gl.get_query_result(x.generate())?;

    // What only the C library should call, and a leaked `Primitive`.
    2: gl.begin_unguarded(x.generate()), gl.end(), std::mem::forget(begin_three_vertices(gl, x));
    1: gl.vertex(x.generate::<[f32; 4]>()), gl.eval_coord1(x.generate()), gl.eval_coord2(x.generate(), x.generate()),
        gl.eval_point1(x.generate()), gl.eval_point2(x.generate(), x.generate()), gl.do_nothing(),
        gl.reject(Error::new(ErrorKind::InvalidEnum, "rejected"), x.generate()), draw_client_arrays(gl, x)?;
};
