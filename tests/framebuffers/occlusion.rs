//! Occlusion queries.

use gl_runtime::ErrorKind::InvalidOperation;

use crate::helpers::*;

fn count_samples(gl: &mut Context, draw: impl FnOnce(&mut Context)) -> u64 {
    let query = gl.gen_query();
    gl.begin_query(query).unwrap();
    draw(gl);
    gl.end_query().unwrap();
    gl.get_query_result(query).unwrap()
}

#[test]
fn a_query_counts_the_samples_that_pass_every_test() {
    let mut gl = Context::new(100, 70).unwrap();
    gl.clear(Buffers::DEPTH);
    gl.enable(Capability::DepthTest);
    gl.rect(-1.0, -1.0, 0.0, 1.0);
    gl.depth_mask(false);
    gl.color_mask([false; 4]);
    assert_eq!(count_samples(&mut gl, |gl| draw_quad(gl, RED, 0.5)), 3500);
    assert_eq!(count_samples(&mut gl, |gl| (0..2).for_each(|_| draw_quad(gl, RED, -0.5))), 14000);
    gl.enable(Capability::AlphaTest);
    gl.alpha_func(Compare::Greater, 0.5);
    assert_eq!(count_samples(&mut gl, |gl| draw_quad(gl, CLEAR, -0.5)), 0);
}

#[test]
fn draws_that_are_later_overwritten_count_but_clears_do_not() {
    let mut gl = Context::new(64, 64).unwrap();
    let count = count_samples(&mut gl, |gl| {
        draw_quad(gl, RED, 0.0);
        draw_quad(gl, GREEN, 0.0);
        gl.clear(Buffers::COLOR | Buffers::DEPTH);
        write_pixels(gl, Image::new(3, 1, PixelFormat::Rgba, &[RED; 3]));
    });
    assert_eq!(count, 2 * 64 * 64 + 3);
}

#[test]
fn a_query_spans_framebuffers_and_counts_each_sample() {
    let mut gl = Context::new(2, 2).unwrap();
    let count = count_samples(&mut gl, |gl| {
        draw_quad(gl, RED, 0.0);
        create_framebuffer(gl, [5, 5], 4, &[COLOR]);
        draw_quad(gl, RED, 0.0);
    });
    assert_eq!(count, 4 + 100);
}

#[test]
fn a_display_list_holds_a_query_and_each_begin_resets_it() {
    let mut gl = Context::new(4, 4).unwrap();
    let query = gl.gen_query();
    gl.new_list(1, ListMode::Compile).unwrap();
    gl.begin_query(query).unwrap();
    draw_quad(&mut gl, RED, 0.0);
    gl.end_query().unwrap();
    gl.end_list().unwrap();
    assert!(!gl.is_query(query));
    gl.call_lists(&[1, 1]).unwrap();
    assert_eq!(gl.get_query_result(query), Ok(16));
}

#[test]
fn queries_do_not_nest_and_an_active_one_has_no_result() {
    let mut gl = Context::new(1, 1).unwrap();
    let [first, second] = [gl.gen_query(), gl.gen_query()];
    assert_error(gl.end_query(), InvalidOperation);
    assert_error(gl.get_query_result(first), InvalidOperation);
    gl.begin_query(first).unwrap();
    assert_eq!(gl.get_current_query(), Some(first));
    assert_error(gl.begin_query(second), InvalidOperation);
    assert_error(gl.get_query_result(first), InvalidOperation);
    gl.delete_query(first);
    assert_eq!((gl.get_current_query(), gl.is_query(first)), (None, false));
}
