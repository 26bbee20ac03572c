//! Layouts that `check_wgsl!` must accept; that they compile is the test. `ui/wgsl` has the rest.

use crate::scratch::ScratchCrate;
use gl_runtime::{VertexLayout, check_wgsl, vertex::V3f};

/// Its names are synonyms of the shader's, and the shader ignores `uv`.
#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    pos: [f32; 2],
    normals: [half::f16; 4],
    #[vertex(location = 7)]
    uv: [f32; 2],
}

#[derive(VertexLayout)]
#[repr(C)]
struct Skin(#[vertex(integer)] [u8; 4], #[vertex(normalized)] [u16; 4]);

/// It has a position too, under another name in the shader.
#[derive(VertexLayout)]
#[repr(C)]
#[vertex(instance, first_location = 2)]
struct Instance {
    model: glam::Mat2,
    position: [f32; 4],
}

check_wgsl!("../ui/wgsl/mesh.wgsl", "vs_main", Vertex);
check_wgsl!("../ui/wgsl/mesh.wgsl", "vs_skinned", Skin,);
check_wgsl!("../ui/wgsl/mesh.wgsl", "vs_instanced", Instance, Vertex);
check_wgsl!("../ui/wgsl/mesh.wgsl", "vs_instanced", V3f, Instance);
check_wgsl!("../ui/wgsl/mesh.wgsl", "vs_fullscreen");

#[test]
#[ignore = "compiles naga again"]
fn editing_the_shader_triggers_a_rebuild() {
    let dependency =
        "gl = { package = 'gl-runtime', RUNTIME, default-features = false, features = ['wgsl'] }";
    let user = ScratchCrate::new("shader", dependency);
    let write_shader = |ty: &str| {
        let wgsl = format!(
            "@vertex fn main(@location(0) position: {ty}) -> @builtin(position) vec4f {{ return vec4f(); }}"
        );
        std::fs::write(user.0.join("shader.wgsl"), wgsl).unwrap();
    };
    let source = r#"gl::check_wgsl!("shader.wgsl", "main", gl::vertex::V3f);"#;
    write_shader("vec3f");
    user.run_cargo(source, &["check"]).unwrap();
    write_shader("vec3u");
    let output = user.run_cargo_unchanged(&["check"]).unwrap_err();
    assert!(output.contains("`main` reads `position: vec3<u32>` at location 0"), "{output}");
}
