//! The commands of selection and feedback (sections 5.2 and 5.3).

use crate::api::context::Context;
use crate::api::display_list::command::InlineCommand;
use crate::api::display_list::vertex_commands::NameCommand;
use crate::api::state::capture::{FeedbackType, RenderMode, Report};
use crate::api::state::dirty::Dirty;
use crate::error::{Result, ensure};
use crate::limits::MAX_NAME_STACK_DEPTH;

/// # Selection and feedback
impl Context {
    /// Enters a mode, and returns what the one before has gathered.
    ///
    /// ```
    /// use gl_runtime::{Context, RenderMode, Report};
    ///
    /// let mut gl = Context::new(64, 64)?;
    /// gl.select_buffer(1024)?;
    /// gl.render_mode(RenderMode::Select)?;
    /// gl.push_name(7)?;
    /// gl.rect(-0.5, -0.5, 0.5, 0.5);
    /// gl.load_name(8)?;
    /// gl.rect(5.0, 5.0, 6.0, 6.0); // out of view
    ///
    /// let Report::Select { hits, records, .. } = gl.render_mode(RenderMode::Render)? else { panic!() };
    /// assert_eq!((hits, &records[3..]), (1, &[7][..]));
    /// # Ok::<(), gl_runtime::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the buffer of `mode` has not been given a size.
    #[doc(alias = "glRenderMode")]
    pub fn render_mode(&mut self, mode: RenderMode) -> Result<Report> {
        self.check_outside_primitive()?;
        let capture = self.pipeline.capture();
        let missing = match mode {
            RenderMode::Select if capture.selection.size.is_none() => "select_buffer",
            RenderMode::Feedback if capture.feedback.size.is_none() => "feedback_buffer",
            _ => "",
        };
        ensure!(missing.is_empty(), InvalidOperation, "`mode` is {mode:?}; call `{missing}` first");
        let report = capture.switch(mode);
        self.pipeline.invalidate(Dirty::RASTER);
        Ok(report)
    }

    /// Sets the maximum number of values that selection reports.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` during selection.
    #[doc(alias = "glSelectBuffer")]
    pub fn select_buffer(&mut self, size: usize) -> Result<()> {
        let capture = self.pipeline.capture();
        ensure!(capture.mode != RenderMode::Select, InvalidOperation, "selection is in progress");
        capture.selection.size = Some(size);
        Ok(())
    }

    /// Sets the maximum number of values that feedback reports, and which it reports for each vertex.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` during feedback.
    #[doc(alias = "glFeedbackBuffer")]
    pub fn feedback_buffer(&mut self, size: usize, values: FeedbackType) -> Result<()> {
        let capture = self.pipeline.capture();
        ensure!(capture.mode != RenderMode::Feedback, InvalidOperation, "feedback is in progress");
        (capture.feedback.size, capture.feedback_type) = (Some(size), values);
        Ok(())
    }

    /// Puts a marker among the values of feedback.
    #[doc(alias = "glPassThrough")]
    pub fn pass_through(&mut self, token: f32) {
        self.submit_or_record_error(InlineCommand::PassThrough(token));
    }

    /// Empties the name stack. Like all the name calls, it is ignored except in selection.
    #[doc(alias = "glInitNames")]
    pub fn init_names(&mut self) {
        self.submit_or_record_error(InlineCommand::Name(NameCommand::Init));
    }

    /// Pushes a name for the primitives that follow, up to [`MAX_NAME_STACK_DEPTH`] deep.
    ///
    /// # Errors
    ///
    /// `StackOverflow` if the stack is full.
    #[doc(alias = "glPushName")]
    pub fn push_name(&mut self, name: u32) -> Result<()> {
        self.submit(InlineCommand::Name(NameCommand::Push(name)))
    }

    /// Removes the top name.
    ///
    /// # Errors
    ///
    /// `StackUnderflow` if the stack is empty.
    #[doc(alias = "glPopName")]
    pub fn pop_name(&mut self) -> Result<()> {
        self.submit(InlineCommand::Name(NameCommand::Pop))
    }

    /// Replaces the top name.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the stack is empty.
    #[doc(alias = "glLoadName")]
    pub fn load_name(&mut self, name: u32) -> Result<()> {
        self.submit(InlineCommand::Name(NameCommand::Load(name)))
    }

    pub(crate) fn run_name(&mut self, command: NameCommand) -> Result<()> {
        if self.pipeline.capture_state().mode != RenderMode::Select {
            return Ok(());
        }
        let capture = self.pipeline.capture();
        let depth = capture.names.len();
        let (kept, added) = match command {
            NameCommand::Init => (0, None),
            NameCommand::Push(name) => {
                ensure!(
                    depth < MAX_NAME_STACK_DEPTH,
                    StackOverflow,
                    "the name stack is full; the limit is {MAX_NAME_STACK_DEPTH}"
                );
                (depth, Some(name))
            }
            NameCommand::Pop => {
                ensure!(depth > 0, StackUnderflow, "the name stack is empty");
                (depth - 1, None)
            }
            NameCommand::Load(name) => {
                ensure!(depth > 0, InvalidOperation, "the name stack is empty; push a name first");
                (depth - 1, Some(name))
            }
        };
        capture.record_hit();
        capture.names.truncate(kept);
        capture.names.extend(added);
        Ok(())
    }
}
