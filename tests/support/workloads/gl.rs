//! The calls that workloads make, each with its Rust and its C form.

use gl_runtime::*;

use super::image::Image as Pixels;
use crate::osmesa::{self, constants::*};

/// A context of the Rust API, or the current context of a C library.
pub struct Gl {
    pub(super) api: Api,
    size: [u32; 2],
}

pub(super) enum Api {
    Rust(Box<Context>),
    C(&'static osmesa::Gl),
}

impl Gl {
    /// Creates a context.
    pub fn with_rust_api(size: [u32; 2], options: &Options) -> Result<Self> {
        let context = Context::with_options(size[0], size[1], options)?;
        Ok(Self { api: Api::Rust(Box::new(context)), size })
    }

    /// Wraps a library's current context, which is new and has this size.
    pub fn from_c_library(library: &'static osmesa::Gl, size: [u32; 2]) -> Self {
        for alignment in [PACK_ALIGNMENT, UNPACK_ALIGNMENT] {
            // SAFETY: the call takes no pointer.
            unsafe { library.PixelStorei(alignment, 1) };
        }
        Self { api: Api::C(library), size }
    }

    /// Returns RGBA rows from the bottom up.
    pub fn read_color_buffer(&mut self) -> Vec<u8> {
        self.read_buffer(RGBA, UNSIGNED_BYTE)
    }

    /// Returns the color, depth and stencil buffers.
    pub fn read_buffers(&mut self) -> [Vec<u8>; 3] {
        let depths = self.read_buffer(DEPTH_COMPONENT, UNSIGNED_INT);
        [self.read_color_buffer(), depths, self.read_buffer(STENCIL_INDEX, UNSIGNED_BYTE)]
    }

    fn read_buffer(&mut self, format: u32, data_type: u32) -> Vec<u8> {
        let mut image = Pixels::new_zeroed(self.size, format, data_type);
        self.read_pixels(&mut image);
        image.bytes().into()
    }

    /// Panics if a call has failed.
    pub fn assert_no_error(&mut self) {
        match &mut self.api {
            Api::Rust(gl) => assert_eq!(gl.take_error().map(|error| format!("{error:?}")), None),
            // SAFETY: the call takes no pointer.
            Api::C(gl) => assert_eq!(unsafe { gl.GetError() }, NO_ERROR, "glGetError"),
        }
    }

    /// Waits for all rendering.
    pub fn finish(&mut self) {
        self.finish_rendering();
    }

    pub(super) fn size(&self) -> [u32; 2] {
        self.size
    }

    pub(super) fn enable(&mut self, capabilities: &[u32]) {
        capabilities.iter().for_each(|&capability| self.enable_one(capability));
    }

    pub(super) fn disable(&mut self, capabilities: &[u32]) {
        capabilities.iter().for_each(|&capability| self.disable_one(capability));
    }

    pub(super) fn compile_list(&mut self, list: u32, contents: impl FnOnce(&mut Self)) {
        self.new_list(list);
        contents(self);
        self.end_list();
    }
}

/// The variant of one of the Rust API's enums that has this constant.
macro_rules! variant {
    ($enum:ident, $constant:expr) => {
        $enum::from_gl($constant).expect(concat!("it is a ", stringify!($enum)))
    };
}
pub(super) use variant;

/// Calls a `glGen*` function for one name.
macro_rules! generate_name {
    ($gl:ident.$function:ident) => {{
        let mut name = 0;
        $gl.$function(1, &mut name);
        name
    }};
}
pub(super) use generate_name;

/// Declares methods of [`Gl`]. The Rust half may use `?`, and panics where the C half would record
/// an error.
macro_rules! calls {
    ($gl:ident: $($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? {
        $rust:expr, $c:expr $(,)?
    })*) => {
        impl Gl {$(
            #[inline]
            pub(super) fn $name(&mut self, $($argument: $type),*) $(-> $result)? {
                match &mut self.api {
                    Api::Rust($gl) => try_call(|| Ok($rust)).expect(stringify!($name)),
                    // SAFETY: each pointer is to as many values as the call reads or writes. Rows
                    // have no gaps, and `Gl::from_c_library` has set the alignments to match.
                    Api::C($gl) => unsafe { $c },
                }
            }
        )*}
    };
}

pub(super) use calls;

#[inline]
pub(super) fn try_call<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    call()
}

const TARGET: TextureTarget = TextureTarget::Texture2D;

