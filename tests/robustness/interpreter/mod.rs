//! Reads bytes as a program of safe calls with random and extreme arguments. The fuzz target shares it.

mod arguments;
mod calls;
mod sequences;

use arguments::Input;
use calls::{CALLS, Call};
use gl_runtime::*;
use std::iter::repeat_n;
use std::sync::LazyLock;

/// The bytes of one call. The first two select it, and the others its arguments.
pub const RECORD_SIZE: usize = 16;

/// The observable results of a program.
#[derive(PartialEq)]
pub struct Outcome {
    pub errors: Vec<Option<ErrorKind>>,
    /// What the calls read from the context.
    pub outputs: Vec<u8>,
    pub image: Vec<u8>,
}

/// Runs a program on two contexts that differ in every option. Panics if a call does, if the two disagree, or
/// if either can't draw afterwards. With `trace`, it prints the calls.
pub fn check_program(program: &[u8], trace: bool) -> Outcome {
    frontend::force_parallel_execution();
    let serial =
        Options { threads: Some(1), simd: SimdLevel::available().pop(), ..Options::default() };
    let parallel = Options { threads: Some(3), texture_budget: 0, ..Options::default() };
    let outcome = run_program(program, &serial, trace);
    assert!(outcome == run_program(program, &parallel, false), "the options changed the outcome");
    outcome
}

fn run_program(program: &[u8], options: &Options, trace: bool) -> Outcome {
    // More than one tile in each direction, and not a multiple of the tile size.
    let mut gl = Context::with_options(80, 72, options).unwrap();
    let (mut errors, mut outputs) = (Vec::new(), Vec::new());
    for record in program.as_chunks::<RECORD_SIZE>().0 {
        let call = select_call(u16::from_le_bytes([record[0], record[1]]));
        if trace {
            eprintln!("{}", call.source);
        }
        let mut input = Input::new(&record[2..], trace);
        let result = (call.run)(&mut gl, &mut input);
        outputs.append(&mut input.output);
        errors.push(result.err().map(|error| error.kind()));
    }
    let image = gl.picture().unwrap();
    assert_usable(&mut gl).unwrap();
    Outcome { errors, outputs, image }
}

fn select_call(selector: u16) -> &'static Call {
    static TABLE: LazyLock<Vec<&Call>> =
        LazyLock::new(|| CALLS.iter().flat_map(|call| repeat_n(call, call.weight)).collect());
    TABLE[usize::from(selector) % TABLE.len()]
}

/// Resets all the state that a flat rectangle depends on, and draws one.
fn assert_usable(gl: &mut Context) -> Result<()> {
    // The program may have left a list or a primitive open.
    gl.end_list().ok();
    gl.begin(Mode::Points).end();
    gl.take_error();
    gl.render_mode(RenderMode::Render)?;
    gl.resize(2, 1)?;
    gl.viewport(0, 0, 2, 1);
    gl.bind_framebuffer(FramebufferTarget::Both, None)?;
    gl.clip_control(ClipOrigin::LowerLeft, ClipDepthMode::NegativeOneToOne);
    static CAPABILITIES: LazyLock<Vec<Capability>> =
        LazyLock::new(|| (0..0xA000).filter_map(Capability::from_gl).collect());
    for unit in 0..limits::MAX_TEXTURE_UNITS {
        gl.active_texture(unit)?;
        CAPABILITIES.iter().for_each(|&capability| gl.disable(capability));
    }
    for mode in [MatrixMode::Projection, MatrixMode::Modelview] {
        gl.matrix_mode(mode);
        gl.load_identity();
    }
    gl.polygon_mode(Face::FrontAndBack, PolygonMode::Fill);
    gl.draw_buffer(ColorBuffer::Front)?;
    gl.color_mask([true; 4]);
    gl.clear_color([0.0, 0.0, 1.0, 1.0]);
    gl.clear(Buffers::COLOR);
    gl.color([0.0, 1.0, 0.0]);
    gl.rect(-1.0, -1.0, 0.0, 1.0);
    assert_eq!(gl.picture()?, [0, 255, 0, 255, 0, 0, 255, 255], "the context no longer draws");
    gl.take_error().map_or(Ok(()), Err)
}
