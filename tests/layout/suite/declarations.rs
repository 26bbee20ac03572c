//! The source generated for a vertex type. Real compilers read it in the workspace's `drivers` test.

use gl_runtime::{Interleaved, VertexLayout, driver::Declarations};

#[derive(Interleaved)]
#[repr(C)]
struct Reserved {
    #[interleaved(tex_coord)]
    texture: [f32; 2],
    #[interleaved(color)]
    r#in: [u8; 4],
    #[interleaved(position)]
    r#struct: [f32; 3],
    #[interleaved(skip)]
    struct_: u32,
}

#[test]
fn reserved_names_get_a_suffix_that_no_other_field_has() {
    assert_eq!(
        Reserved::GLSL_INPUTS,
        "layout(location = 3) in vec2 texture_;\n\
         layout(location = 1) in vec4 in_;\n\
         layout(location = 0) in vec3 struct_x;\n",
    );
    assert_eq!(
        Reserved::WGSL_INPUT,
        "struct Reserved {\n    \
             @location(3) texture: vec2<f32>,\n    \
             @location(1) in: vec4<f32>,\n    \
             @location(0) struct_x: vec3<f32>,\n\
         }\n",
    );
    let members =
        "float texture[2];\n    uint8_t in[4];\n    float struct_x[3];\n    uint32_t struct_;";
    assert!(Reserved::C_DECLARATION.contains(members), "{}", Reserved::C_DECLARATION);
}

#[test]
fn only_names_that_need_it_change() {
    macro_rules! check {
        ($($name:ident $glsl:literal $wgsl:literal $c:literal,)*) => {$({
            #[derive(Interleaved)]
            #[allow(non_snake_case)]
            #[repr(C)]
            struct Vertex { #[interleaved(position)] $name: [f32; 2] }
            assert_eq!(Vertex::GLSL_INPUTS, concat!("layout(location = 0) in vec2 ", $glsl, ";\n"));
            assert!(Vertex::WGSL_INPUT.contains(concat!(") ", $wgsl, ":")), $wgsl);
            assert!(Vertex::C_DECLARATION.contains(concat!("float ", $c, "[2];")), $c);
        })*};
    }
    check! {
        texture_coords "texture_coords" "texture_coords" "texture_coords",
        inPosition "inPosition" "inPosition" "inPosition",
        vector "vector" "vector" "vector",
        vec3 "vec3_" "vec3_" "vec3",
        textureLod "textureLod_" "textureLod" "textureLod",
        texture2_ "texture2_" "texture2_" "texture2_",
        active "active_" "active_" "active",
        target "target" "target_" "target",
        unix "unix" "unix" "unix_",
        INT8_MAX "INT8_MAX" "INT8_MAX" "INT8_MAX_",
        gl_Vertex "position" "gl_Vertex" "gl_Vertex",
        a__b "position" "a__b" "position",
        __a "position" "position" "position",
        _Atomic "_Atomic" "_Atomic" "position",
        größe "position" "größe" "position",
    }
}

#[test]
fn a_tuple_struct_takes_the_names_of_its_roles() {
    #[derive(Interleaved)]
    #[repr(C)]
    struct Tuple(#[interleaved(skip)] char, #[interleaved(position)] [f32; 2]);
    assert_eq!(Tuple::GLSL_INPUTS, "layout(location = 0) in vec2 position;\n");
    assert!(Tuple::C_DECLARATION.contains("{\n    uint32_t field0;\n    float position[2];\n}"));
}

#[test]
fn a_struct_of_a_hundred_fields_fits() {
    macro_rules! named {
        ($($name:ident)*) => {
            #[derive(Interleaved)]
            #[repr(C)]
            struct Named { position: [f32; 2], $(#[interleaved(skip)] $name: f32),* }
        };
    }
    named!(
        a0 a1 a2 a3 a4 a5 a6 a7 a8 a9 b0 b1 b2 b3 b4 b5 b6 b7 b8 b9 c0 c1 c2 c3 c4 c5 c6 c7 c8 c9
        d0 d1 d2 d3 d4 d5 d6 d7 d8 d9 e0 e1 e2 e3 e4 e5 e6 e7 e8 e9 f0 f1 f2 f3 f4 f5 f6 f7 f8 f9
        g0 g1 g2 g3 g4 g5 g6 g7 g8 g9 h0 h1 h2 h3 h4 h5 h6 h7 h8 h9 i0 i1 i2 i3 i4 i5 i6 i7 i8 i9
        j0 j1 j2 j3 j4 j5 j6 j7 j8
    );
    assert!(Named::C_DECLARATION.contains("offsetof(Named, j8) == 400,"));
}

#[derive(VertexLayout)]
#[repr(C)]
#[vertex(first_location = 1)]
struct Instance {
    model: [[f32; 3]; 4],
    model_1: i32,
    target: [[u16; 2]; 2],
    #[vertex(normalized)]
    rotation: [[i8; 2]; 2],
    scale: f32,
    _pad: u32,
}

#[test]
fn matrices_are_columns_where_the_language_has_no_such_input() {
    assert_eq!(
        Instance::GLSL_INPUTS,
        "layout(location = 1) in mat4x3 model;\n\
         layout(location = 5) in int model_1;\n\
         layout(location = 6) in uvec2 target_0;\n\
         layout(location = 7) in uvec2 target_1;\n\
         layout(location = 8) in mat2 rotation;\n\
         layout(location = 10) in float scale;\n",
    );
    let members = [
        "@location(1) model_0: vec3<f32>",
        "@location(2) model_1x: vec3<f32>",
        "@location(3) model_2: vec3<f32>",
        "@location(4) model_3: vec3<f32>",
        "@location(5) model_1: i32",
        "@location(6) target_c0: vec2<u32>",
        "@location(7) target_c1: vec2<u32>",
        "@location(8) rotation_0: vec2<f32>",
        "@location(9) rotation_1: vec2<f32>",
        "@location(10) scale: f32",
    ];
    assert_eq!(
        Instance::WGSL_INPUT,
        format!("struct Instance {{\n    {},\n}}\n", members.join(",\n    "))
    );
    let members = "float model[4][3];\n    int32_t model_1;\n    uint16_t target[2][2];\n    \
                   int8_t rotation[2][2];\n    float scale;\n    uint32_t _pad;";
    assert!(Instance::C_DECLARATION.contains(members), "{}", Instance::C_DECLARATION);
}
