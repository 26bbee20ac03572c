//! Sequences of calls that independent random calls would seldom produce.

use std::ops::{Range, RangeInclusive};

use gl_runtime::Capability::*;
use gl_runtime::frontend::gl;
use gl_runtime::vertex::T2fV3f;
use gl_runtime::*;

use super::arguments::Input;

const DEPTH_FORMATS: [InternalFormat; 4] = [
    InternalFormat::DepthComponent16,
    InternalFormat::DepthComponent32F,
    InternalFormat::Depth24Stencil8,
    InternalFormat::Depth32FStencil8,
];

pub fn generate_level(x: &mut Input) -> u32 {
    x.choose(&[0, 0, 0, 0, 1, 2, 14, 15, u32::MAX])
}

pub fn generate_border(x: &mut Input) -> u32 {
    x.choose(&[0, 0, 0, 1, 1, 2, u32::MAX])
}

pub fn generate_offset(x: &mut Input) -> [i32; 2] {
    [(); 2].map(|()| x.choose(&[0, 0, 0, 0, 1, -1, i32::MIN, i32::MAX]))
}

/// Repeats once, or enough times to overflow any stack.
pub fn generate_repeats(x: &mut Input) -> RangeInclusive<u32> {
    1..=x.choose(&[1, 1, 1, 70])
}

pub fn generate_layout(x: &mut Input) -> ImageLayout {
    let ([width, height], format) = (x.generate_size(), x.generate());
    let data_type =
        if x.generate() { x.generate() } else { x.choose(&[PixelType::U8, PixelType::F32]) };
    ImageLayout { width, height, format, data_type, store: x.generate(), top_down: x.generate() }
}

pub fn set_surface(gl: &mut Context, x: &mut Input) -> Result<()> {
    let (memory, stride) = (Box::new(vec![0u8; 1 << 16]), x.choose(&[0, 70, 1021, usize::MAX]));
    Surface::new(memory, x.generate(), x.generate_size(), stride, x.generate())
        .map_or(Ok(()), |it| gl.set_surface(it))
}

pub fn draw_primitive(gl: &mut Context, x: &mut Input) -> Result<()> {
    let mut primitive = gl.begin(x.generate());
    for _ in 0..x.choose(&[0, 1, 3, 6, 9, 40]) {
        match x.choose(&[0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11]) {
            0 => primitive.vertex(x.generate::<[f32; 3]>()),
            1 => primitive.vertex(x.generate::<[f32; 4]>()),
            2 => primitive.color(x.generate::<[f32; 4]>()),
            3 => primitive.tex_coord(x.generate::<[f32; 4]>()),
            4 => primitive.normal(x.generate::<[f32; 3]>()),
            5 => primitive.edge_flag(x.generate()),
            6 => primitive.material(x.generate(), x.generate())?,
            7 => primitive.call_list(x.generate_name())?,
            8 => primitive.eval_coord1(x.generate()).eval_coord2(x.generate(), x.generate()),
            9 => primitive.multi_tex_coord(x.choose(&[1, 7, 8]), x.generate::<[f32; 3]>())?,
            10 => primitive.secondary_color(x.generate::<[f32; 3]>()).fog_coord(x.generate()),
            _ => primitive.eval_point1(x.generate()).eval_point2(x.generate(), x.generate()),
        };
    }
    Ok(())
}

pub fn begin_three_vertices<'gl>(gl: &'gl mut Context, x: &mut Input) -> Primitive<'gl> {
    let mut primitive = gl.begin(x.generate());
    x.generate::<[[f32; 3]; 3]>().into_iter().for_each(|position| _ = primitive.vertex(position));
    primitive
}

