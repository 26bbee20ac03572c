//! The scene as shaders, on the inputs that are generated for each type: GLSL and WGSL.

use crate::cases::{Case, Visitor, visit_all};
use crate::scene::{
    LIGHT, SHEAR, SIZE, TEXELS, assert_matches_software, create_vertices, flip_rows,
};
use gl_layout::egl::{Offscreen, Profile};
use gl_layout::gpu::Gpu;
use gl_runtime::driver::{AttribPointers, Declarations};
use gl_runtime::{Role, vertex_bytes, wgpu_layout};
use glow::HasContext;

pub const BUFFER_OFFSET: usize = 20;

/// Binds a new buffer, in which the vertices start at [`BUFFER_OFFSET`].
///
/// # Safety
/// The context is current.
pub unsafe fn fill_buffer(gl: &glow::Context, vertices: &[u8]) {
    let bytes = [&[0xEE; BUFFER_OFFSET], vertices].concat();
    // SAFETY: the context is current.
    unsafe {
        gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer().unwrap()));
        gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, &bytes, glow::STATIC_DRAW);
    }
}

/// Compiles, links and binds a program of these stages and sources.
///
/// # Safety
/// The context is current.
pub unsafe fn use_program(gl: &glow::Context, sources: [(u32, String); 2]) {
    // SAFETY: the context is current.
    unsafe {
        let program = gl.create_program().unwrap();
        for (stage, source) in sources {
            let shader = gl.create_shader(stage).unwrap();
            gl.shader_source(shader, &source);
            gl.compile_shader(shader);
            let log = gl.get_shader_info_log(shader);
            assert!(gl.get_shader_compile_status(shader), "{log}\n{source}");
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        assert!(gl.get_program_link_status(program), "{}", gl.get_program_info_log(program));
        gl.use_program(Some(program));
    }
}

/// Returns RGBA rows from the top down, and asserts that no call has failed.
///
/// # Safety
/// The context is current.
pub unsafe fn read_image(gl: &glow::Context) -> Vec<u8> {
    let (mut image, size) = (vec![0; 4 * (SIZE * SIZE) as usize], SIZE as i32);
    // SAFETY: the context is current, and the image has the size that is read.
    unsafe {
        let pixels = glow::PixelPackData::Slice(Some(&mut image));
        gl.read_pixels(0, 0, size, size, glow::RGBA, glow::UNSIGNED_BYTE, pixels);
        assert_eq!(gl.get_error(), glow::NO_ERROR);
    }
    flip_rows(&image)
}

/// Where a shader's inputs come from.
#[derive(Clone, Copy, Debug)]
enum Inputs {
    /// The type's own declarations; the shader pads them.
    Declared,
    /// A `vec4` at each location, which the API pads from (0, 0, 0, 1).
    Padded,
}

/// A `vec4` expression for each role. `input` names an attribute by its index in the type.
fn generate_expressions<V: Case>(inputs: Inputs, input: impl Fn(usize) -> String) -> [String; 4] {
    let current = ["0.0, 0.0, 0.0, 1.0", "1.0", "0.0, 0.0, 1.0, 1.0", ""];
    Role::ALL.map(|role| match V::ATTRIBUTES.iter().position(|attribute| attribute.role == role) {
        None => format!("vec4({})", current[role as usize]),
        Some(index) => match (inputs, V::ATTRIBUTES[index].components) {
            (Inputs::Padded, _) | (_, 4) => input(index),
            (_, 3) => format!("vec4({}, 1.0)", input(index)),
            _ => format!("vec4({}, 0.0, 1.0)", input(index)),
        },
    })
}

/// The clip position, the lit color and the texture coordinates, in either language.
fn generate_vertex_outputs([tex_coord, color, normal, position]: [String; 4]) -> [String; 3] {
    let shear = |v: &str| format!("({v} + vec4({:?} * {v}.z, 0.0, 0.0, 0.0))", SHEAR[2][0]);
    let light =
        format!("0.2 + max(0.0, dot({normal}.xyz, vec3{:?}))", (LIGHT[0], LIGHT[1], LIGHT[2]));
    let lit = format!("vec4({color}.rgb * ({light}), {color}.a)");
    [shear(&position), lit, shear(&tex_coord)]
}

/// The color from `lit` and `strq`. Between the centers of its texels, the texture is linear.
fn generate_fragment_color() -> String {
    let min = f32::from(TEXELS[0][0]) / 255.0;
    let weight = "clamp(2.0 * strq.xy / strq.w - 0.5, vec2(0.0), vec2(1.0))";
    format!("lit * vec4(mix(vec2({min:?}), vec2(1.0), {weight}), 1.0, 1.0)")
}

struct Glsl {
    gl: glow::Context,
    attributes: AttribPointers,
    version: &'static str,
}

impl Glsl {
    fn generate_sources<V: Case>(&self, inputs: Inputs) -> [(u32, String); 2] {
        let name = |index: usize| V::INPUT_NAMES[index][0].to_owned();
        let padded = |(index, attribute): (_, &gl_runtime::VertexAttribute)| {
            format!("layout(location = {}) in vec4 {};\n", attribute.role.location(), name(index))
        };
        let declarations = match inputs {
            Inputs::Declared => V::GLSL_INPUTS.to_owned(),
            Inputs::Padded => V::ATTRIBUTES.iter().enumerate().map(padded).collect(),
        };
        let [position, lit, strq] =
            generate_vertex_outputs(generate_expressions::<V>(inputs, name));
        let vertex = format!(
            "{declarations} out vec4 lit, strq;
            void main() {{ gl_Position = {position}; lit = {lit}; strq = {strq}; }}"
        );
        let fragment = format!(
            "precision highp float; in vec4 lit, strq; out vec4 pixel;
            void main() {{ pixel = {}; }}",
            generate_fragment_color(),
        );
        [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)]
            .map(|(stage, source)| (stage, format!("#version {}\n{source}", self.version)))
    }
}

