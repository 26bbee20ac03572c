//! Generates random scripts from the rules in `programs/`.
//!
//! | A rule | Expands to |
//! |---|---|
//! | `name = a b C..F -D` | one of the words; `C..F` is a range of GL constants, and `-D` leaves one out |
//! | `name := some text` | that text |
//! | `name:` and indented lines | one of the lines, which holds calls separated by `;` |
//! | `program name 20:` | likewise; it is a test, of that many seeds |
//!
//! A line that is indented further continues the one before.
//!
//! | In a rule | Expands to |
//! |---|---|
//! | `{a\|b c}` | `a` or `b c` |
//! | `<name>` | that rule or variable |
//! | `<1..4>`, `<0.0..1.0>`, `<NEVER..ALWAYS>` | an integer, a real or a constant |
//! | `<3*x>`, `<1..4*x>` | `<x>`, several times |
//! | `<w=x>` | `<x>`, which also becomes the variable `w`; a call named `let` is dropped |
//! | `<x@words>` | `<x>` once for each of the words or lines, as the variable `it` |
//! | `<!x>` | `<x>`, with one constant replaced by a value that no version of GL knows |

use fastrand::Rng;
use gl_layout::osmesa::constants::CONSTANTS;
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

const INVALID_CONSTANT: &str = "30583";

#[derive(Default)]
pub struct Grammar {
    rules: HashMap<String, Vec<String>>,
    /// The name of each program, and its number of seeds.
    pub programs: BTreeMap<String, u64>,
}

impl Grammar {
    pub fn load() -> Self {
        let mut grammar = Self::default();
        for file in crate::get_source_path("differential/programs").read_dir().unwrap() {
            let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
            let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
            let text = lines.collect::<Vec<_>>().join("\n").replace("\n        ", " ");
            text.replace("\n    ", "\t").lines().for_each(|rule| grammar.add_rule(rule));
        }
        grammar
    }

    fn add_rule(&mut self, rule: &str) {
        let (name, choices) = if let Some((head, lines)) = rule.split_once(":\t") {
            let program = head.strip_prefix("program ").and_then(|rest| rest.split_once(' '));
            self.programs.extend(program.map(|(name, n)| (name.into(), n.parse().unwrap())));
            let name = head.rsplit_once(' ').map_or(head, |(name, _seeds)| name);
            (name, lines.split('\t').map(|line| format!("{line};")).collect())
        } else if let Some((name, text)) = rule.split_once(" := ") {
            (name, vec![text.into()])
        } else if let Some((name, list)) = rule.split_once(" = ") {
            (name, expand_words(list))
        } else {
            return assert_eq!(rule, "", "not a rule");
        };
        assert!(self.rules.insert(name.into(), choices).is_none(), "two rules are named {name}");
    }

    /// Returns the calls of a program, one per string.
    pub fn generate_script(&self, program: &str, seed: u64) -> Vec<String> {
        let rng = Rng::with_seed(seed);
        let mut expansion = Expansion { rules: &self.rules, variables: HashMap::new(), rng };
        let text = expansion.expand_term(&format!("program {program}"));
        let calls = text.split(';').map(|call| call.split_whitespace().collect::<Vec<_>>());
        calls
            .filter(|call| call.first().is_some_and(|&w| w != "let"))
            .map(|c| c.join(" "))
            .collect()
    }
}

fn find_constant(constant: &str) -> Option<usize> {
    static INDICES: LazyLock<HashMap<&str, usize>> =
        LazyLock::new(|| CONSTANTS.iter().map(|&(name, _)| name).zip(0..).collect());
    INDICES.get(constant).copied()
}

fn expand_words(list: &str) -> Vec<String> {
    let mut words = Vec::new();
    for word in list.split_whitespace() {
        let range = word
            .split_once("..")
            .and_then(|(from, to)| Some(find_constant(from)?..=find_constant(to)?));
        match (range, word.strip_prefix('-').filter(|name| find_constant(name).is_some())) {
            (Some(range), _) => {
                words.extend(CONSTANTS[range].iter().map(|(name, _)| name.to_string()))
            }
            (_, Some(excluded)) => words.retain(|word| word != excluded),
            _ => words.push(word.into()),
        }
    }
    words
}

/// Splits `text` at each `|` and at the closing bracket, passing over nested brackets. Returns the
/// parts, and what follows the bracket.
fn split_alternatives(text: &str) -> (Vec<&str>, &str) {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, symbol) in text.bytes().enumerate() {
        match symbol {
            b'<' | b'{' => depth += 1,
            b'>' | b'}' if depth > 0 => depth -= 1,
            b'>' | b'}' | b'|' if depth == 0 => {
                parts.push(&text[start..index]);
                start = index + 1;
                if symbol != b'|' {
                    return (parts, &text[start..]);
                }
            }
            _ => {}
        }
    }
    panic!("no closing bracket in {text}")
}

struct Expansion<'a> {
    rules: &'a HashMap<String, Vec<String>>,
    variables: HashMap<String, String>,
    rng: Rng,
}

impl<'a> Expansion<'a> {
    fn expand_text(&mut self, mut text: &str) -> String {
        let mut result = String::new();
        while let Some(index) = text.find(['<', '{']) {
            let (parts, rest) = split_alternatives(&text[index + 1..]);
            let part = self.rng.choice(parts).unwrap();
            let inside = self.expand_text(part);
            result += &text[..index];
            result +=
                &if text[index..].starts_with('<') { self.expand_term(&inside) } else { inside };
            text = rest;
        }
        result + text
    }

    fn expand_term(&mut self, term: &str) -> String {
        if let Some(term) = term.strip_prefix('!') {
            self.expand_invalid_term(term)
        } else if let Some((variable, term)) = term.split_once('=') {
            let value = self.expand_term(term);
            self.variables.insert(variable.into(), value.clone());
            value
        } else if let Some((count, term)) = term.split_once('*') {
            let count = count.parse().unwrap_or_else(|_| self.expand_term(count).parse().unwrap());
            (0..count).map(|_| self.expand_term(term) + " ").collect()
        } else if let Some((term, list)) = term.split_once('@') {
            let each = self.get_rule(list).iter().map(|word| {
                let word = self.expand_text(word);
                self.variables.insert("it".into(), word);
                self.expand_term(term)
            });
            each.collect()
        } else if let Some((low, high)) = term.split_once("..") {
            if let (Ok(low), Ok(high)) = (low.parse::<i64>(), high.parse::<i64>()) {
                self.rng.i64(low..=high).to_string()
            } else if let (Ok(low), Ok(high)) = (low.parse::<f64>(), high.parse::<f64>()) {
                format!("{:.3}", low + (high - low) * self.rng.f64())
            } else {
                self.rng.choice(expand_words(term)).unwrap()
            }
        } else if let Some(value) = self.variables.get(term) {
            value.clone()
        } else {
            let choices = self.get_rule(term);
            let choice = self.rng.choice(choices).unwrap();
            self.expand_text(choice)
        }
    }

    fn get_rule(&self, name: &str) -> &'a [String] {
        self.rules.get(name).unwrap_or_else(|| panic!("no rule is named {name}"))
    }

    fn expand_invalid_term(&mut self, term: &str) -> String {
        let text = self.expand_term(term).replace(';', " ; ");
        let mut words: Vec<_> = text.split_whitespace().collect();
        let constants: Vec<_> =
            (0..words.len()).filter(|&i| find_constant(words[i]).is_some()).collect();
        if let Some(index) = self.rng.choice(constants) {
            words[index] = INVALID_CONSTANT;
        }
        words.join(" ")
    }
}
