//! The half of `check_wgsl!` that needs types: compares a shader's inputs with vertex layouts.

use super::{CheckedLayout, Message};
use crate::layout::text::{append, const_for, strip_raw_prefix};
use crate::layout::{MAX_LOCATION_COUNT, Role, VertexInput};

/// One `@location` input of a vertex entry point.
#[derive(Clone, Copy, Debug)]
pub struct ShaderInput {
    pub name: &'static str,
    /// The name without a prefix such as `a_` or `in_`.
    pub unprefixed_name: &'static str,
    /// The index in [`Role::ALL`] of the role that the name implies, or a larger number.
    pub role_index: usize,
    pub location: usize,
    /// `f16`, `f32`, `u32`, `i32` or a 64-bit type.
    pub scalar_name: &'static str,
    pub components: usize,
}

/// The input that a buffer supplies at one location.
#[derive(Clone, Copy)]
struct BufferInput {
    /// An index into [`ShaderCheck::buffers`].
    buffer: usize,
    input: VertexInput,
    /// The role that the field's mark or name implies, even if another field has that role.
    implied_role: Option<Role>,
}

/// The buffer input at each location.
type LocationTable = [Option<BufferInput>; MAX_LOCATION_COUNT];

/// The arguments of `check_wgsl!`, with the inputs of the entry point.
pub struct ShaderCheck<'a> {
    pub entry_point: &'a str,
    pub inputs: &'a [ShaderInput],
    pub buffers: &'a [CheckedLayout],
}

/// The first mismatch, if any. Span 0 is the entry point, and span `1 + N` is buffer `N`.
pub struct ShaderReport(pub Option<(usize, Message)>);

impl ShaderReport {
    /// Fails the build if the mismatch is at the span with this index.
    #[track_caller]
    pub const fn report(&self, span_index: usize) {
        if let Some((index, message)) = &self.0
            && *index == span_index
        {
            panic!("{}", message.as_str());
        }
    }
}

impl ShaderCheck<'_> {
    pub const fn compare(&self) -> ShaderReport {
        let mut message = Message::new();
        ShaderReport(match self.find_mismatch(&mut message) {
            Some(span_index) => Some((span_index, message)),
            None => None,
        })
    }

    const fn find_mismatch(&self, out: &mut Message) -> Option<usize> {
        const_for!(layout in self.buffers => {
            // Its derive has reported the error.
            if !layout.is_valid() {
                return None;
            }
        });
        let mut table: LocationTable = [None; _];
        const_for!(buffer, layout in self.buffers => {
            const_for!(index, field in layout.fields => {
                let (mut column, column_count) = (0, layout.get_locations(index).1);
                while column < column_count {
                    let input = layout.get_input(index, column);
                    let implied_role = if column_count == 1 { field.role } else { None };
                    let supplied = BufferInput { buffer, input, implied_role };
                    if let Some(first) = table[input.location as usize].replace(supplied) {
                        self.describe_conflict(out, &first, &supplied);
                        return Some(1 + buffer);
                    }
                    column += 1;
                }
            });
        });
        const_for!(input in self.inputs => {
            let supplied = if input.location < table.len() { table[input.location] } else { None };
            let namesake = self.find_namesake(&table, input);
            let Some(supplied) = supplied else {
                self.describe_missing(out, input, namesake);
                return Some(match namesake {
                    Some(namesake) => 1 + namesake.buffer,
                    None => 0,
                });
            };
            let has_other_role = supplied.implied_role.is_some() && input.role_index < Role::ALL.len();
            if !is_same_attribute(input, &supplied) && (namesake.is_some() || has_other_role) {
                self.describe_swap(out, input, &supplied, namesake);
                return Some(1 + supplied.buffer);
            }
            if !is_same_scalar_type(input, supplied.input) {
                self.describe_scalar_type(out, input, &supplied);
                return Some(1 + supplied.buffer);
            }
        });
        None
    }

    /// A buffer input that has the name or role of `input`, and that no shader input of such a name
    /// reads already.
    const fn find_namesake(
        &self,
        table: &LocationTable,
        input: &ShaderInput,
    ) -> Option<BufferInput> {
        let mut found = None;
        const_for!(location, supplied in table => {
            let Some(supplied) = supplied else { continue };
            let mut is_read = false;
            const_for!(reader in self.inputs => {
                is_read |= reader.location == location && is_same_attribute(reader, supplied);
            });
            if found.is_none() && !is_read && is_same_attribute(input, supplied) {
                found = Some(*supplied);
            }
        });
        found
    }

    const fn append_field(&self, out: &mut Message, supplied: &BufferInput) {
        if let Some(column) = supplied.input.column {
            append!(out, "column {} of ", column as usize);
        }
        append!(out, "`{}::{}`", self.buffers[supplied.buffer].name, supplied.input.name);
    }

    const fn append_read(&self, out: &mut Message, input: &ShaderInput) {
        append!(out, "`{}` reads `{}: ", self.entry_point, input.name);
        append_wgsl_type(out, input.scalar_name, input.components);
        append!(out, "` at location {}", input.location);
    }

    const fn append_relocation(
        &self,
        out: &mut Message,
        input: &ShaderInput,
        namesake: &BufferInput,
    ) {
        let location = namesake.input.location as usize;
        self.append_field(out, namesake);
        append!(
            out,
            " is at location {}: write `@location({}) {}` ",
            location,
            location,
            input.name
        );
        append!(out, "in the shader, or move the field to location {}", input.location);
    }

    const fn describe_conflict(
        &self,
        out: &mut Message,
        first: &BufferInput,
        second: &BufferInput,
    ) {
        append!(out, "two buffers supply location {}: ", second.input.location as usize);
        self.append_field(out, first);
        append!(out, " and ");
        self.append_field(out, second);
        let mut next_location = 0;
        const_for!(layout in self.buffers.split_at(second.buffer).0 => {
            let inputs = layout.collect_inputs();
            const_for!(input in inputs.as_slice() => {
                if input.location as usize >= next_location {
                    next_location = input.location as usize + 1;
                }
            });
        });
        let layout = &self.buffers[second.buffer];
        let option = if layout.is_interleaved { "derive `VertexLayout` with " } else { "write " };
        append!(out, "\nhelp: {}`#[vertex(first_location = {})]` ", option, next_location);
        append!(out, "on `{}`, so that its locations follow the others", layout.name);
    }

    const fn describe_missing(
        &self,
        out: &mut Message,
        input: &ShaderInput,
        namesake: Option<BufferInput>,
    ) {
        self.append_read(out, input);
        append!(out, ", which no listed type supplies\nhelp: ");
        if let Some(namesake) = namesake {
            self.append_relocation(out, input, &namesake);
        } else {
            append!(out, "add a field with `#[vertex(location = {})]`, ", input.location);
            append!(out, "or list the type that has it");
        }
    }

    const fn describe_swap(
        &self,
        out: &mut Message,
        input: &ShaderInput,
        supplied: &BufferInput,
        namesake: Option<BufferInput>,
    ) {
        self.append_read(out, input);
        append!(out, ", but that location has ");
        self.append_field(out, supplied);
        append!(out, "\nhelp: ");
        if let Some(namesake) = namesake {
            self.append_relocation(out, input, &namesake);
        } else {
            append!(out, "add a field `{}` at location {}, ", input.name, input.location);
            append!(
                out,
                "or rename the shader's input to `{}`",
                strip_raw_prefix(supplied.input.name)
            );
        }
    }

    const fn describe_scalar_type(
        &self,
        out: &mut Message,
        input: &ShaderInput,
        supplied: &BufferInput,
    ) {
        let VertexInput { scalar, normalized, components, .. } = supplied.input;
        self.append_read(out, input);
        append!(out, ", but ");
        self.append_field(out, supplied);
        append!(out, " is read as `{}`\nhelp: declare it as `", get_shader_scalar(supplied.input));
        append_wgsl_type(out, get_shader_scalar(supplied.input), components as usize);
        append!(out, "` in the shader, or ");
        match input.scalar_name.as_bytes() {
            b"f16" | b"f32" if scalar.size() < 4 => {
                append!(out, "mark the field `#[vertex(normalized)]`")
            }
            [kind @ (b'u' | b'i'), b'3', b'2']
                if normalized
                    && (*kind == b'i') == scalar.is_signed_integer()
                    && !self.buffers[supplied.buffer].is_interleaved =>
            {
                append!(out, "make the field `#[vertex(integer)]` instead of normalized");
            }
            [kind, ..] => {
                let name = match kind {
                    b'u' => "u32",
                    b'i' => "i32",
                    _ => "f32",
                };
                append!(out, "use `{}` in both", name);
            }
            [] => unreachable!(),
        }
    }
}

