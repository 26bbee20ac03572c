//! The rules of `glPrioritizeTextures` and `glAreTexturesResident`.

use gl_layout::sprites::{self, create_budget_options};
use gl_runtime::TextureTarget::{Texture1D, Texture2D};
use gl_runtime::*;

use crate::{BYTES, SIDE, create_context_with_textures};

fn get_priority(gl: &mut Context, name: u32) -> Result<f32> {
    gl.bind_texture(Texture2D, name)?;
    Ok(gl.get_bound_texture(Texture2D).priority)
}

/// Of textures 1 and 2, in a budget for two, which stay resident when a third is defined.
fn force_eviction(gl: &mut Context) -> Result<Vec<bool>> {
    sprites::define_texture(gl, 3, SIDE)?;
    gl.are_textures_resident(&[1, 2])
}

#[test]
fn swapping_two_priorities_swaps_which_texture_stays() -> Result<()> {
    for (priorities, expected) in [([0.9, 0.1], [true, false]), ([0.1, 0.9], [false, true])] {
        let mut gl = create_context_with_textures(2, &create_budget_options(2 * BYTES))?;
        gl.prioritize_textures(&[1, 2], &priorities)?;
        assert_eq!(force_eviction(&mut gl)?, expected);
    }
    Ok(())
}

#[test]
fn priorities_start_at_one_and_are_clamped() -> Result<()> {
    let mut gl = create_context_with_textures(1, &Options::default())?;
    assert_eq!(get_priority(&mut gl, 1)?, 1.0);
    for (given, expected) in [(0.25, 0.25), (-3.0, 0.0), (f32::INFINITY, 1.0), (f32::NAN, 0.0)] {
        gl.prioritize_textures(&[1], &[given])?;
        assert_eq!(get_priority(&mut gl, 1)?, expected);
        gl.tex_parameter(Texture2D, TexParameter::Priority(0.5))?;
        gl.tex_parameter(Texture2D, TexParameter::Priority(given))?;
        assert_eq!(get_priority(&mut gl, 1)?, expected);
    }
    Ok(())
}

#[test]
fn names_of_no_texture_are_ignored_when_prioritizing_and_rejected_when_querying() -> Result<()> {
    let mut gl = create_context_with_textures(1, &Options::default())?;
    let never_bound = gl.gen_texture();
    gl.prioritize_textures(&[0, never_bound, 99, 1], &[0.5; 4])?;
    for name in [0, never_bound, 99] {
        let error = gl.are_textures_resident(&[1, name]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidValue);
        assert_eq!(get_priority(&mut gl, name)?, 1.0);
    }
    assert_eq!(get_priority(&mut gl, 1)?, 0.5);
    Ok(())
}

#[test]
fn slices_of_unequal_length_change_nothing() -> Result<()> {
    let mut gl = create_context_with_textures(2, &Options::default())?;
    let error = gl.prioritize_textures(&[1, 2], &[0.5]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidValue);
    assert_eq!(get_priority(&mut gl, 1)?, 1.0);
    Ok(())
}

#[test]
fn a_default_texture_has_a_priority_too() -> Result<()> {
    for (default_priority, first_stays) in [(0.1, true), (0.9, false)] {
        let mut gl = create_context_with_textures(1, &create_budget_options(2 * BYTES))?;
        gl.prioritize_textures(&[1], &[0.5])?;
        sprites::define_texture(&mut gl, 0, SIDE)?;
        gl.tex_parameter(Texture2D, TexParameter::Priority(default_priority))?;
        sprites::define_texture(&mut gl, 2, SIDE)?;
        assert_eq!(gl.are_textures_resident(&[1])?, [first_stays]);
    }
    Ok(())
}

#[test]
fn the_textures_of_both_targets_stay_while_bound_whatever_their_priority() -> Result<()> {
    let mut gl = create_context_with_textures(2, &create_budget_options(0))?;
    gl.bind_texture(Texture1D, 3)?;
    gl.tex_image(Texture1D, 0, InternalFormat::Rgb, 0, Image::empty(SIDE, 1))?;
    gl.prioritize_textures(&[2, 3], &[0.0, 0.0])?;
    gl.set_texture_budget(0);
    assert_eq!(gl.are_textures_resident(&[1, 2, 3])?, [false, true, true]);
    assert!(gl.get_bound_texture(Texture1D).resident && gl.get_bound_texture(Texture2D).resident);
    Ok(())
}

#[test]
fn a_display_list_holds_a_copy_of_both_slices() -> Result<()> {
    let mut gl = create_context_with_textures(2, &create_budget_options(2 * BYTES))?;
    gl.new_list(1, ListMode::Compile)?;
    let (names, priorities) = (vec![2], vec![0.25]);
    gl.prioritize_textures(&names, &priorities)?;
    drop((names, priorities));
    assert_eq!(gl.are_textures_resident(&[1, 2])?, [true, true], "a query runs at once");
    gl.end_list()?;
    assert_eq!(get_priority(&mut gl, 2)?, 1.0);
    gl.call_list(1)?;
    assert_eq!(force_eviction(&mut gl)?, [true, false]);
    Ok(())
}

#[test]
fn popping_the_texture_attributes_restores_the_order_of_eviction() -> Result<()> {
    let mut gl = create_context_with_textures(2, &create_budget_options(2 * BYTES))?;
    gl.prioritize_textures(&[1, 2], &[0.5, 0.25])?;
    gl.push_attrib(AttribMask::TEXTURE)?;
    gl.prioritize_textures(&[1, 2], &[0.4, 1.0])?;
    gl.bind_texture(Texture2D, 1)?;
    gl.pop_attrib()?;
    assert_eq!(force_eviction(&mut gl)?, [true, false]);
    assert_eq!(get_priority(&mut gl, 1)?, 0.4, "it was not bound at the push");
    Ok(())
}
