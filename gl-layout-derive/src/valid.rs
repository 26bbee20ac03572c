//! The errors that can be found without knowing any type.

use crate::ast::{Field, Struct};
use crate::error::{Error, Result};
use crate::role::{self, Role};
use syn::Type;

/// What both vertex derives require before any field can be described.
pub fn check_concrete(vertex: &Struct) -> Result<()> {
    check_not_generic(vertex)?;
    check_sized(vertex)
}

/// Names may imply a role twice, and then the first field has it. Marks may not.
pub fn check_marked_roles(vertex: &Struct) -> Result<()> {
    let mut attributes = collect_attributes(vertex);
    attributes.retain(|(_, field)| field.is_marked);
    check_unique_roles(&attributes, "only one field can have a role: remove one of the marks")
}

pub fn check_interleaved(vertex: &Struct) -> Result<()> {
    check_not_packed(vertex)?;
    let has_no_role = |field: &&Field| !field.is_marked && field.options.role.is_none();
    if let Some(field) = vertex.fields.iter().find(has_no_role) {
        return Err(describe_missing_role(vertex, field));
    }
    let attributes = collect_attributes(vertex);
    let help = "a format has each role once: remove one, or mark it `#[interleaved(skip)]` and \
                move it to the end";
    check_unique_roles(&attributes, help)?;
    if !attributes.iter().any(|(role, _)| *role == Role::Position) {
        let name = &vertex.input.ident;
        let problem = format!("`{name}` has no position, which every format needs");
        let help = "add `position: [f32; 3]` after the other attributes, \
                    or mark a field `#[interleaved(position)]`";
        return Err(Error::new(name, problem, help));
    }
    check_order(attributes)
}

pub fn check_not_packed(item: &Struct) -> Result<()> {
    let Some(packed) = &item.repr.packed else { return Ok(()) };
    let problem = "`packed` allows floats at unaligned addresses, which OpenGL forbids";
    Err(Error::new(
        packed,
        problem,
        "write `#[repr(C)]` alone: a valid layout has no padding to remove",
    ))
}

fn collect_attributes<'a>(vertex: &'a Struct) -> Vec<(Role, &'a Field<'a>)> {
    vertex.fields.iter().filter_map(|field| Some((field.options.role?, field))).collect()
}

fn check_not_generic(vertex: &Struct) -> Result<()> {
    let generics = &vertex.input.generics;
    if generics.params.is_empty() {
        return Ok(());
    }
    // The lifetime is only a symptom.
    if let Some(field) =
        vertex.fields.iter().find(|f| matches!(f.ungrouped_type(), Type::Reference(_)))
    {
        let problem = format!("`{}` is a reference, but a vertex holds its own data", field.name);
        return Err(Error::new(
            field.tokens(),
            problem,
            "remove the `&` and the struct's lifetime",
        ));
    }
    let problem =
        format!("`{}` is generic, so it has no single layout to check", vertex.input.ident);
    let help = "remove the parameters and name each field's type; a `macro_rules!` can declare \
                several such structs";
    Err(Error::new(generics, problem, help))
}

/// Only the last field can be unsized; rustc rejects any other.
pub fn check_sized(item: &Struct) -> Result<()> {
    let is_unsized = |field: &&Field| match field.ungrouped_type() {
        Type::Path(ty) => ty.path.is_ident("str"),
        ty => matches!(ty, Type::Slice(_) | Type::TraitObject(_)),
    };
    item.fields.last().filter(is_unsized).map_or(Ok(()), |field| {
        let problem = format!("`{}` has no fixed size", field.name);
        Err(Error::new(field.tokens(), problem, "use an array, such as `[f32; 3]`"))
    })
}

fn describe_missing_role(vertex: &Struct, field: &Field) -> Error {
    let name = field.name.as_str();
    let is_unused =
        |alias: &&str| vertex.fields.iter().all(|f| f.options.role != Role::from_name(alias));
    let help = if let Some(suggestion) =
        role::find_nearest(name, role::list_usual_names().filter(is_unused))
    {
        format!(
            "did you mean `{suggestion}`? If it is your own data, mark it `#[interleaved(skip)]`"
        )
    } else {
        let suggest_vector =
            |field| format!("an attribute is one field: join its components as `{field}`");
        match name {
            "x" => suggest_vector("position: [f32; 3]"),
            "nx" => suggest_vector("normal: [f32; 3]"),
            "r" | "red" => suggest_vector("color: [u8; 4]"),
            "u" | "s" => suggest_vector("tex_coord: [f32; 2]"),
            "bgra" | "bgr" | "argb" | "abgr" => {
                "OpenGL reads red, green, blue, alpha: store that order, and name it `color`".into()
            }
            _ => format!(
                "mark it `#[interleaved(position)]`, `(color)`, `(normal)` or `(tex_coord)`\n\
                 help: if it is your own data, mark it `#[interleaved(skip)]`{}",
                suggest_move(vertex, field)
            ),
        }
    };
    Error::new(field.tokens(), format!("field `{name}` has no role"), help)
}

/// Marking a field between two attributes would only lead to the next error.
fn suggest_move(vertex: &Struct, field: &Field) -> String {
    let sides = vertex.fields.split(|other| std::ptr::eq(other, field));
    let last_of_each: Vec<_> =
        sides.filter_map(|side| side.iter().rfind(|f| f.options.role.is_some())).collect();
    match last_of_each[..] {
        [_, last] => format!(" and move it after `{}`", last.name),
        _ => String::new(),
    }
}

fn check_unique_roles(attributes: &[(Role, &Field)], help: &str) -> Result<()> {
    for (index, (role, field)) in attributes.iter().enumerate() {
        if let Some((_, first)) = attributes[..index].iter().find(|(other, _)| other == role) {
            let (first, second) = (&first.name, &field.name);
            let problem = format!("`{first}` and `{second}` are both {}", role.noun());
            return Err(Error::new(field.tokens(), problem, help));
        }
    }
    Ok(())
}

fn check_order(mut attributes: Vec<(Role, &Field)>) -> Result<()> {
    let Some(pair) = attributes.windows(2).position(|pair| pair[0].0 > pair[1].0) else {
        return Ok(());
    };
    let (early, late) = (attributes[pair].1, attributes[pair + 1].1);
    // Underline the field whose move alone fixes the order, such as a leading position.
    let rest = attributes.iter().enumerate().filter(|(index, _)| *index != pair);
    let (misplaced, side, other) = if rest.is_sorted_by_key(|(_, (role, _))| *role) {
        (early, "after", late)
    } else {
        (late, "before", early)
    };
    attributes.sort_by_key(|(role, _)| *role);
    let order: Vec<_> = attributes.iter().map(|(_, field)| format!("`{}`", field.name)).collect();
    let problem = format!("`{}` must come {side} `{}`", misplaced.name, other.name);
    let help = format!(
        "put the fields in this order: {}\n\
         note: every format stores texture coordinate, color, normal, position",
        order.join(", ")
    );
    Err(Error::new(misplaced.tokens(), problem, help))
}

/// Whether the fields are named as a color's channels, but not in the order that OpenGL reads.
pub fn is_swizzled(item: &Struct) -> bool {
    const CHANNELS: [[&str; 2]; 4] = [["r", "red"], ["g", "green"], ["b", "blue"], ["a", "alpha"]];
    let channel = |field: &Field| CHANNELS.iter().position(|names| names.contains(&&*field.name));
    let channels: Option<Vec<_>> = item.fields.iter().map(channel).collect();
    channels.is_some_and(|channels| channels.len() > 2 && !channels.is_sorted())
}
