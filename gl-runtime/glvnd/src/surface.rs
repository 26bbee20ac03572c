//! A window, pixmap or pbuffer: OpenGL's buffers, and the X drawable that shows them.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gl_runtime::frontend::{Drawable, DrawableConfig, FrontendContext};
use gl_runtime::limits::MAX_SIZE;
use gl_runtime::{Context, PixelLayout};

use crate::config::Config;
use crate::x11::{Connection, Presenter};

pub const MAX_SWAP_INTERVAL: u32 = 1000;

#[derive(Clone, Copy, PartialEq)]
pub enum NativeKind {
    Window,
    Pixmap,
}

#[derive(Clone, Copy)]
pub enum SurfaceError {
    MissingDrawable,
    UnsupportedDepth,
    OutOfMemory,
}

enum Target {
    /// The requested size, which may be 0 where a drawable's may not.
    Pbuffer([u32; 2]),
    Window(Mutex<Presenter>),
    Pixmap(Mutex<Presenter>),
}

pub struct Surface {
    pub drawable: Drawable,
    target: Target,
    /// It is only stored: the core X protocol has no vertical blank to wait for.
    pub swap_interval: AtomicU32,
}

impl Surface {
    pub fn create_pbuffer(config: Config, size: [u32; 2]) -> Result<Arc<Self>, SurfaceError> {
        Self::create(config, size.map(|side| side.max(1)), Target::Pbuffer(size))
    }

    pub fn create_native(
        config: Config,
        connection: &Arc<Connection>,
        id: u32,
        kind: NativeKind,
    ) -> Result<Arc<Self>, SurfaceError> {
        let (presenter, size) = create_presenter(connection, id, kind)?;
        let target = match kind {
            NativeKind::Window => Target::Window(Mutex::new(presenter)),
            NativeKind::Pixmap => Target::Pixmap(Mutex::new(presenter)),
        };
        Self::create(config, clamp_size(size), target)
    }

    fn create(config: Config, size: [u32; 2], target: Target) -> Result<Arc<Self>, SurfaceError> {
        let config = DrawableConfig {
            layout: if config.alpha_bits > 0 { PixelLayout::Rgba } else { PixelLayout::Rgb },
            // An X pixmap is a single buffer, whatever its config says.
            is_double_buffered: config.is_double_buffered && !matches!(target, Target::Pixmap(_)),
            depth_bits: config.depth_bits as u32,
            has_stencil: config.stencil_bits > 0,
            has_accumulation: true,
            sample_count: config.sample_count.max(1) as u32,
        };
        let drawable = Drawable::new(config, size).or(Err(SurfaceError::OutOfMemory))?;
        Ok(Arc::new(Self { drawable, target, swap_interval: AtomicU32::new(1) }))
    }

    pub fn set_swap_interval(&self, interval: u32) {
        self.swap_interval.store(interval.min(MAX_SWAP_INTERVAL), Ordering::Relaxed);
    }

    /// Returns the size that the next frame will have.
    pub fn query_size(&self) -> [u32; 2] {
        match &self.target {
            Target::Pbuffer(size) => Some(*size),
            Target::Window(presenter) => {
                lock_presenter(presenter).synchronize(None).map(clamp_size)
            }
            Target::Pixmap(_) => None,
        }
        .unwrap_or_else(|| self.drawable.size())
    }

    /// Waits for presented frames to appear, and follows a window's size. X sends a vendor no
    /// event for a resize.
    pub fn update_size(&self, context: &mut Context) {
        if let Target::Window(presenter) = &self.target {
            let size = lock_presenter(presenter).synchronize(Some(context));
            self.resize(context, size);
        }
    }

    /// Prepares for being bound: follows a window's size, or loads what X has drawn in a pixmap.
    pub fn prepare(&self, context: &mut Context) {
        match self.target {
            Target::Pixmap(_) => self.load_native_rendering(context),
            _ => self.update_size(context),
        }
    }

    /// Makes what X has drawn visible to OpenGL. A back buffer is not affected by X.
    pub fn load_native_rendering(&self, context: &mut Context) {
        self.present_front_buffer(context);
        self.update_size(context);
        if let Target::Window(presenter) | Target::Pixmap(presenter) = &self.target
            && !self.drawable.config().is_double_buffered
        {
            lock_presenter(presenter).load_pixels(context, &self.drawable);
        }
    }

    /// Shows what has been drawn to the front buffer, if anything.
    pub fn present_front_buffer(&self, context: &mut Context) {
        if let Target::Window(presenter) | Target::Pixmap(presenter) = &self.target
            && self.drawable.is_front_modified()
        {
            let size = lock_presenter(presenter).present(context, &self.drawable, false);
            self.resize(context, size);
        }
    }

    /// Returns false if the window has been destroyed.
    pub fn swap_buffers(&self, context: &mut Context) -> bool {
        self.drawable.swap_buffers(context);
        let (Target::Window(presenter), true) =
            (&self.target, self.drawable.config().is_double_buffered)
        else {
            self.present_front_buffer(context);
            return true;
        };
        let size = lock_presenter(presenter).present(context, &self.drawable, true);
        self.resize(context, size);
        size.is_some()
    }

    /// Copies the buffer that is drawn to by default.
    pub fn copy_to_pixmap(
        &self,
        context: &mut Context,
        connection: &Arc<Connection>,
        pixmap: u32,
    ) -> Result<(), SurfaceError> {
        let (mut presenter, _) = create_presenter(connection, pixmap, NativeKind::Pixmap)?;
        self.present_front_buffer(context);
        self.drawable.swap_buffers(context);
        let result = presenter.present(context, &self.drawable, false);
        self.drawable.swap_buffers(context);
        result.map(drop).ok_or(SurfaceError::OutOfMemory)
    }

    fn resize(&self, context: &mut Context, size: Option<[u32; 2]>) {
        if let Some(Err(error)) = size.map(|size| self.drawable.resize(context, clamp_size(size))) {
            context.flag_error(error);
        }
    }
}

/// Not the lock that blocks `fork`: a presenter waits for the server, which may wait for a worker
/// thread that a pending `fork` has stopped. A child cannot use its parent's X connection anyway.
fn lock_presenter(presenter: &Mutex<Presenter>) -> MutexGuard<'_, Presenter> {
    presenter.lock().unwrap_or_else(PoisonError::into_inner)
}

fn create_presenter(
    connection: &Arc<Connection>,
    id: u32,
    kind: NativeKind,
) -> Result<(Presenter, [u32; 2]), SurfaceError> {
    let is_window = connection.query_window_visual(id).is_some();
    let geometry =
        connection.query_geometry(id).filter(|_| is_window == (kind == NativeKind::Window));
    let (size, depth) = geometry.ok_or(SurfaceError::MissingDrawable)?;
    Ok((Presenter::new(connection, id, depth).ok_or(SurfaceError::UnsupportedDepth)?, size))
}

fn clamp_size(size: [u32; 2]) -> [u32; 2] {
    size.map(|side| side.clamp(1, MAX_SIZE))
}
