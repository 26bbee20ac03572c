//! Draws one derived vertex type with the system's OpenGL driver, in both profiles, and writes
//! `compatibility.png` and `core.png`. The context comes from EGL; with glutin, SDL or GLFW only
//! the loader would differ.
//!
//! `cargo run --example driver --features opengl`

use gl_runtime::driver::{AttribPointers, Declarations, InterleavedArrays};
use gl_runtime::{Interleaved, vertex_bytes};
use glow::HasContext;
use khronos_egl as egl;
use std::ffi::{CStr, c_void};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Egl = egl::DynamicInstance<egl::EGL1_5>;

#[derive(Interleaved)]
#[repr(C)]
struct Vertex {
    color: [u8; 4],
    position: [f32; 2],
}

static TRIANGLE: [Vertex; 3] = [
    Vertex { color: [255, 0, 0, 255], position: [-0.8, -0.7] },
    Vertex { color: [0, 255, 0, 255], position: [0.8, -0.7] },
    Vertex { color: [0, 0, 255, 255], position: [0.0, 0.8] },
];

/// `Vertex::GLSL_INPUTS` declares its `color` and `position`.
const VERTEX_SHADER: &str = "
out vec4 vertex_color;
void main() {
    vertex_color = color;
    gl_Position = vec4(position, 0.0, 1.0);
}";

const FRAGMENT_SHADER: &str = "
in vec4 vertex_color;
out vec4 pixel;
void main() { pixel = vertex_color; }";

const SIZE: u32 = 256;

fn main() -> Result<()> {
    // SAFETY: the library is the system's EGL.
    let egl = unsafe { Egl::load_required() }?;
    let loader = |name: &CStr| {
        let function = egl.get_proc_address(&name.to_string_lossy());
        function.map_or(std::ptr::null(), |function| function as *const c_void)
    };
    for (is_core, file) in [(false, "compatibility.png"), (true, "core.png")] {
        create_current_context(&egl, is_core)?;
        let mut color_buffer = image::RgbaImage::new(SIZE, SIZE);
        // SAFETY: the context is current, the vertices are static or in the bound buffer, the draw
        // reads just those three, and the image has the size that is read.
        let version = unsafe {
            let gl = glow::Context::from_loader_function_cstr(loader);
            if !is_core {
                InterleavedArrays::load(loader)?.bind(&TRIANGLE);
            } else {
                use_shaders(&gl)?;
                gl.bind_vertex_array(Some(gl.create_vertex_array()?));
                gl.bind_buffer(glow::ARRAY_BUFFER, Some(gl.create_buffer()?));
                let bytes = vertex_bytes(&TRIANGLE);
                gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytes, glow::STATIC_DRAW);
                AttribPointers::load(loader)?.bind_buffer::<Vertex>(0);
            }
            gl.clear(glow::COLOR_BUFFER_BIT);
            gl.draw_arrays(glow::TRIANGLES, 0, TRIANGLE.len() as i32);

            let (size, pixels) = (SIZE as i32, glow::PixelPackData::Slice(Some(&mut color_buffer)));
            gl.read_pixels(0, 0, size, size, glow::RGBA, glow::UNSIGNED_BYTE, pixels);
            gl.get_parameter_string(glow::VERSION)
        };
        image::imageops::flip_vertical(&color_buffer).save(file)?;
        println!("{file}: drawn by OpenGL {version}");
    }
    Ok(())
}

/// Makes a new context current, with an off-screen color buffer.
fn create_current_context(egl: &Egl, is_core: bool) -> Result<()> {
    const PLATFORM_SURFACELESS_MESA: egl::Enum = 0x31DD;
    // SAFETY: this platform takes no native display.
    let display = unsafe {
        egl.get_platform_display(
            PLATFORM_SURFACELESS_MESA,
            egl::DEFAULT_DISPLAY,
            &[egl::ATTRIB_NONE],
        )
    }?;
    egl.initialize(display)?;
    let requirements = [
        [egl::SURFACE_TYPE, egl::PBUFFER_BIT],
        [egl::RENDERABLE_TYPE, egl::OPENGL_BIT],
        [egl::ALPHA_SIZE, 8],
        [egl::NONE; 2],
    ];
    let config = egl.choose_first_config(display, requirements.as_flattened())?;
    let config = config.ok_or("EGL has no RGBA pbuffer config for OpenGL")?;
    let size = [egl::WIDTH, SIZE as i32, egl::HEIGHT, SIZE as i32, egl::NONE];
    let surface = egl.create_pbuffer_surface(display, config, &size)?;
    // From version 3.2 on, the core profile is the default.
    let (major, minor) = if is_core { (3, 3) } else { (1, 1) };
    let version = [egl::CONTEXT_MAJOR_VERSION, major, egl::CONTEXT_MINOR_VERSION, minor, egl::NONE];
    egl.bind_api(egl::OPENGL_API)?;
    let context = egl.create_context(display, config, None, &version)?;
    Ok(egl.make_current(display, Some(surface), Some(surface), Some(context))?)
}

/// # Safety
/// The context is current.
unsafe fn use_shaders(gl: &glow::Context) -> Result<()> {
    let stages = [
        (glow::VERTEX_SHADER, [Vertex::GLSL_INPUTS, VERTEX_SHADER].concat()),
        (glow::FRAGMENT_SHADER, FRAGMENT_SHADER.to_owned()),
    ];
    // SAFETY: the context is current, and every object is its own.
    unsafe {
        let program = gl.create_program()?;
        for (stage, source) in stages {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(shader, &format!("#version 330 core\n{source}"));
            gl.compile_shader(shader);
            gl.attach_shader(program, shader);
        }
        gl.link_program(program);
        if !gl.get_program_link_status(program) {
            return Err(gl.get_program_info_log(program).into());
        }
        gl.use_program(Some(program));
    }
    Ok(())
}
