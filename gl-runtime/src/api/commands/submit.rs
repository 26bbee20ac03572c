//! Records a command in a display list, executes it, or both.

use crate::api::context::Context;
use crate::api::display_list::command::{Command, InlineCommand};
use crate::api::display_list::recorder::ListMode;
use crate::error::{Error, Result};

pub(crate) trait Submit {
    fn submit(&self, context: &mut Context) -> Result<()>;
}

impl Submit for Command<'_> {
    #[inline]
    fn submit(&self, context: &mut Context) -> Result<()> {
        context.record_and_run(self)
    }
}

/// Inlined where the command is made, so that the usual case compiles to just its own work.
impl Submit for InlineCommand {
    #[inline(always)]
    fn submit(&self, context: &mut Context) -> Result<()> {
        let is_allowed = self.is_allowed_in_primitive() || !context.pipeline.immediate.is_open();
        if context.recorder.is_none() && is_allowed {
            return context.run_inline(self);
        }
        context.record_and_run_inline(self)
    }
}

impl Context {
    #[inline(always)]
    pub(crate) fn submit(&mut self, command: impl Submit) -> Result<()> {
        command.submit(self)
    }

    /// Records the command, runs it, or both.
    fn record_and_run(&mut self, command: &Command) -> Result<()> {
        if let Some(recorder) = &mut self.recorder {
            recorder.record(command);
            if recorder.mode == ListMode::Compile {
                return Ok(());
            }
        }
        self.run(command)
    }

    #[inline(never)]
    fn record_and_run_inline(&mut self, command: &InlineCommand) -> Result<()> {
        self.record_and_run(&Command::Inline(*command))
    }

    /// Submits a command that its arguments can't make fail.
    #[inline(always)]
    pub(crate) fn submit_or_record_error(&mut self, command: impl Submit) {
        if let Err(error) = command.submit(self) {
            self.flag_error(error);
        }
    }

    /// Submits a command whose arguments were checked in making it. A list records the error.
    pub(crate) fn submit_checked(&mut self, command: Result<Command>) -> Result<()> {
        self.submit(
            command.unwrap_or_else(|error| Command::Reject { error, allowed_in_primitive: false }),
        )
    }

    /// A command with no effect, but for the error that most have within a primitive.
    pub(crate) fn do_nothing(&mut self) {
        self.submit_or_record_error(InlineCommand::Nothing);
    }

    /// Raises `error` as a command would: now, or whenever the list being compiled is called.
    #[cold]
    pub(crate) fn reject(&mut self, error: Error, allowed_in_primitive: bool) {
        self.submit_or_record_error(Command::Reject { error, allowed_in_primitive });
    }

    pub(crate) fn run(&mut self, command: &Command) -> Result<()> {
        if self.pipeline.immediate.is_open() && !command.is_allowed_in_primitive() {
            return self.check_outside_primitive();
        }
        match command {
            Command::Inline(inline) => self.run_inline(inline),
            Command::Draw(draw) => self.run_draw(**draw),
            Command::Mesh(mesh) => self.run_mesh(mesh),
            Command::PolygonStipple(rows) => {
                self.run_polygon_stipple(rows);
                Ok(())
            }
            Command::Map(map, dimensions) => self.define_map(map, *dimensions),
            Command::CallLists(offsets) => self.run_lists(self.state.list_base, offsets),
            Command::Texture(command) => self.run_texture(command),
            Command::Prioritize(names, priorities) => self.run_prioritize(names, priorities),
            Command::Pixels(command) => self.run_pixels(command),
            Command::Reject { error, .. } => Err(error.clone()),
        }
    }

    #[inline(always)]
    fn run_inline(&mut self, command: &InlineCommand) -> Result<()> {
        match *command {
            InlineCommand::Begin(mode) => self.run_begin(mode)?,
            InlineCommand::End => self.run_end()?,
            InlineCommand::Vertex(position) => self.run_vertex(position),
            InlineCommand::Attribute(slot, value) => self.state.current.set(slot, value),
            InlineCommand::Index(index) => self.state.current_index = index,
            InlineCommand::Material(face, parameter) => self.run_material(face, parameter)?,
            InlineCommand::CallList(name) => self.run_lists(0, &[name])?,
            InlineCommand::Eval(command) => self.run_eval(command)?,
            InlineCommand::Rect(vertices) => self.run_rect(vertices)?,
            InlineCommand::Nothing => {}
            InlineCommand::Enable(capability, enabled) => self.run_enable(capability, enabled),
            InlineCommand::Transform(ref command) => self.run_transform(command)?,
            InlineCommand::Lighting(command) => self.run_lighting(command)?,
            InlineCommand::TexGen(coord, parameter) => self.run_tex_gen(coord, parameter)?,
            InlineCommand::RasterPos(position) => self.run_raster_pos(position),
            InlineCommand::WindowPos(position) => self.run_window_pos(position),
            InlineCommand::Raster(command) => self.run_raster(command)?,
            InlineCommand::BindTexture(target, name) => {
                self.run_bind_texture(self.state.active_texture, target, name)?
            }
            InlineCommand::ActiveTexture(unit) => self.run_active_texture(unit)?,
            InlineCommand::TexEnv(command) => self.run_tex_env(command)?,
            InlineCommand::Fog(parameter) => self.run_fog(parameter)?,
            InlineCommand::Fragment(ref command) => self.run_fragment(command),
            InlineCommand::Blend(command) => self.run_blend(command)?,
            InlineCommand::Clear(buffers) => self.run_clear(buffers)?,
            InlineCommand::DrawBuffer(buffer) => self.run_draw_buffer(buffer)?,
            InlineCommand::ReadBuffer(buffer) => self.run_read_buffer(buffer)?,
            InlineCommand::Blit(ref command) => self.run_blit(command)?,
            InlineCommand::BeginQuery(name) => self.run_begin_query(name)?,
            InlineCommand::EndQuery => self.run_end_query()?,
            InlineCommand::Name(command) => self.run_name(command)?,
            InlineCommand::PassThrough(token) => self.pipeline.capture().pass_through(token),
            InlineCommand::Hint(target, hint) => self.state.hints[target.index()] = hint,
            InlineCommand::ListBase(base) => self.state.list_base = base,
            InlineCommand::PushAttrib(mask) => self.run_push_attrib(mask)?,
            InlineCommand::PopAttrib => self.run_pop_attrib()?,
        }
        Ok(())
    }
}
