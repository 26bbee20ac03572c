//! What the budget counts, and what the statistics report.

use gl_layout::sprites::{self, WINDOW_SIZE, create_budget_options, generate_noise};
use gl_runtime::TextureTarget::{Texture1D, Texture2D};
use gl_runtime::*;

use crate::{BYTES, SIDE, assert_draws, create_context_with_textures};

#[test]
fn the_default_budget_is_a_gibibyte() -> Result<()> {
    assert_eq!(Context::new(1, 1)?.texture_statistics().budget, 1 << 30);
    Ok(())
}

#[test]
fn statistics_count_binds_and_bytes() -> Result<()> {
    let mut gl = create_context_with_textures(3, &create_budget_options(2 * BYTES))?;
    let before = gl.texture_statistics();
    assert_eq!((before.misses, before.evictions, before.bytes_written), (0, 1, BYTES));
    assert_eq!(gl.are_textures_resident(&[1, 2, 3])?, [false, true, true]);
    assert_eq!(gl.texture_statistics(), before, "a query changes nothing");
    [3, 1, 1].into_iter().try_for_each(|name| gl.bind_texture(Texture2D, name))?;
    let after = gl.texture_statistics();
    assert_eq!((after.hits - before.hits, after.misses, after.evictions), (2, 1, 2));
    assert_eq!((after.bytes_read, after.bytes_written), (BYTES, 2 * BYTES));
    assert_eq!(after.bytes_resident, 2 * BYTES);
    Ok(())
}

#[test]
fn a_texel_takes_only_the_bytes_of_its_format() -> Result<()> {
    use InternalFormat::*;
    let mut gl = Context::new(1, 1)?;
    for (format, size) in [(Rgb, 4), (Alpha, 1), (LuminanceAlpha, 2), (Luminance16, 1), (Rgba, 4)] {
        gl.tex_image(Texture2D, 0, format, 0, Image::empty(6, 3))?;
        assert_eq!(gl.texture_statistics().bytes_resident, 10 * 7 * size, "{format:?}");
    }
    Ok(())
}

#[test]
fn a_texture_is_written_again_only_after_it_changes() -> Result<()> {
    let mut gl = create_context_with_textures(3, &create_budget_options(0))?;
    let draw_all = |gl: &mut Context| {
        (1..=3).for_each(|name| assert_draws(gl, name, name));
        gl.texture_statistics().bytes_written
    };
    assert_eq!([draw_all(&mut gl), draw_all(&mut gl)], [3 * BYTES; 2]);
    gl.tex_parameter(Texture2D, TexParameter::WrapS(Wrap::Clamp))?;
    assert_eq!(draw_all(&mut gl), 3 * BYTES);
    sprites::define_texture(&mut gl, 2, SIDE)?;
    assert_eq!([draw_all(&mut gl), draw_all(&mut gl)], [4 * BYTES; 2]);
    Ok(())
}

#[test]
fn what_queued_draws_hold_is_counted() -> Result<()> {
    let mut gl = create_context_with_textures(1, &create_budget_options(3 * BYTES))?;
    sprites::draw_texture(&mut gl, [0, 0], SIDE)?;
    gl.delete_textures(&[1]);
    let statistics = gl.texture_statistics();
    assert_eq!((statistics.bytes_resident, statistics.bytes_queued), (0, BYTES));
    gl.set_texture_budget(BYTES - 1);
    assert_eq!(gl.texture_statistics().bytes_queued, 0);
    assert!(sprites::read_square(&mut gl, SIDE)? == generate_noise(SIDE, 1));
    Ok(())
}

#[test]
fn a_share_group_has_one_budget_and_never_evicts_what_any_member_has_bound() -> Result<()> {
    let mut first = create_context_with_textures(1, &create_budget_options(0))?;
    let share = Some(first.share_group());
    let mut second = sprites::create_context(&Options { share, ..Options::default() })?;
    (2..=3).try_for_each(|name| sprites::define_texture(&mut second, name, SIDE))?;
    assert_eq!(second.are_textures_resident(&[1, 2, 3])?, [true, false, true]);
    assert_draws(&mut first, 2, 2);
    drop(first);
    assert_draws(&mut second, 1, 1);
    assert_eq!(second.texture_statistics().bytes_resident, BYTES);
    Ok(())
}

#[test]
fn threads_of_a_share_group_evict_each_others_textures_safely() -> Result<()> {
    let share =
        Some(create_context_with_textures(12, &create_budget_options(4 * BYTES))?.share_group());
    let options = Options { share, ..Options::default() };
    std::thread::scope(|scope| {
        for stride in [1, 5, 7] {
            let mut gl = sprites::create_context(&options)?;
            let names = (0..300).map(move |step| step * stride % 12 + 1);
            scope.spawn(move || names.for_each(|name| assert_draws(&mut gl, name, name)));
        }
        Ok(())
    })
}

/// Mipmaps, borders, a row of texels and a display list, all blended so that each draw is visible.
fn render_varied_scene(bytes: u64) -> Result<Vec<u8>> {
    let mut gl = sprites::create_context(&create_budget_options(bytes))?;
    gl.enable(Capability::Blend);
    gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha)?;
    gl.new_list(1, ListMode::CompileAndExecute)?;
    for name in 1..=9 {
        let (side, target) = (10 * name, if name % 4 == 0 { Texture1D } else { Texture2D });
        let (texels, border) = (generate_noise(side, name), u32::from(name % 3 == 0));
        let height = if target == Texture1D { 1 } else { side };
        gl.bind_texture(target, name)?;
        let image = Image::new(side, height, PixelFormat::Rgba, &texels);
        gl.tex_image(target, 0, InternalFormat::Rgba, border, image)?;
        gl.tex_parameter(target, TexParameter::WrapS(Wrap::Clamp))?;
        match border {
            0 => gl.generate_mipmap(target)?,
            _ => gl.tex_parameter(target, TexParameter::MinFilter(MinFilter::Linear))?,
        }
    }
    gl.end_list()?;
    gl.enable(Capability::Texture1D);
    for step in 0..40 {
        let name = step * 7 % 9 + 1;
        let target = if name % 4 == 0 { Texture1D } else { Texture2D };
        match target {
            Texture1D => gl.disable(Capability::Texture2D),
            _ => gl.enable(Capability::Texture2D),
        }
        gl.bind_texture(target, name)?;
        gl.tex_parameter(target, TexParameter::BorderColor([step as f32 / 40.0; 4]))?;
        sprites::draw_texture(&mut gl, [step, step * 13 % 40], WINDOW_SIZE - step)?;
        if step == 20 {
            gl.call_list(1)?;
        }
    }
    assert_eq!(gl.texture_statistics().misses > 0, bytes < u64::MAX);
    gl.picture()
}

#[test]
fn every_kind_of_texture_survives_eviction() -> Result<()> {
    let expected = render_varied_scene(u64::MAX)?;
    assert!(expected.iter().filter(|&&byte| byte != 0).count() > expected.len() / 2);
    assert!(render_varied_scene(0)? == expected && render_varied_scene(50_000)? == expected);
    Ok(())
}
