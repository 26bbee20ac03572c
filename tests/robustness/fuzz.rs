//! Seeded programs of random calls. `FUZZ_SEEDS=0..100000` runs other seeds; with
//! a single seed, it prints the calls.

use std::fs::{read_dir, read_to_string};
use std::panic::catch_unwind;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use crate::interpreter::{RECORD_SIZE, check_program};

const CALL_COUNT: usize = 48;
/// Thousands of times what a program takes.
const TIMEOUT: Duration = Duration::from_secs(120);

fn generate_program(seed: u64) -> Vec<u8> {
    let mut bytes = vec![0; CALL_COUNT * RECORD_SIZE];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

/// Removes each call that the failure doesn't need.
fn shrink_program(mut program: Vec<u8>) -> Vec<u8> {
    for start in (0..program.len()).step_by(RECORD_SIZE).rev() {
        let shorter = [&program[..start], &program[start + RECORD_SIZE..]].concat();
        if catch_unwind(|| check_program(&shorter, false)).is_err() {
            program = shorter;
        }
    }
    program
}

#[test]
fn no_program_panics_hangs_or_corrupts_the_context() {
    let text = std::env::var("FUZZ_SEEDS").unwrap_or("0..1500".into());
    let (first, end) = text.split_once("..").expect("FUZZ_SEEDS is FIRST..END");
    let (first, end): (u64, u64) = (first.parse().unwrap(), end.parse().unwrap());
    let program_count = end - first;
    let (sender, outcomes) = channel();
    std::thread::spawn(move || {
        for program in (first..end).map(generate_program) {
            let outcome = catch_unwind(|| check_program(&program, program_count == 1));
            sender
                .send(outcome.unwrap_or_else(|_| check_program(&shrink_program(program), true)))
                .unwrap();
        }
    });
    let (mut drawn_count, mut error_count) = (0, 0);
    for seed in first..end {
        let outcome = outcomes.recv_timeout(TIMEOUT).unwrap_or_else(|error| match error {
            RecvTimeoutError::Timeout => panic!("program {seed} hangs"),
            RecvTimeoutError::Disconnected => panic!("program {seed} fails; its calls are above"),
        });
        drawn_count += u64::from(outcome.image.iter().any(|&byte| byte != outcome.image[0]));
        error_count += outcome.errors.iter().flatten().count() as u64;
    }
    // Otherwise the programs would prove little.
    assert!(drawn_count > program_count / 3, "only {drawn_count} programs drew anything");
    assert!(
        (program_count..program_count * CALL_COUNT as u64 / 2).contains(&error_count),
        "{error_count} calls failed"
    );
}

/// A method counts as a GL command if it has an alias that starts with `gl`.
#[test]
fn the_interpreter_calls_every_command() {
    let sources =
        [include_str!("interpreter/calls.rs"), include_str!("interpreter/sequences.rs")].concat();
    let directory = concat!(env!("CARGO_MANIFEST_DIR"), "/gl-runtime/src/api/commands");
    let files =
        read_dir(directory).unwrap().map(|entry| read_to_string(entry.unwrap().path()).unwrap());
    let text: String = files.collect();
    let items = text.split("#[doc(alias = \"gl").skip(1);
    let methods = items.filter_map(|item| item.split_once("pub fn ")?.1.split(['(', '<']).next());
    let (called, missing): (Vec<_>, Vec<_>) = methods.partition(|name| {
        ["(", "::<"].iter().any(|end| sources.contains(&format!(".{name}{end}")))
    });
    assert!(
        missing.is_empty() && called.len() > 100,
        "{} are called, but not {missing:?}",
        called.len()
    );
}