/// The 32-bit scalar type that a shader reads the input as.
pub const fn get_shader_scalar(input: VertexInput) -> &'static str {
    match (input.is_integer(), input.scalar.is_signed_integer()) {
        (false, _) => "f32",
        (true, true) => "i32",
        (true, false) => "u32",
    }
}

pub const fn append_wgsl_type<const N: usize>(
    out: &mut crate::layout::text::Text<N>,
    scalar_name: &str,
    components: usize,
) {
    if components == 1 {
        append!(out, "{}", scalar_name);
    } else {
        append!(out, "vec{}<{}>", components, scalar_name);
    }
}

/// Component counts may differ: WebGPU drops extra components, and fills in missing ones.
const fn is_same_scalar_type(input: &ShaderInput, supplied: VertexInput) -> bool {
    matches!(
        (input.scalar_name.as_bytes(), get_shader_scalar(supplied).as_bytes()),
        (b"f16" | b"f32", b"f32") | (b"u32", b"u32") | (b"i32", b"i32")
    )
}

/// Whether the two have the same name or imply the same role.
const fn is_same_attribute(input: &ShaderInput, supplied: &BufferInput) -> bool {
    matches!(supplied.implied_role, Some(role) if role as usize == input.role_index)
        || is_same_name(input.name, supplied.input)
        || is_same_name(input.unprefixed_name, supplied.input)
}

/// Ignores case and underscores. A matrix column may add a number to the field's name.
const fn is_same_name(shader_name: &str, input: VertexInput) -> bool {
    let mut names = (shader_name.as_bytes(), strip_raw_prefix(input.name).as_bytes());
    loop {
        names = match names {
            ([], []) => return true,
            ([b'_', left @ ..], right) | (left, [b'_', right @ ..]) => (left, right),
            ([b'0'..=b'9', left @ ..], right @ []) if input.column.is_some() => (left, right),
            ([a, left @ ..], [b, right @ ..]) if a.eq_ignore_ascii_case(b) => (left, right),
            _ => return false,
        };
    }
}
