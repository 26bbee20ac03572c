//! A context of an OpenGL driver, with no window.

use khronos_egl as egl;
use std::error::Error;
use std::ffi::{CStr, c_void};
use std::path::Path;

const PLATFORM_SURFACELESS_MESA: egl::Enum = 0x31DD;

/// The kind of context to request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    /// Desktop OpenGL with the fixed-function pipeline.
    Compatibility,
    /// OpenGL 3.3 or later without it.
    Core,
    /// OpenGL ES of this major version.
    Es(i32),
}

/// A context that is current on this thread, and draws into a pbuffer with RGBA, depth and stencil.
pub struct Offscreen {
    egl: egl::DynamicInstance<egl::EGL1_5>,
    display: egl::Display,
    surface: egl::Surface,
    context: egl::Context,
}

impl Offscreen {
    /// Creates a context of the system's driver, with a buffer `size` pixels wide and high.
    pub fn new(profile: Profile, size: u32) -> Result<Self, Box<dyn Error>> {
        Self::with_library(Path::new("libEGL.so.1"), profile, [size; 2])
    }

    /// Creates a context through the libEGL at `path`.
    pub fn with_library(
        path: &Path,
        profile: Profile,
        [width, height]: [u32; 2],
    ) -> Result<Self, Box<dyn Error>> {
        // SAFETY: the library is libEGL, and this platform takes no native display.
        let (egl, display) = unsafe {
            let egl = egl::DynamicInstance::<egl::EGL1_5>::load_required_from_filename(path)?;
            let platform = PLATFORM_SURFACELESS_MESA;
            let display =
                egl.get_platform_display(platform, egl::DEFAULT_DISPLAY, &[egl::ATTRIB_NONE])?;
            (egl, display)
        };
        egl.initialize(display)?;

        let (api, renderable, [major, minor]) = match profile {
            Profile::Compatibility => (egl::OPENGL_API, egl::OPENGL_BIT, [1, 1]),
            // From version 3.2 on, the core profile is the default.
            Profile::Core => (egl::OPENGL_API, egl::OPENGL_BIT, [3, 3]),
            Profile::Es(1) => (egl::OPENGL_ES_API, egl::OPENGL_ES_BIT, [1, 1]),
            Profile::Es(major) => (egl::OPENGL_ES_API, egl::OPENGL_ES2_BIT, [major, 0]),
        };
        let attributes = terminate_list(&[
            [egl::SURFACE_TYPE, egl::PBUFFER_BIT],
            [egl::RENDERABLE_TYPE, renderable],
            [egl::RED_SIZE, 8],
            [egl::ALPHA_SIZE, 8],
            [egl::DEPTH_SIZE, 24],
            [egl::STENCIL_SIZE, 8],
        ]);
        let config =
            egl.choose_first_config(display, &attributes)?.ok_or("EGL has no matching config")?;
        let size = terminate_list(&[[egl::WIDTH, width as i32], [egl::HEIGHT, height as i32]]);
        let surface = egl.create_pbuffer_surface(display, config, &size)?;
        egl.bind_api(api)?;
        let version = [[egl::CONTEXT_MAJOR_VERSION, major], [egl::CONTEXT_MINOR_VERSION, minor]];
        let context = egl.create_context(display, config, None, &terminate_list(&version))?;
        egl.make_current(display, Some(surface), Some(surface), Some(context))?;
        Ok(Self { egl, display, surface, context })
    }

    /// Returns the context's loader, in the form that glutin gives it.
    pub fn loader(&self) -> impl Fn(&CStr) -> *const c_void + Copy {
        |name| {
            let function = self.egl.get_proc_address(&name.to_string_lossy());
            function.map_or(std::ptr::null(), |function| function as _)
        }
    }
}

impl Drop for Offscreen {
    fn drop(&mut self) {
        self.egl.make_current(self.display, None, None, None).expect("the display is open");
        self.egl.destroy_context(self.display, self.context).expect("the context is live");
        self.egl.destroy_surface(self.display, self.surface).expect("the surface is live");
    }
}

fn terminate_list(pairs: &[[egl::Int; 2]]) -> Vec<egl::Int> {
    [pairs.as_flattened(), &[egl::NONE]].concat()
}
