#!/usr/bin/env python3
"""Generates the constants, C signatures and aliases of OpenGL 1.5 and `extensions.txt`."""

import argparse
import re
import sys
from pathlib import Path
from xml.etree.ElementTree import Element, parse

DIRECTORY = Path(__file__).resolve().parent
MAX_VERSION = "1.5"
HEADER = "// Generated from the Khronos registry by gl-runtime/registry/generate.py. Do not edit.\n"
# Drivers advertise this name for GL_SGIS_texture_edge_clamp, but the registry omits it.
UNREGISTERED_EXTENSIONS = {"GL_EXT_texture_edge_clamp"}
# The `driver` module passes these constants of later versions to other implementations.
DRIVER_CONSTANTS = [
    "GL_CONTEXT_CORE_PROFILE_BIT",
    "GL_CONTEXT_FLAGS",
    "GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT",
    "GL_CONTEXT_PROFILE_MASK",
    "GL_HALF_FLOAT",
    "GL_NUM_EXTENSIONS",
]
GLX_EXTENSIONS = {"GLX_ARB_create_context", "GLX_ARB_create_context_profile", "GLX_EXT_swap_control"}
C_TYPES = {
    "u8": "GLboolean GLubyte",
    "i8": "GLbyte",
    "u16": "GLushort",
    "i16": "GLshort",
    "u32": "GLenum GLbitfield GLuint",
    "i32": "GLint GLsizei",
    "isize": "GLintptr GLsizeiptr",
    "f32": "GLfloat GLclampf",
    "f64": "GLdouble GLclampd",
    "c_void": "void",
}
RUST_TYPES = {c_type: rust_type for rust_type, row in C_TYPES.items() for c_type in row.split()}


def find_required_names(registry: Element, tag: str) -> list[str]:
    """Returns the sorted names of the `enum` or `command` elements that are in scope."""
    extension_names = set((DIRECTORY / "extensions.txt").read_text().split())
    extensions = {item.get("name"): item for item in registry.iterfind("extensions/extension")}
    features = registry.iterfind("feature[@api='gl']")
    sources = [feature for feature in features if feature.attrib["number"] <= MAX_VERSION]
    sources += [extensions[name] for name in extension_names - UNREGISTERED_EXTENSIONS]
    blocks = [block for source in sources for block in source.iterfind("require")]
    desktop_blocks = [block for block in blocks if block.get("api", "gl") == "gl"]
    return sorted({item.attrib["name"] for block in desktop_blocks for item in block.iter(tag)})


def generate_constants(registry: Element) -> str:
    """Returns gl.rs. A constant loses its vendor suffix if the core name has the same value."""
    enums = [item for item in registry.iterfind("enums/enum") if item.get("api", "gl") == "gl"]
    values = {item.attrib["name"]: int(item.attrib["value"], 0) for item in enums}
    constants = set()
    for name in find_required_names(registry, "enum") + DRIVER_CONSTANTS:
        core_name = re.sub(r"_(ARB|EXT|NV|SGIS)$", "", name)
        constants.add((values[name], core_name if values.get(core_name) == values[name] else name))
    lines = [
        "//! OpenGL's constants, without the `GL_` prefix and under their core names.",
        "",
        "#![allow(missing_docs, dead_code)]",
        "",
    ]
    for value, name in sorted(constants):
        identifier = re.sub(r"^(?=\d)", "_", name.removeprefix("GL_"))
        lines.append(f"pub const {identifier}: u32 = 0x{value:04X};")
    return HEADER + "\n".join(lines) + "\n"


def generate_glx_constants(registry: Element) -> str:
    """Returns the constants of GLX 1.4 and `GLX_EXTENSIONS`, as the `int` values that GLX takes."""
    values = {item.get("name"): item.attrib["value"] for item in registry.iterfind("enums/enum")}
    sources = registry.findall("feature")
    sources += [item for item in registry.iter("extension") if item.get("name") in GLX_EXTENSIONS]
    names = {item.attrib["name"] for source in sources for item in source.iter("enum")}
    lines = ["//! GLX's constants, without the `GLX_` prefix.", "", "#![allow(dead_code)]", ""]
    names -= {"GLX_DONT_CARE", "GLX_EXTENSION_NAME"}
    for name in sorted(name for name in names if re.fullmatch("GLX_[A-Z_]+", name)):
        lines.append(f"pub const {name.removeprefix('GLX_')}: i32 = 0x{int(values[name], 0):04X};")
    return HEADER + "\n".join(lines) + "\n"


def convert_type(declaration: Element) -> str:
    """Returns the Rust type of a `proto` or `param` element."""
    tokens = re.findall(r"\w+|\*", "".join(declaration.itertext()))[:-1]
    rust_type, mutability = "", "mut"
    for token in tokens:
        if token == "const":
            mutability = "const"
        elif token == "*":
            rust_type, mutability = f"*{mutability} {rust_type}", "mut"
        else:
            rust_type = RUST_TYPES[token]
    return rust_type


def generate_commands(registry: Element) -> str:
    """Returns capi's registry.rs: the signature and the aliases of each command."""
    commands = {item.findtext("proto/name"): item for item in registry.iterfind("commands/command")}
    aliases: dict[str, list[str]] = {}
    for name in find_required_names(registry, "command"):
        alias = commands[name].find("alias")
        core_name = name if alias is None else alias.attrib["name"]
        aliases.setdefault(core_name, []).extend({name} - {core_name})
    signatures, arms = [], []
    for name in sorted(aliases):
        prototype, *parameters = [item for item in commands[name] if item.tag in ("proto", "param")]
        result = f" -> {convert_type(prototype)}".removesuffix(" -> c_void")
        types = ", ".join(map(convert_type, parameters))
        signatures.append(f'pub type {name} = unsafe extern "C" fn({types}){result};\n')
        if aliases[name]:
            alias_list = " ".join(aliases[name])
            arms.append(f"    ({name} $($rest:tt)*) => {{ export!([{alias_list}] $($rest)*); }};\n")
    names = "".join(f'    "{name}",\n' for name in sorted(aliases))
    return f"""{HEADER}//! The C signature and the aliases of each command.

#![allow(non_camel_case_types, dead_code)]

use std::ffi::c_void;

{"".join(signatures)}
/// Invokes `export!` with the aliases of the named command, followed by the other arguments.
macro_rules! export_with_aliases {{
{"".join(arms)}    ($name:ident $($rest:tt)*) => {{ export!([] $($rest)*); }};
}}

/// Every command that needs a body.
#[cfg(test)]
pub const COMMAND_NAMES: &[&str] = &[
{names}];
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--registry", type=Path, default="/usr/share/khronos-api", metavar="DIR")
    parser.add_argument("--check", action="store_true", help="compare the files; write nothing")
    arguments = parser.parse_args()
    gl, glx = (parse(arguments.registry / name).getroot() for name in ("gl.xml", "glx.xml"))
    outputs = {
        "src/gl.rs": generate_constants(gl),
        "capi/src/registry.rs": generate_commands(gl),
        "glvnd/src/glx/constants.rs": generate_glx_constants(glx),
    }
    for name, text in outputs.items():
        path = DIRECTORY.parent / name
        if not arguments.check:
            path.write_text(text)
        elif path.read_text() != text:
            sys.exit(f"{path} is out of date: run {__file__}")


if __name__ == "__main__":
    main()
