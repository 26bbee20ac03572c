//! Texture objects and their parameters (sections 3.8.4 and 3.8.12).

use crate::api::context::Context;
use crate::api::display_list::command::{Command, InlineCommand};
use crate::api::display_list::texture_commands::TextureCommand;
use crate::api::objects::texture::bindings::Binding;
use crate::api::objects::texture::object::Texture;
use crate::api::objects::texture::table::Textures;
use crate::api::state::dirty::Dirty;
use crate::api::state::texture_parameters::{
    BoundTexture, SavedTexture, TexParameter, TextureParameters,
};
use crate::api::texture_access::TextureAccess;
use crate::backend::image::texture::TextureTarget;
use crate::backend::scheduler::lock;
use crate::error::{Result, ensure};
use crate::limits::MAX_TEXTURE_UNITS;

/// # Texture objects
impl Context {
    /// Returns a name that no texture has.
    pub fn gen_texture(&mut self) -> u32 {
        lock(&self.shared.textures).names.generate()
    }

    /// Fills `names` with names that no texture has.
    ///
    /// # Errors
    ///
    /// `OutOfMemory` if the names can't be recorded.
    #[doc(alias = "glGenTextures")]
    pub fn gen_textures(&mut self, names: &mut [u32]) -> Result<()> {
        lock(&self.shared.textures).names.generate_many(names)
    }

    /// Returns whether `name` has been bound, and not deleted since.
    #[doc(alias = "glIsTexture")]
    pub fn is_texture(&self, name: u32) -> bool {
        lock(&self.shared.textures).names.get(name).is_some()
    }

    /// Binds the texture `name` to `target` on the active texture unit, and makes it resident. An
    /// unused name becomes a new texture, and 0 is the default one.
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if the texture belongs to another target. If it was evicted,
    /// `OutOfMemory` if it can't be read back from disk, or the error of its loader.
    #[doc(alias = "glBindTexture")]
    #[inline]
    pub fn bind_texture(&mut self, target: TextureTarget, name: u32) -> Result<()> {
        self.submit(InlineCommand::BindTexture(target, name))
    }

    /// Frees textures and their names. Wherever this context had one bound, it gets the default
    /// texture. Unused names and 0 are ignored.
    #[doc(alias = "glDeleteTextures")]
    pub fn delete_textures(&mut self, names: &[u32]) {
        self.pipeline.release_texture();
        for &name in names {
            let mut textures = lock(&self.shared.textures);
            let Some((id, target)) = textures.names.remove(name) else { continue };
            // First, or binding the default texture could evict others to keep this one.
            textures.delete(id);
            drop(textures);
            self.detach_texture(id);
            for unit in 0..MAX_TEXTURE_UNITS {
                if self.bindings.get(unit, target).id == id {
                    // If the default texture can't be read back, the draws that use it fail.
                    let _ = self.run_bind_texture(unit, target, 0);
                }
            }
        }
    }

    /// Sets a parameter of the bound texture.
    ///
    /// # Errors
    ///
    /// Only a rectangle texture has any: `InvalidEnum` for a mipmap filter or a repeating wrap
    /// mode, and `InvalidOperation` for a base level other than 0.
    #[doc(alias = "glTexParameter")]
    pub fn tex_parameter(&mut self, target: TextureTarget, parameter: TexParameter) -> Result<()> {
        self.submit(Command::Texture(TextureCommand::Parameter(target, parameter)))
    }

    /// Returns the name, sampling parameters and residency of the bound texture.
    pub fn get_bound_texture(&self, target: TextureTarget) -> BoundTexture {
        let Binding { name, id } = self.get_binding(target);
        let pool = &lock(&self.shared.textures).pool;
        let (priority, resident) = (pool.priority(id), pool.is_resident(id));
        BoundTexture { name, sampling: pool[id].parameters().sampling, priority, resident }
    }

    /// Returns all parameters of the bound texture, except the priority.
    #[doc(alias = "glGetTexParameter")]
    pub fn get_tex_parameters(&self, target: TextureTarget) -> TextureParameters {
        *lock(&self.shared.textures).pool[self.get_binding(target).id].parameters()
    }

    /// The binding of `target` on the active texture unit.
    #[inline]
    pub(crate) fn get_binding(&self, target: TextureTarget) -> Binding {
        self.bindings.get(self.state.active_texture, target)
    }

    pub(crate) fn run_bind_texture(
        &mut self,
        unit: usize,
        target: TextureTarget,
        name: u32,
    ) -> Result<()> {
        let textures = &mut *lock(&self.shared.textures);
        let Textures { pool, names, change_count } = textures;
        let (id, owner) = match name {
            0 => (self.bindings.defaults[target.index()], target),
            _ => names.get_or_insert(name, || (pool.create(Texture::new(target)), target)),
        };
        ensure!(
            owner == target,
            InvalidOperation,
            "texture {name} is a {owner:?}, not a {target:?}"
        );
        let binding = &mut self.bindings.units[unit][target.index()];
        // Binding is also how a context comes to see what others have changed.
        if id != binding.id
            || *change_count != self.bindings.seen_change_count
            || pool[id].pending.has_newer_layers()
        {
            self.pipeline.invalidate(Dirty::TEXTURE);
        }
        pool.unbind(binding.id);
        *binding = Binding { name, id };
        pool.bind(id, || self.pipeline.finish_textures())?;
        TextureAccess { textures, pipeline: &mut self.pipeline, id }.run_loader_if_discarded()
    }

    pub(super) fn run_tex_parameter(
        &mut self,
        target: TextureTarget,
        parameter: TexParameter,
    ) -> Result<()> {
        let id = self.get_binding(target).id;
        let textures = &mut *lock(&self.shared.textures);
        if let TexParameter::Priority(priority) = parameter {
            textures.pool.set_priority(id, priority);
            return Ok(());
        }
        let parameters = textures.pool[id].parameters().with(parameter);
        if target == TextureTarget::Rectangle {
            parameters.check_rectangle()?;
        }
        TextureAccess { textures, pipeline: &mut self.pipeline, id }.set_parameters(parameters);
        Ok(())
    }

    /// Returns what `TEXTURE_BIT` saves of each binding.
    pub(crate) fn save_textures(&self) -> Box<[SavedTexture]> {
        let pool = &lock(&self.shared.textures).pool;
        let save = |&Binding { name, id }| SavedTexture {
            name,
            parameters: *pool[id].parameters(),
            priority: pool.priority(id),
        };
        self.bindings.get_distinct_units().as_flattened().iter().map(save).collect()
    }

    /// Binds each saved texture again, with the parameters that it had. Returns the first error.
    pub(crate) fn restore_textures(&mut self, saved: &[SavedTexture]) -> Result<()> {
        let mut result = Ok(());
        for unit in 0..self.bindings.get_distinct_units().len() {
            for target in TextureTarget::ALL {
                let index = unit * TextureTarget::ALL.len() + target.index();
                let name = saved.get(index).map_or(0, |saved| saved.name);
                if self.bindings.get(unit, target).name != name {
                    result = result.and(self.run_bind_texture(unit, target, name));
                }
            }
        }
        let textures = &mut *lock(&self.shared.textures);
        for (&Binding { name, id }, saved) in self.bindings.units.as_flattened().iter().zip(saved) {
            if name == saved.name {
                if textures.pool.priority(id) != saved.priority {
                    textures.pool.set_priority(id, saved.priority);
                }
                TextureAccess { textures, pipeline: &mut self.pipeline, id }
                    .set_parameters(saved.parameters);
            }
        }
        result
    }
}
