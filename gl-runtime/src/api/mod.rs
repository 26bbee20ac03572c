//! The OpenGL state machine.
//!
//! A call becomes a [`Command`](display_list::command::Command), which is recorded, executed or
//! both. Executing one validates its arguments, stores them in [`State`](state::State) and marks
//! the backend state that [`validate`] must update before the next draw.
//!
//! Imports run one way: `commands` and `validate`, `context`, `objects` and `pipeline`,
//! `display_list`, `vertex`, `state`.

// First, so that rustdoc lists the constructors first.
mod context;

mod commands;
mod display_list;
mod objects;
mod options;
mod pipeline;
mod state;
mod texture_access;
mod validate;
mod validate_framebuffer;
mod validate_textures;
mod vertex;

pub use commands::arrays::Arrays;
pub use commands::get::Query;
pub use commands::primitive::Primitive;
pub use context::Context;
pub use display_list::recorder::ListMode;
pub use objects::buffer::{BufferName, BufferUsage};
pub use objects::framebuffer::{AttachedObject, FramebufferName};
pub use objects::occlusion_query::QueryName;
pub use objects::renderbuffer::RenderbufferName;
pub use objects::share_group::ShareGroup;
pub use objects::texture::loader::{LoadError, TextureBuilder};
pub use objects::texture::shape::{TextureShape, TextureShape3D};
pub use options::Options;
pub use state::attrib_mask::AttribMask;
pub use state::capability::Capability;
pub use state::capture::{FeedbackType, RenderMode, Report};
pub use state::control_map::{ControlMap, MapKind};
pub use state::fog::FogParameter;
pub use state::framebuffer::{Buffers, ColorBuffer, PixelBuffer};
pub use state::framebuffer_object::{
    Attachment, FramebufferStatus, FramebufferTarget, ImageProperties, RenderbufferFormat,
    StencilFormat,
};
pub use state::hint::{Hint, HintTarget};
pub use state::lighting::{
    LightModel, LightParameter, LightProperty, MaterialParameter, MaterialProperty,
};
pub use state::rasterization::PointParameter;
pub use state::tex_env::{CombineParameter, TexEnv};
pub use state::tex_gen::{Coord, TexGenMode, TexGenParameter, TexGenProperty};
pub use state::texture_parameters::{
    BoundTexture, CompareMode, Sampling, TexParameter, TextureParameters,
};
pub use state::transform::{ClipDepthMode, ClipOrigin, MatrixMode};
pub use state::value::Value;
pub use vertex::client_arrays::{ArrayKind, ArrayLocation, ArraySource, ClientArray, ClientArrays};
pub use vertex::indices::ElementIndex;

/// What `frontend` exports.
pub(crate) mod frontend {
    pub use super::commands::drawable::PendingPresentation;
    pub use super::objects::buffer::BufferState;
    pub use super::objects::drawable::{Drawable, DrawableConfig};
}
