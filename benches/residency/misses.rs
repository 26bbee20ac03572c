//! Counts misses against LRU and against Belady's optimum.

use gl_layout::traces::{CLASSIC, Misses, Pattern, SCENES, compute_geometric_mean};

/// How many textures fit the budget.
const CAPACITIES: [u32; 3] = [30, 100, 400];
const MAX_MEAN_OVER_OPTIMUM: f64 = 1.25;
const MAX_OVER_LRU: f64 = 1.05;

pub fn run() -> bool {
    let classic = print_report("Textbook traces", &CLASSIC);
    let scenes = print_report("Simulated programs", &SCENES);
    classic && scenes
}

fn print_report(title: &str, patterns: &[Pattern]) -> bool {
    println!("\n{title}: misses as a multiple of the optimum, ours (LRU's)");
    print_row("textures that fit", CAPACITIES.map(|capacity| capacity.to_string()));
    let count = |pattern: &Pattern| {
        let misses = CAPACITIES.map(|fit| Misses::count(&pattern.trace(fit, 2024), fit));
        print_row(pattern.name, misses.map(|misses| format_cell(&[misses])));
        misses
    };
    let rows: Vec<_> = patterns.iter().map(count).collect();
    let columns = [0, 1, 2].map(|column| rows.iter().map(|row| row[column]).collect::<Vec<_>>());
    print_row("geometric mean", columns.each_ref().map(|column| format_cell(column)));

    let mean =
        |column: &Vec<Misses>| compute_geometric_mean(column.iter().map(|m| m.ratio_to_optimum()));
    let worst_mean = columns.iter().map(mean).fold(0.0, f64::max);
    let worst_ratio_to_lru =
        rows.as_flattened().iter().map(|m| m.ratio_to_lru()).fold(0.0, f64::max);
    println!("worst mean {worst_mean:.3}x the optimum (target {MAX_MEAN_OVER_OPTIMUM})");
    println!("worst trace {worst_ratio_to_lru:.3}x LRU (target {MAX_OVER_LRU})");
    worst_mean <= MAX_MEAN_OVER_OPTIMUM && worst_ratio_to_lru <= MAX_OVER_LRU
}

fn format_cell(traces: &[Misses]) -> String {
    let adaptive = compute_geometric_mean(traces.iter().map(|misses| misses.ratio_to_optimum()));
    let ratio_to_lru = compute_geometric_mean(traces.iter().map(|misses| misses.ratio_to_lru()));
    format!("{adaptive:.2} ({:.2})", adaptive / ratio_to_lru)
}

fn print_row(name: &str, [small, medium, large]: [String; 3]) {
    println!("{name:<24}{small:>14}{medium:>14}{large:>14}");
}
