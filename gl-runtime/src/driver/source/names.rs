//! Turns Rust's names into ones that another language accepts.

use super::reserved;
use crate::layout::check::{Field, Layout};
use crate::layout::text::{Text, append, const_for, is_equal, starts_with, strip_raw_prefix};

#[derive(Clone, Copy)]
pub enum Language {
    Glsl,
    Wgsl,
    C,
}

/// Longer names count as invalid. WebGL's limit is 256 characters.
const MAX_NAME_LENGTH: usize = 200;

/// Its capacity leaves space for a suffix.
pub type Name = Text<256>;

impl Language {
    pub const fn get_struct_name(self, name: &str) -> Name {
        let mut out = Name::new();
        if !self.append_name(&mut out, strip_raw_prefix(name)) {
            append!(out, "Vertex");
        }
        out
    }

    /// The name of the field at `index`, or of one of its columns.
    ///
    /// Distinct fields get distinct names: the changed names differ from each other whatever number
    /// of `x` follows, and an unchanged name takes precedence.
    pub const fn get_field_name(self, layout: &Layout, index: usize, column: Option<u8>) -> Name {
        let original = strip_raw_prefix(layout.fields[index].name);
        let mut out = Name::new();
        if !self.append_name(&mut out, original) {
            match layout.get_role(index) {
                Some(role) => append!(out, "{}", role.name()),
                None => append!(out, "field{}", index),
            }
        }
        if let Some(column) = column {
            // GLSL reserves names with two consecutive underscores.
            let separator = if matches!(out.as_str().as_bytes(), [.., b'_']) { "c" } else { "_" };
            append!(out, "{}{}", separator, column as usize);
        }
        while !is_equal(out.as_str(), original) && has_field(layout.fields, out.as_str()) {
            append!(out, "x");
        }
        out
    }

    /// Appends nothing and returns false if no suffix would make `name` valid.
    const fn append_name(self, out: &mut Name, name: &str) -> bool {
        let is_valid_name = self.is_valid_name(name);
        if is_valid_name {
            append!(out, "{}{}", name, if self.is_reserved(name) { "_" } else { "" });
        }
        is_valid_name
    }

    const fn is_valid_name(self, name: &str) -> bool {
        match (self, name.as_bytes()) {
            _ if name.len() > MAX_NAME_LENGTH => false,
            (_, [b'0'..=b'9', ..] | [b'_', b'_', ..]) => false,
            (Self::Wgsl, _) => true,
            (Self::C, [b'_', b'A'..=b'Z', ..]) => false,
            (Self::Glsl, [b'g', b'l', b'_', ..] | [b'G', b'L', b'_', ..]) => false,
            (Self::Glsl, _) if starts_with(name, "webgl_") || starts_with(name, "_webgl_") => false,
            _ => name.is_ascii() && !has_double_underscore(name),
        }
    }

    const fn is_reserved(self, name: &str) -> bool {
        match self {
            Self::Glsl => is_listed(reserved::GLSL, name),
            Self::Wgsl => is_listed(reserved::WGSL, name),
            Self::C => is_listed(reserved::C, name) || has_limit_suffix(name),
        }
    }
}

const fn has_field(fields: &[Field], name: &str) -> bool {
    const_for!(field in fields => {
        if is_equal(strip_raw_prefix(field.name), name) {
            return true;
        }
    });
    false
}

const fn has_double_underscore(name: &str) -> bool {
    let mut rest = name.as_bytes();
    while let [first, tail @ ..] = rest {
        if let (b'_', [b'_', ..]) = (*first, tail) {
            return true;
        }
        rest = tail;
    }
    false
}

/// Whether it ends as the limit macros of `stdint.h` do.
const fn has_limit_suffix(name: &str) -> bool {
    matches!(
        name.as_bytes(),
        [.., b'_', b'M', b'A', b'X']
            | [.., b'_', b'M', b'I', b'N']
            | [.., b'_', b'W', b'I', b'D', b'T', b'H']
    )
}

/// `list` is one of those in [`reserved`].
const fn is_listed(list: &str, name: &str) -> bool {
    // The rest of the name, for as long as the current word matches it.
    let mut unmatched = Some(name.as_bytes());
    const_for!(byte in list.as_bytes() => {
        unmatched = match (*byte, unmatched) {
            (b' ' | b'\n', Some([])) => return true,
            (b' ' | b'\n', _) => Some(name.as_bytes()),
            (b'*', Some([] | [b'0'..=b'9' | b'A'..=b'Z'])) => return true,
            (b'*', Some([b'0'..=b'9' | b'A'..=b'Z', .., last])) if *last != b'_' => return true,
            (_, Some([first, rest @ ..])) if *first == *byte => Some(rest),
            _ => None,
        };
    });
    false
}
