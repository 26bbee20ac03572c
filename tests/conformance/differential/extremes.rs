//! The same programs with extreme numbers in them, on gl-runtime alone. What they draw is undefined,
//! but no call may crash, hang or panic, and the context must remain usable.

use super::grammar::Grammar;
use super::script::{HEIGHT, WIDTH, get_command};
use super::worker::ScriptWorker;
use fastrand::Rng;
use gl_layout::osmesa::Library;

const REALS: [&str; 11] =
    ["NaN", "inf", "-inf", "1e300", "3e38", "-3e38", "3e9", "-3e9", "70000", "1e-42", "0"];
const INTEGERS: [&str; 6] = ["-2147483648", "-1", "2147483647", "1073741824", "65536", "0"];
/// Their integers give the size of client memory, so a large one would be undefined behavior.
const SIZED_COMMANDS: &[&str] = &[
    "Bitmap",
    "Compressed",
    "DrawRange",
    "Queries",
    "buffers",
    "Buffer",
    "CallLists",
    "DrawArrays",
    "DrawElements",
    "DrawPixels",
    "Interleaved",
    "Map",
    "PixelStore",
    "Pointer",
    "ReadPixels",
    "Textures",
];
/// Any other integer reads outside client memory, or draws billions of vertices.
const UNCHANGED_COMMANDS: &[&str] =
    &["BindBuffer", "ClientActiveTexture", "MultiDraw", "ArrayElement", "EvalMesh"];
const RECOVERY: &str = "End;EndList;RenderMode RENDER;BindFramebuffer FRAMEBUFFER 0;\
    DrawBuffer FRONT;Disable SCISSOR_TEST;ColorMask 1 1 1 1;ClearColor 1 0 1 0;Clear COLOR_BUFFER_BIT;ColorBuffer";

fn inject_extreme_values(line: &str, rng: &mut Rng) -> String {
    let matches_any = |parts: &[&str]| parts.iter().any(|part| get_command(line).contains(part));
    let words = line.split(' ').map(|word| match word.parse::<f64>() {
        Ok(_) if rng.u8(..12) > 0 || matches_any(UNCHANGED_COMMANDS) => word,
        Ok(_) if word.contains('.') => rng.choice(REALS).unwrap(),
        Ok(_) if matches_any(SIZED_COMMANDS) => INTEGERS[rng.usize(..2)],
        Ok(_) => rng.choice(INTEGERS).unwrap(),
        Err(_) => word,
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn extreme_numbers_leave_the_context_usable() {
    let (grammar, mut worker) = (Grammar::load(), ScriptWorker::spawn(Library::GlRuntime));
    let cleared = [255.0, 0.0, 255.0, 0.0].repeat(WIDTH * HEIGHT);
    let mut failures = Vec::new();
    for (program, seeds) in super::select_programs(&grammar) {
        for seed in seeds {
            let mut rng = Rng::with_seed(seed);
            let lines = grammar.generate_script(&program, seed).into_iter();
            let mut script: Vec<_> =
                lines.map(|line| inject_extreme_values(&line, &mut rng)).collect();
            script.extend(RECOVERY.split(';').map(String::from));
            if worker
                .run_script(&script)
                .is_none_or(|observations| observations[script.len() - 1].values != cleared)
            {
                failures.push(super::save_script(&format!("{program}-{seed}"), &script));
            }
        }
    }
    assert!(failures.is_empty(), "these scripts fail: {failures:#?}");
}
