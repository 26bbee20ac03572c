//! glTF and GLB files.

use gl_runtime::Mode;

use super::*;

/// A textured square as a triangle strip, and unused nodes and a skin that the tests attach.
pub const DOCUMENT: &str = r#"{
    "asset": {"version": "2.0"},
    "scenes": [{"nodes": [0]}],
    "nodes": [
        {"mesh": 0},
        {"scale": [2, 1, 1], "translation": [1e7, 0, 0], "children": [0]},
        {"mesh": 0, "skin": 0, "scale": [1, 9, 1]}
    ],
    "skins": [{"joints": [0]}],
    "meshes": [{"primitives": [{
        "attributes": {"POSITION": 0, "TEXCOORD_0": 1, "JOINTS_0": 2, "WEIGHTS_0": 3},
        "indices": 4, "mode": 5, "material": 0
    }]}],
    "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
    "textures": [{"source": 0}],
    "images": [{"uri": "my%20skin.png"}],
    "accessors": [
        {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]},
        {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"},
        {"bufferView": 0, "byteOffset": 80, "componentType": 5121, "count": 4, "type": "VEC4"},
        {"bufferView": 0, "byteOffset": 96, "componentType": 5121, "count": 4, "type": "VEC4", "normalized": true},
        {"bufferView": 0, "byteOffset": 112, "componentType": 5121, "count": 4, "type": "SCALAR"}
    ],
    "bufferViews": [{"buffer": 0, "byteLength": 116}],
    "buffers": [{"uri": "a.bin", "byteLength": 116}]
}"#;

fn encode_buffer() -> Vec<u8> {
    let positions = [0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0];
    let floats = positions.into_iter().chain([0, 1, 1, 1, 0, 0, 1, 0_u8]).map(f32::from);
    let integers = [vec![0; 16], [255, 0, 0, 0].repeat(4), vec![0, 1, 2, 3]].concat();
    floats.flat_map(f32::to_le_bytes).chain(integers).collect()
}

/// Returns a directory with the files that `DOCUMENT` refers to.
pub fn create_directory() -> TestDirectory {
    let directory = TestDirectory::new();
    directory.write_file("a.bin", encode_buffer());
    directory.write_texture("my skin.png");
    directory
}

#[track_caller]
fn edit_document(from: &str, to: &str) -> String {
    assert!(DOCUMENT.contains(from));
    DOCUMENT.replace(from, to)
}

#[test]
fn a_texture_is_upright() {
    let directory = create_directory();
    let path = directory.write_file("a.gltf", DOCUMENT);
    assert_texture_is_upright(&directory.render_image(&[&path]).unwrap());
}

#[test]
fn a_glb_file_equals_its_separate_files() {
    let directory = create_directory();
    let png = fs::read(directory.get_path("my skin.png")).unwrap();
    let view =
        format!(r#"116}}, {{"buffer": 0, "byteOffset": 116, "byteLength": {}}}],"#, png.len());
    let json =
        edit_document(r#""uri": "my%20skin.png""#, r#""bufferView": 1, "mimeType": "image/png""#)
            .replace(r#""uri": "a.bin", "#, "")
            .replace("116}],", &view);
    let header = ::gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let bin = Some([encode_buffer(), png].concat().into());
    let glb = ::gltf::Glb { header, json: json.as_bytes().into(), bin }.to_vec().unwrap();
    assert_eq!(
        TestDirectory::new().load_model("a.glb", glb),
        directory.load_model("a.gltf", DOCUMENT)
    );
}

#[test]
fn node_transforms_and_skins_apply_in_double_precision() {
    for (nodes, submesh_count) in [("[1]", 1), ("[1, 2]", 2)] {
        let document = edit_document(r#""nodes": [0]"#, &format!(r#""nodes": {nodes}"#));
        let submeshes = create_directory().load_model("a.gltf", document).submeshes;
        assert_eq!(submeshes.len(), submesh_count);
        for submesh in submeshes {
            assert_eq!(submesh.vertices[5].position, [1.0, 0.5, 0.0]);
        }
    }
}

#[test]
fn every_topology_becomes_independent_primitives() {
    use Mode::{Lines, Points, Triangles};
    let expected: [(_, &[u8]); 7] = [
        (Points, &[0, 1, 2, 3]),
        (Lines, &[0, 1, 2, 3]),
        (Lines, &[0, 1, 1, 2, 2, 3, 3, 0]),
        (Lines, &[0, 1, 1, 2, 2, 3]),
        (Triangles, &[0, 1, 2]),
        (Triangles, &[0, 1, 2, 2, 1, 3]),
        (Triangles, &[0, 1, 2, 0, 2, 3]),
    ];
    for (number, (mode, indices)) in expected.into_iter().enumerate() {
        let document = edit_document(r#""mode": 5"#, &format!(r#""mode": {number}"#));
        let submesh = &create_directory().load_model("a.gltf", document).submeshes[0];
        let actual =
            submesh.vertices.iter().map(|vertex| (vertex.uv[0] + 2.0 * vertex.uv[1]) as u8);
        assert_eq!((submesh.mode, &Vec::from_iter(actual)[..]), (mode, indices));
    }
}

#[test]
fn a_linear_base_color_becomes_srgb() {
    let document = edit_document(
        r#""baseColorTexture": {"index": 0}"#,
        r#""baseColorFactor": [0.216, 0, 1, 0.5]"#,
    );
    let color = create_directory().load_model("a.gltf", document).submeshes[0].vertices[0].color;
    assert_eq!(color.map(|component| (component * 255.0).round()), [128.0, 0.0, 255.0, 128.0]);
}

#[test]
fn a_missing_image_or_material_extension_is_a_warning() {
    let document = edit_document("my%20skin", "missing");
    let document = document.replacen('{', r#"{"extensionsRequired": ["KHR_materials_sheen"],"#, 1);
    assert_warnings(&create_directory().load_model("a.gltf", document), &["sheen", "missing.png"]);
}

#[test]
fn an_unusable_file_is_rejected_with_its_cause() {
    for (from, to, cause) in [
        ("a.bin", "missing.bin", "missing.bin"),
        (
            r#""asset""#,
            r#""extensionsRequired": ["KHR_draco_mesh_compression"], "asset""#,
            "without compression",
        ),
        (r#"{"mesh": 0},"#, r#"{"mesh": 0, "children": [1]},"#, "node 0 occurs twice"),
        (r#"4, "type": "VEC3""#, r#"3, "type": "VEC3""#, "index 3 is out of bounds"),
        (r#"4, "type": "VEC3""#, r#"10, "type": "VEC3""#, "accessor 0 has 10 elements"),
        ("VEC2", "VEC3", "accessor 1 is Vec3"),
        (r#""POSITION": 0"#, r#""POSITION": 9"#, "accessor 9 does not exist"),
    ] {
        create_directory().assert_rejects("a.gltf", edit_document(from, to), cause);
    }
}

#[test]
fn an_empty_scene_and_missing_bounds_are_accepted() {
    let document = edit_document(r#"{"nodes": [0]}"#, r#"{"nodes": [0]}, {"name": "empty"}"#);
    let document = document.replace(r#", "min": [0, 0, 0], "max": [1, 1, 0]"#, "");
    let directory = create_directory();
    assert_eq!(directory.load_model("a.gltf", document), directory.load_model("a.gltf", DOCUMENT));
}
