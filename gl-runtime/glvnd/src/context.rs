//! Creates contexts, binds them to surfaces, and acts on the current one.

use std::sync::Arc;

use gl_runtime::frontend::{self, Drawable};
use gl_runtime::{Context, Options, ShareGroup};
use gl_runtime_capi::{SharedContext, WindowSystem, current, read_options};

use crate::surface::Surface;

const MAX_KNOWN_VIEWPORTS: usize = 16;

#[derive(Default)]
pub struct SurfaceBinding {
    /// The draw and the read surface.
    surfaces: Option<[Arc<Surface>; 2]>,
    /// Viewport sizes that came with no resize, each with the draw surface's size at the time.
    known_viewports: Vec<([u32; 2], [u32; 2])>,
}

impl SurfaceBinding {
    fn get_draw_surface(&self) -> Option<&Arc<Surface>> {
        self.surfaces.as_ref().map(|[draw, _]| draw)
    }

    /// Yields each surface once.
    fn iter(&self) -> impl Iterator<Item = &Arc<Surface>> {
        self.surfaces
            .iter()
            .flat_map(|both @ [draw, read]| &both[..if Arc::ptr_eq(draw, read) { 1 } else { 2 }])
    }

    fn set(&mut self, context: &mut Context, surfaces: Option<[Arc<Surface>; 2]>) {
        let binding = Self { surfaces, known_viewports: Vec::new() };
        binding.iter().for_each(|surface| surface.prepare(context));
        let get_drawable =
            |index: usize| binding.surfaces.as_ref().map(|surfaces| &surfaces[index].drawable);
        Drawable::bind(context, get_drawable(0), get_drawable(1));
        *self = binding;
    }
}

impl WindowSystem for SurfaceBinding {
    fn flush(&mut self, context: &mut Context) {
        if let Some(surface) = self.get_draw_surface() {
            surface.present_front_buffer(context);
        }
        context.finish();
    }

    fn update_drawable_size(&mut self, context: &mut Context, viewport_size: [i32; 2]) {
        let Some(drawable) = self.get_draw_surface().map(|surface| &surface.drawable) else {
            return;
        };
        let (old_size, viewport_size) = (drawable.size(), viewport_size.map(|side| side as u32));
        // Asking the server waits for the previous frame, so the calls of every frame do not ask.
        if viewport_size == old_size || self.known_viewports.contains(&(viewport_size, old_size)) {
            return;
        }
        self.iter().for_each(|surface| surface.update_size(context));
        if drawable.size() == old_size {
            self.known_viewports.truncate(MAX_KNOWN_VIEWPORTS - 1);
            self.known_viewports.insert(0, (viewport_size, old_size));
        } else {
            self.known_viewports.clear();
        }
    }
}

pub fn create_context(share: Option<ShareGroup>) -> Option<Arc<SharedContext>> {
    let context = frontend::create_context(&Options { share, ..read_options() }).ok()?;
    Some(SharedContext::new(context, SurfaceBinding::default()))
}

/// Runs `body` on the thread's context, if it has one. `body` must not call into this module.
pub fn with_current<R>(body: impl FnOnce(&mut Context, &mut SurfaceBinding) -> R) -> Option<R> {
    // SAFETY: the thread holds a reference to its current context, which is current on no other
    // thread, and window-system functions are never called from inside an OpenGL command.
    let (context, binding) = unsafe { current::get().as_ref()?.borrow_gl() }.split();
    Some(body(context, binding))
}

/// Flushes the thread's context, and leaves the thread with none.
pub fn release_current() {
    with_current(|context, binding| {
        binding.flush(context);
        binding.set(context, None);
    });
    // SAFETY: the borrow above has ended.
    unsafe { current::set(None) };
}

/// # Safety
///
/// `shared` must be current on no other thread.
pub unsafe fn make_current(shared: Arc<SharedContext>, surfaces: Option<[Arc<Surface>; 2]>) {
    release_current();
    // SAFETY: this thread borrows no context here.
    unsafe { current::set(Some(shared)) };
    with_current(|context, binding| binding.set(context, surfaces));
}

pub fn get_draw_surface() -> Option<Arc<Surface>> {
    with_current(|_, binding| binding.get_draw_surface().cloned())?
}

pub fn finish_current() {
    with_current(|context, binding| binding.finish(context));
}

pub fn wait_for_native_rendering() {
    with_current(|context, binding| {
        binding.iter().for_each(|surface| surface.load_native_rendering(context))
    });
}

/// Returns false if the window has been destroyed. `surface` need not be current.
pub fn swap_buffers(surface: &Surface) -> bool {
    with_current(|context, _| surface.swap_buffers(context)).unwrap_or_else(|| {
        let options = Options { threads: Some(1), ..Options::default() };
        frontend::create_context(&options)
            .is_ok_and(|mut context| surface.swap_buffers(&mut context))
    })
}