pub fn draw_client_arrays(gl: &mut Context, x: &mut Input) -> Result<()> {
    let (memory, mut arrays) = (x.generate_bytes(), ClientArrays::default());
    arrays.interleave(
        x.generate(),
        x.choose(&[0, usize::MAX]),
        ArrayLocation { memory: &memory[..], buffer: 0, offset: x.choose(&[0, 1, usize::MAX]) },
    );
    arrays.enable(x.generate(), x.generate());
    arrays.submit_element(gl, x.generate()).and(arrays.draw_arrays(
        gl,
        x.generate(),
        x.generate(),
        x.generate(),
    ))
}

pub fn draw_separate_arrays(gl: &mut Context, x: &mut Input) -> Result<()> {
    let memory = x.generate_bytes();
    let mut arrays = gl.arrays().client_active_texture(x.choose(&[0, 0, 0, 1, 7, 8]))?;
    for kind in [x.choose(&[ArrayKind::Vertex, ArrayKind::Vertex, ArrayKind::Color]), x.generate()]
    {
        let stride = if x.generate() { 0 } else { x.generate() };
        arrays = arrays.array(
            kind,
            x.choose(&[0, 1, 2, 3, 3, 3, 4, 4, 5]),
            x.generate(),
            stride,
            &memory,
        )?;
    }
    draw_from_arrays(arrays, x)
}

pub fn draw_from_arrays(mut arrays: Arrays, x: &mut Input) -> Result<()> {
    match x.choose(&[0, 0, 1, 2, 3, 4, 5, 6, 7, 8]) {
        0 => arrays.draw_arrays(x.generate(), ..),
        1 => arrays.draw_arrays(x.generate(), x.generate::<usize>()..=x.generate()),
        2 => arrays.draw_elements(x.generate(), &x.generate::<Vec<u8>>()),
        3 => arrays.draw_elements(x.generate(), &x.generate::<Vec<u16>>()),
        4 => arrays.draw_elements(x.generate(), &x.generate::<Vec<u32>>()),
        5 => arrays.multi_draw_arrays(x.generate(), &x.generate::<[Range<usize>; 2]>()),
        6 => arrays.multi_draw_elements(
            x.generate(),
            &[&x.generate::<Vec<u8>>()[..], &x.generate::<Vec<u8>>()],
        ),
        7 => arrays.draw_buffer_elements(
            x.generate(),
            x.generate::<BufferName>(),
            x.generate::<Range<usize>>(),
        ),
        _ => {
            let mut primitive = arrays.begin(x.generate());
            x.generate::<Vec<usize>>()
                .into_iter()
                .try_for_each(|i| primitive.array_element(i).map(drop))
        }
    }
}

/// Defines and enables a complete texture.
pub fn define_texture(gl: &mut Context, x: &mut Input) -> Result<()> {
    let target = if x.generate() { TextureTarget::Texture2D } else { x.generate() };
    gl.enable(Capability::from_gl(target as u32).unwrap());
    gl.bind_texture(target, x.generate_name())?;
    let (width, height) = (x.choose(&[1, 3, 8, 33, 70]), x.choose(&[1, 4, 8, 21, 66]));
    let (height, depth) = match target {
        TextureTarget::Texture1D => (1, 1),
        TextureTarget::Texture3D => (height, x.choose(&[1, 2, 5])),
        TextureTarget::CubeMap => (width, 1),
        _ => (height, 1),
    };
    let (format, pixel_format) = match x.choose(&[0, 0, 1, 1, 2]) {
        0 => (x.generate(), PixelFormat::Rgba),
        1 => (InternalFormat::Rgba8, PixelFormat::Rgba),
        _ => (x.choose(&DEPTH_FORMATS), PixelFormat::DepthComponent),
    };
    let texels: Vec<u8> = (0..width * height * depth * 4).map(|index| (index * 89) as u8).collect();
    let image = || Image::new(width, height, pixel_format, &texels).with_depth(depth);
    match target {
        TextureTarget::CubeMap => {
            (gl::TEXTURE_CUBE_MAP_POSITIVE_X..=gl::TEXTURE_CUBE_MAP_NEGATIVE_Z).try_for_each(
                |face| gl.tex_image(CubeFace::from_gl(face).unwrap(), 0, format, 0, image()),
            )?
        }
        _ => gl.tex_image(target, 0, format, 0, image())?,
    }
    gl.generate_mipmap(target)
}

