//! Display lists.

use crate::*;
use fastrand::Rng;
use gl_runtime::frontend::FrontendContext;
use gl_runtime::vertex::C4ubV2f;

fn compile_list(gl: &mut Context, name: u32, commands: impl FnOnce(&mut Context)) {
    gl.new_list(name, ListMode::Compile).unwrap();
    commands(gl);
    gl.end_list().unwrap();
}

#[test]
fn a_list_copies_its_vertices() {
    let mut gl = create_context();
    let mut vertices =
        [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]].map(|position| C4ubV2f { color: RED, position });
    let mut indices = [0u8, 1, 2];
    compile_list(&mut gl, 1, |gl| {
        gl.interleaved_arrays(&vertices).draw_elements(Mode::Triangles, &indices).unwrap()
    });
    vertices.fill(C4ubV2f::default());
    indices.fill(0);
    std::hint::black_box((&vertices, &indices));
    assert_eq!(get_pixel(&mut gl, 0, 0), TRANSPARENT);
    gl.call_list(1).unwrap();
    assert_eq!(get_pixel(&mut gl, 0, 0), RED);
}

#[test]
fn dense_sparse_and_wide_indices_are_all_copied() {
    let positions: Vec<_> = (0..80_000).map(|i| [i as f32 / 80_000.0, 0.0]).collect();
    let wide = (9..80_000).rev().collect();
    for indices in [vec![7u32, 5, 6, 5], vec![79_999, 3, 40_000], wide] {
        let draw = |gl: &mut Context| {
            gl.vertex_array(&positions).unwrap().draw_elements(Mode::Points, &indices).unwrap()
        };
        let mut gl = create_context();
        compile_list(&mut gl, 1, draw);
        let expected = capture_points(&mut gl, draw);
        assert_eq!(expected.len(), indices.len());
        assert!(capture_points(&mut gl, |gl| gl.call_list(1).unwrap()) == expected);
    }
}

#[test]
fn an_attribute_that_a_list_never_set_is_the_one_current_at_replay() {
    let mut gl = create_context();
    gl.color(RED);
    compile_list(&mut gl, 1, |gl| {
        _ = gl.begin(Mode::Points).vertex([0.0; 2]).color(BLUE).vertex([0.0; 2])
    });
    assert_eq!(collect_floats(gl.get(Query::CURRENT_COLOR)), [1.0, 0.0, 0.0, 1.0]);
    gl.color(GREEN);
    let drawn = capture_points(&mut gl, |gl| gl.call_list(1).unwrap());
    assert_eq!([drawn[0][1], drawn[1][1]], [[0.0, 1.0, 0.0, 1.0], [0.0, 0.0, 1.0, 1.0]]);
    assert_eq!(collect_floats(gl.get(Query::CURRENT_COLOR)), [0.0, 0.0, 1.0, 1.0]);
}

fn set_random_attribute(gl: &mut Context, rng: &mut Rng) {
    // Few values, so that attributes are often constant.
    let [a, b, c, d] = [(); 4].map(|()| rng.choice([0.0, 0.5, 1.0, 1.0]).unwrap());
    match rng.u8(..5) {
        0 => gl.color([a, b, c, d]),
        1 => gl.normal([a, b, c]),
        2 => gl.tex_coord([a, b]),
        3 => gl.tex_coord([a, b, c, d]),
        _ => gl.edge_flag(rng.bool()),
    }
}

/// Whole primitives, with every kind of command that can come between or within them.
fn run_random_program(gl: &mut Context, seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    for _ in 0..rng.u8(1..12) {
        match rng.u8(..10) {
            0 => gl.translate(0.01, 0.0, 0.0),
            1 => gl.rect(0.0, 0.0, 0.25, 0.5),
            2 => gl.call_list(2).unwrap(),
            3 | 4 => set_random_attribute(gl, rng),
            _ => {
                gl.begin_unguarded(Mode::from_gl(rng.u32(..10)).unwrap());
                for _ in 0..rng.u8(..14) {
                    match rng.u8(..30) {
                        0 => gl.call_list(2).unwrap(),
                        1 => gl
                            .material(Face::Front, MaterialParameter::Specular([rng.f32(); 4]))
                            .unwrap(),
                        2..10 => set_random_attribute(gl, rng),
                        10 => gl.vertex([rng.f32(), rng.f32(), 0.5, 2.0]),
                        _ => gl.vertex([rng.f32(), rng.f32()]),
                    }
                }
                gl.end();
            }
        }
    }
}

#[test]
fn a_list_does_what_its_commands_would() {
    let mut reported = 0;
    for seed in 0..2000 {
        let outcome = |mode: Option<ListMode>| {
            let mut gl = create_context();
            compile_list(&mut gl, 2, |gl| gl.color([0.25; 4]));
            if mode == Some(ListMode::Compile) {
                compile_list(&mut gl, 1, |gl| run_random_program(gl, seed));
            }
            let rng = &mut Rng::with_seed(!seed);
            (0..4).for_each(|_| set_random_attribute(&mut gl, rng));
            if rng.bool() {
                for capability in
                    [Capability::Lighting, Capability::Light0, Capability::ColorMaterial]
                {
                    gl.enable(capability);
                }
            }
            gl.polygon_mode(Face::Back, PolygonMode::Line);
            let values = capture_feedback(&mut gl, |gl| match mode {
                None => run_random_program(gl, seed),
                Some(ListMode::Compile) => gl.call_list(1).unwrap(),
                Some(mode) => {
                    gl.new_list(1, mode).unwrap();
                    run_random_program(gl, seed);
                    gl.end_list().unwrap();
                }
            });
            let current = [
                Query::CURRENT_COLOR,
                Query::CURRENT_NORMAL,
                Query::CURRENT_TEXTURE_COORDS,
                Query::EDGE_FLAG,
            ];
            (values, current.map(|query| gl.get(query)), gl.take_error())
        };
        let expected = outcome(None);
        assert_eq!(outcome(Some(ListMode::Compile)), expected, "seed {seed}");
        assert_eq!(outcome(Some(ListMode::CompileAndExecute)), expected, "seed {seed}");
        reported += expected.0.len();
    }
    assert!(reported > 100_000, "{reported}");
}

