//! A skinned, instanced mesh with float, half, normalized and integer attributes, drawn by wgpu, by
//! OpenGL's shaders, and by the software renderer from vertices that are skinned on the CPU.

use crate::scene::{SIZE, TOLERANCE};
use crate::shaders::{BUFFER_OFFSET, fill_buffer, read_image, use_program};
use gl_layout::egl::{Offscreen, Profile};
use gl_layout::{gpu::Gpu, images::assert_image_near};
use gl_runtime::driver::{AttribPointers, Declarations};
use gl_runtime::vertex::C4fN3fV3f;
use gl_runtime::{Buffers, Context, Mode, VertexLayout, check_wgsl, vertex_bytes, wgpu_layout};
use glam::{Vec2, Vec4};
use glow::HasContext;
use half::f16;

#[derive(Clone, Copy, VertexLayout)]
#[repr(C)]
pub struct Vertex {
    position: [f32; 2],
    color: [u8; 4],
    /// Multiples of 1000, so that both bytes matter.
    joints: [u16; 4],
    #[vertex(normalized)]
    weights: [u8; 4],
    #[vertex(normalized)]
    displacement: [i16; 2],
    brightness: f16,
    _pad: u16,
}

#[derive(Clone, Copy, VertexLayout)]
#[repr(C)]
#[vertex(instance, first_location = 8)]
pub struct Instance {
    model: [[f32; 2]; 3],
    bend: i8,
    #[vertex(skip)]
    id: [u8; 3],
    #[vertex(normalized)]
    tint: [u16; 4],
}

check_wgsl!("skinning.wgsl", "vs_main", Vertex, Instance);

const WGSL: &str = include_str!("skinning.wgsl");

/// The vertex shader of `skinning.wgsl`, without its inputs.
const GLSL: &str = "
out vec4 varying_color;
void main() {
    vec2 skinned = vec2(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 translation = vec2(float(int(joints[i] / 1000u) * bend) / 64.0, 0.0);
        skinned += weights[i] * (position + translation);
    }
    vec2 transformed = model * vec3(skinned + displacement / 8.0, 1.0);
    gl_Position = vec4(roundEven(transformed * 512.0) / 512.0, 0.0, 1.0);
    varying_color = color * tint * brightness;
}";

const INSTANCES: [Instance; 3] = [
    Instance {
        model: [[0.9, 0.1], [-0.1, 0.8], [-0.5, -0.83]],
        bend: -3,
        id: [0xEE; 3],
        tint: [65535, 40000, 30000, 65535],
    },
    Instance {
        model: [[1.1, -0.2], [0.1, 1.6], [-0.07, -0.79]],
        bend: 5,
        id: [0xEE; 3],
        tint: [30000, 65535, 50000, 60000],
    },
    Instance {
        model: [[-0.7, 0.1], [-0.2, -1.1], [0.81, 0.37]],
        bend: 2,
        id: [0xEE; 3],
        tint: [50000, 20000, 65535, 45000],
    },
];

/// A vertical strip of four quads, as triangles.
fn create_mesh() -> Vec<Vertex> {
    let create_vertex = |index: u8| {
        let (row, side) = (index / 2, index % 2);
        let joint = 1000 * u16::from(row);
        Vertex {
            position: [0.3 * f32::from(side) - 0.15, 0.25 * f32::from(row)],
            color: [255 - 30 * row, 120 + 130 * side, 100 + 35 * row, 255],
            joints: [joint, joint + 1000, 0, 2000],
            weights: [150 - 20 * row, 50 + 20 * row, 35, 20],
            displacement: [7000 * (i16::from(row) - 2), 30000 * (2 * i16::from(side) - 1) / 3],
            brightness: f16::from_f32(1.0 - 0.07 * f32::from(row)),
            _pad: 0xEEEE,
        }
    };
    (0..4).flat_map(|row| [0, 1, 2, 2, 1, 3].map(|index| create_vertex(2 * row + index))).collect()
}

/// The vertex shader of `skinning.wgsl`.
fn skin_vertex(vertex: &Vertex, instance: &Instance) -> C4fN3fV3f {
    let mut position = Vec2::from(vertex.displacement.map(f32::from)) / 32767.0 / 8.0;
    for (joint, weight) in vertex.joints.into_iter().zip(vertex.weights) {
        let translation = Vec2::X * f32::from(joint / 1000) * f32::from(instance.bend) / 64.0;
        position += f32::from(weight) / 255.0 * (Vec2::from(vertex.position) + translation);
    }
    let position = glam::Affine2::from_cols_array_2d(&instance.model).transform_point2(position);
    let tint = Vec4::from(instance.tint.map(f32::from)) / 65535.0;
    let color = Vec4::from(vertex.color.map(f32::from)) / 255.0 * tint * vertex.brightness.to_f32();
    let snapped = (position * 512.0).round() / 512.0;
    C4fN3fV3f { color: color.into(), normal: [0.0; 3], position: snapped.extend(0.0).into() }
}

