//! Parses `#[vertex(..)]`, `#[interleaved(..)]` and `#[repr(..)]`.

use crate::error::{Error, Result};
use crate::role::{self, Role};
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{Attribute, Data, DeriveInput, Expr, ExprLit, Ident, Lit, Meta, Path, Token};
use syn::{parse::Parser, punctuated::Punctuated};

/// The options that one helper attribute accepts on a field, or on the struct.
struct OptionSet {
    keys: &'static [&'static str],
    help: &'static str,
}

/// A helper attribute.
pub struct Grammar {
    name: &'static str,
    field_options: OptionSet,
    struct_options: OptionSet,
}

pub const INTERLEAVED: Grammar = Grammar {
    name: "interleaved",
    field_options: OptionSet {
        keys: &["position", "color", "normal", "tex_coord", "skip"],
        help: "a field takes `position`, `color`, `normal`, `tex_coord` or `skip`",
    },
    struct_options: OptionSet {
        keys: &["format", "crate"],
        help: "the struct takes `format = T2F_V3F` or `crate = path`",
    },
};

pub const VERTEX: Grammar = Grammar {
    name: "vertex",
    field_options: OptionSet {
        keys: &[
            "position",
            "color",
            "normal",
            "tex_coord",
            "skip",
            "normalized",
            "integer",
            "location",
        ],
        help: "a field takes `normalized`, `integer`, `skip`, `location = N`, `position`, `color`, \
               `normal` or `tex_coord`",
    },
    struct_options: OptionSet {
        keys: &["instance", "first_location", "crate"],
        help: "the struct takes `instance`, `first_location = N` or `crate = path`",
    },
};

#[derive(Default)]
pub struct FieldOptions {
    pub role: Option<Role>,
    pub is_skipped: bool,
    /// `normalized` or `integer`.
    pub conversion: Option<&'static str>,
    pub location: Option<TokenStream>,
}

#[derive(Default)]
pub struct StructOptions {
    pub pinned_format: Option<Ident>,
    pub is_instance: bool,
    pub first_location: Option<TokenStream>,
}

#[derive(Default)]
pub struct Repr {
    pub align: Option<Meta>,
    pub packed: Option<Meta>,
}

/// The entries of one attribute, if it is a nonempty list of well-formed entries.
fn parse_entries(attr: &Attribute) -> Option<Punctuated<Meta, Token![,]>> {
    let list = attr.meta.require_list().ok()?;
    Punctuated::parse_terminated.parse2(list.tokens.clone()).ok().filter(|list| !list.is_empty())
}

fn filter_by_name<'a>(
    attrs: &'a [Attribute],
    name: &'a str,
) -> impl Iterator<Item = &'a Attribute> {
    attrs.iter().filter(move |attr| attr.path().is_ident(name))
}

fn get_key(meta: &Meta) -> String {
    meta.path().to_token_stream().to_string()
}

/// The expression in `key = expression`, outside the invisible groups that `macro_rules!` adds.
fn get_value(meta: &Meta) -> Option<&Expr> {
    let mut value = &meta.require_name_value().ok()?.value;
    while let Expr::Group(group) = value {
        value = &group.expr;
    }
    Some(value)
}

/// The path in `key = path` or `key = "path"`.
fn parse_path_value(meta: &Meta) -> Option<Path> {
    match get_value(meta)? {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => {
            text.parse_with(Path::parse_mod_style).ok()
        }
        other => Path::parse_mod_style.parse2(other.to_token_stream()).ok(),
    }
}

/// Whether the struct is deprecated, or it or a field is allowed to name something that is.
pub fn mentions_deprecation(input: &DeriveInput) -> bool {
    let Data::Struct(data) = &input.data else { return false };
    let mut attrs = input.attrs.iter().chain(data.fields.iter().flat_map(|field| &field.attrs));
    attrs.any(|attr| match attr.path().get_ident() {
        Some(name) if name == "allow" || name == "expect" => {
            parse_entries(attr).iter().flatten().any(|lint| lint.path().is_ident("deprecated"))
        }
        name => name.is_some_and(|name| name == "deprecated"),
    })
}

impl Grammar {
    /// The options on a field or on the struct. Each has a key that is valid there.
    fn parse_options(
        &self,
        attrs: &[Attribute],
        is_field: bool,
    ) -> Result<Vec<(&'static str, Meta)>> {
        let (valid, other) = match is_field {
            true => (&self.field_options, &self.struct_options),
            false => (&self.struct_options, &self.field_options),
        };
        let mut options = Vec::new();
        for attr in filter_by_name(attrs, self.name) {
            let problem = || format!("expected a list in `#[{}(..)]`", self.name);
            for meta in
                parse_entries(attr).ok_or_else(|| Error::new(attr, problem(), valid.help))?
            {
                let key = get_key(&meta);
                if let Some(key) = valid.keys.iter().find(|valid| **valid == key) {
                    options.push((*key, meta));
                } else if other.keys.contains(&key.as_str()) {
                    let (subject, target) = match is_field {
                        true => ("the struct, not a field", "struct"),
                        false => ("a field, not the struct", "field"),
                    };
                    let help = match key.as_str() {
                        "location" => "write `first_location` to set the first field's".to_owned(),
                        _ => format!("move this attribute above the {target}"),
                    };
                    return Err(Error::new(meta, format!("`{key}` describes {subject}"), help));
                } else {
                    return Err(describe_unknown_key(&meta, valid));
                }
            }
        }
        Ok(options)
    }

