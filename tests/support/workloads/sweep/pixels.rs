//! Features that move whole images, and the cost of a call.

use super::super::prelude::*;
use super::named;

/// Clears, uploads, copies, read-back, pixel rectangles and bitmaps, each the size of the screen.
pub fn list_pixel_cases(size: [u32; 2]) -> Vec<Workload> {
    let mut all = Vec::new();
    let [width, height] = size;
    let pixels = width as usize * height as usize;
    macro_rules! feature {
        ($name:literal, $copied_byte_count:expr, |$gl:ident| $setup:expr) => {{
            let name = format!("{} {width}x{height}", format_args!($name));
            let setup = move |$gl: &mut Gl| {
                draw_background($gl);
                $setup
            };
            all.push(Workload {
                copied_byte_count: $copied_byte_count,
                ..Workload::new(name, size, setup)
            });
        }};
    }
    let image = move |format, data_type| Image::pattern(size, 3).convert(format, data_type);
    let create_draw_frame = |image: Image| move |gl: &mut Gl, _| gl.draw_pixels(&image);

    for (name, mask) in [("color", COLOR_BUFFER_BIT), ("all", ALL_BUFFERS)] {
        feature!("clear/{name}", Some(4 * pixels), |gl| move |gl: &mut Gl, frame| {
            gl.clear_color(pick_color(frame));
            gl.clear(mask);
        });
    }
    let bytes =
        named![RGBA, BGRA, RGB, LUMINANCE].map(|(name, format)| (name, format, UNSIGNED_BYTE));
    let others = named![FLOAT, UNSIGNED_SHORT, UNSIGNED_SHORT_4_4_4_4];
    let others = others.map(|(name, data_type)| (format!("rgba-{name}"), RGBA, data_type));
    for (name, format, data_type) in bytes.into_iter().chain(others) {
        let copied_byte_count =
            ((format, data_type) == (RGBA, UNSIGNED_BYTE)).then_some(4 * pixels);
        let internal = if format == BGRA { RGBA } else { format };
        feature!("draw-pixels/{name}", copied_byte_count, |gl| create_draw_frame(image(
            format, data_type
        )));
        feature!("read-pixels/{name}", copied_byte_count, |gl| create_read_frame(
            gl, format, data_type
        ));
        let copied_byte_count = if format == LUMINANCE { Some(pixels) } else { copied_byte_count };
        feature!("tex-image/{name}", copied_byte_count, |gl| {
            let image = image(format, data_type);
            move |gl: &mut Gl, _| gl.tex_image(0, internal, &image)
        });
        feature!("tex-sub-image/{name}", copied_byte_count, |gl| {
            let image = image(format, data_type);
            gl.tex_image(0, internal, &image);
            move |gl: &mut Gl, _| gl.tex_sub_image(&image)
        });
    }
    feature!("read-pixels/depth", None, |gl| create_read_frame(gl, DEPTH_COMPONENT, FLOAT));
    feature!("read-pixels/stencil", None, |gl| create_read_frame(gl, STENCIL_INDEX, UNSIGNED_BYTE));
    feature!("draw-pixels/depth", None, |gl| {
        gl.enable(&[DEPTH_TEST]);
        gl.depth_func(ALWAYS);
        create_draw_frame(image(DEPTH_COMPONENT, FLOAT))
    });
    feature!("draw-pixels/blended", None, |gl| {
        gl.enable_alpha_blending();
        let image = image(RGBA, UNSIGNED_BYTE);
        move |gl: &mut Gl, _| {
            gl.clear(COLOR_BUFFER_BIT);
            gl.draw_pixels(&image);
        }
    });
    feature!("draw-pixels/zoomed", None, |gl| {
        gl.pixel_zoom([2.0; 2]);
        create_draw_frame(Image::pattern(size.map(|side| side / 2), 3))
    });
    feature!("draw-pixels/scaled-red", None, |gl| {
        let image = image(RGBA, UNSIGNED_BYTE);
        move |gl: &mut Gl, _| {
            gl.set_red_scale(0.5);
            gl.draw_pixels(&image);
            gl.set_red_scale(1.0);
        }
    });
    feature!("copy-pixels/half", Some(2 * pixels), |gl| {
        gl.raster_pos([(width / 2) as f32, 0.0]);
        move |gl: &mut Gl, _| gl.copy_pixels([width / 2, height])
    });
    feature!("copy-tex-sub-image/rgba", Some(4 * pixels), |gl| {
        gl.tex_image(0, RGBA, &Image::new_zeroed(size, RGBA, UNSIGNED_BYTE));
        move |gl: &mut Gl, _| gl.copy_tex_sub_image(size)
    });
    feature!("bitmap/whole-screen", None, |gl| {
        let bits: Vec<_> = (0..width.div_ceil(8) * height).map(|byte| (byte % 251) as u8).collect();
        move |gl: &mut Gl, _| gl.bitmap(size, 0.0, &bits)
    });
    feature!("bitmap/glyphs", None, |gl| {
        let font = gl.compile_font();
        let text: Vec<_> = (0..width / 8).map(|i| i % 128).collect();
        move |gl: &mut Gl, _| {
            for row in 0..height / 14 {
                gl.raster_pos([0.25, 14.0 * row as f32 + 0.25]);
                gl.call_lists(font, &text);
            }
        }
    });

    feature!("bitmap/labels", None, |gl| {
        let font = gl.compile_font();
        move |gl: &mut Gl, _| {
            for cell in 0..(width / 16) * (height / 16) {
                gl.raster_pos(
                    [cell % (width / 16), cell / (width / 16)].map(|n| 16.0 * n as f32 + 0.25),
                );
                gl.call_list(font + cell % 128);
            }
        }
    });

    // A 16-pixel square in each cell of the screen, with one call before each.
    type Call = fn(&mut Gl, u32);
    let calls: [(_, Call); 5] = [
        ("color", |gl, cell| gl.color(pick_color(cell))),
        ("matrix", |gl, cell| gl.load_translation([(cell % 2) as f32, 0.0, 0.0])),
        ("bind-texture", |gl, cell| gl.bind_texture(1 + cell % 2)),
        ("blend", |gl, cell| {
            gl.enable_blending(SRC_ALPHA, [ONE, ONE_MINUS_SRC_ALPHA][cell as usize % 2])
        }),
        ("push-attrib", |gl, cell| {
            gl.push_attrib(ALL_ATTRIB_BITS);
            gl.depth_mask(cell % 2 == 0);
            gl.pop_attrib();
        }),
    ];
    for (name, call) in calls {
        feature!("between-draws/{name}", None, |gl| {
            gl.create_texture(16, RGBA, NEAREST, NEAREST);
            gl.create_texture(16, RGBA, NEAREST, NEAREST);
            move |gl: &mut Gl, _| {
                gl.clear(COLOR_BUFFER_BIT);
                for cell in 0..(width / 16) * (height / 16) {
                    call(gl, cell);
                    let corner = [cell % (width / 16), cell / (width / 16)];
                    gl.draw_quad(corner.map(|n| 16.0 * n as f32), [16.0; 2]);
                }
            }
        });
    }

    feature!("accumulate/load-add-return", None, |gl| |gl: &mut Gl, _| {
        for (operation, value) in [(LOAD, 0.5), (ACCUM, 0.5), (RETURN, 1.0)] {
            gl.accum(operation, value);
        }
    });
    if let Some(last) = all.last_mut() {
        last.needs_accumulation = true;
    }
    all
}

const ALL_BUFFERS: u32 = COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT;

/// Draws into all of every buffer, so that no copy has only a clear color to move.
fn draw_background(gl: &mut Gl) {
    gl.set_pixel_projection();
    gl.clear_all();
    gl.enable(&[DEPTH_TEST, STENCIL_TEST]);
    gl.set_stencil_state(ALWAYS, 7, REPLACE);
    let [width, height] = gl.get_extent();
    let vertices = (1..).zip(SQUARE);
    let vertices = vertices
        .map(|(i, [u, v])| VertexData::new([u * width, v * height, u / 2.0], pick_color(i)));
    Mesh::<C4ubV3f>::new(TRIANGLE_FAN, vertices).draw(gl);
    gl.disable(&[DEPTH_TEST, STENCIL_TEST]);
    gl.color(WHITE);
    gl.raster_pos([0.0; 2]);
}

fn create_read_frame(gl: &mut Gl, format: u32, data_type: u32) -> impl FnMut(&mut Gl, u32) + use<> {
    let mut image = Image::new_zeroed(gl.size(), format, data_type);
    move |gl, _| gl.read_pixels(&mut image)
}
