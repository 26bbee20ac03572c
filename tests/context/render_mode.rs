//! Selection and feedback.

use crate::*;

fn run_selection(
    gl: &mut Context,
    size: usize,
    draw: impl FnOnce(&mut Context) -> Result<()>,
) -> Report {
    gl.select_buffer(size).unwrap();
    gl.render_mode(RenderMode::Select).unwrap();
    draw(gl).unwrap();
    gl.render_mode(RenderMode::Render).unwrap()
}

fn draw_two_hits(gl: &mut Context) -> Result<()> {
    gl.push_name(1)?;
    gl.begin(Mode::Lines).vertex([0.0, 0.0, -5.0]).vertex([0.0, 0.0, 5.0]);
    gl.load_name(2)?;
    gl.rect(2.0, 2.0, 3.0, 3.0);
    gl.push_name(3)?;
    gl.raster_pos([0.0, 0.0, 1.0]);
    Ok(())
}

#[test]
fn a_hit_has_the_names_and_the_clipped_depths() {
    let records = vec![1, 0, u32::MAX, 1, 2, u32::MAX, u32::MAX, 2, 3];
    let mut gl = create_context();
    let cut_short = Report::Select { hits: 2, records: records[..8].to_vec(), overflowed: true };
    assert_eq!(run_selection(&mut gl, 8, draw_two_hits), cut_short);
    assert_eq!(
        run_selection(&mut gl, 9, draw_two_hits),
        Report::Select { hits: 2, records, overflowed: false }
    );
}

#[test]
fn selection_sees_a_polygon_whatever_its_mode_and_draws_nothing() {
    let mut gl = create_context();
    gl.polygon_mode(Face::FrontAndBack, PolygonMode::Point);
    gl.clear_color([1.0; 4]);
    let report = run_selection(&mut gl, usize::MAX, |gl| {
        gl.clear(Buffers::COLOR);
        gl.rect(-9.0, -9.0, 9.0, 9.0);
        Ok(())
    });
    assert!(matches!(report, Report::Select { hits: 1, .. }), "{report:?}");
    assert!(gl.pixels().iter().all(|&byte| byte == 0));
}

#[test]
fn the_name_stack_is_checked_only_in_selection() {
    let mut gl = create_context();
    gl.pop_name().unwrap();
    let message = "`mode` is Select; call `select_buffer` first";
    assert_fails(gl.render_mode(RenderMode::Select), ErrorKind::InvalidOperation, message);
    run_selection(&mut gl, 0, |gl| {
        assert_fails(gl.pop_name(), ErrorKind::StackUnderflow, "the name stack is empty");
        assert_eq!(gl.load_name(1).unwrap_err().kind(), ErrorKind::InvalidOperation);
        assert_fails(gl.select_buffer(1), ErrorKind::InvalidOperation, "selection is in progress");
        (0..64).try_for_each(|name| gl.push_name(name))?;
        assert_fails(
            gl.push_name(1),
            ErrorKind::StackOverflow,
            "the name stack is full; the limit is 64",
        );
        Ok(())
    });
    assert_eq!(gl.get(Query::NAME_STACK_DEPTH).integer(), 0);
}

#[test]
fn feedback_keeps_markers_and_primitives_in_order() {
    let mut gl = create_context();
    gl.feedback_buffer(100, FeedbackType::Xy).unwrap();
    gl.render_mode(RenderMode::Feedback).unwrap();
    gl.begin(Mode::LineStrip).vertex([0.0, 0.0]).vertex([1.0, 0.0]).vertex([1.0, 1.0]);
    gl.pass_through(42.0);
    gl.begin(Mode::Triangles).vertex([0.0, 0.0]).vertex([1.0, 0.0]).vertex([1.0, 1.0]);
    let values =
        [0x707, 8, 8, 16, 8, 0x702, 16, 8, 16, 16, 0x700, 42, 0x703, 3, 8, 8, 16, 8, 16, 16];
    let values = values.map(|value: u16| value.into()).to_vec();
    assert_eq!(
        gl.render_mode(RenderMode::Render),
        Ok(Report::Feedback { values, overflowed: false })
    );
}
