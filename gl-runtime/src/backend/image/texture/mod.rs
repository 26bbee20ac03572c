//! Texture images in the layout that the sampler reads.

mod border;
mod complete;
mod format;
mod level;
mod mipmap;
mod render_planes;
mod srgb;
mod storage;
mod target;
mod texels;
mod transfer;

pub(crate) use complete::CompleteTexture;
pub use format::InternalFormat;
pub(crate) use format::{ComponentType, Plane, TexelFormat};
use level::with_texel_size;
pub(crate) use level::{Border, Level, LevelLayout};
pub(crate) use mipmap::MipmapFilter;
pub(crate) use render_planes::TexturePlanes;
pub(crate) use storage::Mipmaps;
pub use target::{CubeFace, ImageTarget, TextureTarget};
