//! The C declarations, read by gcc as C and as C++.

use crate::cases::{Case, Visitor, visit_all};
use crate::skinning::{Instance, Vertex};
use gl_runtime::{VertexLayout, driver::Declarations};
use std::process::Command;

struct Header(String);

/// Its skipped fields are misaligned, which C allows only for bytes.
#[derive(VertexLayout)]
#[repr(C, packed)]
struct Packed {
    position: [f32; 3],
    flags: u8,
    #[vertex(skip)]
    id: u16,
    _pad: u8,
    #[vertex(skip)]
    time: f64,
    layer: i32,
}

impl Visitor for Header {
    fn visit<V: Case>(&mut self) {
        let (name, size, align) = (V::STRUCT_NAME, size_of::<V>(), align_of::<V>());
        self.0 += V::C_DECLARATION;
        self.0 += &format!(
            "static_assert(sizeof({name}) == {size} && alignof({name}) == {align}, \"as in Rust\");\n"
        );
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn gcc_compiles_every_declaration() {
    let mut header = Header(String::new());
    visit_all(&mut header);
    header.0.extend([Vertex::C_DECLARATION, Instance::C_DECLARATION, Packed::C_DECLARATION]);
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("vertices.h");
    let compile = |source: &str, language, standard| {
        std::fs::write(&path, source).unwrap();
        let flags = ["-fsyntax-only", "-Wall", "-Wextra", "-Wpedantic", "-Wpadded", "-Werror"];
        let output = Command::new("gcc").args(flags).args([language, standard]).arg(&path).output();
        String::from_utf8(output.unwrap().stderr).unwrap()
    };
    for (language, standard) in [
        ("-xc", "-std=c11"),
        ("-xc", "-std=gnu2x"),
        ("-xc++", "-std=c++11"),
        ("-xc++", "-std=gnu++20"),
    ] {
        assert_eq!(compile(&header.0, language, standard), "", "{standard}");
        let edited = header.0.replacen("float normal[3]", "float normal[4]", 1);
        assert!(compile(&edited, language, standard).contains("offset of position"));
    }
}
