//! Display lists (section 5.4).

use std::borrow::Cow;

use crate::api::context::Context;
use crate::api::display_list::command::{Command, InlineCommand};
use crate::api::display_list::recorder::{ListMode, Recorder};
use crate::backend::scheduler::lock;
use crate::error::{Error, Result, ensure};
use crate::limits::{MAX_LIST_NESTING, MAX_NESTED_LIST_CALLS};

/// How many calls one that is nested too deeply counts as. A list that draws and calls itself twice
/// would otherwise run for hours before it reached the limit on calls.
const SKIPPED_CALL_WEIGHT: u64 = 4096;

/// The lists have made `MAX_NESTED_LIST_CALLS` calls.
struct CallLimitReached;

/// One outermost call.
struct Replay {
    /// How many more calls its lists may make.
    remaining_calls: u64,
    first_error: Option<Error>,
}

impl Replay {
    #[inline]
    fn count_calls(&mut self, count: u64) -> Result<(), CallLimitReached> {
        self.remaining_calls = self
            .remaining_calls
            .checked_sub(count)
            .ok_or_else(|| self.record_call_limit_error())?;
        Ok(())
    }

    #[cold]
    fn record_call_limit_error(&mut self) -> CallLimitReached {
        self.first_error.get_or_insert_with(|| {
            Error::out_of_memory(format!(
                "the lists make too many calls; the limit is {MAX_NESTED_LIST_CALLS}"
            ))
        });
        CallLimitReached
    }
}

/// # Display lists
impl Context {
    /// Reserves `count` names in a row for empty lists, and returns the first. As in OpenGL, it is
    /// 0 if `count` is 0 or there is no such row.
    #[doc(alias = "glGenLists")]
    pub fn gen_lists(&mut self, count: u32) -> u32 {
        if count == 0 { 0 } else { lock(&self.shared.lists).generate(count).unwrap_or(0) }
    }

    /// Frees `count` lists and their names, from `first` on. Unused names are ignored.
    #[doc(alias = "glDeleteLists")]
    pub fn delete_lists(&mut self, first: u32, count: u32) {
        lock(&self.shared.lists).delete(first, count);
    }

    /// Whether `name` has been generated or compiled, and not deleted.
    #[doc(alias = "glIsList")]
    pub fn is_list(&self, name: u32) -> bool {
        lock(&self.shared.lists).is_used(name)
    }

    /// Records the commands that follow, with copies of the vertices and images that they read.
    /// Queries and the calls that make and delete names are not recorded: they run at once.
    ///
    /// ```
    /// use gl_runtime::{Context, ListMode};
    ///
    /// let mut gl = Context::new(8, 8)?;
    /// let square = gl.gen_lists(1);
    /// gl.new_list(square, ListMode::Compile)?;
    /// gl.rect(-1.0, -1.0, 1.0, 1.0);
    /// gl.end_list()?;
    ///
    /// gl.color([0, 255, 0]);
    /// gl.call_list(square)?;
    /// assert_eq!(gl.pixels()[..4], [0, 255, 0, 255]);
    /// # Ok::<(), gl_runtime::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `name` is 0, and `InvalidOperation` if a list is being compiled.
    #[doc(alias = "glNewList")]
    pub fn new_list(&mut self, name: u32, mode: ListMode) -> Result<()> {
        ensure!(name != 0, InvalidValue, "`name` is 0; it must be at least 1");
        if let Some(open) = &self.recorder {
            return Err(Error::invalid_operation(format!("list {} has not been ended", open.name)));
        }
        self.recorder = Some(Box::new(Recorder::new(name, mode, self.pipeline.simd_token())));
        Ok(())
    }

    /// Ends the list. Only now does it replace one of the same name, and not if memory ran out.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if no list is being compiled, and `OutOfMemory` if an allocation for it
    /// failed.
    #[doc(alias = "glEndList")]
    pub fn end_list(&mut self) -> Result<()> {
        let recorder = self.recorder.take();
        let recorder = recorder.ok_or(Error::invalid_operation("there is no list to end"))?;
        let (name, list) = (recorder.name, recorder.finish()?);
        lock(&self.shared.lists).insert(name, list);
        Ok(())
    }

    /// Runs a list; a name of no list does nothing. Commands that fail are passed over, and the
    /// first of their errors is returned.
    ///
    /// A call that is nested more than [`MAX_LIST_NESTING`] deep is skipped, with no error.
    ///
    /// # Errors
    ///
    /// The first error of a command. `OutOfMemory` once the lists have made
    /// [`MAX_NESTED_LIST_CALLS`] calls, where a skipped one counts as 4096. The
    /// rest is then skipped and an open primitive is ended, but what was pushed stays on its stack.
    #[doc(alias = "glCallList")]
    #[inline]
    pub fn call_list(&mut self, name: u32) -> Result<()> {
        self.submit(InlineCommand::CallList(name))
    }

    /// Runs the lists at these offsets from the [`list_base`](Self::list_base), in order.
    ///
    /// # Errors
    ///
    /// As for [`call_list`](Self::call_list).
    #[doc(alias = "glCallLists")]
    pub fn call_lists(&mut self, offsets: &[u32]) -> Result<()> {
        self.submit(Command::CallLists(Cow::Borrowed(offsets)))
    }

    /// Sets what [`call_lists`](Self::call_lists) adds to each offset.
    #[doc(alias = "glListBase")]
    pub fn list_base(&mut self, base: u32) {
        self.submit_or_record_error(InlineCommand::ListBase(base));
    }

    pub(crate) fn run_lists(&mut self, base: u32, offsets: &[u32]) -> Result<()> {
        let mut replay = Replay { remaining_calls: MAX_NESTED_LIST_CALLS, first_error: None };
        for offset in offsets {
            let was_in_primitive = self.pipeline.immediate.is_open();
            let is_aborted = self.replay(base.wrapping_add(*offset), 1, &mut replay).is_err();
            // The `end` that was cut off would leave the context refusing nearly every call.
            if is_aborted && !was_in_primitive && self.pipeline.immediate.is_open() {
                let ended = self.run_end();
                replay.first_error = replay.first_error.or(ended.err());
            }
        }
        replay.first_error.map_or(Ok(()), Err)
    }

    fn replay(
        &mut self,
        name: u32,
        depth: usize,
        replay: &mut Replay,
    ) -> Result<(), CallLimitReached> {
        if depth > 1 {
            replay.count_calls(1)?;
        }
        let Some(list) = lock(&self.shared.lists).get(name) else { return Ok(()) };
        if depth > MAX_LIST_NESTING {
            return replay.count_calls(SKIPPED_CALL_WEIGHT);
        }
        for command in list.iter() {
            match command {
                Command::Inline(InlineCommand::CallList(name)) => {
                    self.replay(*name, depth + 1, replay)?
                }
                Command::CallLists(offsets) => {
                    let base = self.state.list_base;
                    for offset in offsets.iter() {
                        self.replay(base.wrapping_add(*offset), depth + 1, replay)?;
                    }
                }
                _ => {
                    if let Err(error) = self.run(command) {
                        replay.first_error.get_or_insert(error);
                    }
                }
            }
        }
        Ok(())
    }
}
