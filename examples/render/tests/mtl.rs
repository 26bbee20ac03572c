//! Materials and the paths of their files, as exporters write them.

use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1252};

use super::*;

const GREEN: [f32; 4] = [0.0, 1.0, 0.0, 1.0];

fn format_obj(library: &str, material: &str) -> String {
    format!("mtllib {library}\nusemtl {material}\n{SQUARE}{FACE}")
}

/// Loads a square whose material has `statements`.
fn load_material(directory: &TestDirectory, statements: impl AsRef<[u8]>) -> Model {
    directory.write_file("a.mtl", [b"newmtl paint\n", statements.as_ref()].concat());
    directory.load_model("a.obj", format_obj("a.mtl", "paint"))
}

#[track_caller]
fn assert_color(model: &Model, color: [f32; 4], warnings: &[&str]) {
    assert_eq!(model.submeshes[0].vertices[0].color, color);
    assert_warnings(model, warnings);
}

#[test]
fn names_are_compared_as_bytes() {
    for (encoding, [first, second]) in [
        (GBK, ["红色", "蓝色"]),
        (SHIFT_JIS, ["表", "裏"]),
        (GBK, ["Material #1", "Material #2"]),
        (GBK, ["a", "A"]),
    ] {
        let directory = TestDirectory::new();
        let library = format!("newmtl {first}\nKd 1 0 0\nnewmtl {second}\nKd 0 1 0\n");
        directory.write_file("a.mtl", encoding.encode(&library).0);
        let text = format!("{}usemtl {second}\n{FACE}", format_obj("a.mtl", first));
        let model = directory.load_model("a.obj", encoding.encode(&text).0);
        assert_color(&model, [1.0, 0.0, 0.0, 1.0], &[]);
        assert_eq!(model.submeshes[0].vertices[6].color, GREEN);
    }
}

#[test]
fn a_library_is_found_however_its_name_is_written() {
    for (name, reference, warnings) in [
        ("two words.mtl", "two words.mtl", &[][..]),
        ("two words.mtl", "\"two words.mtl\"", &[]),
        ("b.mtl", "b.mtl # note", &[]),
        ("b.mtl", "empty.mtl B.MTL", &[]),
        ("b.mtl", "C:\\export\\b.mtl", &[]),
        ("a.mtl", "original.mtl", &["using"]),
        ("地面.mtl", "地面.mtl", &["not UTF-8"]),
    ] {
        let directory = TestDirectory::new();
        directory.write_file("empty.mtl", "");
        directory.write_file(name, "newmtl paint\nKd 0 1 0");
        let model =
            directory.load_model("a.obj", GBK.encode(&format_obj(reference, "Paint # note")).0);
        assert_color(&model, GREEN, warnings);
    }
}

#[test]
fn a_texture_is_found_however_its_path_is_written() {
    for (name, statement, warnings) in [
        ("skin.png", "map_kd skin.png", &[][..]),
        ("skin.png", "map_Kd Skin.PNG # note", &[]),
        ("skin.png", "map_Kd skin.png -bm 1", &[]),
        ("maps/skin.png", "map_Kd Maps\\skin.png", &[]),
        ("maps/skin.png", "map_Kd /home/artist/maps/skin.png", &[]),
        ("my  skin.png", "map_Kd -clamp on -s 1 1 1 C:\\art\\my  skin.png", &[]),
        ("grün.png", "map_Kd grün.png", &["not UTF-8"]),
    ] {
        let directory = TestDirectory::new();
        directory.write_texture(name);
        assert_color(
            &load_material(&directory, WINDOWS_1252.encode(statement).0),
            [1.0; 4],
            warnings,
        );
        assert_texture_is_upright(
            &directory.render_image(&[&directory.get_path("a.obj")]).unwrap(),
        );
    }
}

#[test]
fn a_map_scales_and_offsets_the_texture_coordinates() {
    let model = load_material(&TestDirectory::new(), "map_Kd -s 2 3 -o -0.5 1 0 a.png");
    let uvs: Vec<_> = model.submeshes[0].vertices.iter().map(|vertex| vertex.uv).collect();
    assert!(uvs.contains(&[-0.5, 1.0]) && uvs.contains(&[1.5, 4.0]), "{uvs:?}");
}

#[test]
fn opacity_comes_from_d_or_else_from_tr() {
    for (statements, alpha, warnings) in [
        ("d 0.25", 0.25, &[][..]),
        ("Tr 0.25", 0.75, &[]),
        ("d 1.0\nTr 0.0", 1.0, &[]),
        ("Tr 1\nd 1", 1.0, &[]),
        ("d -halo 0.5", 0.5, &[]),
        ("Tr 1.000000", 1.0, &["`Tr 1`"]),
        ("d 0", 0.0, &["invisible"]),
    ] {
        let model = load_material(&TestDirectory::new(), format!("Kd 0 1 0\n{statements}"));
        assert_color(&model, [0.0, 1.0, 0.0, alpha], warnings);
    }
}

#[test]
fn a_bad_statement_loses_nothing_else() {
    let model = load_material(&TestDirectory::new(), "Pr x\nKs spectral a.rfl\nNs\nKD 0 1 0");
    assert_color(&model, GREEN, &["line 3: `ks spectral a.rfl`"]);
}

#[test]
fn missing_files_and_materials_are_named() {
    let directory = TestDirectory::new();
    directory.write_file("a.mtl", "newmtl a\nmap_Kd missing.png\nnewmtl b\nmap_Kd corrupt.png\n");
    directory.write_file("corrupt.png", "not an image");
    let text = format!("{}usemtl b\n{FACE}", format_obj("a.mtl missing.mtl", "a"));
    assert_warnings(
        &directory.load_model("a.obj", text),
        &["missing.mtl", "missing.png", "corrupt.png"],
    );
    let model = directory.load_model("a.obj", format_obj("a.mtl", "red brick"));
    assert_warnings(&model, &["no MTL file defines `red brick`"]);
}
