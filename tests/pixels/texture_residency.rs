//! What updating, evicting and reloading a texture costs, in bytes.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use InternalFormat as I;
use TextureTarget::{CubeMap, Rectangle, Texture3D};

use crate::texture_targets::{read_colors, sample};
use crate::*;

pub fn create_shared_context(other: &Context) -> Context {
    let options = Options { share: Some(other.share_group()), ..Options::default() };
    let mut gl = Context::with_options(1, 1, &options).unwrap();
    gl.ortho(0.0, 1.0, 0.0, 1.0, -1.0, 1.0).unwrap();
    gl
}

/// Binds texture 1 as a red square, and samples its first texel.
fn define_red_texture(gl: &mut Context, size: u32) {
    gl.bind_texture(TARGET_2D, 1).unwrap();
    gl.tex_image(
        TARGET_2D,
        0,
        I::Rgba,
        0,
        create_rgba_image(size, size, &vec![RED; (size * size) as usize]),
    )
    .unwrap();
    gl.tex_parameter(TARGET_2D, TexParameter::MinFilter(MinFilter::Nearest)).unwrap();
    gl.tex_parameter(TARGET_2D, TexParameter::MagFilter(MagFilter::Nearest)).unwrap();
    gl.enable(Capability::Texture2D);
}

#[test]
fn an_update_between_draws_copies_nothing_at_any_size() {
    for size in [16, 64, 128, 248, 256, 512] {
        let (mut gl, colors) = (create_context(4, 1), generate_noise(4, size.into()));
        define_red_texture(&mut gl, size);
        for (x, &color) in (0u8..).map(f32::from).zip(&colors) {
            gl.tex_sub_image(TARGET_2D, 0, [0, 0], create_rgba_image(8, 8, &[color; 64])).unwrap();
            gl.rect(x, 0.0, x + 1.0, 1.0);
        }
        assert_eq!(read_rgba(&mut gl), colors);
        assert_eq!(gl.texture_statistics().bytes_copied, 0);
    }
}

#[test]
fn an_update_copies_nothing_while_another_context_has_draws_queued() {
    let mut renderer = create_context(1, 1);
    let mut uploader = create_shared_context(&renderer);
    define_red_texture(&mut renderer, 512);
    uploader.bind_texture(TARGET_2D, 1).unwrap();
    let (mut previous, size) = (RED, renderer.texture_statistics().bytes_resident);
    for color in generate_noise(5, 1) {
        renderer.rect(0.0, 0.0, 1.0, 1.0);
        uploader.tex_sub_image(TARGET_2D, 0, [0, 0], create_rgba_image(8, 8, &[BLUE; 64])).unwrap();
        uploader.tex_sub_image(TARGET_2D, 0, [0, 0], create_rgba_image(1, 1, &[color])).unwrap();
        assert_eq!(
            read_rgba(&mut renderer),
            [previous],
            "a queued draw sees the texels as they were"
        );
        renderer.bind_texture(TARGET_2D, 1).unwrap();
        assert_eq!(sample(&mut renderer, [0.0; 3]), color);
        previous = color;
    }
    assert_eq!(read_texels(&mut uploader, TARGET_2D, 0)[..2], [previous, BLUE]);
    let statistics = uploader.texture_statistics();
    assert_eq!((statistics.bytes_copied, statistics.bytes_queued), (0, 0));
    assert_eq!(statistics.bytes_resident, size);
}

#[test]
fn an_idle_context_keeps_no_old_images() {
    let mut renderer = create_context(1, 1);
    let mut uploader = create_shared_context(&renderer);
    define_red_texture(&mut renderer, 256);
    assert_eq!(sample(&mut renderer, [0.0; 3]), RED);
    renderer.finish();
    define_red_texture(&mut uploader, 128);
    let statistics = uploader.texture_statistics();
    assert_eq!((statistics.bytes_copied, statistics.bytes_queued), (0, 0));
}

#[test]
fn a_deferred_update_survives_eviction() {
    let mut renderer = create_context(1, 1);
    let mut uploader = create_shared_context(&renderer);
    define_red_texture(&mut renderer, 64);
    renderer.rect(0.0, 0.0, 1.0, 1.0);
    uploader.bind_texture(TARGET_2D, 1).unwrap();
    uploader.tex_sub_image(TARGET_2D, 0, [1, 0], create_rgba_image(1, 1, &[BLUE])).unwrap();
    for gl in [&mut renderer, &mut uploader] {
        gl.bind_texture(TARGET_2D, 0).unwrap();
    }
    renderer.set_texture_budget(0);
    assert_eq!(renderer.are_textures_resident(&[1]), Ok(vec![false]));
    uploader.bind_texture(TARGET_2D, 1).unwrap();
    assert_eq!(read_texels(&mut uploader, TARGET_2D, 0)[..3], [RED, BLUE, RED]);
}

