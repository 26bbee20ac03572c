//! STL files as exporters write them.

use super::*;

const TRIANGLES: [[f32; 9]; 2] =
    [[1.0, 1.0, 0.0, 2.0, 1.0, 0.0, 2.0, 2.0, 0.0], [1.0, 1.0, 0.0, 2.0, 2.0, 0.0, 1.0, 2.0, 0.0]];

pub fn format_text_stl(name: &str) -> String {
    let facets = TRIANGLES.map(|triangle| {
        let vertices =
            triangle.as_chunks().0.iter().map(|[x, y, z]| format!("vertex {x} {y} {z}\n"));
        format!(
            "facet normal 0 0 1\nouter loop\n{}endloop\nendfacet\n",
            String::from_iter(vertices)
        )
    });
    format!("solid {name}\n{}endsolid {name}\n", facets.concat())
}

/// `suffix` is each record's attribute, and any bytes after it.
pub fn encode_binary_stl(header: &str, count: u32, suffix: &[u8]) -> Vec<u8> {
    let records = TRIANGLES
        .map(|triangle| [&[0; 12], triangle.map(f32::to_le_bytes).as_flattened(), suffix].concat());
    [format!("{header:80}").as_bytes(), &count.to_le_bytes(), &records.concat()].concat()
}

#[track_caller]
fn assert_square(contents: impl AsRef<[u8]>, warnings: &[&str]) {
    let directory = TestDirectory::new();
    let expected = directory.load_model("a.stl", format_text_stl("a")).submeshes;
    let positions = expected[0].vertices.iter().map(|vertex| vertex.position);
    assert!(positions.take(2).eq([[-1.0, -1.0, 0.0], [1.0, -1.0, 0.0]]));
    assert_model(&directory.load_model("a.stl", contents), &expected, warnings);
}

#[test]
fn a_solid_may_have_any_name() {
    for name in ["", "Gehäuse", "frame - 20mm_left-2", "facet vertex 1", "C:\\parts\\", "a\0\0"] {
        assert_square(format_text_stl(name), &[]);
    }
    assert_square(encoding_rs::GBK.encode(&format_text_stl("零件")).0, &[]);
}

#[test]
fn text_is_not_binary_because_its_length_fits_a_whole_number_of_records() {
    let mut bytes = format_text_stl("Gehäuse").into_bytes();
    bytes.resize(84 + 50 * 6, b'\n');
    assert_square(bytes, &[]);
}

#[test]
fn only_the_vertices_of_a_text_file_matter() {
    let text = format_text_stl("a");
    for (from, to) in [
        ("endsolid a", "end solid a"),
        ("endsolid a", ""),
        ("endloop\nendfacet", "end loop\nend facet"),
        ("normal 0 0 1", "normal NaN -nan(ind) 1.#QNAN"),
        ("solid a\nfacet", "solid a\ncolor 1 0 0\nfacet"),
        ("\n", " "),
    ] {
        assert_square(text.replace(from, to), &[]);
    }
    assert_square(text.replace(" 2", " 2,0"), &["comma"]);
}

#[test]
fn a_binary_header_and_attribute_may_hold_anything() {
    for header in ["plate", "solid plate", "solid vertex vertex vertex\n"] {
        assert_square(encode_binary_stl(header, 2, &[0, 0]), &[]);
    }
    assert_square(encode_binary_stl("plate", 2, &[0x1F, 0x7C]), &[]);
}

#[test]
fn a_binary_count_of_ten_is_not_a_line_feed() {
    let bytes = encode_binary_stl("solid plate", 10, &[0, 0]);
    let model =
        TestDirectory::new().load_model("a.stl", [&bytes[..], &bytes[84..].repeat(4)].concat());
    assert_eq!((model.submeshes[0].vertices.len(), model.warnings.len()), (30, 0));
}

#[test]
fn a_binary_length_that_contradicts_the_count_is_reported() {
    let warnings = ["read 2 triangles"];
    for count in [0, 1, 3, u32::MAX] {
        assert_square(encode_binary_stl("plate", count, &[0, 0]), &warnings);
    }
    for padding in [&b"\n"[..], &[0; 100]] {
        assert_square([&encode_binary_stl("plate", 2, &[0, 0]), padding].concat(), &warnings);
    }
    assert_square(encode_binary_stl("plate", 2, &[4, 0, 1, 2, 3, 4]), &warnings);
}

#[test]
fn a_truncated_file_is_rejected() {
    let (directory, text) = (TestDirectory::new(), format_text_stl("a"));
    directory.assert_rejects("a.stl", &encode_binary_stl("solid", 2, &[0, 0])[..150], "truncated");
    directory.assert_rejects(
        "a.stl",
        &text[..text.rfind("vertex").unwrap()],
        "2 of its 3 vertices",
    );
}

#[test]
fn each_solid_is_an_object() {
    let model = TestDirectory::new().load_model("a.stl", format_text_stl("a").repeat(2));
    assert!(model.submeshes.iter().map(|submesh| submesh.object_index).eq([0, 1]));
}