#[test]
fn a_primitive_can_be_split_among_lists() {
    let mut gl = create_context();
    compile_list(&mut gl, 1, |gl| {
        gl.begin_unguarded(Mode::Triangles);
        gl.color(RED);
        gl.vertex([-1.0, -1.0]);
    });
    compile_list(&mut gl, 2, |gl| gl.vertex([3.0, -1.0]));
    compile_list(&mut gl, 3, |gl| {
        gl.vertex([-1.0, 3.0]);
        gl.end();
    });
    gl.list_base(u32::MAX);
    gl.call_lists(&[2, 3, 4]).unwrap();
    assert_eq!(get_pixel(&mut gl, SIZE - 1, SIZE - 1), RED);
}

#[test]
fn errors_wait_for_the_call_and_do_not_stop_it() {
    let mut gl = create_context();
    compile_list(&mut gl, 1, |gl| {
        gl.frustum(0, 1, 0, 1, 0, 1).unwrap();
        gl.pop_matrix().unwrap();
        gl.line_width(3.0).unwrap();
    });
    assert_fails(gl.call_list(1), ErrorKind::InvalidValue, "`near` is 0; it must be above 0");
    assert_eq!(gl.get(Query::LINE_WIDTH).float(), 3.0);
}

#[test]
fn a_list_is_replaced_only_when_the_new_one_ends() {
    let (mut gl, kind) = (create_context(), ErrorKind::InvalidOperation);
    compile_list(&mut gl, 1, |gl| gl.index(5.0));
    gl.new_list(1, ListMode::CompileAndExecute).unwrap();
    gl.call_list(1).unwrap();
    assert_eq!(gl.get(Query::CURRENT_INDEX).float(), 5.0);
    assert_fails(gl.new_list(2, ListMode::Compile), kind, "list 1 has not been ended");
    gl.end_list().unwrap();
    assert_fails(gl.end_list(), kind, "there is no list to end");
}

#[test]
fn only_the_call_past_the_nesting_limit_is_skipped() {
    let mut gl = create_context();
    compile_list(&mut gl, 1, |gl| {
        gl.translate(1.0, 0.0, 0.0);
        gl.call_list(1).unwrap();
        gl.translate(0.0, 1.0, 0.0);
    });
    gl.call_list(1).unwrap();
    assert_eq!(
        collect_floats(gl.get(Query::MODELVIEW_MATRIX))[12..14],
        [limits::MAX_LIST_NESTING as f32; 2]
    );
}

#[test]
fn a_primitive_continues_after_a_skipped_call() {
    let mut gl = create_context();
    compile_list(&mut gl, 1, |gl| gl.call_list(1).unwrap());
    compile_list(&mut gl, 2, |gl| {
        _ = gl.begin(Mode::Points).vertex([0.0; 2]).call_list(1).unwrap()
    });
    assert_eq!(capture_points(&mut gl, |gl| gl.call_list(2).unwrap()).len(), 1);
    let within =
        |gl: &mut Context| _ = gl.begin(Mode::Points).call_list(1).unwrap().vertex([0.0; 2]);
    assert_eq!(capture_points(&mut gl, within).len(), 1);
    assert_eq!(gl.take_error(), None);
}

#[test]
fn lists_that_double_their_calls_stop_at_the_limit() {
    let mut gl = create_context();
    compile_list(&mut gl, 1, |_| {});
    for name in 2..=limits::MAX_LIST_NESTING as u32 {
        compile_list(&mut gl, name, |gl| gl.call_lists(&[name - 1; 2]).unwrap());
    }
    let message = "the lists make too many calls; the limit is 67108864";
    compile_list(&mut gl, 65, |gl| _ = gl.begin(Mode::Points).call_list(64).unwrap());
    assert_fails(gl.call_lists(&[65, 64]), ErrorKind::OutOfMemory, message);
    // The primitive that list 65 began has been ended.
    gl.push_matrix().unwrap();
    gl.call_list(10).unwrap();
}

#[test]
fn names_agree_with_a_plain_set() {
    let (mut gl, mut rng, mut used) =
        (create_context(), Rng::with_seed(1), std::collections::BTreeSet::new());
    // With the high names taken, new ones must come from the gaps.
    assert_eq!(gl.gen_lists(u32::MAX), 1);
    gl.delete_lists(0, 100);
    for _ in 0..3000 {
        let (name, count) = (rng.u32(1..90), rng.u32(..10));
        match rng.u8(..3) {
            0 => {
                let fits = |first: &u32| {
                    count > 0
                        && (*first..first + count).all(|name| name < 100 && !used.contains(&name))
                };
                let first = (1..100).find(fits);
                assert_eq!(gl.gen_lists(count), first.unwrap_or(0));
                used.extend(first.into_iter().flat_map(|first| first..first + count));
            }
            1 => {
                compile_list(&mut gl, name, |_| {});
                used.insert(name);
            }
            _ => {
                gl.delete_lists(name, count);
                used.retain(|used| !(name..name + count).contains(used));
            }
        }
        assert!((0..100).all(|name| gl.is_list(name) == used.contains(&name)));
    }
    gl.delete_lists(u32::MAX, u32::MAX);
    assert!(gl.is_list(u32::MAX - 1) && !gl.is_list(u32::MAX));
}