    fn require_no_value(&self, key: &str, meta: &Meta) -> Result<()> {
        if matches!(meta, Meta::Path(_)) {
            return Ok(());
        }
        let help = format!("write `#[{}({key})]`", self.name);
        Err(Error::new(meta, format!("`{key}` takes no value"), help))
    }

    fn parse_path(&self, key: &str, meta: &Meta, example: &str) -> Result<Path> {
        parse_path_value(meta).ok_or_else(|| {
            let help = format!("write it like `#[{}({key} = {example})]`", self.name);
            Error::new(meta, format!("`{key}` needs a name"), help)
        })
    }

    /// Accepts a `u32` literal, or any other expression, which rustc checks as a `u32` constant.
    fn parse_location(&self, key: &str, meta: &Meta) -> Result<TokenStream> {
        let is_valid = |value: &&Expr| match value {
            Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => {
                number.base10_parse::<u32>().is_ok()
            }
            value => !matches!(value, Expr::Lit(_) | Expr::Unary(_)),
        };
        get_value(meta).filter(is_valid).map(Expr::to_token_stream).ok_or_else(|| {
            let help = format!("write it like `#[{}({key} = 4)]`", self.name);
            Error::new(meta, format!("`{key}` needs a number from 0 to 15"), help)
        })
    }

    /// `None` if the field has no such attribute.
    pub fn parse_field_options(&self, attrs: &[Attribute]) -> Result<Option<FieldOptions>> {
        let entries = self.parse_options(attrs, true)?;
        let mut options = FieldOptions::default();
        for (index, (key, meta)) in entries.iter().enumerate() {
            if *key == "location" {
                options.location = Some(self.parse_location(key, meta)?);
            } else {
                self.require_no_value(key, meta)?;
                match *key {
                    "skip" => options.is_skipped = true,
                    "normalized" | "integer" => options.conversion = Some(key),
                    role => options.role = Role::from_key(role),
                }
            }
            if let Some((first, _)) =
                entries[..index].iter().find(|(first, _)| is_conflict(first, key))
            {
                let problem = format!("this field is already marked `{first}`");
                return Err(Error::new(meta, problem, "keep one of the two"));
            }
        }
        Ok((!entries.is_empty()).then_some(options))
    }

    pub fn parse_struct_options(&self, attrs: &[Attribute]) -> Result<StructOptions> {
        let entries = self.parse_options(attrs, false)?;
        let mut options = StructOptions::default();
        for (index, (key, meta)) in entries.iter().enumerate() {
            match *key {
                "format" => {
                    let path = self.parse_path(key, meta, "T2F_V3F")?;
                    options.pinned_format =
                        path.segments.into_iter().next_back().map(|last| last.ident);
                }
                "first_location" => options.first_location = Some(self.parse_location(key, meta)?),
                "instance" => {
                    self.require_no_value(key, meta)?;
                    options.is_instance = true;
                }
                _ => _ = self.parse_path(key, meta, "gl_runtime")?,
            }
            if entries[..index].iter().any(|(first, _)| first == key) {
                return Err(Error::new(
                    meta,
                    format!("`{key}` is given twice"),
                    "keep one of the two",
                ));
            }
        }
        Ok(options)
    }

    /// The path in `crate = path`. It is parsed separately, since a rejected struct needs it too.
    pub fn find_runtime_path(&self, attrs: &[Attribute]) -> Option<Path> {
        let mut entries = filter_by_name(attrs, self.name).filter_map(parse_entries).flatten();
        parse_path_value(&entries.find(|meta| meta.path().is_ident("crate"))?)
    }
}

/// A field has at most one role, one conversion and one location, and none of them if skipped.
fn is_conflict(first: &str, second: &str) -> bool {
    let get_group = |key| match key {
        "normalized" | "integer" => "conversion",
        "location" | "skip" => key,
        _ => "role",
    };
    first == "skip" || second == "skip" || get_group(first) == get_group(second)
}

fn describe_unknown_key(meta: &Meta, valid: &OptionSet) -> Error {
    let key = get_key(meta);
    let synonym = match key.as_str() {
        "ignore" | "pad" | "padding" => Some("skip"),
        "norm" | "unorm" | "snorm" if valid.keys.contains(&"normalized") => Some("normalized"),
        "int" | "uint" | "sint" => Some("integer"),
        "step_mode" | "divisor" | "per_instance" => Some("instance"),
        "shader_location" => Some("location"),
        name => Role::from_name(name).map(Role::key),
    };
    let synonym = synonym.filter(|synonym| valid.keys.contains(synonym));
    let help = match synonym.or_else(|| role::find_nearest(&key, valid.keys.iter().copied())) {
        Some(suggestion) => format!("did you mean `{suggestion}`?"),
        None => valid.help.to_owned(),
    };
    Error::new(meta.path(), format!("unknown attribute `{key}`"), help)
}

/// Requires a `repr` that keeps the fields in declaration order.
pub fn parse_repr(attrs: &[Attribute], name: &Ident) -> Result<Repr> {
    let (mut is_ordered, mut repr) = (false, Repr::default());
    for meta in filter_by_name(attrs, "repr").filter_map(parse_entries).flatten() {
        let path = meta.path();
        if path.is_ident("C") || path.is_ident("transparent") {
            is_ordered = true;
        } else if path.is_ident("align") {
            repr.align = Some(meta);
        } else if path.is_ident("packed") {
            repr.packed = Some(meta);
        }
    }
    if !is_ordered {
        let problem = format!("`{name}` has no `#[repr(C)]`, so Rust may reorder its fields");
        return Err(Error::new(name, problem, "add `#[repr(C)]` above the struct"));
    }
    Ok(repr)
}
