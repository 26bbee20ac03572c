//! `glVertexAttribPointer`, for shaders.

use super::{Error, Version, get_stride, loader::Loader};
use crate::{Role, Scalar, StepMode, VertexLayout};
use core::ffi::{CStr, c_void};
use core::ptr::without_provenance;

type IntegerPointer = unsafe extern "system" fn(u32, i32, u32, i32, *const c_void);
type Divisor = unsafe extern "system" fn(u32, u32);

/// A driver's `glVertexAttribPointer`, `glVertexAttribIPointer` and `glVertexAttribDivisor`, which
/// feed a shader's inputs from any [`VertexLayout`].
///
/// [`Declarations::GLSL_INPUTS`](super::Declarations::GLSL_INPUTS) declares those inputs.
#[derive(Clone, Copy, Debug)]
pub struct AttribPointers {
    context: Version,
    enable: unsafe extern "system" fn(u32),
    disable: unsafe extern "system" fn(u32),
    pointer: unsafe extern "system" fn(u32, i32, u32, u8, i32, *const c_void),
    /// These two are errors in older contexts, which matters only to the layouts that need them.
    integer_pointer: Result<IntegerPointer, Error>,
    divisor: Result<Divisor, Error>,
}

impl AttribPointers {
    /// Loads them for the current context.
    ///
    /// # Errors
    /// Unless that is version 2.0 or later of OpenGL or OpenGL ES, or any version of WebGL.
    ///
    /// # Safety
    /// See [the module](super#safety).
    pub unsafe fn load(
        mut get_proc_address: impl FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, Error> {
        let pointer = c"glVertexAttribPointer";
        // SAFETY: the caller guarantees the loader, and each field has its function's signature.
        unsafe {
            let mut loader = Loader::new(&mut get_proc_address);
            let context = loader.require_support(pointer, Version::has_attrib_pointers)?;
            Ok(Self {
                context,
                enable: loader.load_function(c"glEnableVertexAttribArray")?,
                disable: loader.load_function(c"glDisableVertexAttribArray")?,
                pointer: loader.load_function(pointer)?,
                integer_pointer: loader
                    .load_if_supported(c"glVertexAttribIPointer", Version::has_integer_attributes),
                divisor: loader.load_if_supported(c"glVertexAttribDivisor", Version::has_divisors),
            })
        }
    }

    /// Checks that the context can read `V`. OpenGL 3.3, OpenGL ES 3.0 and WebGL 2 read any layout.
    ///
    /// # Errors
    /// If `V` has integer or `f16` inputs before version 3.0, or is per-instance before OpenGL 3.3
    /// or OpenGL ES 3.0.
    pub fn check_support<V: VertexLayout>(&self) -> Result<(), Error> {
        if V::STEP_MODE == StepMode::Instance {
            self.divisor?;
        }
        for input in V::INPUTS {
            if input.is_integer() {
                self.integer_pointer?;
            } else if input.scalar == Scalar::F16 && !self.context.has_half_floats() {
                return Err(Error::HalfFloat { field: input.name, context: self.context });
            }
        }
        Ok(())
    }

    /// Points the locations of `V` at elements that start `offset` bytes into the bound buffer
    /// object, and sets their divisors. The core profile also needs a bound vertex array object.
    ///
    /// Other locations don't change, so call it once for each buffer. The exception is an
    /// [`Interleaved`](crate::Interleaved) type, which owns locations 0 to 3 and disables those that
    /// its format lacks.
    ///
    /// # Panics
    /// If [`Self::check_support`] fails, which it never does for an `Interleaved` type.
    ///
    /// # Safety
    /// See [the module](super#safety).
    #[track_caller]
    pub unsafe fn bind_buffer<V: VertexLayout>(&self, offset: usize) {
        if let Err(error) = self.check_support::<V>() {
            panic!("can't bind `{}`: {error}", const { V::CHECKED_LAYOUT.name });
        }
        if const { V::CHECKED_LAYOUT.is_interleaved } {
            for role in
                Role::ALL.into_iter().filter(|role| V::ROLE_INPUTS[*role as usize].is_none())
            {
                // SAFETY: the context is current.
                unsafe { (self.disable)(role.location()) };
            }
        }
        for input in V::INPUTS {
            let (location, size, scalar) =
                (input.location, input.components.into(), input.scalar as u32);
            let (stride, pointer) =
                (get_stride::<V>(), without_provenance(offset.wrapping_add(input.offset)));
            // SAFETY: the context is current, and the calls only store their arguments.
            unsafe {
                (self.enable)(location);
                match self.integer_pointer {
                    Ok(integer_pointer) if input.is_integer() => {
                        integer_pointer(location, size, scalar, stride, pointer);
                    }
                    _ => (self.pointer)(
                        location,
                        size,
                        scalar,
                        input.normalized.into(),
                        stride,
                        pointer,
                    ),
                }
                // A per-vertex layout resets the divisor that an earlier binding may have set.
                if let Ok(set_divisor) = self.divisor {
                    set_divisor(location, (V::STEP_MODE == StepMode::Instance).into());
                }
            }
        }
    }
}