calls! { gl:
    finish_rendering() { gl.finish(), gl.Finish() }
    enable_one(capability: u32) { gl.enable(variant!(Capability, capability)), gl.Enable(capability) }
    disable_one(capability: u32) {
        gl.disable(variant!(Capability, capability)),
        gl.Disable(capability),
    }
    push_attrib(mask: u32) { gl.push_attrib(AttribMask::from_gl(mask))?, gl.PushAttrib(mask) }
    pop_attrib() { gl.pop_attrib()?, gl.PopAttrib() }
    gen_lists(count: u32) -> u32 { gl.gen_lists(count), gl.GenLists(count as i32) }
    new_list(list: u32) { gl.new_list(list, ListMode::Compile)?, gl.NewList(list, COMPILE) }
    end_list() { gl.end_list()?, gl.EndList() }
    call_list(list: u32) { gl.call_list(list)?, gl.CallList(list) }
    call_lists(base: u32, offsets: &[u32]) {
        {
            gl.list_base(base);
            gl.call_lists(offsets)?
        },
        {
            gl.ListBase(base);
            gl.CallLists(offsets.len() as i32, UNSIGNED_INT, offsets.as_ptr().cast())
        },
    }

    matrix_mode(mode: u32) { gl.matrix_mode(variant!(MatrixMode, mode)), gl.MatrixMode(mode) }
    load_identity() { gl.load_identity(), gl.LoadIdentity() }
    push_matrix() { gl.push_matrix()?, gl.PushMatrix() }
    pop_matrix() { gl.pop_matrix()?, gl.PopMatrix() }
    translate(value: [f32; 3]) { gl.translate(value[0], value[1], value[2]), gl.Translatef(value[0], value[1], value[2]) }
    scale(value: [f32; 3]) { gl.scale(value[0], value[1], value[2]), gl.Scalef(value[0], value[1], value[2]) }
    rotate(degrees: f32, axis: [f32; 3]) {
        gl.rotate(degrees, axis[0], axis[1], axis[2]),
        gl.Rotatef(degrees, axis[0], axis[1], axis[2]),
    }
    frustum(position: [f64; 6]) {
        gl.frustum(position[0], position[1], position[2], position[3], position[4], position[5])?,
        gl.Frustum(position[0], position[1], position[2], position[3], position[4], position[5]),
    }
    ortho(position: [f64; 6]) {
        gl.ortho(position[0], position[1], position[2], position[3], position[4], position[5])?,
        gl.Ortho(position[0], position[1], position[2], position[3], position[4], position[5]),
    }
    clip_plane(index: u32, plane: [f32; 4]) {
        gl.clip_plane(index as usize, plane)?,
        gl.ClipPlane(CLIP_PLANE0 + index, plane.map(f64::from).as_ptr()),
    }
    tex_gen(coordinate: u32, mode: u32, plane: [f32; 4]) {
        for parameter in [
            TexGenParameter::Mode(variant!(TexGenMode, mode)),
            TexGenParameter::ObjectPlane(plane),
            TexGenParameter::EyePlane(plane),
        ] {
            gl.tex_gen(variant!(Coord, coordinate), parameter)?;
        },
        {
            gl.TexGeni(coordinate, TEXTURE_GEN_MODE, mode as i32);
            gl.TexGenfv(coordinate, OBJECT_PLANE, plane.as_ptr());
            gl.TexGenfv(coordinate, EYE_PLANE, plane.as_ptr())
        },
    }
    draw_bicubic_patch(control: &[[f32; 3]; 16], steps: i32) {
        {
            let by_u: [_; 16] = std::array::from_fn(|point| control[point % 4 * 4 + point / 4]);
            gl.map2(MapKind::Vertex3, [0.0, 1.0], [0.0, 1.0], [4, 4], by_u.as_flattened())?;
            gl.map_grid2(steps as u32, [0.0, 1.0], steps as u32, [0.0, 1.0])?;
            gl.eval_mesh2(PolygonMode::Fill, 0..=steps, 0..=steps)?
        },
        {
            gl.Map2f(MAP2_VERTEX_3, 0.0, 1.0, 3, 4, 0.0, 1.0, 12, 4, control.as_ptr().cast());
            gl.MapGrid2f(steps, 0.0, 1.0, steps, 0.0, 1.0);
            gl.EvalMesh2(FILL, 0, steps, 0, steps)
        },
    }

    color(color: [f32; 4]) { gl.color(color), gl.Color4fv(color.as_ptr()) }
    shade_model(model: u32) { gl.shade_model(variant!(ShadeModel, model)), gl.ShadeModel(model) }
    light(index: u32, name: u32, values: [f32; 4]) {
        gl.light(index as usize, to_light_parameter(name, values))?,
        gl.Lightfv(LIGHT0 + index, name, values.as_ptr()),
    }
    material(name: u32, values: [f32; 4]) {
        gl.material(Face::FrontAndBack, to_material_parameter(name, values))?,
        gl.Materialfv(FRONT_AND_BACK, name, values.as_ptr()),
    }
    light_model(parameter: u32) {
        gl.light_model(match parameter {
            LIGHT_MODEL_TWO_SIDE => LightModel::TwoSide(true),
            _ => LightModel::LocalViewer(true),
        }),
        gl.LightModeli(parameter, 1),
    }

    point_size(size: f32) { gl.point_size(size)?, gl.PointSize(size) }
    line_width(width: f32) { gl.line_width(width)?, gl.LineWidth(width) }
    line_stipple(factor: u16, pattern: u16) {
        gl.line_stipple(factor.into(), pattern),
        gl.LineStipple(factor.into(), pattern),
    }
    cull_face(face: u32) { gl.cull_face(variant!(Face, face)), gl.CullFace(face) }
    polygon_mode(mode: u32) {
        gl.polygon_mode(Face::FrontAndBack, variant!(PolygonMode, mode)),
        gl.PolygonMode(FRONT_AND_BACK, mode),
    }
    polygon_offset(factor: f32, units: f32) {
        gl.polygon_offset(factor, units),
        gl.PolygonOffset(factor, units),
    }
    polygon_stipple(rows: &[u8; 128]) {
        {
            let row = |y: usize| u32::from_be_bytes(rows.as_chunks().0[y]).reverse_bits();
            gl.polygon_stipple(std::array::from_fn(row))
        },
        gl.PolygonStipple(rows.as_ptr()),
    }

    gen_texture() -> u32 {
        gl.gen_texture(),
        generate_name!(gl.GenTextures),
    }
    bind_texture(name: u32) { gl.bind_texture(TARGET, name)?, gl.BindTexture(TEXTURE_2D, name) }
    set_filters(min: u32, mag: u32) {
        {
            gl.tex_parameter(TARGET, TexParameter::MinFilter(variant!(MinFilter, min)))?;
            gl.tex_parameter(TARGET, TexParameter::MagFilter(variant!(MagFilter, mag)))?
        },
        {
            gl.TexParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, min as i32);
            gl.TexParameteri(TEXTURE_2D, TEXTURE_MAG_FILTER, mag as i32)
        },
    }
    set_wrap_mode(wrap: u32) {
        for axis in [TexParameter::WrapS, TexParameter::WrapT] {
            gl.tex_parameter(TARGET, axis(variant!(Wrap, wrap)))?;
        },
        for axis in [TEXTURE_WRAP_S, TEXTURE_WRAP_T] {
            gl.TexParameteri(TEXTURE_2D, axis, wrap as i32);
        },
    }
    tex_env(mode: u32, color: [f32; 4]) {
        {
            gl.tex_env_mode(variant!(TexEnvMode, mode));
            gl.tex_env_color(color)
        },
        {
            gl.TexEnvi(TEXTURE_ENV, TEXTURE_ENV_MODE, mode as i32);
            gl.TexEnvfv(TEXTURE_ENV, TEXTURE_ENV_COLOR, color.as_ptr())
        },
    }
    tex_image(level: u32, internal: u32, image: &Pixels) {
        gl.tex_image(TARGET, level, variant!(InternalFormat, internal), 0, to_image(image))?,
        {
            let (width, height, format, data_type) = image.get_description();
            let (level, internal, from) = (level as i32, internal as i32, image.bytes().as_ptr());
            gl.TexImage2D(TEXTURE_2D, level, internal, width, height, 0, format, data_type, from.cast())
        },
    }
    tex_sub_image(image: &Pixels) {
        gl.tex_sub_image(TARGET, 0, [0, 0], to_image(image))?,
        {
            let (width, height, format, data_type) = image.get_description();
            let from = image.bytes().as_ptr().cast();
            gl.TexSubImage2D(TEXTURE_2D, 0, 0, 0, width, height, format, data_type, from)
        },
    }
    copy_tex_sub_image(size: [u32; 2]) {
        gl.copy_tex_sub_image(TARGET, 0, [0, 0], [0, 0], size)?,
        gl.CopyTexSubImage2D(TEXTURE_2D, 0, 0, 0, 0, 0, size[0] as i32, size[1] as i32),
    }

    fog(mode: u32, color: [f32; 4], density: f32, end: f32) {
        for parameter in [
            FogParameter::Mode(variant!(FogMode, mode)),
            FogParameter::Color(color),
            FogParameter::Density(density),
            FogParameter::End(end),
        ] {
            gl.fog(parameter)?;
        },
        {
            gl.Fogi(FOG_MODE, mode as i32);
            gl.Fogfv(FOG_COLOR, color.as_ptr());
            gl.Fogf(FOG_DENSITY, density);
            gl.Fogf(FOG_END, end)
        },
    }
    scissor(origin: [u32; 2], size: [u32; 2]) {
        gl.scissor(origin[0] as i32, origin[1] as i32, size[0], size[1]),
        gl.Scissor(origin[0] as i32, origin[1] as i32, size[0] as i32, size[1] as i32),
    }
    alpha_func(test: u32, reference: f32) {
        gl.alpha_func(variant!(Compare, test), reference),
        gl.AlphaFunc(test, reference),
    }
    set_stencil_state(test: u32, reference: u8, on_pass: u32) {
        {
            gl.stencil_func(variant!(Compare, test), reference, 0xFF);
            gl.stencil_op(StencilOp::Keep, StencilOp::Keep, variant!(StencilOp, on_pass))
        },
        {
            gl.StencilFunc(test, reference.into(), 0xFF);
            gl.StencilOp(KEEP, KEEP, on_pass)
        },
    }
    depth_func(test: u32) { gl.depth_func(variant!(Compare, test)), gl.DepthFunc(test) }
    blend_func(source: u32, destination: u32) {
        gl.blend_func(variant!(BlendFactor, source), variant!(BlendFactor, destination))?,
        gl.BlendFunc(source, destination),
    }
    logic_op(operation: u32) { gl.logic_op(variant!(LogicOp, operation)), gl.LogicOp(operation) }
    depth_mask(on: bool) { gl.depth_mask(on), gl.DepthMask(on.into()) }
    color_mask(on: [bool; 4]) {
        gl.color_mask(on),
        gl.ColorMask(on[0].into(), on[1].into(), on[2].into(), on[3].into()),
    }
    clear(mask: u32) { gl.clear(variant!(Buffers, mask)), gl.Clear(mask) }
    clear_color(to: [f32; 4]) { gl.clear_color(to), gl.ClearColor(to[0], to[1], to[2], to[3]) }
    accum(operation: u32, value: f32) {
        gl.accum(variant!(AccumOp, operation), value)?,
        gl.Accum(operation, value),
    }

    raster_pos(position: [f32; 2]) { gl.raster_pos(position), gl.RasterPos2f(position[0], position[1]) }
    pixel_zoom(value: [f32; 2]) { gl.pixel_zoom(value[0], value[1]), gl.PixelZoom(value[0], value[1]) }
    set_red_scale(value: f32) {
        gl.pixel_transfer(PixelTransfer::RedScale(value)),
        gl.PixelTransferf(RED_SCALE, value),
    }
    bitmap(size: [u32; 2], advance: f32, rows: &[u8]) {
        gl.bitmap(Image::bitmap(size[0], size[1], rows), [0.0; 2], [advance, 0.0])?,
        {
            assert_eq!(rows.len(), (size[0].div_ceil(8) * size[1]) as usize);
            gl.Bitmap(size[0] as i32, size[1] as i32, 0.0, 0.0, advance, 0.0, rows.as_ptr())
        },
    }
    draw_pixels(image: &Pixels) {
        gl.draw_pixels(to_image(image))?,
        {
            let (width, height, format, data_type) = image.get_description();
            gl.DrawPixels(width, height, format, data_type, image.bytes().as_ptr().cast())
        },
    }
    read_pixels(image: &mut Pixels) {
        gl.read_pixels([0, 0], ImageMut::from_bytes(to_image_layout(image), image.bytes_mut()))?,
        {
            let (width, height, format, data_type) = image.get_description();
            gl.ReadPixels(0, 0, width, height, format, data_type, image.bytes_mut().as_mut_ptr().cast())
        },
    }
    copy_pixels(size: [u32; 2]) {
        gl.copy_pixels([0, 0], size, PixelBuffer::Color)?,
        gl.CopyPixels(0, 0, size[0] as i32, size[1] as i32, COLOR),
    }
}

