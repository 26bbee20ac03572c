//! What the derive costs at run time, read from optimized assembly, and what it makes cargo build.

use crate::scratch::{LAYOUTS_ONLY, ScratchCrate};
use std::collections::BTreeSet;

const VERTICES: &str = "
    #[derive(gl_runtime::Interleaved)] #[repr(C)]
    pub struct Plain { uv: [f32; 2], color: [u8; 4], position: [f32; 3] }
    #[derive(gl_runtime::Interleaved)] #[repr(C)]
    pub struct Skipping { #[interleaved(skip)] id: [u32; 3], normal: [f32; 3], position: [f32; 3] }
    #[derive(gl_runtime::VertexLayout)] #[repr(C)]
    pub struct Skinned { position: [f32; 3], normal: [f32; 3], joints: [u16; 4], color: [u8; 4], uv: [f32; 2] }";

/// The instructions of a crate whose one function is `probe`. One at a time, as the optimizer would
/// merge equal functions.
fn compile_probe(user: &ScratchCrate, probe: &str) -> Vec<String> {
    let source = format!("{VERTICES}\n#[unsafe(no_mangle)] pub unsafe fn probe{probe}");
    let arguments = ["rustc", "--", "-Copt-level=3", "-Ccodegen-units=1", "--emit=asm=probe.s"];
    user.run_cargo(&source, &arguments).unwrap();
    let assembly = std::fs::read_to_string(user.0.join("probe.s")).unwrap();
    let lines = assembly.lines().filter_map(|line| line.strip_prefix('\t'));
    let instructions: Vec<_> =
        lines.filter(|line| line.starts_with(char::is_alphabetic)).map(str::to_owned).collect();
    assert!(!instructions.is_empty(), "{assembly}");
    instructions
}

#[test]
fn the_derived_call_is_the_handwritten_one() {
    let user = ScratchCrate::new("call", LAYOUTS_ONLY);
    for (data, derived, handwritten) in [
        ("&[Plain]", "bind(data)", "0x2A29, 24, data.as_ptr().cast()"),
        ("&[Skipping]", "bind(data)", "0x2A25, 36, data.as_ptr().cast::<u8>().add(12).cast()"),
        ("usize", "bind_buffer::<Skipping>(data)", "0x2A25, 36, (data + 12) as _"),
    ] {
        let loaded = "gl_runtime::driver::InterleavedArrays";
        let raw = "unsafe extern \"system\" fn(u32, i32, *const core::ffi::c_void)";
        let derived = format!("(gl: {loaded}, data: {data}) {{ unsafe {{ gl.{derived} }} }}");
        let handwritten = format!("(gl: {raw}, data: {data}) {{ unsafe {{ gl({handwritten}) }} }}");
        assert_eq!(compile_probe(&user, &derived), compile_probe(&user, &handwritten));
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "compiles the renderer again"]
fn binding_to_the_software_renderer_only_stores() {
    let user = ScratchCrate::new("bind", "gl-runtime = { RUNTIME }");
    for (vertex, method, stride) in [
        ("Plain", "interleaved_arrays", "$24,"),
        ("Skipping", "interleaved_arrays", "$36,"),
        ("Skinned", "layout_arrays", "$44,"),
    ] {
        let probe = format!(
            "<'a>(gl: &'a mut gl_runtime::Context, data: &'a [{vertex}]) -> gl_runtime::Arrays<'a> {{
                gl.{method}(data)
            }}"
        );
        let instructions = compile_probe(&user, &probe);
        assert!(instructions.iter().any(|line| line.contains(stride)), "{instructions:#?}");
        for instruction in &instructions {
            // Moves, and the arithmetic of addresses and lengths: no comparison, branch or call.
            let allowed = ["mov", "lea", "add", "imul", "shl", "xor", "ret"];
            // A load has its address first. A constant or a local has a fixed one; a table doesn't.
            let source = instruction.split(", ").next().unwrap();
            let loads = source.contains('(') && !source.starts_with("lea");
            assert!(
                allowed.iter().any(|name| instruction.starts_with(name))
                    && (!loads || source.ends_with("(%rip)") || source.ends_with("(%rsp)")),
                "`{instruction}` for {vertex}, in\n{}",
                instructions.join("\n"),
            );
        }
    }
}

#[test]
fn without_default_features_nothing_of_the_renderer_is_compiled() {
    let user = ScratchCrate::new("lean", LAYOUTS_ONLY);
    let tree = ["tree", "--edges=normal,no-proc-macro", "--prefix=none", "--format={lib}"];
    assert_eq!(user.run_cargo("", &tree).unwrap(), "lean\ngl_runtime\nbytemuck\n");

    assert!(!user.run_cargo("", &["tree"]).unwrap().contains("naga"));

    let dep_info_path = user.0.join("read.d");
    let emit = format!("--emit=dep-info={}", dep_info_path.display());
    user.run_cargo("", &["rustc", "--package=gl-runtime", "--", &emit]).unwrap();
    let dep_info = std::fs::read_to_string(dep_info_path).unwrap();
    let files = dep_info.lines().filter_map(|line| line.strip_suffix(".rs:")?.rsplit_once("src"));
    let modules: BTreeSet<_> =
        files.filter_map(|(_, file)| file.split(['/', '\\']).nth(1)).collect();
    assert_eq!(Vec::from_iter(modules), ["driver", "gl", "gl_enum", "layout", "lib"]);
}