#[test]
fn every_target_is_evicted_unless_some_unit_has_it_bound() {
    let (mut gl, texels) = (create_context(1, 1), generate_noise(4 * 4 * 4, 2));
    let images: [(TextureTarget, ImageTarget, Image); 3] = [
        (Texture3D, Texture3D.into(), create_rgba_image(4, 4, &texels).with_depth(4)),
        (CubeMap, CubeFace::NegativeZ.into(), create_rgba_image(8, 8, &texels)),
        (Rectangle, Rectangle.into(), create_rgba_image(32, 2, &texels)),
    ];
    gl.set_texture_budget(0);
    for (name, (target, image_target, image)) in (1..).zip(images) {
        for unit in [7, 3] {
            gl.active_texture(unit).unwrap();
            gl.bind_texture(target, name).unwrap();
        }
        gl.tex_image(image_target, 0, I::Rgba, 0, image).unwrap();
        for (unit, is_resident) in [(3, true), (7, false)] {
            gl.active_texture(unit).unwrap();
            gl.bind_texture(target, 0).unwrap();
            assert_eq!(gl.are_textures_resident(&[name]), Ok(vec![is_resident]));
        }
        gl.bind_texture(target, name).unwrap();
        assert_eq!(read_colors(&mut gl, image_target, 0), texels);
    }
}

/// Gives texture 1 a loader that fails on call number `failing_call`. Returns its call count.
fn load_green_texture(gl: &mut Context, failing_call: u32) -> Arc<AtomicU32> {
    let call_count = Arc::new(AtomicU32::new(0));
    let counter = Arc::clone(&call_count);
    gl.bind_texture(TARGET_2D, 1).unwrap();
    gl.load_texture(TARGET_2D, move |texture| {
        if counter.fetch_add(1, Relaxed) + 1 == failing_call {
            return Err("the file is missing".into());
        }
        texture.tex_image(TARGET_2D, 0, I::Rgba, create_rgba_image(4, 4, &[GREEN; 16]))?;
        Ok(texture.generate_mipmap()?)
    })
    .unwrap();
    gl.enable(Capability::Texture2D);
    gl.set_texture_budget(0);
    call_count
}

#[test]
fn a_texture_with_a_loader_uses_no_disk_until_it_is_changed() {
    let mut gl = create_context(1, 1);
    let call_count = load_green_texture(&mut gl, 0);
    gl.tex_parameter(TARGET_2D, TexParameter::WrapS(Wrap::ClampToBorder)).unwrap();
    gl.tex_parameter(TARGET_2D, TexParameter::BorderColor([0.0, 0.0, 1.0, 1.0])).unwrap();
    for _ in 0..3 {
        gl.bind_texture(TARGET_2D, 0).unwrap();
        assert_eq!(gl.texture_statistics().bytes_resident, 0);
        gl.bind_texture(TARGET_2D, 1).unwrap();
        assert_eq!([0.5, 2.0].map(|s| sample(&mut gl, [s, 0.5, 0.0])), [GREEN, BLUE]);
    }
    assert_eq!((call_count.load(Relaxed), gl.texture_statistics().bytes_written), (4, 0));

    gl.tex_sub_image(TARGET_2D, 2, [0, 0], create_rgba_image(1, 1, &[RED])).unwrap();
    assert_eq!(Arc::strong_count(&call_count), 1, "the loader has been dropped");
    gl.bind_texture(TARGET_2D, 0).unwrap();
    gl.bind_texture(TARGET_2D, 1).unwrap();
    assert_eq!(read_texels(&mut gl, TARGET_2D, 2), [RED]);
}

#[test]
fn a_failed_reload_is_an_error_and_the_next_draw_tries_again() {
    let mut gl = create_context(1, 1);
    load_green_texture(&mut gl, 2);
    gl.bind_texture(TARGET_2D, 0).unwrap();
    let error = gl.bind_texture(TARGET_2D, 1).unwrap_err();
    assert_eq!(error.to_string(), "the texture's loader failed: the file is missing");
    assert!(!gl.get_bound_texture(TARGET_2D).resident);
    assert_eq!(sample(&mut gl, [0.5; 3]), GREEN);

    let result = gl.load_texture(TARGET_2D, |texture| Ok(texture.generate_mipmap()?));
    assert_eq!(get_error_kind(result), ErrorKind::InvalidOperation);
    assert_eq!(read_texels(&mut gl, TARGET_2D, 2), [GREEN]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_depth_texture_without_pixels_touches_no_memory() {
    gl_layout::process::run_in_subprocess(|| {
        let mut gl = create_context(1, 1);
        let initial_bytes = gl_layout::process::get_resident_bytes();
        for _ in 0..2 {
            gl.tex_image(TARGET_2D, 0, I::Depth24Stencil8, 0, Image::empty(4096, 4096)).unwrap();
            gl.tex_parameter(TARGET_2D, TexParameter::BorderColor([1.0; 4])).unwrap();
        }
        assert!(gl_layout::process::get_resident_bytes() < initial_bytes + (8 << 20));
        Ok(())
    });
}
