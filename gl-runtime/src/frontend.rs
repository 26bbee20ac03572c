//! The interface for the C libraries. It is not part of the stable API.

use std::sync::Arc;

use crate::{
    AttribMask, BufferName, BufferUsage, Context, Error, FramebufferName, Mode, Options,
    RenderbufferName, Result, TextureTarget,
};

/// OpenGL's constants. At the crate root, a glob import of this module would shadow the `gl` crate.
pub mod gl {
    pub use crate::gl::*;
}

pub use crate::allocation::try_collect;
pub use crate::backend::geometry::BufferData;
pub use crate::float_environment::with_default_float_environment;

pub use crate::api::frontend::{BufferState, Drawable, DrawableConfig, PendingPresentation};
pub use crate::backend::scheduler::{LockGuard, force_parallel_execution, lock};

/// Creates a context with no default framebuffer. The buffers that `options` asks for are ignored.
pub fn create_context(options: &Options) -> Result<Context> {
    Context::without_drawable(options)
}

/// Declares [`FrontendContext`], each of whose methods calls the private one of the same name.
macro_rules! expose_methods {
    ($(fn $name:ident $(<const $count:ident>)? ($this:ident: $receiver:ty $(, $argument:ident: $type:ty)*) $(-> $result:ty)?;)*) => {
        /// The commands that only C has: those that are unguarded between `glBegin` and `glEnd`,
        /// that take names or addresses of the program's choice, or that raise its errors.
        #[expect(missing_docs, reason = "the private methods have the documentation")]
        pub trait FrontendContext {
            $(fn $name $(<const $count: usize>)? ($this: $receiver $(, $argument: $type)*) $(-> $result)?;)*
        }

        impl FrontendContext for Context {
            $(
                #[inline(always)]
                fn $name $(<const $count: usize>)? ($this: $receiver $(, $argument: $type)*) $(-> $result)? {
                    Context::$name($this $(, $argument)*)
                }
            )*
        }
    };
}

expose_methods! {
    fn flag_error(self: &mut Self, error: Error);
    fn reject(self: &mut Self, error: Error, allowed_in_primitive: bool);
    fn do_nothing(self: &mut Self);
    fn check_outside_primitive(self: &Self) -> Result<()>;
    fn copy_attributes(self: &mut Self, source: &Context, mask: AttribMask) -> Result<()>;

    fn begin_unguarded(self: &mut Self, mode: Mode);
    fn end(self: &mut Self);
    fn vertex<const N>(self: &mut Self, position: [f32; N]);
    fn eval_coord1(self: &mut Self, u: f32);
    fn eval_coord2(self: &mut Self, u: f32, v: f32);
    fn eval_point1(self: &mut Self, i: i32);
    fn eval_point2(self: &mut Self, i: i32, j: i32);

    fn reserve_buffer_name(self: &mut Self) -> BufferName;
    fn ensure_buffer(self: &mut Self, buffer: BufferName);
    fn allocate_buffer(self: &mut Self, buffer: BufferName, size: usize, usage: BufferUsage) -> Result<()>;
    fn get_buffer_state(self: &Self, buffer: BufferName) -> Result<BufferState>;
    fn share_buffer_data(self: &Self, buffer: BufferName) -> Result<Arc<BufferData>>;
    fn map_buffer_address(self: &mut Self, buffer: BufferName, access: u32) -> Result<usize>;
    fn unmap_buffer_address(self: &mut Self, buffer: BufferName) -> Result<()>;

    fn get_texture_target(self: &Self, texture: u32) -> Result<TextureTarget>;
    fn generate_mipmap_immediately(self: &mut Self, target: TextureTarget) -> Result<()>;
    fn reserve_framebuffer_name(self: &mut Self, name: FramebufferName);
    fn reserve_renderbuffer_name(self: &mut Self, name: RenderbufferName);
}
