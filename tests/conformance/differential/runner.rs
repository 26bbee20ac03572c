//! Compares gl-runtime with the reference libraries on a script, and describes any difference.

use super::script::{HEIGHT, Observation, WIDTH, get_command};
use super::tolerance::{Mismatches, find_mismatches};
use super::worker::ScriptWorker;
use gl_layout::images::{Pixel, save_comparison};
use gl_layout::osmesa::Library;

/// Without these a script has undefined behavior, so shrinking keeps them.
const PAIRED_COMMANDS: [&str; 7] =
    ["Begin", "End", "NewList", "EndList", "FeedbackBuffer", "SelectBuffer", "RenderMode"];

/// Mesa has bugs too, so a value is correct if either of its rasterizers produces it.
pub struct DifferentialRunner {
    subject: ScriptWorker,
    references: Vec<ScriptWorker>,
}

pub enum ComparisonResult {
    Match,
    /// Each library's observations, gl-runtime's first, and the lines that match no reference.
    Mismatch(Vec<(Library, Vec<Observation>)>, Vec<(usize, Mismatches)>),
    Crash(&'static str),
}

impl DifferentialRunner {
    pub fn new(references: &[Library]) -> Self {
        let references = references.iter().map(|&library| ScriptWorker::spawn(library)).collect();
        Self { subject: ScriptWorker::spawn(Library::GlRuntime), references }
    }

    pub fn compare_script(&mut self, script: &[String]) -> ComparisonResult {
        self.compare_mutant(script, script)
    }

    /// Runs `mutant` on gl-runtime and `script` on the references. They have equally many lines.
    pub fn compare_mutant(&mut self, script: &[String], mutant: &[String]) -> ComparisonResult {
        let Some(actual) = self.subject.run_script(mutant) else {
            return ComparisonResult::Crash("gl-runtime");
        };
        let mut observations = Vec::new();
        let mut failing_lines: Option<Vec<(usize, Mismatches)>> = None;
        for reference in &mut self.references {
            let Some(expected) = reference.run_script(script) else { continue };
            let compare_line = |i: usize| find_mismatches(&script[i], &actual[i], &expected[i]);
            let lines = failing_lines.get_or_insert_with(|| {
                let unequal = (0..script.len()).filter(|&i| actual[i] != expected[i]);
                unequal.map(|i| (i, compare_line(i))).collect()
            });
            lines.retain_mut(|(line_index, mismatches)| {
                let indices = compare_line(*line_index).indices;
                mismatches.indices.retain(|index| indices.binary_search(index).is_ok());
                mismatches.indices.len() > mismatches.max_count
            });
            if lines.is_empty() {
                return ComparisonResult::Match;
            }
            observations.push((reference.library, expected));
        }
        let Some(lines) = failing_lines else { return ComparisonResult::Crash("Mesa") };
        observations.insert(0, (self.subject.library, actual));
        ComparisonResult::Mismatch(observations, lines)
    }

    /// Removes ever smaller chunks of lines, as long as `still_fails` accepts the result.
    fn shrink_script(
        &mut self,
        script: &mut Vec<String>,
        still_fails: impl Fn(&[String], ComparisonResult) -> bool,
    ) {
        let has_pairs =
            script.iter().any(|line| ["End", "EndList", "RenderMode"].contains(&get_command(line)));
        let is_removable =
            |line: &mut String| !(has_pairs && PAIRED_COMMANDS.contains(&get_command(line)));
        let mut chunk_size = script.len();
        while chunk_size > 1 {
            chunk_size = chunk_size.div_ceil(2);
            for start in (0..script.len()).step_by(chunk_size).rev() {
                let mut shorter = script.clone();
                shorter
                    .extract_if(start..script.len().min(start + chunk_size), is_removable)
                    .count();
                if (1..script.len()).contains(&shorter.len())
                    && still_fails(&shorter, self.compare_script(&shorter))
                {
                    *script = shorter;
                }
            }
        }
    }

    /// Shrinks a failing script and returns a report. Files are saved under `name`.
    pub fn describe_failure(
        &mut self,
        name: &str,
        mut script: Vec<String>,
        result: ComparisonResult,
    ) -> String {
        let lines = match result {
            ComparisonResult::Mismatch(_, lines) => lines,
            ComparisonResult::Crash(library) => {
                return format!(
                    "{} crashes {library}",
                    super::save_script(name, &script).display()
                );
            }
            ComparisonResult::Match => unreachable!("the script passed"),
        };
        // The first difference is shrunk, and the others are only listed.
        let calls =
            lines.iter().map(|(index, _)| script[index.saturating_sub(1)..=*index].join("; "));
        super::save_script(&format!("{name}-differences"), &calls.collect::<Vec<_>>());
        let (line_index, mismatches) = &lines[0];
        let failing_call = script[*line_index].clone();
        script.truncate(line_index + 1);
        // More mismatches would be a new difference, not a shorter form of this one.
        let max_count = mismatches.indices.len();
        self.shrink_script(&mut script, |script, result| {
            let ComparisonResult::Mismatch(_, lines) = result else { return false };
            script[lines[0].0] == failing_call && lines[0].1.indices.len() <= max_count
        });
        let ComparisonResult::Mismatch(observations, lines) = self.compare_script(&script) else {
            return format!("{failing_call} differs intermittently");
        };
        let (line_index, mismatches) = &lines[0];
        let values =
            observations.iter().map(|(library, all)| (*library, &all[*line_index].values[..]));
        format!("{}\n=> {}", script.join("; "), format_values(name, values.collect(), mismatches))
    }
}

/// Formats each library's values from the first mismatch, and saves them if they are an image.
fn format_values(name: &str, values: Vec<(Library, &[f64])>, mismatches: &Mismatches) -> String {
    let is_image = values[0].1.len() == 4 * WIDTH * HEIGHT;
    let (first, count) = (mismatches.indices[0], mismatches.indices.len());
    let (start, length) = if is_image { (4 * first, 4) } else { (first, count.min(4)) };
    let mut report = format!("{count} mismatches, from index {first}:");
    for (library, values) in &values {
        let excerpt = values.iter().skip(start).take(length).map(|&value| value as f32);
        report += &format!(" {library:?} {:?}", excerpt.collect::<Vec<_>>());
    }
    if is_image {
        let [actual, expected] = [0, values.len() - 1].map(|i| convert_to_pixels(values[i].1));
        report += &format!("\n{}", save_comparison(name, WIDTH as u32, &expected, &actual));
    }
    report
}

fn convert_to_pixels(values: &[f64]) -> Vec<Pixel> {
    let rows = values.as_chunks().0.rchunks(WIDTH);
    rows.flatten().map(|pixel| pixel.map(|value| value as u8)).collect()
}