fn to_image_layout(image: &Pixels) -> ImageLayout {
    let (width, height, format, data_type) = image.get_description();
    let (format, data_type) = (variant!(PixelFormat, format), variant!(PixelType, data_type));
    ImageLayout::new(width as u32, height as u32, format, data_type)
}

pub(super) fn to_image(image: &Pixels) -> Image<'_> {
    Image::from_bytes(to_image_layout(image), Some(image.bytes()))
}

fn to_light_parameter(name: u32, values: [f32; 4]) -> LightParameter {
    match name {
        POSITION => LightParameter::Position(values),
        DIFFUSE => LightParameter::Diffuse(values),
        SPECULAR => LightParameter::Specular(values),
        SPOT_CUTOFF => LightParameter::SpotCutoff(values[0]),
        SPOT_EXPONENT => LightParameter::SpotExponent(values[0]),
        LINEAR_ATTENUATION => LightParameter::LinearAttenuation(values[0]),
        _ => unreachable!("no workload sets light parameter {name:#x}"),
    }
}

fn to_material_parameter(name: u32, values: [f32; 4]) -> MaterialParameter {
    match name {
        AMBIENT_AND_DIFFUSE => MaterialParameter::AmbientAndDiffuse(values),
        SPECULAR => MaterialParameter::Specular(values),
        SHININESS => MaterialParameter::Shininess(values[0]),
        _ => unreachable!("no workload sets material parameter {name:#x}"),
    }
}
