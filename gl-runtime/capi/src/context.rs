//! A context as the window-system libraries see it.

use std::any::Any;
use std::cell::UnsafeCell;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use gl_runtime::{Context, Error, ErrorKind, ShareGroup};

use crate::client::ClientState;
use crate::environment::log_debug;

/// The state that OSMesa, GLX or EGL keeps for a context, and the commands that depend on it.
pub trait WindowSystem: Any {
    /// `glFlush`: makes front-buffer rendering visible to the window system.
    fn flush(&mut self, context: &mut Context);

    /// `glFinish`: like [`Self::flush`], and waits for completion.
    fn finish(&mut self, context: &mut Context) {
        self.flush(context);
    }

    /// Runs before `glViewport`, which is how a program reacts to a resized window.
    fn update_drawable_size(&mut self, _context: &mut Context, _viewport_size: [i32; 2]) {}
}

/// All the state of one context.
pub struct Gl {
    /// The server state.
    pub context: Context,
    pub(crate) client: ClientState,
    pub(crate) window_system: Box<dyn WindowSystem>,
    /// What `glGetError` returns next.
    pub(crate) error_flag: Option<ErrorKind>,
}

impl Gl {
    /// Borrows the context and its window-system state.
    ///
    /// # Panics
    ///
    /// If the context was created with a window system other than `W`.
    pub fn split<W: WindowSystem>(&mut self) -> (&mut Context, &mut W) {
        let window_system: &mut dyn Any = &mut *self.window_system;
        let expectation = "the context belongs to another window system";
        (&mut self.context, window_system.downcast_mut().expect(expectation))
    }

    /// Sets the error flag unless it is set, and logs `error` with the name of its command.
    #[cold]
    pub fn record_error(&mut self, command: &str, error: &Error) {
        log_debug(format_args!("{:?} in {command}: {error}", error.kind()));
        self.error_flag.get_or_insert(error.kind());
    }
}

impl Deref for Gl {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        &self.context
    }
}

impl DerefMut for Gl {
    #[inline]
    fn deref_mut(&mut self) -> &mut Context {
        &mut self.context
    }
}

/// A context with shared ownership: its handle holds one reference, and so does each thread that
/// has it current. Destroying the handle therefore never frees a context that is in use.
pub struct SharedContext {
    gl: UnsafeCell<Gl>,
    /// Outside the cell, so that creating a sharing context never borrows a context in use.
    share_group: ShareGroup,
}

// SAFETY: `Gl` is not `Send` only because it stores the program's pointers, which are valid on
// every thread.
unsafe impl Send for SharedContext {}
// SAFETY: the cell is accessed only through `borrow_gl`, whose callers guarantee exclusion.
unsafe impl Sync for SharedContext {}

impl SharedContext {
    /// Wraps `context` with initial client state.
    pub fn new(context: Context, window_system: impl WindowSystem) -> Arc<Self> {
        let (share_group, window_system) = (context.share_group(), Box::new(window_system));
        let gl = Gl { context, client: ClientState::default(), window_system, error_flag: None };
        Arc::new(Self { gl: UnsafeCell::new(gl), share_group })
    }

    /// The share group, which any thread may read at any time.
    pub fn share_group(&self) -> ShareGroup {
        self.share_group.clone()
    }

    /// Borrows the context's state.
    ///
    /// # Safety
    ///
    /// No other borrow of it may be used, on any thread, while the result lives.
    #[inline(always)]
    #[expect(clippy::mut_from_ref, reason = "the caller guarantees exclusion")]
    pub unsafe fn borrow_gl(&self) -> &mut Gl {
        // SAFETY: the caller guarantees exclusion.
        unsafe { &mut *self.gl.get() }
    }
}
