//! Vertex arrays in Rust.

use crate::*;
use gl_runtime::vertex::{C4ubV2f, V2f};

const ORIGIN: [[f32; 2]; 1] = [[0.0; 2]];

#[test]
fn integer_colors_span_their_type_and_coordinates_do_not() {
    fn check_type<T: Component>(min: T, max: T, min_means: f32) {
        let mut gl = create_context();
        let colors = [[min, max, min, max]];
        let mut arrays = gl.vertex_array(&ORIGIN).unwrap().color_array(&colors).unwrap();
        arrays.begin(Mode::Points).array_element(0).unwrap();
        assert_eq!(collect_floats(gl.get(Query::CURRENT_COLOR)), [min_means, 1.0, min_means, 1.0]);
    }
    check_type(i8::MIN, i8::MAX, -1.0);
    check_type(i16::MIN, i16::MAX, -1.0);
    check_type(i32::MIN, i32::MAX, -1.0);
    check_type(0, u8::MAX, 0.0);
    check_type(0, u16::MAX, 0.0);
    check_type(0, u32::MAX, 0.0);
    check_type(-1.0f64, 1.0, -1.0);

    let drawn = capture_points(&mut create_context(), |gl| {
        let arrays = gl.vertex_array(&[[1i16, -1, 0, 2]]).unwrap().tex_coord_array(&[[300i32]]);
        arrays.unwrap().draw_arrays(Mode::Points, ..).unwrap();
    });
    assert_eq!(drawn, [[[12.0, 4.0, 0.5, 2.0], [1.0; 4], [300.0, 0.0, 0.0, 1.0]]]);
}

#[test]
fn a_stride_is_any_number_of_bytes() {
    let vertices = [(RED, -0.5), (GREEN, 0.0), (BLUE, 0.5)]
        .map(|(color, x)| C4ubV2f { color, position: [x, x] });
    let expected = capture_points(&mut create_context(), |gl| {
        gl.interleaved_arrays(&vertices).draw_arrays(Mode::Points, ..).unwrap();
    });
    assert_eq!(expected.len(), 3);
    for gap in [0, 1, 3, 1001] {
        let spread: Vec<_> = vertex_bytes(&vertices).chunks(12).collect();
        // It starts at an odd address, and ends with the last vertex.
        let bytes = [vec![0], spread.join(&vec![0xFF; gap][..])].concat();
        let drawn = capture_points(&mut create_context(), |gl| {
            let mut arrays = gl.interleaved_bytes(Format::C4UB_V2F, 12 + gap, &bytes[1..]);
            arrays.draw_arrays(Mode::Points, ..).unwrap();
        });
        assert_eq!(drawn, expected, "{gap}");
    }
}

#[test]
fn every_way_to_name_vertices_names_the_same_ones() {
    let vertices = [0.0, 0.25, 0.5, 0.75].map(|x| V2f { position: [x, 0.0] });
    let ways: [fn(&mut Arrays) -> Result<()>; 6] = [
        |arrays| arrays.draw_arrays(Mode::Points, 1..3),
        |arrays| arrays.draw_arrays(Mode::Points, 1..=2),
        |arrays| arrays.draw_elements(Mode::Points, &[1u8, 2]),
        |arrays| arrays.draw_elements(Mode::Points, &[1u16, 2]),
        |arrays| arrays.draw_elements(Mode::Points, &[1u32, 2]),
        |arrays| arrays.begin(Mode::Points).array_element(1)?.array_element(2).map(drop),
    ];
    for way in ways {
        let drawn = capture_points(&mut create_context(), |gl| {
            way(&mut gl.interleaved_arrays(&vertices)).unwrap()
        });
        assert_eq!(drawn.iter().map(|point| point[0][0]).collect::<Vec<_>>(), [10.0, 12.0]);
    }
}

#[test]
fn reading_past_any_array_is_rejected_and_draws_nothing() {
    let kind = ErrorKind::InvalidValue;
    let reported = capture_feedback(&mut create_context(), |gl| {
        let mut arrays =
            gl.vertex_array(&[[0.0f32; 2]; 3]).unwrap().color_array(&[RED; 2]).unwrap();
        let message = "element 2 is past the end of the Color array, which has 2";
        assert_fails(arrays.draw_arrays(Mode::Points, ..), kind, message);
        assert_fails(arrays.begin(Mode::Points).array_element(2).map(drop), kind, message);
        let message = "element 4294967295 is past the end of the Vertex array, which has 3";
        assert_fails(arrays.draw_elements(Mode::Points, &[0, u32::MAX]), kind, message);
        assert!(arrays.draw_arrays(Mode::Points, usize::MAX - 1..usize::MAX).is_err());
        assert!(arrays.draw_arrays(Mode::Points, ..=usize::MAX).is_err());
        assert!(arrays.draw_arrays(Mode::Points, 4..).is_err());
        assert!(
            gl.interleaved_bytes(Format::V2F, usize::MAX, &[0; 8])
                .draw_arrays(Mode::Points, 1..3)
                .is_err()
        );
    });
    assert_eq!(reported, []);
}

