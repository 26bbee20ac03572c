#!/usr/bin/env python3
"""Generates commands.rs from the Khronos registry. With --check, only compares it."""

import sys
from pathlib import Path
from xml.etree.ElementTree import Element, parse

OUTPUT_PATH = Path(__file__).resolve().with_name("commands.rs")
sys.dont_write_bytecode = True
sys.path.insert(0, str(OUTPUT_PATH.parents[3] / "gl-runtime/registry"))
from generate import convert_type, find_required_names

RUST_KEYWORDS = {"type": "kind", "ref": "reference"}


def format_signature(command_name: str, command: Element) -> str:
    prototype, *parameters = [item for item in command if item.tag in ("proto", "param")]
    names = [item.findtext("name", "") for item in parameters]
    pairs = zip((RUST_KEYWORDS.get(name, name) for name in names), map(convert_type, parameters))
    arguments = ", ".join(f"{name}: {rust_type}" for name, rust_type in pairs)
    result = f" -> {convert_type(prototype)}".removesuffix(" -> c_void")
    return f"{command_name[2:]}({arguments}){result};"


def generate_source(registry: Element) -> str:
    commands = {item.findtext("proto/name"): item for item in registry.iterfind("commands/command")}
    names = find_required_names(registry, "command")
    cores = {name: alias.attrib["name"] for name in names for alias in commands[name].iter("alias")}
    names = sorted({*names, *cores.values()})
    lines = [format_signature(name, commands[cores.get(name, name)]) for name in names]
    signatures = "".join(f"            {line}\n" for line in lines)
    aliases = "".join(f'    ("{alias[2:]}", "{core[2:]}"),\n' for alias, core in cores.items())
    return f"""// Generated from the Khronos registry by generate_commands.py. Do not edit.
//! The signature of every GL command, without the prefix `gl`.

/// Invokes the macro `$then` with the commands of OpenGL 1.5 and the supported extensions.
#[macro_export]
macro_rules! gl_commands {{
    ($then:ident $($before:tt)*) => {{
        $then! {{
            $($before)*
{signatures}        }}
    }};
}}

/// Each extension command that is an alias, with its core name.
pub const ALIASES: &[(&str, &str)] = &[
{aliases}];
"""


if __name__ == "__main__":
    source = generate_source(parse("/usr/share/khronos-api/gl.xml").getroot())
    if sys.argv[1:] != ["--check"]:
        OUTPUT_PATH.write_text(source)
    elif OUTPUT_PATH.read_text() != source:
        sys.exit(f"{OUTPUT_PATH} is out of date: run {__file__}")
