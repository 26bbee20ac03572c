//! Compares the compile-time checker with wgpu's own validation, on random layouts.

use gl_layout::gpu::Gpu;
use gl_runtime::__private::{Field, Layout, LayoutError, Probe};
use gl_runtime::{VertexLayout, wgpu_layout};
use half::f16;
use wgpu::{VertexAttribute, VertexFormat, VertexFormat::*};

/// A field type, and what wgpu would call it. The table is independent of the checker.
#[derive(Clone, Copy)]
struct FieldType {
    field: Field,
    column_count: u32,
    /// Without and with `normalized`.
    formats: [Option<VertexFormat>; 2],
    wgsl_scalar: &'static str,
}

macro_rules! field_types {
    ($($scalar:ty, $wgsl:literal: $($length:literal $format:expr, $normalized:expr;)*)|*) => {
        vec![$($(
            FieldType {
                field: Probe::<[$scalar; $length]>::FIELD,
                column_count: 1,
                formats: [$format.into(), $normalized.into()],
                wgsl_scalar: $wgsl,
            },
            FieldType {
                field: Probe::<[[$scalar; $length]; if $length == 1 { 1 } else { 3 }]>::FIELD,
                column_count: if $length == 1 { 1 } else { 3 },
                formats: [$format.into(), $normalized.into()],
                wgsl_scalar: $wgsl,
            },
        )*)*]
    };
}

fn list_field_types() -> Vec<FieldType> {
    field_types! {
        u8, "u32": 1 Uint8, Unorm8; 2 Uint8x2, Unorm8x2; 3 None, None; 4 Uint8x4, Unorm8x4;
        | i8, "i32": 1 Sint8, Snorm8; 2 Sint8x2, Snorm8x2; 4 Sint8x4, Snorm8x4;
        | u16, "u32": 1 Uint16, Unorm16; 2 Uint16x2, Unorm16x2; 3 None, None; 4 Uint16x4, Unorm16x4;
        | i16, "i32": 1 Sint16, Snorm16; 2 Sint16x2, Snorm16x2; 4 Sint16x4, Snorm16x4;
        | f16, "f32": 1 Float16, None; 2 Float16x2, None; 3 None, None; 4 Float16x4, None;
        | f32, "f32": 1 Float32, None; 2 Float32x2, None; 3 Float32x3, None; 4 Float32x4, None;
            5 None, None;
        | u32, "u32": 1 Uint32, None; 2 Uint32x2, None; 3 Uint32x3, None; 4 Uint32x4, None;
        | i32, "i32": 1 Sint32, None; 2 Sint32x2, None; 3 Sint32x3, None; 4 Sint32x4, None;
        | u64, "u32": 1 None, None;
    }
}

/// A random struct, and the layout that a programmer would write for it by hand.
#[derive(Debug, Default)]
struct RandomStruct {
    fields: Vec<Field>,
    first_location: u32,
    size: usize,
    align: usize,
    attributes: Vec<VertexAttribute>,
    /// A WGSL parameter for each location.
    parameters: String,
    has_unknown_format: bool,
}

fn generate_struct(random: &mut fastrand::Rng, types: &[FieldType]) -> RandomStruct {
    let max_align = random.choice([1, 2, 8, 8, 8, 8]).unwrap();
    let first_location = random.choice([0, 0, 0, 5, 13]).unwrap();
    let mut result = RandomStruct { first_location, align: 1, ..RandomStruct::default() };
    let mut location = first_location;
    for _ in 0..random.usize(1..=6) {
        let ty = random.choice(types).unwrap();
        let mut field = ty.field;
        match random.u8(..40) {
            0 => field = Probe::<[u8; 2040]>::FIELD.skipped(false),
            1..6 => field = field.skipped(false),
            _ => {}
        }
        let align = field.align.min(max_align);
        let offset = result.size.next_multiple_of(align);
        (result.size, result.align) = (offset + field.size, result.align.max(align));
        if !field.is_skipped {
            let is_normalized = random.u8(..if ty.formats[1].is_some() { 2 } else { 20 }) == 0;
            if is_normalized {
                field = field.normalized();
            }
            if random.u8(..6) == 0 {
                location = random.u32(..18);
                field = field.at_location(location);
            }
            let format = ty.formats[usize::from(is_normalized)];
            result.has_unknown_format |= format.is_none();
            for column in 0..ty.column_count {
                let Some(format) = format else { break };
                let offset = offset as u64 + u64::from(column) * format.size();
                // A location that is used twice would make the shader itself invalid.
                if result.attributes.iter().all(|other| other.shader_location != location) {
                    let scalar = if is_normalized { "f32" } else { ty.wgsl_scalar };
                    result.parameters += &format!("@location({location}) a{location}: {scalar},");
                }
                result.attributes.push(VertexAttribute {
                    format,
                    offset,
                    shader_location: location,
                });
                location += 1;
            }
        }
        result.fields.push(field);
    }
    result.size = result.size.next_multiple_of(result.align);
    result
}

