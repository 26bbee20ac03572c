//! A vertex type as source code, generated at compile time.

mod names;
mod reserved;

use crate::VertexLayout;
use crate::layout::check::{Layout, Number, Numbers, Shape, append_wgsl_type, get_shader_scalar};
use crate::layout::text::{Text, append, const_for};
use names::Language;

/// A vertex type as source code. Every [`VertexLayout`] type has it, and only the constants that
/// are used are evaluated.
///
/// ```
/// use gl_runtime::{Interleaved, driver::Declarations};
///
/// #[derive(Interleaved)]
/// #[repr(C)]
/// struct Vertex {
///     #[interleaved(tex_coord)]
///     texture: [f32; 2],
///     position: [f32; 3],
/// }
///
/// assert_eq!(
///     Vertex::GLSL_INPUTS,
///     "layout(location = 3) in vec2 texture_;\n\
///      layout(location = 0) in vec3 position;\n",
/// );
/// ```
///
/// Names are the struct's own, without `r#`. One that the language reserves gets a `_` after it.
/// One that is invalid there, such as a tuple's `0`, is replaced by the role's name, or by `field0`
/// if it has no role. A matrix that the language can't declare becomes columns such as `model_0`.
/// If another field has the new name, `x` is appended until none has.
pub trait Declarations: VertexLayout {
    /// An `in` variable for each attribute, at its location, for GLSL 3.30 and GLSL ES 3.00 or
    /// later. It goes after your `#version` line.
    const GLSL_INPUTS: &'static str = require_complete(&generate_glsl(&Self::CHECKED_LAYOUT));

    /// A WGSL struct of the same name, with a member for each location.
    const WGSL_INPUT: &'static str = require_complete(&generate_wgsl(&Self::CHECKED_LAYOUT));

    /// A struct of the same name and fields for C11 or C++11, with its `#include`s, and static
    /// assertions of its size and offsets.
    const C_DECLARATION: &'static str = require_complete(&generate_c(&Self::CHECKED_LAYOUT));
}

impl<V: VertexLayout> Declarations for V {}

/// A generic constant can't set an array's length, so each kind of source has a fixed capacity.
type ShaderSource = Text<4096>;
type HeaderSource = Text<16384>;

const fn require_complete<const N: usize>(source: &Text<N>) -> &str {
    assert!(!source.overflowed, "a vertex's source is limited to 4 KiB for shaders, 16 KiB for C");
    source.as_str()
}

/// The number of locations of the field at `index`. An invalid layout declares none.
const fn count_columns(layout: &Layout, index: usize) -> usize {
    if layout.is_valid() { layout.get_locations(index).1 } else { 0 }
}

const fn generate_glsl(layout: &Layout) -> ShaderSource {
    let mut out = ShaderSource::new();
    const_for!(index, _ in layout.fields => {
        let (mut column, column_count) = (0, count_columns(layout, index));
        while column < column_count {
            let input = layout.get_input(index, column);
            let components = input.components as usize;
            append!(out, "layout(location = {}) in ", input.location as usize);
            // GLSL has only float matrices, of 2 to 4 columns.
            if matches!(column_count, 2..=4) && !input.is_integer() {
                append!(out, "mat{}", column_count);
                if components != column_count {
                    append!(out, "x{}", components);
                }
                append!(out, " {};\n", Language::Glsl.get_field_name(layout, index, None).as_str());
                break;
            }
            let (scalar, vector) = match get_shader_scalar(input).as_bytes() {
                b"u32" => ("uint", "uvec"),
                b"i32" => ("int", "ivec"),
                _ => ("float", "vec"),
            };
            match components {
                1 => append!(out, "{}", scalar),
                _ => append!(out, "{}{}", vector, components),
            }
            append!(out, " {};\n", Language::Glsl.get_field_name(layout, index, input.column).as_str());
            column += 1;
        }
    });
    out
}

const fn generate_wgsl(layout: &Layout) -> ShaderSource {
    let mut out = ShaderSource::new();
    append!(out, "struct {} {\n", Language::Wgsl.get_struct_name(layout.name).as_str());
    const_for!(index, _ in layout.fields => {
        let (mut column, column_count) = (0, count_columns(layout, index));
        while column < column_count {
            let input = layout.get_input(index, column);
            let name = Language::Wgsl.get_field_name(layout, index, input.column);
            append!(out, "    @location({}) {}: ", input.location as usize, name.as_str());
            append_wgsl_type(&mut out, get_shader_scalar(input), input.components as usize);
            append!(out, ",\n");
            column += 1;
        }
    });
    append!(out, "}\n");
    out
}

const fn generate_c(layout: &Layout) -> HeaderSource {
    let (mut out, mut assertions) = (HeaderSource::new(), HeaderSource::new());
    const_for!(header in &["assert", "stdalign", "stddef", "stdint"] => {
        append!(out, "#include <{}.h>\n", *header);
    });
    let vertex = Language::C.get_struct_name(layout.name);
    let vertex = vertex.as_str();
    append!(out, "\ntypedef struct {} {\n", vertex);
    // A vertex has no padding, so each field starts where the one before ends.
    let mut offset = 0;
    const_for!(index, field in layout.fields => {
        if field.size == 0 {
            continue;
        }
        let name = Language::C.get_field_name(layout, index, None);
        append!(out, "    ");
        if offset == 0 && layout.align > align_of::<f32>() {
            append!(out, "alignas({}) ", layout.align);
        }
        append_c_member(&mut out, layout, index, offset, name.as_str());
        append!(assertions, "static_assert(offsetof({}, {}) == {}, ", vertex, name.as_str(), offset);
        append!(assertions, "\"offset of {}\");\n", name.as_str());
        offset += field.size;
    });
    append!(out, "} {};\n\n", vertex);
    append!(out, "static_assert(sizeof({}) == {}, \"size of {}\");\n", vertex, layout.size, vertex);
    append!(out, "{}", require_complete(&assertions));
    out
}

/// Declares `f16` as its bits, and a type that isn't made of numbers as unsigned integers.
const fn append_c_member(
    out: &mut HeaderSource,
    layout: &Layout,
    index: usize,
    offset: usize,
    name: &str,
) {
    let field = &layout.fields[index];
    let mut number = match field.shape {
        Shape::Numbers(Numbers { number: Number::Float(2), .. }) => Number::Unsigned(2),
        Shape::Numbers(numbers) => numbers.number,
        _ => Number::Unsigned(if field.align < 8 { field.align as u8 } else { 8 }),
    };
    // Under `repr(packed)`, C would add padding around a skipped field that is misaligned.
    let is_packed = layout.align < field.align;
    if is_packed
        && !(offset.is_multiple_of(number.size()) && layout.size.is_multiple_of(number.size()))
    {
        number = Number::Unsigned(1);
    }
    match number {
        Number::Float(4) => append!(out, "float {}", name),
        Number::Float(_) => append!(out, "double {}", name),
        Number::Unsigned(_) => append!(out, "uint{}_t {}", number.size() * 8, name),
        Number::Signed(_) => append!(out, "int{}_t {}", number.size() * 8, name),
    }
    let length = field.size / number.size();
    match count_columns(layout, index) {
        column_count @ 2.. => append!(out, "[{}][{}]", column_count, length / column_count),
        _ if length > 1 => append!(out, "[{}]", length),
        _ => {}
    }
    append!(out, ";\n");
}
