//! Makes each Rust snippet of the manual a doctest.

macro_rules! pages {
    ($($module:ident: $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../", $path))]
        mod $module {}
    )*};
}

// tests/layout/strict.rs has the pages that need no renderer.
pages! {
    readme: "README.md",
    buffers: "docs/buffers.md",
    context: "docs/context.md",
    framebuffers: "docs/framebuffers.md",
    pixels: "docs/pixels.md",
    residency: "docs/residency.md",
    texturing: "docs/texturing.md",
}

#[test]
fn every_page_with_a_rust_snippet_is_a_doctest() {
    let sources = [include_str!("docs.rs"), include_str!("../layout/strict.rs")].concat();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap() {
        let path = entry.unwrap().path();
        let has_snippet = std::fs::read_to_string(&path).is_ok_and(|text| text.contains("```rust"));
        let literal = format!("docs/{}\"", path.file_name().unwrap().display());
        assert!(!has_snippet || sources.contains(&literal), "add {path:?} to {}", file!());
    }
}
