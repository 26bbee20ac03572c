//! Textures that are rendered to: when their texels are stored back, and what survives eviction.

use FramebufferTarget::Both;
use InternalFormat as I;

use crate::texture_targets::sample;
use crate::*;

/// Defines and binds texture `name`, and returns a bound framebuffer that has it attached.
fn attach_new_texture(gl: &mut Context, name: u32, format: I, size: u32) -> FramebufferName {
    gl.bind_texture(TARGET_2D, name).unwrap();
    gl.tex_image(TARGET_2D, 0, format, 0, Image::empty(size, size)).unwrap();
    gl.tex_parameter(TARGET_2D, TexParameter::MinFilter(MinFilter::Linear)).unwrap();
    let framebuffer = gl.gen_framebuffer();
    gl.bind_framebuffer(Both, framebuffer).unwrap();
    let mut attachment = Attachment::Color0;
    if matches!(format.base(), BaseFormat::DepthComponent | BaseFormat::DepthStencil) {
        attachment = Attachment::Depth;
        gl.draw_buffer(ColorBuffer::None).unwrap();
        gl.read_buffer(ColorBuffer::None).unwrap();
    }
    gl.framebuffer_texture(Both, attachment, name, 0).unwrap();
    framebuffer
}

fn clear_color_to(gl: &mut Context, color: Rgba) {
    gl.clear_color(color.into_color());
    gl.clear(Buffers::COLOR);
}

#[test]
fn a_small_draw_changes_only_its_own_texels() {
    let (mut gl, mut expected) = (create_context(1, 1), generate_noise(200 * 200, 1));
    attach_new_texture(&mut gl, 1, I::Rgba, 200);
    gl.tex_sub_image(TARGET_2D, 0, [0, 0], create_rgba_image(200, 200, &expected)).unwrap();
    gl.enable(Capability::ScissorTest);
    for (color, positions) in [(RED, [[130, 70], [3, 199]]), (BLUE, [[199, 0], [64, 63]])] {
        for [x, y] in positions {
            gl.scissor(x, y, 1, 1);
            clear_color_to(&mut gl, color);
            expected[(y * 200 + x) as usize] = color;
        }
        assert!(read_texels(&mut gl, TARGET_2D, 0) == expected);
    }
}

#[test]
fn a_context_that_binds_again_sees_what_another_has_rendered() {
    let mut producer = create_context(1, 1);
    let mut consumer = crate::texture_residency::create_shared_context(&producer);
    attach_new_texture(&mut producer, 1, I::Rgba, 4);
    consumer.enable(Capability::Texture2D);
    for color in [RED, GREEN, BLUE] {
        clear_color_to(&mut producer, color);
        producer.finish();
        consumer.bind_texture(TARGET_2D, 1).unwrap();
        assert_eq!(sample(&mut consumer, [0.5; 3]), color);
    }
}

/// Renders to three textures in turn, and samples each one over the window.
fn render_and_sample(format: I, wrap: Wrap, budget: u64) -> (Vec<Rgba>, u64) {
    const SIZE: u32 = 70;
    let (mut gl, mut random) = (create_context(SIZE, SIZE), fastrand::Rng::with_seed(5));
    gl.set_texture_budget(budget);
    let framebuffers = [1, 2, 3].map(|name| attach_new_texture(&mut gl, name, format, SIZE));
    gl.depth_func(Compare::Always);
    let mut images = Vec::new();
    for step in 0..9 {
        gl.bind_framebuffer(Both, framebuffers[step % 3]).unwrap();
        gl.disable(Capability::Texture2D);
        gl.enable(Capability::DepthTest);
        let mut triangle = gl.begin(Mode::Triangles);
        for _ in 0..3 {
            let position = [SIZE as f32, SIZE as f32, 1.0].map(|scale| scale * random.f32());
            triangle.color(random.u32(..).to_le_bytes()).vertex(position);
        }
        drop(triangle);

        gl.bind_framebuffer(Both, None).unwrap();
        gl.bind_texture(TARGET_2D, (step as u32 + 2) % 3 + 1).unwrap();
        for parameter in [TexParameter::WrapS(wrap), TexParameter::BorderColor([0.7; 4])] {
            gl.tex_parameter(TARGET_2D, parameter).unwrap();
        }
        gl.enable(Capability::Texture2D);
        let mut quad = gl.begin(Mode::Quads);
        for vertex in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
            quad.color(WHITE)
                .tex_coord(vertex.map(|it| 1.3 * it - 0.1))
                .vertex(vertex.map(|it| it * SIZE as f32));
        }
        drop(quad);
        images.extend(read_rgba(&mut gl));
    }
    (images, gl.texture_statistics().evictions)
}

#[test]
fn rendered_textures_sample_the_same_under_every_budget() {
    for format in
        [I::Rgb, I::LuminanceAlpha, I::DepthComponent16, I::Depth24Stencil8, I::DepthComponent32F]
    {
        for wrap in [Wrap::Repeat, Wrap::ClampToBorder] {
            let (expected, _) = render_and_sample(format, wrap, u64::MAX);
            let distinct_colors: std::collections::HashSet<_> = expected.iter().collect();
            assert!(distinct_colors.len() > 20, "{format:?}");
            let (actual, eviction_count) = render_and_sample(format, wrap, 0);
            assert!(eviction_count > 8 && actual == expected, "{format:?} {wrap:?}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_shadow_map_is_attached_and_sampled_without_touching_its_texels() {
    gl_layout::process::run_in_subprocess(|| {
        let mut gl = create_context(1, 1);
        let initial_bytes = gl_layout::process::get_resident_bytes();
        attach_new_texture(&mut gl, 1, I::Depth24Stencil8, 4096);
        gl.clear_depth(0.2);
        gl.clear(Buffers::DEPTH);
        gl.bind_framebuffer(Both, None)?;
        gl.enable(Capability::Texture2D);
        assert_eq!(sample(&mut gl, [0.5; 3]), [51, 51, 51, 255]);
        assert!(gl_layout::process::get_resident_bytes() < initial_bytes + (16 << 20));
        Ok(())
    });
}
