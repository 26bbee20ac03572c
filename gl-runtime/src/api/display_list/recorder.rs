//! Compiles commands into a display list, and runs of whole primitives into meshes.

use std::sync::Arc;

use super::command::{Command, InlineCommand};
use super::names::List;
use crate::api::vertex::immediate::ImmediateBuffer;
use crate::backend::geometry::{AttribValues, Mesh, VertexAttrib, VertexAttribMask};
use crate::backend::simd::SimdToken;
use crate::enums::gl_enums;
use crate::error::{Error, Result};
use crate::gl;

gl_enums! {
    /// What happens to commands while a list is being made.
    ListMode {
        /// They are only recorded. Their errors are raised when the list is called.
        Compile = gl::COMPILE,
        /// They are recorded, and run too.
        CompileAndExecute = gl::COMPILE_AND_EXECUTE,
    }
}

pub(crate) struct Recorder {
    pub name: u32,
    pub mode: ListMode,
    simd_token: SimdToken,
    /// `None` once memory has run out.
    commands: Option<List>,
    /// Primitives that are not yet in `commands`. Its attributes are those that the list has set since
    /// the last command that might have changed them. The others take the values that are current
    /// when the list is called.
    immediate: ImmediateBuffer,
    values: AttribValues,
    /// Whether the list has a `begin` with no `end` yet.
    in_primitive: bool,
}

impl Recorder {
    pub fn new(name: u32, mode: ListMode, simd_token: SimdToken) -> Self {
        Self {
            name,
            mode,
            simd_token,
            commands: Some(Vec::new()),
            immediate: ImmediateBuffer::default(),
            values: AttribValues::INITIAL,
            in_primitive: false,
        }
    }

    pub fn record(&mut self, command: &Command) {
        if self.commands.is_some() && self.compile(command).is_err() {
            self.commands = None;
            self.immediate = ImmediateBuffer::default();
        }
    }

    /// Does what `record` does for an attribute, in the usual case. Returns whether it did.
    #[inline(always)]
    pub fn try_set_attribute(&mut self, attrib: VertexAttrib, value: [f32; 4]) -> bool {
        let is_usual = self.mode == ListMode::Compile && self.immediate.attribs().contains(attrib);
        if is_usual {
            self.values.set(attrib, value);
        }
        is_usual
    }

    /// Does what `record` does for a vertex, in the usual case. Returns whether it did.
    #[inline(always)]
    pub fn try_push_vertex(&mut self, position: [f32; 4]) -> bool {
        self.mode == ListMode::Compile && self.immediate.try_push(&self.values, position)
    }

    pub fn finish(mut self) -> Result<List> {
        self.write_pending()?;
        let name = self.name;
        let mut commands = self
            .commands
            .ok_or_else(|| Error::out_of_memory(format!("no memory for display list {name}")))?;
        commands.shrink_to_fit();
        Ok(commands)
    }

    fn compile(&mut self, command: &Command) -> Result<()> {
        match *command {
            Command::Inline(InlineCommand::Attribute(attrib, value)) => {
                if !self.immediate.attribs().contains(attrib) {
                    self.write_vertices()?;
                    self.immediate.set_attribs(self.immediate.attribs() | attrib.mask());
                }
                self.values[attrib] = value;
            }
            Command::Inline(InlineCommand::Vertex(position)) if self.immediate.is_open() => {
                self.immediate.push(&self.values, position);
            }
            Command::Inline(InlineCommand::Begin(mode)) if !self.in_primitive => {
                self.in_primitive = true;
                self.immediate.begin(mode);
            }
            Command::Inline(InlineCommand::End) if self.immediate.is_open() => {
                self.in_primitive = false;
                self.immediate.end()?;
            }
            Command::Inline(InlineCommand::Rect(positions)) if !self.in_primitive => {
                self.immediate.begin_rect(&self.values, positions);
                self.immediate.end()?;
            }
            _ => {
                self.in_primitive &= !matches!(command, Command::Inline(InlineCommand::End));
                self.write_pending()?;
                push_command(&mut self.commands, command.to_owned()?)?;
            }
        }
        Ok(())
    }

    /// Writes all pending state, before a command that may read or change anything.
    fn write_pending(&mut self) -> Result<()> {
        self.write_vertices()?;
        self.write_open_primitive()?;
        write_values(&mut self.commands, self.immediate.attribs(), &self.values)?;
        self.immediate.set_attribs(VertexAttribMask::NONE);
        Ok(())
    }

    /// Leaves no vertex in `immediate`.
    fn write_vertices(&mut self) -> Result<()> {
        if let Some(draw) = self.immediate.to_draw(self.simd_token) {
            push_command(&mut self.commands, Command::Mesh(Arc::new(Mesh::new(&draw)?)))?;
        } else if self.immediate.has_ranges() {
            push_command(&mut self.commands, Command::Inline(InlineCommand::Nothing))?;
        }
        self.immediate.clear();
        if self.immediate.has_vertices() {
            self.write_open_primitive()?;
        }
        Ok(())
    }

    /// A primitive that is interrupted can't be a mesh, so it is kept as the calls that made it.
    fn write_open_primitive(&mut self) -> Result<()> {
        let Some((mode, vertices)) = self.immediate.open_primitive() else { return Ok(()) };
        push_command(&mut self.commands, Command::Inline(InlineCommand::Begin(mode)))?;
        for values in vertices {
            let position = values[VertexAttrib::POSITION];
            write_values(&mut self.commands, self.immediate.attribs(), &values)?;
            push_command(&mut self.commands, Command::Inline(InlineCommand::Vertex(position)))?;
        }
        self.immediate.end()?;
        self.immediate.clear();
        Ok(())
    }
}

fn write_values(
    commands: &mut Option<List>,
    attribs: VertexAttribMask,
    values: &AttribValues,
) -> Result<()> {
    attribs.iter().try_for_each(|attrib| {
        push_command(commands, Command::Inline(InlineCommand::Attribute(attrib, values[attrib])))
    })
}

fn push_command(commands: &mut Option<List>, command: Command<'static>) -> Result<()> {
    if let Some(commands) = commands {
        commands.try_reserve(1)?;
        commands.push(command);
    }
    Ok(())
}
