//! The state that each texture unit has.

use super::tex_gen::TexGenState;
use crate::backend::fragment::TextureEnvironment;

/// The state of one texture unit, except its enables, bindings and matrix stack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TextureUnit {
    pub tex_gen: [TexGenState; 4],
    pub tex_env: TextureEnvironment,
}

impl TextureUnit {
    pub const INITIAL: Self =
        Self { tex_gen: TexGenState::INITIAL, tex_env: TextureEnvironment::INITIAL };
}
