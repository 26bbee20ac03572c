//! The same bytes on every SIMD level, thread count, texture budget and architecture.
//!
//! After a change that is meant to alter pixels, rewrite the stored checksums with
//! `UPDATE_CHECKSUMS=1 cargo test --test rendering determinism`.

use std::fs;

use gl_layout::images::save_comparison;
use gl_layout::workloads::sweep::{self, Scale};
use gl_layout::workloads::{Gl, Submit, Workload, scenes};
use gl_runtime::{Options, SimdLevel};

/// Several tiles in each direction, the last of which ends inside a block.
const SCALE: Scale = Scale { size: [203, 141], primitives: 1500, submit: Submit::Interleaved };
/// Large enough to keep every thread busy, in each stage.
const SCENES: [&str; 8] =
    ["parts", "corridor", "sprites", "widgets", "shadows", "mirror", "forest", "map"];

/// Returns the color, depth and stencil buffers.
fn render_workload(workload: &Workload, options: &Options) -> [Vec<u8>; 3] {
    let mut gl = Gl::with_rust_api(workload.size, options).unwrap();
    workload.set_up(&mut gl)(&mut gl, 5);
    gl.assert_no_error();
    gl.read_buffers()
}

fn create_options(simd: Option<SimdLevel>, thread_count: usize) -> Options {
    Options { simd, threads: Some(thread_count), ..Options::default() }
}

/// Saves the color buffers, or the depth words as colors, if they differ.
#[track_caller]
fn assert_renders(workload: &Workload, options: &Options, expected: &[Vec<u8>; 3]) {
    let actual = render_workload(workload, options);
    let Workload { name, size: [width, _], .. } = workload;
    let Options { simd, threads, texture_budget, .. } = options;
    let case = format!("{name} differs on {simd:?}, {threads:?} threads, budget {texture_budget}");
    for (expected, actual) in expected.iter().zip(&actual).take(2) {
        let [expected, actual] = [expected, actual].map(|bytes| bytes.as_chunks().0);
        assert!(expected == actual, "{case}: {}", save_comparison(name, *width, expected, actual));
    }
    assert!(expected[2] == actual[2], "{case}: the stencil buffer");
}

fn check_group(group: &str, workloads: Vec<Workload>) {
    let mut lines = Vec::new();
    for workload in &workloads {
        let expected = render_workload(workload, &create_options(None, 1));
        let levels = SimdLevel::available().into_iter();
        for options in levels.flat_map(|it| [1, 2, 7].map(|n| create_options(Some(it), n))).skip(1)
        {
            assert_renders(workload, &options, &expected);
        }
        assert_renders(
            workload,
            &Options { texture_budget: 0, ..create_options(None, 2) },
            &expected,
        );
        lines.push(format!("{:08x} {}\n", crc32fast::hash(&expected.concat()), workload.name));
    }

    let path = format!("{}/tests/rendering/checksums/{group}.txt", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_CHECKSUMS").is_some() {
        fs::write(&path, lines.concat()).unwrap();
    }
    let stored = fs::read_to_string(&path).unwrap();
    assert_eq!(stored.lines().count(), lines.len(), "{path} lists other cases");
    lines.retain(|line| !stored.lines().any(|it| it == line.trim_end()));
    assert!(lines.is_empty(), "not in {path}; see the top of {}:\n{}", file!(), lines.concat());
}

#[test]
fn fragment_stages() {
    check_group("fill", sweep::list_fill_cases(SCALE));
}

#[test]
fn geometry_stages() {
    check_group("geometry", sweep::list_geometry_cases(SCALE));
}

#[test]
fn opengl_1_5_fragment_features() {
    check_group("fragment-extensions", sweep::list_fragment_extension_cases(SCALE));
}

#[test]
fn opengl_1_5_geometry_features() {
    check_group("geometry-extensions", sweep::list_geometry_extension_cases(SCALE));
}

#[test]
fn pixel_rectangles() {
    let draws = |case: &Workload| !case.name.contains("tex-") && !case.name.starts_with("read-");
    check_group("pixels", sweep::list_pixel_cases(SCALE.size).into_iter().filter(draws).collect());
}

#[test]
fn whole_scenes() {
    let all = scenes::list_tuned().into_iter().chain(scenes::list_held_out());
    check_group("scenes", all.filter(|scene| SCENES.contains(&scene.name.as_str())).collect());
}

#[test]
fn every_way_to_submit_vertices_draws_the_same() {
    let options = create_options(None, 2);
    let [derived, others @ ..] =
        Submit::ALL.map(|submit| sweep::list_geometry_cases(Scale { submit, ..SCALE }));
    for (index, workload) in derived.iter().enumerate() {
        let expected = render_workload(workload, &options);
        for workloads in &others {
            assert_renders(&workloads[index], &options, &expected);
        }
    }
}
