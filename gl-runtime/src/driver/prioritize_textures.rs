//! `glPrioritizeTextures`.

use super::{Error, Version, loader::Loader};
use core::ffi::{CStr, c_void};

/// A driver's `glPrioritizeTextures`.
#[derive(Clone, Copy, Debug)]
pub struct PrioritizeTextures(unsafe extern "system" fn(i32, *const u32, *const f32));

impl PrioritizeTextures {
    /// The maximum texture count of one call. OpenGL takes two arrays, which are built on the stack.
    const BATCH_SIZE: usize = 256;

    /// Loads it for the current context.
    ///
    /// # Errors
    /// Unless that is desktop OpenGL 1.1 or later, with the compatibility profile.
    ///
    /// # Safety
    /// See [the module](super#safety).
    pub unsafe fn load(
        mut get_proc_address: impl FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, Error> {
        let name = c"glPrioritizeTextures";
        // SAFETY: the caller guarantees the loader, and the field has the function's signature.
        unsafe {
            let mut loader = Loader::new(&mut get_proc_address);
            loader.load_if_supported(name, Version::has_interleaved_arrays).map(Self)
        }
    }

    /// Sets each texture name's priority, from 0 to 1. Higher is more likely to stay resident.
    ///
    /// # Safety
    /// See [the module](super#safety).
    pub unsafe fn set(self, priorities: &[(u32, f32)]) {
        let (mut names, mut values) = ([0; Self::BATCH_SIZE], [0.0; Self::BATCH_SIZE]);
        for batch in priorities.chunks(Self::BATCH_SIZE) {
            for (index, pair) in batch.iter().enumerate() {
                (names[index], values[index]) = *pair;
            }
            // SAFETY: the context is current, and both arrays have at least that many elements.
            unsafe { (self.0)(batch.len() as i32, names.as_ptr(), values.as_ptr()) };
        }
    }
}
