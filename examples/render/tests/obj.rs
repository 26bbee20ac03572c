//! OBJ geometry as exporters write it.

use gl_runtime::Mode;
use glam::Vec3;

use super::*;

#[track_caller]
fn assert_square(text: &str, warnings: &[&str]) {
    let directory = TestDirectory::new();
    let expected = directory.load_model("a.obj", format!("{SQUARE}{FACE}")).submeshes;
    assert_model(&directory.load_model("a.obj", text), &expected, warnings);
}

#[test]
fn georeferenced_coordinates_keep_their_shape() {
    let [left, right, bottom, top] = [512000.125, 512000.25, 5403000.125, 5403000.25];
    let positions = [(left, bottom), (right, bottom), (right, top), (left, top)];
    let positions = positions.map(|(x, y)| format!("v {x} {y} 0\n")).concat();
    assert_square(&format!("{positions}{}{FACE}", &SQUARE[SQUARE.find("vt").unwrap()..]), &[]);
}

#[test]
fn a_bad_normal_is_computed() {
    for normal in ["-nan(ind) -nan(ind) -nan(ind)", "1.#QNAN 0 0", "0 0 0", "inf 0 0", "1"] {
        assert_square(&format!("{SQUARE}vn {normal}\nf 1/1/1 2/2/1 3/3/1 4/4/1"), &[]);
    }
}

#[test]
fn an_index_of_an_absent_attribute_is_ignored() {
    assert_square(&format!("{SQUARE}f 1/1/0 2/2/0 3/3/0 4/4/0"), &[]);
    assert_square(&format!("{SQUARE}vn 0 0 1\nf 1/1/0 2/2/1 3/3/1 4/4/9"), &[]);
    let load = |face| {
        TestDirectory::new().load_model("a.obj", format!("v 0 0 0\nv 1 0 0\nv 0 1 0\n{face}"))
    };
    assert_eq!(load("f 1/1/1 2/2/2 3/3/3"), load("f 1 2 3"));
    assert_eq!(load("f 1// 2// 3//"), load("f 1 2 3"));
}

#[test]
fn comments_unknown_statements_and_statement_order_do_not_matter() {
    assert_square(&format!("{FACE}s off\nvp 1 2\n\x1A\n{SQUARE}"), &[]);
    assert_square(&format!("# C:\\\n{SQUARE}{FACE}").replace("0\n", "0# note\n"), &[]);
}

#[test]
fn a_decimal_comma_is_read_and_reported() {
    assert_square(
        &format!("{}{FACE}", SQUARE.replace('1', "1,0")),
        &["first at line 2: `v 1,0 0 0`"],
    );
}

#[test]
fn a_bad_position_loses_only_its_own_primitives() {
    let warnings = ["line 9: `v 0 nan 0`", "skipped the primitives"];
    assert_square(&format!("{SQUARE}v 0 nan 0\n{FACE}"), &warnings[..1]);
    assert_square(&format!("{SQUARE}v 0 nan 0\n{FACE}f 1 2 5\nf 1 2 3 5\nl 1 5"), &warnings);
}

#[test]
fn only_some_vertices_may_have_colors() {
    assert_square(&format!("{SQUARE}v 5 5 5 1 0 0\n{FACE}"), &[]);
    for red in ["1", "255"] {
        let model =
            TestDirectory::new().load_model("a.obj", format!("v 0 0 0 {red} 0 0\nv 1 0 0 1"));
        let colors = model.submeshes[0].vertices.iter().map(|vertex| vertex.color);
        assert!(colors.eq([[1.0, 0.0, 0.0, 1.0], crate::model::DEFAULT_COLOR.into()]));
    }
}

#[test]
fn missing_normals_are_smooth_except_at_creases() {
    let get_ridge_normal = |z: f32| {
        let text = format!("v 0 0 0\nv 0 1 0\nv 1 0 {z}\nv -1 0 {z}\nf 1 3 2\nf 1 2 4");
        Vec3::from(TestDirectory::new().load_model("a.obj", text).submeshes[0].vertices[0].normal)
    };
    assert!(get_ridge_normal(-0.1).abs_diff_eq(Vec3::Z, 1e-6));
    assert!(get_ridge_normal(-1.0).abs_diff_eq(Vec3::new(1.0, 0.0, 1.0).normalize(), 1e-6));
}

#[test]
fn points_lines_faces_and_objects_can_share_a_file() {
    let text = format!("{SQUARE}o a\np 1 2\nl 1 2 \\\n 3\no b\n{FACE}o a\nf 1 2");
    let submeshes = TestDirectory::new().load_model("a.obj", text).submeshes;
    let summary = submeshes
        .iter()
        .map(|submesh| (submesh.mode, submesh.vertices.len(), submesh.object_index));
    let expected =
        [(Mode::Points, 2, 0), (Mode::Lines, 4, 0), (Mode::Triangles, 6, 1), (Mode::Lines, 2, 0)];
    assert_eq!(Vec::from_iter(summary), expected);
}

#[test]
fn an_unusable_file_is_rejected_with_its_cause() {
    for (text, cause) in [
        ("# a comment", "nothing to draw"),
        ("# a comment\n\nv 0 one 0", "3 finite numbers, first at line 3: `v 0 one 0`"),
        ("v 0 0 0\nf 1 2 3", "line 2: position index 2 is out of bounds"),
        ("v 0 0 0\nf 0 1 -2", "line 2: `f 0 1 -2`: `0` has no valid position index"),
    ] {
        TestDirectory::new().assert_rejects("a.obj", text, cause);
    }
}
