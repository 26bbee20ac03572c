//! Names, attachments, completeness and buffer selection.

use gl_runtime::ErrorKind::*;
use gl_runtime::limits::{MAX_SAMPLES, MAX_SIZE};

use crate::helpers::*;

#[test]
fn drawing_reaches_only_the_bound_framebuffer() {
    let mut gl = Context::new(2, 2).unwrap();
    draw_quad(&mut gl, RED, 0.0);
    let framebuffer = create_framebuffer(&mut gl, [130, 70], 0, &[COLOR]);
    draw_quad(&mut gl, GREEN, 0.0);
    assert_eq!(read_colors(&mut gl, [130, 70]), [GREEN; 130 * 70]);
    assert_eq!(gl.pixels(), [RED; 4].as_flattened());
    gl.bind_framebuffer(Read, None).unwrap();
    assert_eq!(read_colors(&mut gl, [2, 2]), [RED; 4]);
    assert_eq!(gl.get(Query::DRAW_FRAMEBUFFER_BINDING).integer(), framebuffer.to_gl() as i32);
    assert_eq!(gl.get(Query::READ_FRAMEBUFFER_BINDING).integer(), 0);
}

#[test]
fn a_name_is_an_object_from_its_first_binding_to_its_deletion() {
    let mut gl = Context::new(1, 1).unwrap();
    let (framebuffer, renderbuffer) = (gl.gen_framebuffer(), gl.gen_renderbuffer());
    let exist = |gl: &Context| [gl.is_framebuffer(framebuffer), gl.is_renderbuffer(renderbuffer)];
    assert_eq!(exist(&gl), [false; 2]);
    gl.bind_framebuffer(Both, framebuffer).unwrap();
    assert_error(
        gl.framebuffer_renderbuffer(Both, Attachment::Color0, renderbuffer),
        InvalidOperation,
    );
    gl.bind_renderbuffer(renderbuffer).unwrap();
    assert_eq!(exist(&gl), [true; 2]);
    gl.delete_framebuffer(framebuffer);
    gl.delete_renderbuffer(renderbuffer);
    assert_eq!(exist(&gl), [false; 2]);
    assert_eq!(gl.get(Query::DRAW_FRAMEBUFFER_BINDING).integer(), 0);
    assert_eq!(gl.get(Query::RENDERBUFFER_BINDING).integer(), 0);
    assert_error(gl.bind_framebuffer(Both, framebuffer), InvalidOperation);
    assert_error(gl.bind_renderbuffer(renderbuffer), InvalidOperation);
}

#[test]
fn each_completeness_rule_has_its_status() {
    use FramebufferStatus::*;
    let mut gl = Context::new(1, 1).unwrap();
    assert_eq!(gl.check_framebuffer_status(Draw), Complete);
    create_framebuffer(&mut gl, [4, 4], 0, &[]);
    assert_eq!(gl.check_framebuffer_status(Draw), MissingAttachment);
    let mut attach = |attachment, format: InternalFormat, size, sample_count| {
        let renderbuffer = create_renderbuffer(&mut gl, format, size, sample_count);
        gl.framebuffer_renderbuffer(Both, attachment, renderbuffer).unwrap();
        gl.check_framebuffer_status(Draw)
    };
    assert_eq!(attach(Attachment::Depth, InternalFormat::Rgba8, [4, 4], 0), IncompleteAttachment);
    assert_eq!(
        attach(Attachment::Depth, InternalFormat::DepthComponent, [0, 4], 0),
        IncompleteAttachment
    );
    assert_eq!(attach(Attachment::Depth, InternalFormat::DepthComponent, [4, 4], 0), Complete);
    assert_eq!(attach(Attachment::Color0, InternalFormat::Rgba8, [4, 4], 2), IncompleteMultisample);
    assert_eq!(attach(Attachment::Color0, InternalFormat::Rgba8, [9, 2], 0), Complete);
    gl.read_buffer(ColorBuffer::Attachment3).unwrap();
    assert_eq!(gl.check_framebuffer_status(Draw), Complete);
    assert_error(gl.copy_pixels([0, 0], [1, 1], PixelBuffer::Color), InvalidOperation);
}

#[test]
fn an_incomplete_framebuffer_refuses_every_access() {
    let mut gl = Context::new(1, 1).unwrap();
    create_framebuffer(&mut gl, [1, 1], 0, &[]);
    let mut pixel = [RED];
    assert_error(
        gl.read_pixels([0, 0], ImageMut::new(1, 1, PixelFormat::Rgba, &mut pixel)),
        InvalidFramebufferOperation,
    );
    assert_error(
        gl.draw_pixels(Image::new(1, 1, PixelFormat::Rgba, &pixel)),
        InvalidFramebufferOperation,
    );
    assert_error(
        gl.blit_framebuffer([0, 0, 1, 1], [0, 0, 1, 1], Buffers::COLOR, MagFilter::Nearest),
        InvalidFramebufferOperation,
    );
    gl.clear(Buffers::COLOR);
    assert_eq!(gl.take_error().unwrap().kind(), InvalidFramebufferOperation);
    draw_quad(&mut gl, RED, 0.0);
    assert_eq!(gl.take_error().unwrap().kind(), InvalidFramebufferOperation);
    assert_eq!(gl.pixels(), CLEAR);
}