pub fn load_texture(gl: &mut Context, x: &mut Input) -> Result<()> {
    let (target, size) = (TextureTarget::Texture2D, x.choose(&[1, 6, 16]));
    gl.load_texture(target, move |texture| {
        let texels: Vec<u8> = (0..4 * size * size).map(|index| (index * 53) as u8).collect();
        texture.tex_image(
            target,
            0,
            InternalFormat::Rgba,
            Image::new(size, size, PixelFormat::Rgba, &texels),
        )?;
        Ok(texture.generate_mipmap()?)
    })
}

pub fn set_combiner(gl: &mut Context, x: &mut Input) -> Result<()> {
    gl.tex_env_mode(TexEnvMode::Combine);
    (0..3).try_for_each(|_| {
        gl.tex_env_combine_rgb(x.generate()).and(gl.tex_env_combine_alpha(x.generate()))
    })
}

pub fn generate_attachment(x: &mut Input) -> Attachment {
    let other = x.generate();
    x.choose(&[
        Attachment::Color0,
        Attachment::Color0,
        Attachment::Depth,
        Attachment::DepthStencil,
        other,
    ])
}

/// Binds a new framebuffer of renderbuffers or textures, and draws in it.
pub fn create_framebuffer(gl: &mut Context, x: &mut Input) -> Result<()> {
    let (name, target) = (gl.gen_framebuffer(), FramebufferTarget::Both);
    gl.bind_framebuffer(target, name)?;
    let (sample_count, [width, height]) =
        (x.choose(&[0, 0, 4, 4, 1, 9]), x.choose(&[[80, 72], [80, 72], [130, 9], [5, 3]]));
    let any_format = x.generate();
    for (attachment, format) in [
        (Attachment::Color0, x.choose(&[InternalFormat::Rgba8, InternalFormat::Rgb8, any_format])),
        (x.choose(&[Attachment::DepthStencil, Attachment::Depth]), x.choose(&DEPTH_FORMATS)),
    ] {
        if sample_count == 0 && x.generate() {
            let texture = gl.gen_texture();
            gl.bind_texture(TextureTarget::Texture2D, texture)?;
            gl.tex_parameter(TextureTarget::Texture2D, TexParameter::MinFilter(MinFilter::Linear))?;
            gl.tex_image(TextureTarget::Texture2D, 0, format, 0, Image::empty(width, height))?;
            gl.framebuffer_texture(target, attachment, texture, 0)?;
        } else {
            let renderbuffer = gl.gen_renderbuffer();
            gl.bind_renderbuffer(renderbuffer)?;
            gl.renderbuffer_storage_multisample(sample_count, format, width, height)?;
            gl.framebuffer_renderbuffer(target, attachment, renderbuffer)?;
        }
    }
    draw_primitive(gl, x)
}

pub fn resolve_to_window(gl: &mut Context, x: &mut Input) -> Result<()> {
    gl.bind_framebuffer(FramebufferTarget::Draw, None)?;
    gl.blit_framebuffer([0, 0, 80, 72], [0, 0, 80, 72], x.generate(), MagFilter::Nearest)
}

pub fn count_samples(gl: &mut Context, x: &mut Input) -> Result<()> {
    let name = gl.gen_query();
    gl.begin_query(name)?;
    draw_primitive(gl, x).and(gl.end_query())?;
    x.output = gl.get_query_result(name)?.to_ne_bytes().into();
    Ok(())
}

