//! Tables of a library's entry points.

use std::ffi::{CStr, CString, c_char, c_void};
use std::mem::transmute;

macro_rules! table {
    ($(#[$doc:meta])* $table:ident $prefix:literal
        $($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        $(#[$doc])*
        ///
        /// Each method is as unsafe as its C function, and panics if the library lacks it.
        #[allow(non_snake_case)]
        pub struct $table {
            $($name: Option<unsafe extern "system" fn($($type),*) $(-> $result)?>,)*
        }

        #[allow(non_snake_case, missing_docs)]
        #[allow(clippy::missing_safety_doc, clippy::too_many_arguments)]
        impl $table {
            /// The C name of each entry point.
            pub const NAMES: &[&str] = &[$(concat!($prefix, stringify!($name))),*];

            /// Asks `find` for each entry point by its C name.
            ///
            /// # Safety
            /// `find` returns null or that function, which stays loaded.
            #[allow(clippy::missing_transmute_annotations)]
            pub unsafe fn load_with(mut find: impl FnMut(&CStr) -> *const c_void) -> Self {
                let mut find = |name| find(&CString::new(name).unwrap());
                // SAFETY: null becomes `None`, and the caller guarantees any other address.
                unsafe { Self { $($name: transmute(find(concat!($prefix, stringify!($name)))),)* } }
            }

            $(
                #[inline]
                pub unsafe fn $name(&self, $($argument: $type),*) $(-> $result)? {
                    let function = self.$name.expect(concat!("no ", $prefix, stringify!($name)));
                    // SAFETY: the caller upholds the C function's contract.
                    unsafe { function($($argument),*) }
                }
            )*
        }
    };
}

crate::gl_commands!(table #[doc = "A library's `gl*` functions."] Gl "gl");
crate::osmesa_functions!(table #[doc = "A library's `OSMesa*` functions."] OsMesa "OSMesa");

impl Gl {
    /// Returns `glGetString(name)` of the current context.
    pub fn get_string(&self, name: u32) -> String {
        // SAFETY: the call takes no pointer.
        let text = unsafe { self.GetString(name) };
        assert!(!text.is_null(), "glGetString({name:#x}) returned null");
        // SAFETY: a result that isn't null is a static C string.
        unsafe { CStr::from_ptr(text.cast()) }.to_string_lossy().into_owned()
    }
}
