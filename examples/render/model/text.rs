//! Splits OBJ, MTL and STL text into statements, words and numbers.
//!
//! Text stays in bytes, because these formats don't declare the encoding of their names.

use std::borrow::Cow;
use std::fmt;

use anyhow::Result;
use bstr::ByteSlice;

/// Converts text that has a byte-order mark to UTF-8.
pub fn decode_bom(bytes: &[u8]) -> Cow<'_, [u8]> {
    match encoding_rs::Encoding::for_bom(bytes) {
        Some((encoding, length)) if encoding == encoding_rs::UTF_8 => bytes[length..].into(),
        Some((encoding, _)) => encoding.decode(bytes).0.into_owned().into_bytes().into(),
        None => bytes.into(),
    }
}

/// One line that is not blank, joined with its continuation lines.
pub struct Statement<'a> {
    pub line_number: usize,
    /// In lower case.
    pub keyword: &'a [u8],
    /// The rest of the line. It includes any comment, since a name may contain `#`.
    pub arguments: &'a [u8],
}

impl Statement<'_> {
    /// The arguments before the first `#`. The one in MSVC's `1.#QNAN` starts no comment.
    pub fn words(&self) -> impl Iterator<Item = &[u8]> {
        let is_comment = |&index: &usize| !self.arguments[..index].ends_with(b".");
        let end = self.arguments.find_iter("#").find(is_comment).unwrap_or(self.arguments.len());
        self.arguments[..end].fields()
    }
}

impl fmt::Display for Statement<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments = self.arguments.to_str_lossy();
        write!(f, "line {}: `{} {arguments:.80}`", self.line_number, self.keyword.as_bstr())
    }
}

pub fn for_each_statement(
    bytes: &[u8],
    mut visit: impl FnMut(&Statement) -> Result<()>,
) -> Result<()> {
    let (text, mut joined, mut keyword) = (decode_bom(bytes), Vec::new(), Vec::new());
    let lines = text.lines().flat_map(|line| line.split_str("\r")).chain([&b""[..]]);
    for (line_number, line) in (1..).zip(lines) {
        joined.extend_from_slice(line.trim_end());
        // After a byte over 127, a backslash is half of a character in Shift JIS or GBK.
        if matches!(line.trim_end(), [b'\\'] | [.., 0..128, b'\\']) && !line.contains(&b'#') {
            joined.pop();
            joined.push(b' ');
            continue;
        }
        let (first_word, arguments) = split_first_word(&joined);
        if !first_word.is_empty() {
            first_word.clone_into(&mut keyword);
            keyword.make_ascii_lowercase();
            visit(&Statement { line_number, keyword: &keyword, arguments })?;
        }
        joined.clear();
    }
    Ok(())
}

/// Returns the first word and the text after it, both trimmed.
pub fn split_first_word(text: &[u8]) -> (&[u8], &[u8]) {
    let text = text.trim();
    let (word, rest) = text.split_at(text.fields().next().map_or(0, <[u8]>::len));
    (word, rest.trim_start())
}

/// Removes a comment from a name. A `#` before a digit starts none, as in 3ds Max's `Material #25`.
pub fn strip_comment(name: &[u8]) -> &[u8] {
    let is_comment = |&index: &usize| {
        name[..index].last().is_some_and(u8::is_ascii_whitespace)
            && !name.get(index + 1).is_some_and(u8::is_ascii_digit)
    };
    name.find_iter("#").find(is_comment).map_or(name, |index| name[..index].trim_end())
}

/// Parses a finite number. Exporters that follow the locale write a decimal comma.
pub fn parse_number(word: &[u8]) -> Option<f64> {
    let word = word.to_str().ok()?;
    let number: f64 = word.parse().or_else(|_| word.replacen(',', ".", 1).parse()).ok()?;
    number.is_finite().then_some(number)
}

/// Parses the next three words.
pub fn parse_vector<'a>(words: &mut impl Iterator<Item = &'a [u8]>) -> Option<glam::DVec3> {
    let [x, y, z] = [(); 3].map(|()| words.next().and_then(parse_number));
    Some(glam::dvec3(x?, y?, z?))
}

/// The warning for a position with a comma, which could also be a thousands separator.
pub const DECIMAL_COMMA_WARNING: &str = "read a comma in a number as a decimal point";
