//! Loads functions after checking the context's version, since loaders return an address for any name.

use super::{Api, Error, Version};
use crate::gl;
use core::ffi::{CStr, c_char, c_void};

/// A `get_proc_address` that upholds the module's contract.
pub struct Loader<'a>(&'a mut dyn FnMut(&CStr) -> *const c_void);

impl<'a> Loader<'a> {
    /// # Safety
    /// The module's contract for loading holds while this lives.
    pub unsafe fn new(get_proc_address: &'a mut dyn FnMut(&CStr) -> *const c_void) -> Self {
        Self(get_proc_address)
    }

    /// # Safety
    /// `F` is the type of a pointer to the function of this name.
    pub unsafe fn load_function<F>(&mut self, name: &'static CStr) -> Result<F, Error> {
        const { assert!(size_of::<F>() == size_of::<*const c_void>()) };
        let address = (self.0)(name);
        // Some drivers' `wglGetProcAddress` returns 1, 2, 3 or -1 instead of null.
        if matches!(address.addr().cast_signed(), -1..=3) {
            return Err(Error::Missing(name));
        }
        // SAFETY: the address is that of the function, and the caller gives its type.
        Ok(unsafe { core::mem::transmute_copy(&address) })
    }

    /// Loads a function only if `is_supported` is true of the current context.
    ///
    /// # Safety
    /// As for [`Self::load_function`].
    pub unsafe fn load_if_supported<F>(
        &mut self,
        name: &'static CStr,
        is_supported: fn(Version) -> bool,
    ) -> Result<F, Error> {
        self.require_support(name, is_supported)?;
        // SAFETY: the caller gives the function's type.
        unsafe { self.load_function(name) }
    }

    /// Returns the current context's version, or an error for `function` unless `is_supported`.
    pub fn require_support(
        &mut self,
        function: &'static CStr,
        is_supported: fn(Version) -> bool,
    ) -> Result<Version, Error> {
        let context = self.query_version()?;
        if is_supported(context) {
            Ok(context)
        } else {
            Err(Error::Unsupported { function, context })
        }
    }

    fn query_version(&mut self) -> Result<Version, Error> {
        type GetString = unsafe extern "system" fn(u32) -> *const c_char;
        // SAFETY: that is its signature, and it returns null or a static C string.
        let text =
            unsafe { to_c_str(self.load_function::<GetString>(c"glGetString")?(gl::VERSION)) };
        let text = text.ok_or(Error::NoContext)?;
        let mut version = Version::parse(text.to_bytes()).ok_or(Error::UnknownVersion)?;
        if version.api == Api::Compatibility && self.is_core(version.number)? {
            version.api = Api::Core;
        }
        Ok(version)
    }

    /// Makes only the queries that the version defines, so that the caller's context gets no error.
    fn is_core(&mut self, number: (u32, u32)) -> Result<bool, Error> {
        Ok(match number {
            (..3, _) => false,
            _ if self.query_integer(gl::CONTEXT_FLAGS)?
                & gl::CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT
                != 0 =>
            {
                true
            }
            (3, 0) => false,
            (3, 1) => !self.has_extension(c"GL_ARB_compatibility")?,
            _ => self.query_integer(gl::CONTEXT_PROFILE_MASK)? & gl::CONTEXT_CORE_PROFILE_BIT != 0,
        })
    }

    /// `name` must be a query with a single nonnegative value.
    fn query_integer(&mut self, name: u32) -> Result<u32, Error> {
        type GetIntegerv = unsafe extern "system" fn(u32, *mut i32);
        let mut value = 0;
        // SAFETY: that is its signature, and it writes one value.
        unsafe { self.load_function::<GetIntegerv>(c"glGetIntegerv")?(name, &raw mut value) };
        Ok(value.max(0).cast_unsigned())
    }

    fn has_extension(&mut self, name: &CStr) -> Result<bool, Error> {
        type GetStringi = unsafe extern "system" fn(u32, u32) -> *const c_char;
        let count = self.query_integer(gl::NUM_EXTENSIONS)?;
        // SAFETY: that is its signature, and it returns null or a static C string.
        unsafe {
            let get_string = self.load_function::<GetStringi>(c"glGetStringi")?;
            Ok((0..count).any(|index| to_c_str(get_string(gl::EXTENSIONS, index)) == Some(name)))
        }
    }
}

/// # Safety
/// `text` is null or a static C string.
unsafe fn to_c_str(text: *const c_char) -> Option<&'static CStr> {
    // SAFETY: it is not null.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })
}
