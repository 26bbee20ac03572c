//! Mutation tests of the comparison itself: gl-runtime receives altered calls.

use super::MESA_DRIVERS;
use super::grammar::Grammar;
use super::runner::{ComparisonResult, DifferentialRunner};
use super::script::get_command;
use gl_layout::osmesa::{ALIASES, Gl, Library};

/// A program, the text to change in its calls, and its replacement.
const MUTATIONS: &[(&str, &str, &str)] = &[
    ("arrays", "InterleavedArrays C3F_V3F", "InterleavedArrays N3F_V3F"),
    ("attribute_stacks", "PushAttrib ALL_ATTRIB_BITS", "PushAttrib ALL_ATTRIB_BITS+-64"),
    ("blending", "SRC_ALPHA_SATURATE", "SRC_ALPHA"),
    ("draw_pixels", "UNPACK_ALIGNMENT 8", "UNPACK_ALIGNMENT 4"),
    ("fog", "EXP2", "EXP"),
    ("fragment_tests", "DepthFunc LEQUAL", "DepthFunc LESS"),
    ("lighting", "LOCAL_VIEWER 1", "LOCAL_VIEWER 0"),
    ("lines", "LineWidth 3", "LineWidth 4"),
    ("listed_errors", "NewList 9 COMPILE", "NewList 9 COMPILE_AND_EXECUTE"),
    ("mipmaps", "LINEAR_MIPMAP_LINEAR", "LINEAR_MIPMAP_NEAREST"),
    ("points", "Ortho 0 70", "Ortho 0.25 70.25"),
    ("polygons", "Frustum -0.5 0.5", "Frustum -0.503 0.497"),
    ("sampling", "WRAP_T CLAMP_TO_EDGE", "WRAP_T CLAMP"),
    ("selection", "Enable CULL_FACE", "Disable CULL_FACE"),
    ("texture_objects", "PrioritizeTextures 3", "PrioritizeTextures 2"),
    ("stippled_lines", "LINE_STRIP", "LINE_LOOP"),
    ("blend_equations", "FUNC_REVERSE_SUBTRACT", "FUNC_SUBTRACT"),
    ("combiners", "ADD_SIGNED", "ADD"),
    ("cube_maps", "POSITIVE_Y", "NEGATIVE_Y"),
    ("framebuffer_rendering", "ZERO_TO_ONE", "NEGATIVE_ONE_TO_ONE"),
    ("shadow_comparison", "COMPARE_FUNC LESS", "COMPARE_FUNC GREATER"),
];

/// Returns whether the comparison fails once `mutate` has changed the lines of `script`.
fn detects_mutation(
    runner: &mut DifferentialRunner,
    script: &[String],
    mutate: impl Fn(&String) -> String,
) -> bool {
    let mutant: Vec<_> = script.iter().map(mutate).collect();
    mutant != script
        && matches!(runner.compare_mutant(script, &mutant), ComparisonResult::Mismatch(..))
}

#[test]
#[ignore = "needs Mesa's OSMesa (libosmesa6)"]
fn mutations_are_detected() {
    let (grammar, mut runner) = (Grammar::load(), DifferentialRunner::new(&MESA_DRIVERS));
    let missed = MUTATIONS.iter().filter(|&&(program, original, replacement)| {
        let mut scripts =
            (0..grammar.programs[program]).map(|seed| grammar.generate_script(program, seed));
        !scripts.any(|script| {
            detects_mutation(&mut runner, &script, |line| line.replace(original, replacement))
        })
    });
    let missed: Vec<_> = missed.collect();
    assert!(missed.is_empty(), "the comparison misses {missed:?}");
}

/// A command counts as reached only if a library that ignored it would be detected.
#[test]
fn the_programs_reach_every_command() {
    let (grammar, mut runner) = (Grammar::load(), DifferentialRunner::new(&[Library::GlRuntime]));
    let programs = grammar.programs.iter();
    let seeds = programs.flat_map(|(name, &seeds)| (0..seeds).map(move |seed| (name, seed)));
    let mut scripts: Vec<_> =
        seeds.map(|(name, seed)| grammar.generate_script(name, seed)).collect();
    scripts.sort_by_key(Vec::len);

    let commands = Gl::NAMES.iter().map(|name| &name["gl".len()..]);
    // `run_script` calls each alias in turn instead of its core command.
    let commands = commands.filter(|name| ALIASES.iter().all(|(alias, _)| alias != name));
    let unreached = commands.filter(|&name| {
        let ignore = |line: &String| if get_command(line) == name { "NoOp" } else { line }.into();
        let mut calling =
            scripts.iter().filter(|script| script.iter().any(|l| get_command(l) == name));
        !calling.any(|script| detects_mutation(&mut runner, script, ignore))
    });
    let unreached: Vec<_> = unreached.collect();
    assert!(unreached.is_empty(), "nothing depends on {unreached:?}");
}
