//! Runs seeded random programs of valid and invalid calls on gl-runtime and on Mesa, and compares
//! everything that they observe. A difference is reported as the shortest script that shows it.
//!
//! `GL_PROGRAMS=lighting:0..500,fog:7..8` selects programs and seeds; an empty name selects every
//! program, and a name without seeds its usual ones.

mod arguments;
mod extremes;
mod grammar;
mod memory;
mod mesa_deviations;
mod mutation;
mod runner;
mod script;
mod tolerance;
mod worker;

use gl_layout::osmesa::Library;
use grammar::Grammar;
use runner::{ComparisonResult, DifferentialRunner};
use std::ops::Range;
use std::path::PathBuf;

/// Softpipe is first because it is faster: it compiles no shaders.
const MESA_DRIVERS: [Library; 2] = [Library::Softpipe, Library::Llvmpipe];
/// Shrinking is slow, and one bug tends to show in many seeds.
const MAX_REPORTS_PER_PROGRAM: usize = 2;

#[test]
#[ignore = "needs Mesa's OSMesa (libosmesa6)"]
fn random_programs_agree_with_mesa() {
    if let Some(library) = Library::from_environment() {
        return worker::serve_scripts(library);
    }
    let (grammar, mut runner) = (Grammar::load(), DifferentialRunner::new(&MESA_DRIVERS));
    let mut failed_programs = Vec::new();
    for (program, seeds) in select_programs(&grammar) {
        let (mut call_count, mut failed_seeds) = (0, Vec::new());
        for seed in seeds.clone() {
            let script = grammar.generate_script(&program, seed);
            call_count += script.len();
            let result = runner.compare_script(&script);
            if let ComparisonResult::Match = result {
                continue;
            }
            failed_seeds.push(seed);
            if failed_seeds.len() <= MAX_REPORTS_PER_PROGRAM {
                let name = format!("{program}-{seed}");
                println!("--- {name}\n{}", runner.describe_failure(&name, script, result));
            }
        }
        println!(
            "{program}:{seeds:?} made {call_count} calls; seeds that differ: {failed_seeds:?}"
        );
        failed_programs.extend((!failed_seeds.is_empty()).then_some(program));
    }
    assert!(failed_programs.is_empty(), "these programs differ from Mesa: {failed_programs:?}");
}

fn save_script(name: &str, script: &[String]) -> PathBuf {
    let path = crate::create_output_directory("differential").join(format!("{name}.txt"));
    std::fs::write(&path, script.join("\n")).unwrap();
    path
}

fn select_programs(grammar: &Grammar) -> Vec<(String, Range<u64>)> {
    let parse_selector = |selector: &str| {
        let (pattern, seeds) = selector.split_once(':').unwrap_or((selector, ""));
        let seeds = seeds.split_once("..").map(|(start, end)| {
            start.parse().expect("the first seed")..end.parse().expect("the end seed")
        });
        let programs = grammar.programs.iter().filter(|(name, _)| ["", name].contains(&pattern));
        let selected =
            programs.map(|(name, &count)| (name.clone(), seeds.clone().unwrap_or(0..count)));
        let selected: Vec<_> = selected.collect();
        assert!(!selected.is_empty(), "no program is named {pattern}");
        selected
    };
    std::env::var("GL_PROGRAMS").unwrap_or_default().split(',').flat_map(parse_selector).collect()
}
