//! An entry of the attribute stack.

use super::attrib_mask::AttribMask;
use super::framebuffer::BufferSelection;
use super::texture_parameters::SavedTexture;
use crate::api::state::State;

/// Copying all the state is as quick as choosing; the mask is applied when it is popped.
pub(crate) struct Saved {
    pub(crate) mask: AttribMask,
    pub(crate) state: State,
    /// Those of the framebuffers that were bound.
    pub(crate) selection: BufferSelection,
    /// For each unit and target, if the mask has `TEXTURE`.
    pub(crate) textures: Option<Box<[SavedTexture]>>,
}
