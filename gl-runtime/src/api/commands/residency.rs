//! Which textures stay in RAM (section 3.8.4).

use crate::allocation::try_with_capacity;
use crate::api::context::Context;
use crate::api::display_list::command::Command;
use crate::api::objects::texture::table::Textures;
use crate::backend::image::pool::TextureStatistics;
use crate::backend::scheduler::lock;
use crate::error::{Error, Result, ensure};

/// # Texture residency
impl Context {
    /// Gives each texture, bound or not, the priority at the same index. When the textures exceed
    /// their budget, those of the lowest priority leave RAM first.
    ///
    /// A priority starts at 1 and is clamped to [0, 1]; NaN counts as 0. Name 0 and names of no
    /// texture are ignored.
    ///
    /// ```
    /// use gl_runtime::{TextureTarget::Texture2D, *};
    ///
    /// let mut gl = Context::new(64, 64)?;
    /// let names @ [player, scenery] = [gl.gen_texture(), gl.gen_texture()];
    /// for name in names {
    ///     gl.bind_texture(Texture2D, name)?;
    ///     gl.tex_image(Texture2D, 0, InternalFormat::Rgba, 0, Image::empty(512, 512))?;
    /// }
    /// gl.bind_texture(Texture2D, 0)?;
    ///
    /// gl.prioritize_textures(&[player, scenery], &[1.0, 0.25])?;
    /// gl.set_texture_budget(2_000_000);
    /// assert_eq!(gl.are_textures_resident(&[player, scenery])?, [true, false]);
    ///
    /// gl.bind_texture(Texture2D, scenery)?;
    /// assert_eq!(gl.texture_statistics().misses, 1);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidValue` if the slices differ in length.
    #[doc(alias = "glPrioritizeTextures")]
    pub fn prioritize_textures(&mut self, names: &[u32], priorities: &[f32]) -> Result<()> {
        self.submit(Command::Prioritize(names.into(), priorities.into()))
    }

    /// Whether each texture is in RAM. The query changes no residency.
    ///
    /// # Errors
    ///
    /// `InvalidValue` for name 0 or the name of no texture.
    #[doc(alias = "glAreTexturesResident")]
    pub fn are_textures_resident(&self, names: &[u32]) -> Result<Vec<bool>> {
        let textures = lock(&self.shared.textures);
        let mut residences = try_with_capacity(names.len())?;
        for (index, &name) in names.iter().enumerate() {
            let id = textures.names.get_id(name).ok_or_else(|| {
                Error::invalid_value(format!("`names[{index}]` is {name}, which names no texture"))
            })?;
            residences.push(textures.pool.is_resident(id));
        }
        Ok(residences)
    }

    /// Changes the share group's [`texture_budget`](crate::Options::texture_budget), and evicts at
    /// once what no longer fits. Display lists don't hold this call.
    pub fn set_texture_budget(&mut self, bytes: u64) {
        lock(&self.shared.textures).pool.set_budget(bytes, || self.pipeline.finish_textures());
    }

    /// What the share group's textures occupy, and how often they have moved.
    pub fn texture_statistics(&self) -> TextureStatistics {
        lock(&self.shared.textures).pool.statistics()
    }

    pub(crate) fn run_prioritize(&mut self, names: &[u32], priorities: &[f32]) -> Result<()> {
        ensure!(
            names.len() == priorities.len(),
            InvalidValue,
            "there are {} `names` but {} `priorities`",
            names.len(),
            priorities.len()
        );
        let Textures { pool, names: known, .. } = &mut *lock(&self.shared.textures);
        for (&name, &priority) in names.iter().zip(priorities) {
            if let Some(id) = known.get_id(name) {
                pool.set_priority(id, priority);
            }
        }
        Ok(())
    }
}
