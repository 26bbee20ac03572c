//! Textures as attachments.

use gl_runtime::TextureTarget::{Texture2D, Texture3D};

use crate::helpers::*;

fn create_texture(gl: &mut Context, target: TextureTarget, image: Image) -> u32 {
    let name = gl.gen_texture();
    gl.bind_texture(target, name).unwrap();
    gl.tex_image(target, 0, InternalFormat::Rgba8, 0, image).unwrap();
    gl.tex_parameter(target, TexParameter::MinFilter(MinFilter::Nearest)).unwrap();
    name
}

#[test]
fn draws_and_uploads_take_effect_in_order() {
    let mut gl = Context::new(2, 1).unwrap();
    let texture =
        create_texture(&mut gl, Texture2D, Image::new(3, 1, PixelFormat::Rgba, &[RED; 3]));
    let framebuffer = create_framebuffer(&mut gl, [1, 1], 0, &[]);
    gl.framebuffer_texture(Both, Attachment::Color0, texture, 0).unwrap();
    for (x, color) in [(0, GREEN), (1, BLUE)] {
        gl.bind_framebuffer(Both, framebuffer).unwrap();
        gl.disable(Capability::Texture2D);
        gl.viewport(0, 0, 1, 1);
        draw_quad(&mut gl, color, 0.0);
        gl.bind_framebuffer(Both, None).unwrap();
        gl.enable(Capability::Texture2D);
        gl.viewport(x, 0, 1, 1);
        gl.tex_coord([0.5 / 3.0, 0.5]);
        draw_quad(&mut gl, [255; 4], 0.0);
    }
    assert_eq!(gl.pixels(), [GREEN, BLUE].as_flattened());
    gl.bind_framebuffer(Both, framebuffer).unwrap();
    gl.tex_sub_image(Texture2D, 0, [2, 0], Image::new(1, 1, PixelFormat::Rgba, &[GREEN])).unwrap();
    assert_eq!(read_colors(&mut gl, [3, 1]), [BLUE, RED, GREEN]);
}

#[test]
fn a_layer_selects_one_slice() {
    let mut gl = Context::new(1, 1).unwrap();
    let texture = create_texture(
        &mut gl,
        Texture3D,
        Image::new(1, 1, PixelFormat::Rgba, &[RED; 3]).with_depth(3),
    );
    create_framebuffer(&mut gl, [1, 1], 0, &[]);
    gl.framebuffer_texture_layer(Both, Attachment::Color0, texture, 0, 1).unwrap();
    clear_to(&mut gl, BLUE);
    let mut texels = [CLEAR; 3];
    gl.get_tex_image(
        Texture3D,
        0,
        ImageMut::new(1, 1, PixelFormat::Rgba, &mut texels).with_depth(3),
    )
    .unwrap();
    assert_eq!(texels, [RED, BLUE, RED]);
    gl.framebuffer_texture_layer(Both, Attachment::Color0, texture, 0, 3).unwrap();
    assert_eq!(gl.check_framebuffer_status(Draw), FramebufferStatus::IncompleteAttachment);
}

#[test]
fn redefining_or_deleting_a_texture_changes_the_bound_framebuffer() {
    let mut gl = Context::new(1, 1).unwrap();
    let texture = create_texture(&mut gl, Texture2D, Image::empty(1, 1));
    create_framebuffer(&mut gl, [2, 1], 0, &[]);
    gl.framebuffer_texture(Both, Attachment::Color0, texture, 0).unwrap();
    draw_quad(&mut gl, RED, 0.0);
    gl.tex_image(Texture2D, 0, InternalFormat::Rgba8, 0, Image::empty(2, 1)).unwrap();
    draw_quad(&mut gl, GREEN, 0.0);
    assert_eq!(read_colors(&mut gl, [2, 1]), [GREEN; 2]);
    gl.delete_textures(&[texture]);
    assert_eq!(gl.check_framebuffer_status(Draw), FramebufferStatus::MissingAttachment);
}

#[test]
fn an_attached_texture_is_pinned_while_bound_and_survives_eviction_afterwards() {
    let mut gl = Context::new(1, 1).unwrap();
    let texture = create_texture(&mut gl, Texture2D, Image::empty(256, 256));
    gl.bind_texture(Texture2D, 0).unwrap();
    let framebuffer = create_framebuffer(&mut gl, [256, 256], 0, &[]);
    gl.framebuffer_texture(Both, Attachment::Color0, texture, 0).unwrap();
    draw_quad(&mut gl, GREEN, 0.0);
    gl.set_texture_budget(0);
    assert_eq!(gl.are_textures_resident(&[texture]).unwrap(), [true]);
    gl.bind_framebuffer(Both, None).unwrap();
    gl.set_texture_budget(0);
    assert_eq!(gl.are_textures_resident(&[texture]).unwrap(), [false]);
    gl.bind_framebuffer(Both, framebuffer).unwrap();
    assert!(read_colors(&mut gl, [256, 256]).iter().all(|&color| color == GREEN));
}