#[test]
fn drawing_is_clipped_to_the_smallest_attachment() {
    let mut gl = Context::new(1, 1).unwrap();
    create_framebuffer(&mut gl, [200, 1], 0, &[COLOR]);
    let depth = create_renderbuffer(&mut gl, InternalFormat::DepthComponent, [70, 100], 0);
    gl.framebuffer_renderbuffer(Both, Attachment::Depth, depth).unwrap();
    draw_quad(&mut gl, RED, 0.0);
    gl.framebuffer_renderbuffer(Both, Attachment::Depth, None).unwrap();
    assert_eq!(read_colors(&mut gl, [200, 1]), [[RED; 70].as_slice(), &[CLEAR; 130]].concat());
}

#[test]
fn each_framebuffer_has_its_own_draw_and_read_buffer() {
    let mut gl = Context::new(1, 1).unwrap();
    let framebuffer = create_framebuffer(
        &mut gl,
        [1, 1],
        0,
        &[COLOR, (Attachment::Color7, InternalFormat::Rgba8)],
    );
    assert_error(gl.draw_buffer(ColorBuffer::Front), InvalidOperation);
    clear_to(&mut gl, RED);
    gl.push_attrib(AttribMask::COLOR_BUFFER).unwrap();
    gl.draw_buffer(ColorBuffer::Attachment7).unwrap();
    gl.bind_framebuffer(Both, None).unwrap();
    assert_eq!(gl.get(Query::DRAW_BUFFER).integer(), ColorBuffer::Front as i32);
    assert_error(gl.draw_buffer(ColorBuffer::Attachment0), InvalidOperation);
    gl.bind_framebuffer(Both, framebuffer).unwrap();
    clear_to(&mut gl, GREEN);
    assert_eq!(read_colors(&mut gl, [1, 1]), [RED]);
    gl.read_buffer(ColorBuffer::Attachment7).unwrap();
    assert_eq!(read_colors(&mut gl, [1, 1]), [GREEN]);
    gl.pop_attrib().unwrap();
    assert_eq!(gl.get(Query::DRAW_BUFFER).integer(), ColorBuffer::Attachment0 as i32);
}

#[test]
fn a_deleted_renderbuffer_stays_attached_to_an_unbound_framebuffer() {
    let mut gl = Context::new(1, 1).unwrap();
    let renderbuffer = create_renderbuffer(&mut gl, InternalFormat::Rgba8, [1, 1], 0);
    let [unbound, _] = [(); 2].map(|()| {
        let framebuffer = create_framebuffer(&mut gl, [1, 1], 0, &[]);
        gl.framebuffer_renderbuffer(Both, Attachment::Color0, renderbuffer).unwrap();
        framebuffer
    });
    draw_quad(&mut gl, BLUE, 0.0);
    gl.delete_renderbuffer(renderbuffer);
    assert_eq!(gl.check_framebuffer_status(Draw), FramebufferStatus::MissingAttachment);
    gl.bind_framebuffer(Both, unbound).unwrap();
    assert_eq!(read_colors(&mut gl, [1, 1]), [BLUE]);
}

#[test]
fn a_share_group_shares_renderbuffers() {
    let mut first = Context::new(1, 1).unwrap();
    let options = Options { share: Some(first.share_group()), ..Options::default() };
    let mut second = Context::with_options(1, 1, &options).unwrap();
    let renderbuffer = create_renderbuffer(&mut first, InternalFormat::Rgba8, [1, 1], 0);
    for gl in [&mut first, &mut second] {
        create_framebuffer(gl, [1, 1], 0, &[]);
        gl.framebuffer_renderbuffer(Both, Attachment::Color0, renderbuffer).unwrap();
    }
    draw_quad(&mut first, GREEN, 0.0);
    first.finish();
    assert_eq!(read_colors(&mut second, [1, 1]), [GREEN]);
}

#[test]
fn storage_reports_its_precision_and_refuses_what_exceeds_a_limit() {
    let mut gl = Context::new(1, 1).unwrap();
    assert_error(gl.renderbuffer_storage(InternalFormat::Rgba8, 1, 1), InvalidOperation);
    create_framebuffer(
        &mut gl,
        [3, 5],
        1,
        &[
            (Attachment::Color0, InternalFormat::Rgb8),
            (Attachment::DepthStencil, InternalFormat::Depth32FStencil8),
        ],
    );
    assert_error(gl.renderbuffer_storage(InternalFormat::Rgba8, MAX_SIZE + 1, 1), InvalidValue);
    assert_error(gl.renderbuffer_storage(InternalFormat::Components3, 1, 1), InvalidEnum);
    assert_error(
        gl.renderbuffer_storage_multisample(MAX_SAMPLES + 1, InternalFormat::Rgba8, 1, 1),
        InvalidValue,
    );
    let (format, image) = gl.get_renderbuffer_parameters().unwrap();
    assert_eq!(
        (format, image.size, image.sample_count),
        (InternalFormat::Depth32FStencil8.into(), [3, 5], 4)
    );
    let queries = [
        Query::RED_BITS,
        Query::ALPHA_BITS,
        Query::DEPTH_BITS,
        Query::STENCIL_BITS,
        Query::SAMPLES,
        Query::SAMPLE_BUFFERS,
        Query::ACCUM_RED_BITS,
    ];
    assert_eq!(queries.map(|query| gl.get(query).integer()), [8, 0, 32, 8, 4, 1, 0]);
    gl.framebuffer_renderbuffer(Both, Attachment::Stencil, None).unwrap();
    assert_error(gl.get_framebuffer_attachment(Draw, Attachment::DepthStencil), InvalidOperation);
    assert_eq!(gl.get_framebuffer_attachment(Draw, Attachment::Depth).unwrap().unwrap().1, image);
}