#[test]
fn empty_draws_do_nothing() {
    let reported = capture_feedback(&mut create_context(), |gl| {
        gl.interleaved_arrays::<C4ubV2f>(&[]).draw_arrays(Mode::Points, ..).unwrap();
        gl.interleaved_arrays::<C4ubV2f>(&[]).draw_elements::<u8>(Mode::Points, &[]).unwrap();
        let mut no_positions = gl.vertex_array(&ORIGIN).unwrap().without(ArrayKind::Vertex);
        no_positions.draw_arrays(Mode::Points, 0..9).unwrap();
    });
    assert_eq!(reported, []);
}

#[test]
fn a_type_or_size_that_an_array_cannot_have_is_rejected() {
    let mut gl = create_context();
    let message = "the Vertex array has type U8; it must be one of [I16, I32, F32, F64]";
    assert_fails(gl.vertex_array(&[[0u8; 3]]), ErrorKind::InvalidEnum, message);
    let message = "the Color array has 2 components; it must have 3..=4";
    assert_fails(gl.arrays().color_array(&ORIGIN), ErrorKind::InvalidValue, message);
}

#[test]
fn edge_flags_hide_edges() {
    let mut gl = create_context();
    gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
    let positions = [[0.0f32, 0.0], [0.5, 0.0], [0.0, 0.5]];
    let from_array = capture_feedback(&mut gl, |gl| {
        let arrays = gl.vertex_array(&positions).unwrap().edge_flag_array(&[false, true, false]);
        arrays.unwrap().draw_arrays(Mode::Triangles, ..).unwrap();
    });
    assert_eq!((from_array.len(), &from_array[1..3]), (25, &[12.0, 8.0][..]));
    let from_calls = capture_feedback(&mut gl, |gl| {
        let mut triangle = gl.begin(Mode::Triangles);
        for (i, position) in positions.into_iter().enumerate() {
            triangle.edge_flag(i == 1).vertex(position);
        }
    });
    assert_eq!(from_calls, from_array);
}

#[test]
fn a_long_primitive_is_the_same_from_calls_as_from_an_array() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut vertex = |i: usize| {
        let position = [
            (i % 200) as f32 / 110.0 - 0.95 + rng.f32() * 0.01,
            (i / 200) as f32 / 60.0 - 0.9 + rng.f32() * 0.05,
        ];
        C4ubV2f { color: [rng.u8(..), rng.u8(..), rng.u8(..), 255], position }
    };
    let vertices: Vec<_> = (0..20_003).map(&mut vertex).collect();
    for (mode, stippled) in
        (0..10).filter_map(Mode::from_gl).map(|mode| (mode, false)).chain([(Mode::LineStrip, true)])
    {
        let outcome = |by_calls: bool| {
            let mut gl = Context::new(64, 64).unwrap();
            gl.line_stipple(3, 0x1357);
            if stippled {
                gl.enable(Capability::LineStipple);
            }
            gl.enable(Capability::ColorLogicOp);
            gl.logic_op(LogicOp::Xor);
            let draw = |gl: &mut Context| {
                // So that the long one starts at an odd index in the batch.
                gl.begin(Mode::Points).color(RED).vertex([0.0; 2]);
                if !by_calls {
                    return gl.interleaved_arrays(&vertices).draw_arrays(mode, ..).unwrap();
                }
                let mut primitive = gl.begin(mode);
                vertices
                    .iter()
                    .for_each(|vertex| _ = primitive.color(vertex.color).vertex(vertex.position));
            };
            draw(&mut gl);
            (capture_feedback(&mut gl, draw), gl.pixels().to_vec())
        };
        let (calls, array) = (outcome(true), outcome(false));
        assert!(calls.0 == array.0, "the feedback of {mode:?}");
        assert!(calls.1 == array.1, "the image of {mode:?}");
    }
}
