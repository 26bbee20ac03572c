//! The GLX objects of the process.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use gl_runtime::frontend::lock;

use crate::config::Config;
use crate::context_table::ContextTable;
use crate::surface::Surface;
use crate::x11::Visual;
use crate::x11::xlib::Xid;

/// The address of an Xlib display.
pub type DisplayKey = usize;

/// What a `GLXFBConfig` points to. libglvnd maps its address to a vendor until the process exits,
/// so each distinct value is allocated once and never freed.
#[derive(Clone, Copy, PartialEq)]
pub struct FbConfig {
    pub id: i32,
    pub screen: i32,
    pub visual: Visual,
    pub config: Config,
}

pub struct ContextAttributes {
    pub display: DisplayKey,
    pub config: &'static FbConfig,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DrawableKind {
    /// An X window that was made current without `glXCreateWindow`.
    PlainWindow,
    Window,
    Pixmap,
    Pbuffer {
        is_largest: bool,
    },
}

pub struct GlxDrawable {
    pub kind: DrawableKind,
    pub config: &'static FbConfig,
    pub surface: Arc<Surface>,
    pub event_mask: Xid,
}

pub struct GlxState {
    pub configs: Vec<&'static FbConfig>,
    pub contexts: ContextTable<ContextAttributes>,
    pub drawables: BTreeMap<(DisplayKey, Xid), GlxDrawable>,
}

pub static STATE: Mutex<GlxState> = Mutex::new(GlxState {
    configs: Vec::new(),
    contexts: ContextTable::new(),
    drawables: BTreeMap::new(),
});

impl GlxState {
    /// A pbuffer is a server resource in GLX, so other connections of the process can name it too.
    pub fn find_drawable(&mut self, display: DisplayKey, id: Xid) -> Option<&mut GlxDrawable> {
        let is_local = self.drawables.contains_key(&(display, id));
        let mut candidates = self.drawables.iter_mut().filter(|(key, _)| key.1 == id);
        let found = candidates.find(|(key, drawable)| {
            if is_local {
                key.0 == display
            } else {
                matches!(drawable.kind, DrawableKind::Pbuffer { .. })
            }
        });
        found.map(|(_, drawable)| drawable)
    }
}

/// Frees the objects of a display that is being closed. libglvnd releases the thread's context
/// then without telling its vendor.
pub fn forget_display(display: DisplayKey) {
    let current_handle = gl_runtime_capi::current::get().addr();
    let is_current = lock(&STATE)
        .contexts
        .get(current_handle)
        .is_some_and(|context| context.attributes.display == display);
    if is_current {
        crate::context::release_current();
    }
    let mut state = lock(&STATE);
    state.contexts.destroy_where(|_, attributes| attributes.display == display);
    state.drawables.retain(|key, _| key.0 != display);
}
