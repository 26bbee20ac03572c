//! A context with its buffer.

use super::constants::{RENDERER, RGBA, UNSIGNED_BYTE};
use super::{Gl, Library, OsMesa};
use std::ffi::c_void;
use std::ptr::null_mut;

/// A current RGBA context with depth and stencil. It dereferences to the GL functions.
pub struct OsMesaContext {
    osmesa: &'static OsMesa,
    gl: &'static Gl,
    context: *mut c_void,
    pixels: Vec<[u8; 4]>,
}

impl OsMesaContext {
    /// Creates a current context, and checks that `GL_RENDERER` names `library`.
    pub fn new(library: Library, width: usize, height: usize) -> Self {
        Self::with_accumulation(library, width, height, 0)
    }

    /// Like [`Self::new`], with an accumulation buffer of `bits` per channel.
    pub fn with_accumulation(library: Library, width: usize, height: usize, bits: i32) -> Self {
        let (osmesa, gl) = library.load();
        let mut pixels = vec![[0; 4]; width * height];
        // SAFETY: the buffer has the size given, and `drop` destroys the context before it.
        let context = unsafe {
            let context = osmesa.CreateContextExt(RGBA, 24, 8, bits, null_mut());
            assert!(!context.is_null(), "{library:?} created no context");
            let buffer = pixels.as_mut_ptr().cast();
            let status =
                osmesa.MakeCurrent(context, buffer, UNSIGNED_BYTE, width as _, height as _);
            assert_ne!(status, 0, "{library:?} rejected a buffer of {width}x{height}");
            context
        };
        let renderer = gl.get_string(RENDERER);
        assert!(
            renderer.starts_with(library.get_renderer_name()),
            "{renderer} was loaded for {library:?}"
        );
        Self { osmesa, gl, context, pixels }
    }

    /// Finishes drawing, and returns the rows from the bottom up.
    pub fn pixels(&mut self) -> &[[u8; 4]] {
        // SAFETY: the call takes no pointer.
        unsafe { self.gl.Finish() };
        &self.pixels
    }
}

impl std::ops::Deref for OsMesaContext {
    type Target = Gl;

    fn deref(&self) -> &Gl {
        self.gl
    }
}

impl Drop for OsMesaContext {
    fn drop(&mut self) {
        // SAFETY: the context is live, and a null context with a null buffer releases it.
        unsafe {
            if self.osmesa.GetCurrentContext() == self.context {
                self.osmesa.MakeCurrent(null_mut(), null_mut(), UNSIGNED_BYTE, 0, 0);
            }
            self.osmesa.DestroyContext(self.context);
        }
    }
}
