//! Generates the impl, and the constant that reports the result of the runtime's check.

use crate::ast::{Derive, Field, Struct, format_type};
use crate::error::Result;
use crate::{attr, valid};
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::DeriveInput;

/// Runs a derive. A rejected type still gets its impl, or each use of it would be another error.
pub fn expand_derive(tokens: TokenStream, derive: Derive) -> TokenStream {
    let input: DeriveInput = match syn::parse2(tokens) {
        Ok(input) => input,
        Err(error) => return error.into_compile_error(),
    };
    let runtime = derive.grammar().find_runtime_path(&input.attrs);
    let runtime = runtime.map_or_else(|| quote!(::gl_runtime), ToTokens::into_token_stream);
    let expander = Expander { input: &input, derive, runtime };
    let items = expander.expand_items().unwrap_or_else(|error| {
        let (runtime, [_, _, ty]) = (&expander.runtime, expander.get_item_names());
        let mut items = error.into_compile_error();
        items.extend(expander.expand_impl(quote!(#runtime::__private::#ty::REJECTED), &[]));
        items
    });
    // Only where it is needed, since a crate that forbids the lint rejects the `allow`.
    if attr::mentions_deprecation(&input) {
        return quote!(#[allow(deprecated)] const _: () = { #items };);
    }
    items
}

/// Calls a method of the constant that [`expand_report`] binds, so that a failure underlines `tokens`.
pub fn expand_spanned_call(tokens: TokenStream, method: &str, argument: Literal) -> TokenStream {
    // Stable Rust can't join spans, but an expression runs from its first token to its last.
    let mut spans = tokens.into_iter().map(|token| token.span());
    let Some(first) = spans.next() else { return TokenStream::new() };
    let last = spans.last().unwrap_or(first);
    let (variable, method) = (get_report_variable(), Ident::new(method, last));
    let mut call = quote_spanned!(first=> (#variable));
    call.extend(quote_spanned!(last=> .#method(#argument);));
    call
}

/// Calls `report(index)` for each span that an error can underline.
pub fn expand_report_calls(spans: impl Iterator<Item = TokenStream>) -> TokenStream {
    let expand_call =
        |(index, tokens)| expand_spanned_call(tokens, "report", Literal::usize_unsuffixed(index));
    spans.enumerate().map(expand_call).collect()
}

/// A free constant, which `cargo check` evaluates, that makes the calls on `value`.
pub fn expand_report(value: TokenStream, calls: TokenStream) -> TokenStream {
    let variable = get_report_variable();
    quote!(const _: () = { let #variable = &#value; #calls };)
}

/// Hygiene doesn't stop a constant of the same name from turning a `let` into a pattern.
fn get_report_variable() -> Ident {
    Ident::new("__checked", Span::mixed_site())
}

struct Expander<'a> {
    input: &'a DeriveInput,
    derive: Derive,
    /// The path of gl-runtime.
    runtime: TokenStream,
}

impl Expander<'_> {
    /// The trait, its hidden constant, and that constant's type.
    fn get_item_names(&self) -> [Ident; 3] {
        let names = match self.derive {
            Derive::VertexLayout => ["VertexLayout", "CHECKED_LAYOUT", "CheckedLayout"],
            Derive::Interleaved => ["Interleaved", "LAYOUT", "CheckedLayout"],
            Derive::Attribute => ["Attribute", "SHAPE", "Shape"],
        };
        names.map(|name| Ident::new(name, Span::call_site()))
    }

    fn expand_items(&self) -> Result<TokenStream> {
        let item = Struct::new(self.input, self.derive)?;
        if self.derive == Derive::Attribute {
            return self.expand_attribute(&item);
        }
        valid::check_concrete(&item)?;
        let pinned_format = &item.options.pinned_format;
        let (layout, calls) = if self.derive == Derive::VertexLayout {
            valid::check_marked_roles(&item)?;
            (self.expand_input_check(&item), self.expand_field_reports(&item))
        } else if let Err(error) = valid::check_interleaved(&item) {
            if pinned_format.is_some() || valid::check_marked_roles(&item).is_err() {
                return Err(error);
            }
            // Only the runtime knows whether to suggest `VertexLayout`, so it reports the error.
            let message = Literal::string(&error.message);
            (
                self.expand_input_check(&item),
                expand_spanned_call(error.tokens, "report_message", message),
            )
        } else {
            let pinned_name = pinned_format.as_ref().map(Ident::to_string).unwrap_or_default();
            let layout =
                self.expand_check(&item, quote!(Layout::check_interleaved), quote!(#pinned_name));
            (layout, self.expand_field_reports(&item))
        };
        let mut items = self.expand_impl(layout, &[]);
        items.extend(expand_report(self.expand_constant_path(), calls));
        Ok(items)
    }

    fn expand_attribute(&self, item: &Struct) -> Result<TokenStream> {
        valid::check_not_packed(item)?;
        valid::check_sized(item)?;
        let (is_swizzled, is_generic) =
            (valid::is_swizzled(item), !self.input.generics.params.is_empty());
        let shape =
            self.expand_check(item, quote!(Shape::of_struct), quote!(#is_swizzled, #is_generic));
        if is_generic {
            // A probe sees only what the bounds say. The vertex that uses the type reports on it.
            let runtime = &self.runtime;
            let types = item.fields.iter().map(|field| &field.syntax.ty);
            let bounds: Vec<_> = types.map(|ty| quote!(#ty: #runtime::Attribute)).collect();
            return Ok(self.expand_impl(shape, &bounds));
        }
        let mut items = self.expand_impl(shape, &[]);
        items.extend(expand_report(self.expand_constant_path(), self.expand_field_reports(item)));
        Ok(items)
    }

    fn expand_impl(&self, value: TokenStream, extra_bounds: &[TokenStream]) -> TokenStream {
        let (runtime, name) = (&self.runtime, &self.input.ident);
        let [trait_name, constant, ty] = self.get_item_names();
        let (parameters, arguments, bounds) = self.input.generics.split_for_impl();
        let bounds = bounds.into_iter().flat_map(|clause| &clause.predicates);
        quote! {
            unsafe impl #parameters #runtime::#trait_name for #name #arguments
            where #(#bounds,)* #(#extra_bounds,)*
            {
                const #constant: #runtime::__private::#ty = #value;
            }
        }
    }

    fn expand_constant_path(&self) -> TokenStream {
        let (runtime, name) = (&self.runtime, &self.input.ident);
        let [trait_name, constant, _] = self.get_item_names();
        quote!(<#name as #runtime::#trait_name>::#constant)
    }

    fn expand_input_check(&self, item: &Struct) -> TokenStream {
        let is_instance = item.options.is_instance;
        let arguments = match &item.options.first_location {
            Some(location) => quote!(#is_instance, #location),
            None => quote!(#is_instance, 0),
        };
        self.expand_check(item, quote!(Layout::check_inputs), arguments)
    }

    /// Calls a function of the runtime with the struct's name, `arguments`, size and fields.
    fn expand_check(
        &self,
        item: &Struct,
        function: TokenStream,
        arguments: TokenStream,
    ) -> TokenStream {
        let (runtime, name) = (&self.runtime, self.input.ident.to_string());
        let fields = item.fields.iter().map(|field| self.expand_field(field));
        quote!({
            use #runtime::__private::Fallback as _;
            #runtime::__private::#function(
                #name, #arguments, #runtime::__private::Probe::<Self>::SIZE_AND_ALIGN, &[#(#fields),*],
            )
        })
    }

    /// A `Field` of the runtime. Each call costs compile time, so only options in use get one.
    fn expand_field(&self, field: &Field) -> TokenStream {
        let (runtime, name, options) = (&self.runtime, &field.name, &field.options);
        let ty = field.syntax.ty.to_token_stream();
        let type_name = format_type(ty.clone());
        let mut tokens = match options.role.map(|role| Literal::u8_unsuffixed(role as u8)) {
            Some(role) => {
                quote!(#runtime::__private::Probe::<#ty>::FIELD.with_role(#name, #type_name, #role))
            }
            None => quote!(#runtime::__private::Probe::<#ty>::FIELD.named(#name, #type_name)),
        };
        if field.is_marked {
            tokens.extend(quote!(.marked()));
        }
        if options.is_skipped {
            tokens.extend(quote!(.skipped(#runtime::__private::Probe::<#ty>::IS_NO_UNINIT)));
        }
        if let Some(conversion) = options.conversion {
            let method = Ident::new(conversion, Span::call_site());
            tokens.extend(quote!(.#method()));
        }
        if let Some(location) = &options.location {
            tokens.extend(quote!(.at_location(#location)));
        }
        tokens
    }

    /// The spans are the pinned format, the `align(N)` and then the fields, as in the runtime.
    fn expand_field_reports(&self, item: &Struct) -> TokenStream {
        let spans =
            [item.options.pinned_format.to_token_stream(), item.repr.align.to_token_stream()];
        expand_report_calls(spans.into_iter().chain(item.fields.iter().map(Field::tokens)))
    }
}