fn validate_with_wgpu(gpu: &Gpu, case: &RandomStruct) -> Option<wgpu::Error> {
    let wgsl = format!(
        "@vertex fn vs_main({}) -> @builtin(position) vec4f {{ return vec4f(); }}
        @fragment fn fs_main() -> @location(0) vec4f {{ return vec4f(); }}",
        case.parameters,
    );
    let layout = wgpu::VertexBufferLayout {
        array_stride: case.size as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &case.attributes,
    };
    let scope = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
    gpu.create_pipeline(&wgsl, &[Some(layout)]);
    pollster::block_on(scope.pop())
}

#[test]
fn the_checker_and_wgpu_agree_on_random_layouts() {
    let (gpu, types) = (Gpu::new_validating(), list_field_types());
    let mut random = fastrand::Rng::with_seed(14);
    let (mut accepted_count, mut rejected_count) = (0, 0);
    let mut accepted_formats = std::collections::HashSet::new();
    for _ in 0..4000 {
        let case = generate_struct(&mut random, &types);
        let size_and_align = (case.size, case.align);
        let layout =
            Layout::check_inputs("V", false, case.first_location, size_and_align, &case.fields);
        match layout.error {
            None => {
                let inputs = layout.collect_inputs();
                let attributes: Vec<_> =
                    inputs.as_slice().iter().map(|input| input.to_wgpu()).collect();
                assert!(!case.has_unknown_format, "{case:#?}");
                assert_eq!(attributes, case.attributes);
                if let Some(error) = validate_with_wgpu(&gpu, &case) {
                    panic!("wgpu rejects an accepted layout: {error}\n{case:#?}");
                }
                accepted_formats.extend(attributes.iter().map(|attribute| attribute.format));
                accepted_count += 1;
            }
            // wgpu sees neither the struct's padding nor a type that has no format.
            Some(LayoutError::Padding { .. }) => {}
            Some(LayoutError::NoAttributes) => assert!(case.attributes.is_empty()),
            Some(LayoutError::Type { .. } | LayoutError::Conversion { .. }) => {
                assert!(case.has_unknown_format, "{case:#?}");
            }
            Some(error) => {
                let wgpu_error = validate_with_wgpu(&gpu, &case);
                assert!(case.has_unknown_format || wgpu_error.is_some(), "{error:?} for {case:#?}");
                rejected_count += usize::from(wgpu_error.is_some());
            }
        }
    }
    println!("both accept {accepted_count} layouts, and both reject {rejected_count}");
    assert!(accepted_count > 500 && rejected_count > 500);
    assert_eq!(accepted_formats.len(), 39, "every format must occur");
}

#[test]
fn wgpu_layout_equals_the_handwritten_layout() {
    #[derive(VertexLayout)]
    #[repr(C)]
    #[vertex(instance, first_location = 2)]
    struct Instance {
        model: [[f32; 3]; 2],
        color: [u8; 4],
        #[vertex(location = 9)]
        id: u32,
    }
    const LAYOUT: wgpu::VertexBufferLayout = wgpu_layout!(Instance);
    let attributes =
        &wgpu::vertex_attr_array![2 => Float32x3, 3 => Float32x3, 4 => Unorm8x4, 9 => Uint32];
    let step_mode = wgpu::VertexStepMode::Instance;
    assert_eq!(LAYOUT, wgpu::VertexBufferLayout { array_stride: 32, step_mode, attributes });
}
