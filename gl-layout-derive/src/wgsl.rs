//! `check_wgsl!`: reads an entry point's inputs with naga, for the runtime to compare.

use crate::error::{Error, Result};
use crate::expand::{expand_report, expand_report_calls};
use crate::role::{self, Role};
use naga::valid::{Capabilities, ValidationError, ValidationFlags, Validator};
use naga::{
    Binding, EntryPoint, Handle, Module, ScalarKind, ShaderStage, SourceLocation, Span, TypeInner,
};
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use std::path::PathBuf;
use std::{fs, iter};
use syn::parse::{ParseStream, Parser};
use syn::{LitStr, Token, Type, punctuated::Punctuated};

struct Arguments {
    path: LitStr,
    entry_point: LitStr,
    buffers: Punctuated<Type, Token![,]>,
}

fn parse_arguments(input: ParseStream) -> syn::Result<Arguments> {
    let path = input.parse()?;
    input.parse::<Token![,]>()?;
    let entry_point = input.parse()?;
    if !input.is_empty() {
        input.parse::<Token![,]>()?;
    }
    Ok(Arguments { path, entry_point, buffers: Punctuated::parse_terminated(input)? })
}

/// `tokens` is `$crate`, followed by the user's arguments.
pub fn expand_check(tokens: TokenStream) -> Result<TokenStream> {
    let mut tokens = tokens.into_iter();
    let runtime: Option<TokenTree> = tokens.next();
    let tokens: TokenStream = tokens.collect();
    let Arguments { path, entry_point, buffers } =
        parse_arguments.parse2(tokens.clone()).map_err(|_| {
            let problem =
                "expected a path and an entry point as string literals, and then the vertex types";
            Error::new(
                tokens,
                problem,
                r#"write it like `check_wgsl!("mesh.wgsl", "vs_main", Vertex);`"#,
            )
        })?;

    let (absolute_path, source) = read_source(&path)?;
    let module = parse_module(&path, &source)?;
    let arguments = &find_entry_point(&module, &path, &entry_point)?.function.arguments;
    let mut inputs = Vec::new();
    for argument in arguments {
        if let TypeInner::Struct { members, .. } = &module.types[argument.ty].inner {
            let expand_member = |member: &naga::StructMember| {
                expand_input(&module, &member.name, member.ty, &member.binding)
            };
            inputs.extend(members.iter().filter_map(expand_member));
        } else {
            inputs.extend(expand_input(&module, &argument.name, argument.ty, &argument.binding));
        }
    }

    let types = buffers.iter();
    let check = quote! {
        #runtime::__private::ShaderCheck {
            entry_point: #entry_point,
            inputs: &[#(#runtime::__private::ShaderInput { #inputs }),*],
            buffers: &[#(<#types as #runtime::VertexLayout>::CHECKED_LAYOUT),*],
        }
        .compare()
    };
    let spans =
        iter::once(entry_point.to_token_stream()).chain(buffers.iter().map(Type::to_token_stream));
    let report = expand_report(check, expand_report_calls(spans));
    // Including the file makes Cargo rebuild when it changes.
    let absolute_path = absolute_path.to_string_lossy();
    Ok(quote!(const _: &[::core::primitive::u8] = ::core::include_bytes!(#absolute_path); #report))
}

/// Resolves `path` against the source file that has the literal, and reads it.
fn read_source(path: &LitStr) -> Result<(PathBuf, String)> {
    let relative_path = PathBuf::from(path.value());
    let source_file = path.span().unwrap().local_file();
    let resolved_path = match source_file.as_ref().and_then(|file| file.parent()) {
        Some(directory) => directory.join(relative_path),
        None if relative_path.is_absolute() => relative_path,
        None => {
            let problem = "the compiler gives no path for this source file";
            return Err(Error::new(path, problem, "use an absolute path"));
        }
    };
    let read = || Ok((std::path::absolute(&resolved_path)?, fs::read_to_string(&resolved_path)?));
    read().map_err(|error: std::io::Error| {
        let problem = format!("can't read `{}`: {error}", resolved_path.display());
        Error::new(
            path,
            problem,
            "give the path relative to this source file, as for `include_str!`",
        )
    })
}

fn parse_module(path: &LitStr, source: &str) -> Result<Module> {
    let describe_error = |location: Option<SourceLocation>, reason: &str| {
        let file = path.value();
        let Some(SourceLocation { line_number, line_position, .. }) = location else {
            return Error::new(
                path,
                format!("{file}: invalid WGSL: {reason}"),
                "correct the shader",
            );
        };
        let line = source.lines().nth(line_number as usize - 1).unwrap_or_default().trim();
        let problem = format!("{file}:{line_number}:{line_position}: invalid WGSL: {reason}");
        Error::new(path, problem, format!("correct line {line_number}: `{line}`"))
    };
    let module = naga::front::wgsl::parse_str(source)
        .map_err(|error| describe_error(error.location(source), error.message()))?;
    // The device is unknown, so every capability is allowed.
    Validator::new(ValidationFlags::all(), Capabilities::all()).validate(&module).map_err(
        |error| {
            let first: &dyn std::error::Error = error.as_inner();
            let causes: Vec<_> = iter::successors(Some(first), |cause| cause.source())
                .map(ToString::to_string)
                .collect();
            // The spans run from the enclosing function to the innermost cause.
            let span = error.spans().last().map(|(span, _)| *span);
            let span = span.or_else(|| find_entry_point_span(error.as_inner(), source));
            describe_error(span.map(|span| span.location(source)), &causes.join(": "))
        },
    )?;
    Ok(module)
}

/// naga gives no span for an error in an entry point's signature, so this finds its declaration.
fn find_entry_point_span(error: &ValidationError, source: &str) -> Option<Span> {
    let ValidationError::EntryPoint { name, .. } = error else { return None };
    let (start, _) = source.match_indices(name.as_str()).find(|(start, _)| {
        let (before, after) = (&source[..*start], &source[start + name.len()..]);
        before.trim_end().ends_with("fn") && after.trim_start().starts_with('(')
    })?;
    Some(Span::from(start..start + name.len()))
}

fn find_entry_point<'a>(
    module: &'a Module,
    path: &LitStr,
    literal: &LitStr,
) -> Result<&'a EntryPoint> {
    let name = literal.value();
    let problem = match module.entry_points.iter().find(|entry| entry.name == name) {
        Some(entry) if entry.stage == ShaderStage::Vertex => return Ok(entry),
        Some(entry) => {
            let stage = format!("{:?}", entry.stage).to_lowercase();
            format!(
                "`{name}` is a {stage} entry point, but only a vertex entry point reads vertices"
            )
        }
        None => format!("`{}` has no entry point `{name}`", path.value()),
    };
    let vertex_entries =
        module.entry_points.iter().filter(|entry| entry.stage == ShaderStage::Vertex);
    let names: Vec<_> = vertex_entries.map(|entry| entry.name.as_str()).collect();
    let help = match (role::find_nearest(&name, names.iter().copied()), &names[..]) {
        (Some(nearest), _) | (None, &[nearest]) => format!("did you mean `{nearest}`?"),
        (None, []) => "add `@vertex` to the function that reads the vertices".to_owned(),
        (None, _) => format!("use one of `{}`", names.join("`, `")),
    };
    Err(Error::new(literal, problem, help))
}

/// The fields of the runtime's `ShaderInput`, unless the input is a built-in.
fn expand_input(
    module: &Module,
    name: &Option<String>,
    ty: Handle<naga::Type>,
    binding: &Option<Binding>,
) -> Option<TokenStream> {
    let Some(Binding::Location { location, .. }) = binding else { return None };
    let (size, scalar) = module.types[ty].inner.vector_size_and_scalar()?;
    let letter = match scalar.kind {
        ScalarKind::Sint => 'i',
        ScalarKind::Uint => 'u',
        _ => 'f',
    };
    let scalar_name = format!("{letter}{}", scalar.width * 8);
    let (location, components) = (*location as usize, size.map_or(1, |size| size as usize));
    let name = name.as_deref().unwrap_or_default();
    let unprefixed_name = role::strip_prefix(name);
    let role_index = Role::from_name(name).map_or(usize::from(u8::MAX), |role| role as usize);
    Some(quote! {
        name: #name, unprefixed_name: #unprefixed_name, role_index: #role_index,
        location: #location, scalar_name: #scalar_name, components: #components,
    })
}
