//! Feeds source text to the three derives. They must not panic, must write valid Rust with one impl,
//! and must give at most one error, with a fix.
//!
//! ```sh
//! mkdir -p fuzz/corpus/derive
//! cargo fuzz run --sanitizer none derive fuzz/corpus/derive tests/layout/ui -- \
//!     -dict=fuzz/derive.dict -max_len=600 -max_total_time=1200
//! ```

#![no_main]

// A proc-macro crate can't be linked into a program, so this one is built from the same modules.
#[path = "../../gl-layout-derive/src/ast.rs"]
mod ast;
#[path = "../../gl-layout-derive/src/attr.rs"]
mod attr;
#[path = "../../gl-layout-derive/src/error.rs"]
mod error;
#[path = "../../gl-layout-derive/src/expand.rs"]
mod expand;
#[path = "../../gl-layout-derive/src/role.rs"]
mod role;
#[path = "../../gl-layout-derive/src/valid.rs"]
mod valid;

use ast::Derive;
use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::{DeriveInput, Expr, File, Item, Stmt};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // A paragraph at a time, so that the files of the UI tests can be seeds.
    for tokens in text.split("\n\n").filter_map(|item| item.parse::<TokenStream>().ok()) {
        let is_item = syn::parse2::<DeriveInput>(tokens.clone()).is_ok();
        for derive in [Derive::VertexLayout, Derive::Interleaved, Derive::Attribute] {
            let expansion = expand::expand_derive(tokens.clone(), derive);
            if is_item {
                check_expansion(expansion);
            }
        }
    }
});

fn check_expansion(expansion: TokenStream) {
    let file: File =
        syn::parse2(expansion.clone()).unwrap_or_else(|error| panic!("{error} in {expansion}"));
    match &file.items[..] {
        // The wrapper that allows deprecated names.
        [Item::Const(wrapper)] => match &*wrapper.expr {
            Expr::Block(body) => {
                check_expansion(body.block.stmts.iter().map(Stmt::to_token_stream).collect())
            }
            _ => panic!("unexpected constant in {expansion}"),
        },
        [Item::Impl(_)] | [Item::Impl(_), Item::Const(_)] => {}
        [Item::Macro(error), Item::Impl(_)] if error.mac.tokens.to_string().contains("help: ") => {}
        _ => panic!("unexpected items in {expansion}"),
    }
}
