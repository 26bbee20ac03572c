//! `glInterleavedArrays`.

use super::{Error, Version, get_stride, loader::Loader};
use crate::Interleaved;
use core::ffi::{CStr, c_void};
use core::ptr::without_provenance;

/// A driver's `glInterleavedArrays`. Binding compiles to the one call, with constant arguments.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct InterleavedArrays(unsafe extern "system" fn(u32, i32, *const c_void));

impl InterleavedArrays {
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
        let name = c"glInterleavedArrays";
        // SAFETY: the caller guarantees the loader, and the field has the function's signature.
        unsafe {
            let mut loader = Loader::new(&mut get_proc_address);
            loader.load_if_supported(name, Version::has_interleaved_arrays).map(Self)
        }
    }

    /// Wraps a function that you have linked or loaded yourself, without querying the context.
    pub const fn new(function: unsafe extern "system" fn(u32, i32, *const c_void)) -> Self {
        Self(function)
    }

    /// Points the arrays of the format at these vertices, and disables the others.
    ///
    /// # Safety
    /// See [the module](super#safety).
    #[inline]
    pub unsafe fn bind<V: Interleaved>(self, vertices: &[V]) {
        // SAFETY: the caller upholds the contract.
        unsafe { self.bind_at::<V>(vertices.as_ptr().cast()) }
    }

    /// Like [`Self::bind`], for vertices that start `offset` bytes into the bound buffer object.
    ///
    /// # Safety
    /// See [the module](super#safety).
    #[inline]
    pub unsafe fn bind_buffer<V: Interleaved>(self, offset: usize) {
        // SAFETY: the caller upholds the contract.
        unsafe { self.bind_at::<V>(without_provenance(offset)) }
    }

    #[inline]
    unsafe fn bind_at<V: Interleaved>(self, base: *const c_void) {
        // SAFETY: the context is current, and the call only stores its arguments.
        unsafe { (self.0)(V::FORMAT as u32, get_stride::<V>(), base.wrapping_byte_add(V::OFFSET)) }
    }
}