fn render_in_software() -> Vec<u8> {
    let mesh = create_mesh();
    let skin_mesh = |instance| mesh.iter().map(move |vertex| skin_vertex(vertex, instance));
    let vertices: Vec<_> = INSTANCES.iter().flat_map(skin_mesh).collect();
    let mut gl = Context::new(SIZE, SIZE).unwrap();
    gl.clear(Buffers::COLOR);
    gl.interleaved_arrays(&vertices).draw_arrays(Mode::Triangles, ..).unwrap();
    gl.pixels().to_vec()
}

fn render_with_opengl(profile: Profile, version: &str) -> Vec<u8> {
    let (context, mesh) = (Offscreen::new(profile, SIZE).unwrap(), create_mesh());
    let vertex_shader = [Vertex::GLSL_INPUTS, Instance::GLSL_INPUTS, GLSL].concat();
    let fragment_shader = "precision highp float; in vec4 varying_color; out vec4 pixel;
        void main() { pixel = varying_color; }";
    let sources =
        [(glow::VERTEX_SHADER, &*vertex_shader), (glow::FRAGMENT_SHADER, fragment_shader)];
    // SAFETY: the context is current, and the buffers have the elements that are drawn.
    unsafe {
        let gl = glow::Context::from_loader_function_cstr(context.loader());
        let pointers = AttribPointers::load(context.loader()).unwrap();
        use_program(
            &gl,
            sources.map(|(stage, source)| (stage, format!("#version {version}\n{source}"))),
        );
        gl.bind_vertex_array(Some(gl.create_vertex_array().unwrap()));
        // Binding must reset a divisor that is left from an earlier layout.
        gl.vertex_attrib_divisor(1, 1);
        fill_buffer(&gl, vertex_bytes(&INSTANCES));
        pointers.bind_buffer::<Instance>(BUFFER_OFFSET);
        fill_buffer(&gl, vertex_bytes(&mesh));
        pointers.bind_buffer::<Vertex>(BUFFER_OFFSET);
        gl.clear(glow::COLOR_BUFFER_BIT);
        gl.draw_arrays_instanced(glow::TRIANGLES, 0, mesh.len() as i32, INSTANCES.len() as i32);
        read_image(&gl)
    }
}

fn render_with_wgpu(gpu: &Gpu, wgsl: &str) -> Vec<u8> {
    let mesh = create_mesh();
    let buffers = [
        (wgpu_layout!(Vertex), vertex_bytes(&mesh)),
        (wgpu_layout!(Instance), vertex_bytes(&INSTANCES)),
    ];
    gpu.draw_buffers(wgsl, &buffers, SIZE)
}

#[test]
#[ignore = "needs an OpenGL driver with EGL, and a Vulkan driver"]
fn every_target_draws_the_same_skinned_instances() {
    let gpu = Gpu::new(false).unwrap();
    let expected = render_with_wgpu(&gpu, WGSL);
    let covered_count = expected.as_chunks::<4>().0.iter().filter(|pixel| pixel[3] != 0).count();
    assert!(covered_count > 800, "only {covered_count} pixels were drawn by {}", gpu.name());

    let (_, stages) = WGSL.split_at(WGSL.find("struct Varyings").unwrap());
    let generated_wgsl = [Vertex::WGSL_INPUT, Instance::WGSL_INPUT, stages].concat();
    // lavapipe and Mesa's OpenGL share a rasterizer. Other drivers may round differently.
    let driver_tolerance = if gpu.name().starts_with("llvmpipe") { 0 } else { TOLERANCE };
    for (target, image, tolerance) in [
        ("wgpu with generated inputs", render_with_wgpu(&gpu, &generated_wgsl), 0),
        ("the core profile", render_with_opengl(Profile::Core, "330 core"), driver_tolerance),
        ("OpenGL ES 3", render_with_opengl(Profile::Es(3), "300 es"), driver_tolerance),
        ("the software renderer", render_in_software(), TOLERANCE),
    ] {
        let max_difference = expected.iter().zip(&image).map(|(a, b)| a.abs_diff(*b)).max();
        println!("{target}: the maximum difference from {} is {max_difference:?}", gpu.name());
        assert_image_near(SIZE, expected.as_chunks().0, image.as_chunks().0, tolerance);
    }
}