/// Draws from slices of different lengths.
pub fn draw_typed_arrays(gl: &mut Context, x: &mut Input) -> Result<()> {
    let (vectors, shorter) = (x.generate::<[[f32; 3]; 12]>(), ..x.choose(&[12, 12, 12, 5, 0]));
    let (colors, flags) = (x.generate::<[[u8; 4]; 12]>(), x.generate::<[bool; 12]>());
    let vertices = vectors.map(|position| T2fV3f { tex_coord: [position[2]; 2], position });
    let arrays =
        if x.generate() { gl.interleaved_arrays(&vertices) } else { gl.vertex_array(&vectors)? };
    let arrays = arrays.color_array(&colors[shorter])?.secondary_color_array(&vectors)?;
    let arrays = arrays.normal_array(&vectors)?.fog_coord_array(vectors.as_flattened())?;
    let arrays = arrays.client_active_texture(1)?.tex_coord_array(&vectors[shorter])?;
    draw_from_arrays(arrays.edge_flag_array(&flags)?.without(x.generate()), x)
}

/// Draws from a typed buffer, whose bytes may then be replaced by any number of others.
pub fn draw_from_buffers(gl: &mut Context, x: &mut Input) -> Result<()> {
    let create_vertex =
        |[s, t, x, y, z]: [f32; 5]| T2fV3f { tex_coord: [s, t], position: [x, y, z] };
    let vertices: Vec<_> = x.generate::<Vec<[f32; 5]>>().into_iter().map(create_vertex).collect();
    let buffer = gl.create_buffer(&vertices, x.generate())?;
    let colors = gl.create_buffer(&x.generate::<Vec<[u8; 4]>>(), x.generate())?;
    let result = draw_from_arrays(gl.vertex_buffer(buffer), x);
    gl.buffer_data(buffer.as_bytes(), &x.generate_bytes(), x.generate())?;
    draw_from_arrays(gl.vertex_buffer(buffer).buffer_array(x.generate(), colors)?, x).and(result)
}

/// Calls `read` with a new image, and records the bytes that it writes.
pub fn read_image(
    x: &mut Input,
    read: impl FnOnce(&mut Input, ImageMut) -> Result<()>,
) -> Result<()> {
    let (layout, mut bytes) = (generate_layout(x), x.generate_bytes());
    read(x, ImageMut::from_bytes(layout, &mut bytes))?;
    x.output = bytes;
    Ok(())
}

/// Compiles a list that draws, and then calls two lists, perhaps itself.
pub fn compile_list(gl: &mut Context, x: &mut Input) -> Result<()> {
    gl.new_list(x.generate_name(), x.generate())?;
    let result = draw_primitive(gl, x)
        .and(gl.call_list(x.generate_name()))
        .and(gl.call_lists(&[x.generate_name()]));
    gl.end_list().and(result)
}

pub fn evaluate_mesh(gl: &mut Context, x: &mut Input) -> Result<()> {
    let points: Vec<f32> = (0..3).flat_map(|_| x.generate::<[f32; 24]>()).collect();
    let mut order = || x.choose(&[0, 1, 2, 2, 3, 3, 4, 31, usize::MAX]);
    let [rows, columns] = [order(), order()];
    let steps = |x: &mut Input| {
        let [first, last] =
            x.choose(&[[0, 3], [-9, 9], [2, 1], [i32::MIN, i32::MAX], [i32::MAX - 2, i32::MAX]]);
        first..=last
    };
    let first = |count: usize| &points[..count.saturating_mul(4).min(points.len())];
    let kind = x.choose(&[MapKind::Vertex4, MapKind::Vertex4, MapKind::Color4, MapKind::Normal]);
    if x.generate() {
        gl.enable(Map1Vertex4);
        gl.map1(kind, x.generate(), first(rows))?;
        gl.eval_mesh1(x.generate(), steps(x))
    } else {
        gl.enable(x.choose(&[Map2Vertex4, Map2Vertex4, AutoNormal]));
        gl.map2(
            kind,
            x.generate(),
            x.generate(),
            [rows, columns],
            first(rows.saturating_mul(columns)),
        )?;
        gl.eval_mesh2(x.generate(), steps(x), steps(x))
    }
}
