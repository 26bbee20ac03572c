//! What contexts can have in common.

use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::buffer::BufferObject;
use super::name_table::NameTable;
use super::renderbuffer::Renderbuffer;
use crate::api::display_list::names::Lists;
use crate::api::objects::texture::table::Textures;
use crate::backend::image::pool::TexturePool;

/// The display lists, buffers and textures of a context. Put it in [`Options::share`](crate::Options::share) to make another
/// context that has the same ones. They last as long as any of the contexts.
#[derive(Clone)]
pub struct ShareGroup(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub buffers: Mutex<NameTable<BufferObject>>,
    pub renderbuffers: Mutex<NameTable<Arc<Renderbuffer>>>,
    pub lists: Mutex<Lists>,
    pub textures: Mutex<Textures>,
}

impl Shared {
    pub fn new(texture_budget: u64, disk_budget: u64, texture_directory: Option<PathBuf>) -> Self {
        let pool = TexturePool::new(texture_budget, disk_budget, texture_directory);
        Self {
            buffers: Mutex::default(),
            renderbuffers: Mutex::default(),
            lists: Mutex::default(),
            textures: Mutex::new(Textures::new(pool)),
        }
    }
}

impl fmt::Debug for ShareGroup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShareGroup").finish_non_exhaustive()
    }
}
