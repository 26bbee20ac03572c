//! Keeps the tables of `docs/layouts.md` and `docs/layout-errors.md` correct. Their code runs
//! as this package's doctests.

use crate::errors::list_cases;
use gl_runtime::Format;
use std::collections::BTreeSet;

const PAGE: &str = include_str!("../../../docs/layouts.md");
const ERRORS_PAGE: &str = include_str!("../../../docs/layout-errors.md");

#[test]
fn the_byte_diagrams_are_the_formats() {
    for format in Format::ALL {
        let mut diagram = format!("{format:16}{:#06X} {:3}  ", format as u32, format.size());
        for attribute in format.attributes() {
            let components = ["strq", "rgba", "ijk", "xyzw"][attribute.role as usize];
            for letter in components.chars().take(attribute.components.into()) {
                diagram += &format!("{letter:.<0$}", attribute.scalar.size());
            }
        }
        assert!(PAGE.lines().any(|line| line == diagram), "the page lacks\n{diagram}");
    }
}

#[test]
fn the_error_tables_match_the_compiler() {
    let format_row = |file| {
        let output = std::fs::read_to_string(file).unwrap();
        let mut lines = output.lines();
        let problem = lines.next().unwrap().split_once(": ").unwrap().1;
        let help = lines.next().unwrap().trim().strip_prefix("help: ")?;
        Some(format!("| {} | {help} |", problem.trim_start_matches("evaluation panicked: ")))
    };
    let files =
        ["ui", "ui/vertex_layout", "ui/wgsl"].map(|directory| list_cases(directory, "stderr"));
    let expected: BTreeSet<_> = files.concat().into_iter().filter_map(format_row).collect();
    let rows =
        ERRORS_PAGE.lines().filter(|line| line.starts_with("| ") && *line != "| Error | Fix |");
    let listed: BTreeSet<_> = rows.map(str::to_owned).collect();
    assert_eq!(Vec::from_iter(listed.symmetric_difference(&expected)), [""; 0]);
}

#[test]
fn the_complete_error_matches_the_compiler() {
    let output = include_str!("../ui/three_byte_color.stderr");
    assert!(ERRORS_PAGE.contains(output), "the page lacks\n{output}");
}

#[test]
fn the_names_are_those_of_the_derive() {
    let source = include_str!("../../../gl-layout-derive/src/role.rs");
    let table = source.split_once("const NAMES").unwrap().1.split_once("\n];").unwrap().0;
    let known: BTreeSet<_> = table.split('"').skip(1).step_by(2).collect();
    let section = PAGE.split_once("\n## Roles").unwrap().1.split("\n## ").next().unwrap();
    let rows = section.lines().filter(|line| line.starts_with("| `"));
    let listed: BTreeSet<_> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect();
    assert_eq!(listed, known);
}
