//! The `gl*Pointer` calls, in terms of which OpenGL 1.1 (section 2.8) defines `glInterleavedArrays`.

use super::{Api, Error, Version, get_stride, loader::Loader};
use crate::{Role, Scalar, StepMode, VertexInput, VertexLayout, gl};
use core::ffi::{CStr, c_void};
use core::ptr::without_provenance;

type SetClientState = unsafe extern "system" fn(u32);
type Pointer = unsafe extern "system" fn(i32, u32, i32, *const c_void);

/// A driver's `gl*Pointer` calls, which bind the fields of a [`VertexLayout`] that have a role.
/// They work on both desktop OpenGL and OpenGL ES 1.
#[derive(Clone, Copy, Debug)]
pub struct ArrayPointers {
    context: Version,
    enable: SetClientState,
    disable: SetClientState,
    tex_coord: Pointer,
    color: Pointer,
    normal: unsafe extern "system" fn(u32, i32, *const c_void),
    position: Pointer,
}

impl ArrayPointers {
    /// Loads them for the current context.
    ///
    /// # Errors
    /// Unless that is OpenGL ES 1, or desktop OpenGL 1.1 or later with the compatibility profile.
    ///
    /// # Safety
    /// See [the module](super#safety).
    pub unsafe fn load(
        mut get_proc_address: impl FnMut(&CStr) -> *const c_void,
    ) -> Result<Self, Error> {
        let position = c"glVertexPointer";
        // SAFETY: the caller guarantees the loader, and each field has its function's signature.
        unsafe {
            let mut loader = Loader::new(&mut get_proc_address);
            Ok(Self {
                context: loader.require_support(position, Version::has_array_pointers)?,
                enable: loader.load_function(c"glEnableClientState")?,
                disable: loader.load_function(c"glDisableClientState")?,
                tex_coord: loader.load_function(c"glTexCoordPointer")?,
                color: loader.load_function(c"glColorPointer")?,
                normal: loader.load_function(c"glNormalPointer")?,
                position: loader.load_function(position)?,
            })
        }
    }

    /// Points the array of each role at these vertices, and disables the others.
    ///
    /// # Errors
    /// If `V` has no per-vertex position, or the context's call for a role can't read the field's
    /// type, such as a color of three components on OpenGL ES 1. Nothing changes then.
    ///
    /// # Safety
    /// See [the module](super#safety).
    pub unsafe fn bind<V: VertexLayout>(&self, vertices: &[V]) -> Result<(), Error> {
        // SAFETY: the caller upholds the contract.
        unsafe { self.bind_at::<V>(vertices.as_ptr().cast()) }
    }

    /// Like [`Self::bind`], for vertices that start `offset` bytes into the bound buffer object.
    ///
    /// # Errors
    /// As for [`Self::bind`].
    ///
    /// # Safety
    /// See [the module](super#safety).
    pub unsafe fn bind_buffer<V: VertexLayout>(&self, offset: usize) -> Result<(), Error> {
        // SAFETY: the caller upholds the contract.
        unsafe { self.bind_at::<V>(without_provenance(offset)) }
    }

    /// The arrays that the context has and no role uses.
    fn get_other_arrays(&self) -> &'static [u32] {
        match self.context {
            Version { api: Api::Es, .. } => &[],
            Version { number: (1, ..4), .. } => &[gl::EDGE_FLAG_ARRAY, gl::INDEX_ARRAY],
            _ => &[
                gl::EDGE_FLAG_ARRAY,
                gl::INDEX_ARRAY,
                gl::SECONDARY_COLOR_ARRAY,
                gl::FOG_COORD_ARRAY,
            ],
        }
    }

    /// Whether the role's call accepts the input's type, and converts it as the layout declares.
    fn can_read(&self, role: Role, input: VertexInput) -> bool {
        let is_es = self.context.api == Api::Es;
        let is_valid_size = match role {
            Role::Color => !is_es || input.components == 4,
            Role::TexCoord => !is_es || input.components > 1,
            Role::Normal | Role::Position => true,
        };
        // The calls normalize the integers of colors and normals, and no others.
        let is_valid_type = match (role, input.scalar) {
            (_, Scalar::F16 | Scalar::F32) => true,
            (Role::Color, scalar) => input.normalized && (!is_es || scalar == Scalar::U8),
            (Role::Normal, scalar) => input.normalized && scalar.is_signed_integer(),
            (_, Scalar::I8) => !input.normalized && is_es,
            (_, Scalar::I16) => !input.normalized,
            (_, scalar) => scalar == Scalar::I32 && !is_es,
        };
        is_valid_size && is_valid_type
    }

    fn check_support<V: VertexLayout>(&self) -> Result<(), Error> {
        if V::STEP_MODE == StepMode::Instance || V::ROLE_INPUTS[Role::Position as usize].is_none() {
            return Err(Error::NoPosition(const { V::CHECKED_LAYOUT.name }));
        }
        for input in V::INPUTS {
            let (Some(role), field, context) = (input.role, input.name, self.context) else {
                continue;
            };
            if input.scalar == Scalar::F16 && !context.has_half_floats() {
                return Err(Error::HalfFloat { field, context });
            }
            if !self.can_read(role, *input) {
                return Err(match const { V::CHECKED_LAYOUT.is_interleaved } {
                    true => Error::ThreeComponentColor(const { V::CHECKED_LAYOUT.format }),
                    false => Error::UnsupportedType { field, role, context },
                });
            }
        }
        Ok(())
    }

    unsafe fn bind_at<V: VertexLayout>(&self, base: *const c_void) -> Result<(), Error> {
        self.check_support::<V>()?;
        let missing = Role::ALL.into_iter().filter(|role| V::ROLE_INPUTS[*role as usize].is_none());
        for array in self.get_other_arrays().iter().copied().chain(missing.map(get_array)) {
            // SAFETY: the context is current.
            unsafe { (self.disable)(array) };
        }
        for input in V::INPUTS {
            let Some(role) = input.role else { continue };
            let (size, scalar) = (input.components.into(), input.scalar as u32);
            let (stride, pointer) = (get_stride::<V>(), base.wrapping_byte_add(input.offset));
            // SAFETY: the context is current, and the calls only store their arguments.
            unsafe {
                (self.enable)(get_array(role));
                match role {
                    Role::TexCoord => (self.tex_coord)(size, scalar, stride, pointer),
                    Role::Color => (self.color)(size, scalar, stride, pointer),
                    Role::Normal => (self.normal)(scalar, stride, pointer),
                    Role::Position => (self.position)(size, scalar, stride, pointer),
                }
            }
        }
        Ok(())
    }
}

const fn get_array(role: Role) -> u32 {
    match role {
        Role::TexCoord => gl::TEXTURE_COORD_ARRAY,
        Role::Color => gl::COLOR_ARRAY,
        Role::Normal => gl::NORMAL_ARRAY,
        Role::Position => gl::VERTEX_ARRAY,
    }
}