impl Visitor for Glsl {
    fn visit<V: Case>(&mut self) {
        let gl = &self.gl;
        for inputs in [Inputs::Declared, Inputs::Padded] {
            // SAFETY: the context is current, and the buffer has three vertices.
            let image = unsafe {
                use_program(gl, self.generate_sources::<V>(inputs));
                fill_buffer(gl, vertex_bytes(&create_vertices::<V>()));
                self.attributes.bind_buffer::<V>(BUFFER_OFFSET);
                gl.clear(glow::COLOR_BUFFER_BIT);
                gl.draw_arrays(glow::TRIANGLES, 0, 3);
                read_image(gl)
            };
            assert_matches_software::<V>(&format!("GLSL {} {inputs:?}", self.version), &image);
        }
    }
}

fn test_glsl(profile: Profile, version: &'static str) {
    let context = Offscreen::new(profile, SIZE).unwrap();
    // SAFETY: the context is current.
    let mut glsl = unsafe {
        let gl = glow::Context::from_loader_function_cstr(context.loader());
        println!("driver: {}", gl.get_parameter_string(glow::VERSION));
        gl.bind_vertex_array(Some(gl.create_vertex_array().unwrap()));
        Glsl { gl, attributes: AttribPointers::load(context.loader()).unwrap(), version }
    };
    visit_all(&mut glsl);
}

#[test]
#[ignore = "needs an OpenGL driver with EGL"]
fn the_core_profile() {
    test_glsl(Profile::Core, "330 core");
}

#[test]
#[ignore = "needs an OpenGL driver with EGL"]
fn es_3() {
    test_glsl(Profile::Es(3), "300 es");
}

impl Visitor for Gpu {
    fn visit<V: Case>(&mut self) {
        let name = |index: usize| V::INPUT_NAMES[index][1];
        let padded = |(index, attribute): (_, &gl_runtime::VertexAttribute)| {
            format!("@location({}) {}: vec4f,", attribute.role.location(), name(index))
        };
        let padded: String = V::ATTRIBUTES.iter().enumerate().map(padded).collect();
        let padded = format!("struct {} {{ {padded} }}", V::STRUCT_NAME);
        for (inputs, declaration) in [(Inputs::Declared, V::WGSL_INPUT), (Inputs::Padded, &padded)]
        {
            let member = |index| format!("v.{}", name(index));
            let [position, lit, strq] =
                generate_vertex_outputs(generate_expressions::<V>(inputs, member));
            // wgpu clips z to 0..w, where OpenGL has -w..w.
            let wgsl = format!(
                "{declaration}
                struct Out {{ @builtin(position) clip: vec4f, @location(0) a: vec4f, @location(1) b: vec4f }}
                @vertex fn vs_main(v: {}) -> Out {{
                    let clip = {position};
                    return Out(vec4(clip.xy, (clip.z + clip.w) / 2.0, clip.w), {lit}, {strq});
                }}
                @fragment fn fs_main(@location(0) lit: vec4f, @location(1) strq: vec4f)
                    -> @location(0) vec4f {{ return {}; }}",
                V::STRUCT_NAME,
                generate_fragment_color(),
            );
            let image =
                self.draw(&wgsl, wgpu_layout!(V), vertex_bytes(&create_vertices::<V>()), SIZE);
            assert_matches_software::<V>(&format!("wgpu {inputs:?}"), &image);
        }
    }
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn wgpu() {
    let mut gpu = Gpu::new(false).unwrap();
    println!("adapter: {}", gpu.name());
    visit_all(&mut gpu);
}
