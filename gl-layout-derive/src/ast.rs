//! The input of each derive, reduced to what the checks need.

use crate::attr::{self, FieldOptions, Grammar, Repr, StructOptions};
use crate::error::{Error, Result};
use crate::role::Role;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Data, DeriveInput, Ident, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Derive {
    VertexLayout,
    Interleaved,
    Attribute,
}

impl Derive {
    pub fn grammar(self) -> &'static Grammar {
        match self {
            Self::VertexLayout => &attr::VERTEX,
            Self::Interleaved | Self::Attribute => &attr::INTERLEAVED,
        }
    }
}

pub struct Struct<'a> {
    pub input: &'a DeriveInput,
    pub repr: Repr,
    pub options: StructOptions,
    /// Never empty.
    pub fields: Vec<Field<'a>>,
}

pub struct Field<'a> {
    pub syntax: &'a syn::Field,
    /// As written, or its index.
    pub name: String,
    /// From its attributes, with the role that its name implies as the default.
    pub options: FieldOptions,
    /// Whether an attribute gave it its role or skipped it.
    pub is_marked: bool,
}

impl<'a> Struct<'a> {
    pub fn new(input: &'a DeriveInput, derive: Derive) -> Result<Self> {
        let example = match derive {
            Derive::Attribute => "fields such as `x: f32, y: f32`",
            _ => "a field such as `position: [f32; 3]`",
        };
        let reject_item = |keyword: &dyn ToTokens, kind| {
            let problem = format!("`{derive:?}` needs a struct: {kind} has no single layout");
            Err(Error::new(
                keyword,
                problem,
                format!("write a `#[repr(C)]` struct, with {example}"),
            ))
        };
        let fields = match &input.data {
            Data::Struct(data) => &data.fields,
            Data::Enum(data) => return reject_item(&data.enum_token, "an enum"),
            Data::Union(data) => return reject_item(&data.union_token, "a union"),
        };
        let name = &input.ident;
        if fields.is_empty() {
            return Err(Error::new(
                name,
                format!("`{name}` has no fields"),
                format!("add {example}"),
            ));
        }
        let grammar = derive.grammar();
        let fields =
            fields.iter().enumerate().map(|(index, field)| Field::new(index, field, grammar));
        Ok(Self {
            input,
            repr: attr::parse_repr(&input.attrs, name)?,
            options: grammar.parse_struct_options(&input.attrs)?,
            fields: fields.collect::<Result<_>>()?,
        })
    }
}

impl<'a> Field<'a> {
    fn new(index: usize, syntax: &'a syn::Field, grammar: &Grammar) -> Result<Self> {
        let name = syntax.ident.as_ref().map_or_else(|| index.to_string(), Ident::to_string);
        let options = grammar.parse_field_options(&syntax.attrs)?;
        let is_padding = options.is_none() && name.starts_with("_pad");
        let mut options = options.unwrap_or_default();
        let is_marked = options.role.is_some() || options.is_skipped;
        options.is_skipped |= is_padding;
        if !is_marked && !options.is_skipped {
            options.role = Role::from_name(&name);
        }
        Ok(Self { syntax, name, options, is_marked })
    }

    /// What an error underlines: `name: Type`, without attributes or visibility.
    pub fn tokens(&self) -> TokenStream {
        let mut tokens = self.syntax.ident.to_token_stream();
        self.syntax.ty.to_tokens(&mut tokens);
        tokens
    }

    /// Its type, outside the invisible groups that `macro_rules!` adds.
    pub fn ungrouped_type(&self) -> &Type {
        let mut ty = &self.syntax.ty;
        while let Type::Group(group) = ty {
            ty = &group.elem;
        }
        ty
    }
}

/// Formats a type as it is usually written: `to_string` would return `glam :: Vec4`.
pub fn format_type(tokens: TokenStream) -> String {
    let mut text = String::new();
    for token in tokens {
        let fragment = match token {
            TokenTree::Group(group) => {
                let contents = format_type(group.stream());
                match group.delimiter() {
                    Delimiter::Parenthesis => format!("({contents})"),
                    Delimiter::Bracket => format!("[{contents}]"),
                    Delimiter::Brace => format!("{{{contents}}}"),
                    Delimiter::None => contents,
                }
            }
            other => other.to_string(),
        };
        let is_identifier_char = |c: char| c.is_alphanumeric() || c == '_';
        let needs_space = text.ends_with(is_identifier_char)
            && fragment.starts_with(|c| is_identifier_char(c) || c == '[');
        if needs_space || text.ends_with([',', ';']) {
            text.push(' ');
        }
        text.push_str(&fragment);
    }
    text
}
