//! Runs a script on a library.
//!
//! A line is a command without `gl`, then its arguments, then optionally `~tolerance`. The line
//! `ColorBuffer` observes the client's buffer, and `NoOp` does nothing.
//! `MapBuffer` also reads and writes the mapping, as far as its access mode allows.

use super::arguments::{ArgumentParser, ClientMemory, Output, parse_constant};
use super::mesa_deviations::replace_for_mesa;
use gl_layout::osmesa::constants::*;
use gl_layout::osmesa::{ALIASES, Gl, Library, OsMesaContext};
use std::ptr::with_exposed_provenance_mut;

/// More than one tile in each direction, and not a multiple of the block size.
pub const WIDTH: usize = 70;
pub const HEIGHT: usize = 67;

/// What a call returned and wrote.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Observation {
    pub values: Vec<f64>,
    /// The value that encodes 1.0, where the values are colors.
    pub full_scale: f64,
}

pub fn get_command(line: &str) -> &str {
    line.split(' ').next().unwrap()
}

/// Observes each line, in a new context.
pub fn run_script(library: Library, script: &str) -> Vec<Observation> {
    // The arrays outlive the context, which keeps pointers to some.
    let mut client = Client { uses_aliases: library == Library::GlRuntime, ..Client::default() };
    let mut gl = OsMesaContext::with_accumulation(library, WIDTH, HEIGHT, 16);
    // New buffers are undefined, and Mesa reuses those of earlier contexts.
    client.call(&gl, "Clear COLOR_BUFFER_BIT+DEPTH_BUFFER_BIT+STENCIL_BUFFER_BIT+ACCUM_BUFFER_BIT");
    let observe_line = |line: &str| {
        client.memory.line_number += 1;
        match get_command(line) {
            "ColorBuffer" => {
                let values = gl.pixels().as_flattened().iter().map(|&byte| byte.into()).collect();
                Observation { values, full_scale: 255.0 }
            }
            "NoOp" => Observation::default(),
            _ if library == Library::GlRuntime => client.call(&gl, line),
            _ => client.call(&gl, replace_for_mesa(line)),
        }
    };
    script.lines().map(observe_line).collect()
}

#[derive(Default)]
struct Client {
    memory: ClientMemory,
    uses_aliases: bool,
    /// The last feedback or selection buffer, which `RenderMode` completes.
    render_mode_output: Option<Output>,
}

impl Client {
    fn call(&mut self, gl: &Gl, line: &str) -> Observation {
        let (command, arguments) = line.split_once(' ').unwrap_or((line, ""));
        let entry_point = self.select_entry_point(command);
        let mut parser =
            ArgumentParser::new(&mut self.memory, arguments.split('~').next().unwrap());
        let returned = parser.call_command(gl, entry_point);
        let mut output = parser.output;
        match command {
            "FeedbackBuffer" | "SelectBuffer" => self.render_mode_output = output.take(),
            "RenderMode" => output = self.render_mode_output,
            _ => {}
        }
        let (mut values, full_scale) =
            output.map_or((vec![], 1.0), |it| self.memory.read_output(it));
        values.splice(..0, returned);
        match command {
            "GenLists" | "GenTextures" | "GenTexturesEXT" | "GenBuffers" | "GenQueries"
            | "GenFramebuffers" | "GenRenderbuffers" => self.memory.last_name = values[0],
            "GetPointerv" => values = self.memory.locate_address(values[0].to_bits() as usize),
            "GetBufferPointerv" => values[0] = f64::from(values[0].to_bits() != 0),
            "MapBuffer" => values = access_mapping(gl, arguments, values[0] as usize),
            _ => {}
        }
        Observation { values, full_scale }
    }

    /// Returns `command` or one of its aliases, depending on the line number.
    fn select_entry_point<'a>(&self, command: &'a str) -> &'a str {
        if !self.uses_aliases || self.memory.line_number.is_multiple_of(3) {
            return command;
        }
        let aliases = ALIASES.iter().filter(|(_, core_name)| *core_name == command);
        aliases.cycle().nth(self.memory.line_number % 4).map_or(command, |(alias, _)| alias)
    }
}

/// Returns the mapping's size and, if it is readable, its bytes. Overwrites it if it is writable.
fn access_mapping(gl: &Gl, arguments: &str, address: usize) -> Vec<f64> {
    let constants: Vec<_> = arguments.split(' ').filter_map(parse_constant).collect();
    let (&[target, access], 1..) = (&constants[..], address) else { return Vec::new() };
    let mut size = 0;
    // SAFETY: the query writes one integer, and the library has just mapped that many bytes.
    let bytes = unsafe {
        gl.GetBufferParameteriv(target, BUFFER_SIZE, &mut size);
        std::slice::from_raw_parts_mut(with_exposed_provenance_mut::<u8>(address), size as usize)
    };
    let mut values = vec![size.into()];
    if access != WRITE_ONLY {
        values.extend(bytes.iter().map(|&byte| f64::from(byte)));
    }
    if access != READ_ONLY {
        bytes.iter_mut().step_by(3).for_each(|byte| *byte = 7);
    }
    values
}
