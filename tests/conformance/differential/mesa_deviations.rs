//! Corrects Mesa where the specification overrules it. `mesa_deviations.txt` lists the cases.

use std::sync::LazyLock;

/// The alternatives for each of the first words of a call.
type Pattern = Vec<Vec<&'static str>>;

static DEVIATIONS: LazyLock<Vec<(Pattern, &str)>> = LazyLock::new(|| {
    let lines = include_str!("mesa_deviations.txt").lines();
    let rules = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rules = rules.map(|rule| rule.split_once(" => ").expect(rule));
    let parse = |words: &'static str| words.split(' ').map(|w| w.split('|').collect()).collect();
    rules.map(|(words, replacement)| (parse(words), replacement)).collect()
});

/// Returns the call that makes Mesa do what the specification says of `line`.
pub fn replace_for_mesa(line: &str) -> &str {
    let words: Vec<_> = line.split(' ').collect();
    let matches = |pattern: &Pattern| {
        let matches_word =
            |(choices, word): (&Vec<_>, _)| choices[0] == "*" || choices.contains(word);
        pattern.len() <= words.len() && pattern.iter().zip(&words).all(matches_word)
    };
    DEVIATIONS.iter().find(|(pattern, _)| matches(pattern)).map_or(line, |rule| rule.1)
}
