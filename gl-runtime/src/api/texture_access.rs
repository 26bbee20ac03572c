//! Reads and changes the images of a bound texture, in order with the draws that use them.

use std::cell::RefCell;
use std::mem;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::objects::texture::loader::TextureLoader;
use super::objects::texture::object::Texture;
use super::objects::texture::pending::RenderedLayer;
use super::objects::texture::table::{TextureImage, Textures};
use super::pipeline::Pipeline;
use super::state::dirty::Dirty;
use super::state::texture_parameters::TextureParameters;
use crate::backend::image::pool::TextureId;
use crate::backend::image::texture::{Border, Mipmaps, TexturePlanes};
use crate::backend::scene::Renderer;
use crate::error::{Result, ensure};

/// The caller holds the share group's lock, so no other context acts between a check and a change.
pub(crate) struct TextureAccess<'a> {
    pub textures: &'a mut Textures,
    pub pipeline: &'a mut Pipeline,
    /// Bound on a texture unit, or attached to a bound framebuffer.
    pub id: TextureId,
}

impl TextureAccess<'_> {
    #[inline]
    pub fn texture(&mut self) -> &mut Texture {
        &mut self.textures.pool[self.id]
    }

    /// Makes this context validate its textures before its next draw, and others at their next
    /// bind.
    #[inline]
    pub fn mark_changed(&mut self) {
        self.textures.change_count += 1;
        self.pipeline.invalidate(Dirty::TEXTURE);
    }

    #[inline]
    pub fn set_parameters(&mut self, parameters: TextureParameters) {
        if *self.texture().parameters() != parameters {
            self.texture().set_parameters(parameters);
            self.mark_changed();
        }
    }

    /// Returns the images as they are stored, which may lack pending texels.
    #[inline]
    pub fn get_images(&mut self) -> Result<&Arc<Mipmaps>> {
        self.run_loader_if_discarded()?;
        Ok(self.textures.pool.mipmaps(self.id, || self.pipeline.finish_textures())?)
    }

    /// Applies the pending texels, if the images of `levels` may lack any.
    #[inline]
    pub fn synchronize(&mut self, levels: RangeInclusive<u32>) -> Result<()> {
        let pending = &self.texture().pending;
        if pending.has_updates() || pending.get_newer_layers(levels).next().is_some() {
            self.edit(None, 0, |_, _| Ok(()))?;
        }
        Ok(())
    }

    /// Returns the planes of a layer that has texels, and loads them if there are none.
    pub fn acquire_planes(
        &mut self,
        image: TextureImage,
        will_write: bool,
    ) -> Result<TexturePlanes> {
        let (TextureImage { level, layer, .. }, face) =
            (image, image.get_face(self.texture().shapes().target));
        let layers = &mut self.texture().pending.rendered_layers;
        if let Some(rendered) = layers.iter_mut().find(|it| (it.level, it.layer) == (level, layer))
        {
            rendered.has_queued_draws |= will_write;
            return Ok(rendered.planes.clone());
        }
        if self.texture().pending.has_updates() {
            self.synchronize(level..=level)?;
        }
        let mipmaps = Arc::clone(self.get_images()?);
        let thread_pool = self.pipeline.renderer().thread_pool();
        let planes = TexturePlanes::load(mipmaps.get_image(level, face), layer, thread_pool)?;
        let rendered = RenderedLayer {
            level,
            face,
            layer,
            planes: planes.clone(),
            has_queued_draws: will_write,
        };
        self.texture().pending.rendered_layers.push(rendered);
        self.update_extra_bytes();
        Ok(planes)
    }

    /// Gives the levels from `first` to `last` this border.
    pub fn set_border(&mut self, [first, last]: [u8; 2], border: Border) -> Result<()> {
        let range = usize::from(first)..=usize::from(last);
        if self.get_images()?.levels[range.clone()].iter().any(|level| level.needs_border(border)) {
            self.finish_own_draws();
            self.textures.pool.edit_derived_data(
                self.id,
                || self.pipeline.finish_textures(),
                |mipmaps| {
                    mipmaps.levels[range].iter_mut().for_each(|level| level.set_border(border))
                },
            )?;
        }
        Ok(())
    }

    /// Finishes this context's queued draws if they may use the images, so that a change need not
    /// copy them. Returns whether another context still uses them.
    #[inline]
    pub fn finish_own_draws(&mut self) -> bool {
        for release in [Pipeline::release_texture, Pipeline::finish_textures] {
            if !self.textures.pool.is_in_flight(self.id) {
                return false;
            }
            release(self.pipeline);
        }
        self.textures.pool.is_in_flight(self.id)
    }

    /// Applies the pending texels, and changes the image of a level and face, which may grow by
    /// `growth` bytes. The images are copied first if another context's queued draws use them.
    #[inline]
    pub fn edit(
        &mut self,
        changed_image: Option<[u32; 2]>,
        growth: u64,
        change: impl FnOnce(&mut Mipmaps, &mut Renderer) -> Result<()>,
    ) -> Result<()> {
        self.run_loader_if_discarded()?;
        if self.texture().pending.has_newer_layers() {
            self.pipeline.renderer().finish();
        }
        self.finish_own_draws();
        self.mark_changed();
        // An attachment may change its size, lose its planes, or need them marked as drawn to
        // again.
        if self.texture().attachment_count > 0 {
            self.pipeline.invalidate(Dirty::FRAMEBUFFER);
        }
        let mut pending = mem::take(&mut self.texture().pending);
        let extra_bytes = pending.byte_size();
        // The pool calls one closure at a time.
        let pipeline = RefCell::new(&mut *self.pipeline);
        let result = self.textures.pool.edit(
            self.id,
            growth,
            || pipeline.borrow_mut().finish_textures(),
            |mipmaps| {
                let mut pipeline = pipeline.borrow_mut();
                pending.apply(mipmaps, pipeline.renderer().thread_pool());
                pending.rendered_layers.retain(|it| Some([it.level, it.face]) != changed_image);
                change(mipmaps, pipeline.renderer())
            },
        );
        let has_shrunk = pending.byte_size() != extra_bytes;
        self.texture().pending = pending;
        let result = result?;
        self.texture().loader = None;
        if has_shrunk {
            self.update_extra_bytes();
        }
        result
    }

    /// Counts the pending texels against the budget.
    pub fn update_extra_bytes(&mut self) {
        let bytes = self.texture().pending.byte_size();
        self.textures.pool.set_extra_bytes(self.id, bytes, || self.pipeline.finish_textures());
    }

    /// Replaces all images with those that `loader` defines, and keeps it for reloads.
    pub fn set_loader(&mut self, mut loader: TextureLoader) -> Result<()> {
        let target = self.texture().shapes().target;
        let (shapes, mipmaps) = loader.load(target, self.pipeline.renderer().thread_pool())?;
        if !self.textures.pool.is_resident(self.id) {
            self.textures.pool.restore(self.id, Mipmaps::default());
        }
        self.texture().pending = Default::default();
        self.update_extra_bytes();
        self.edit(None, 0, |images, _| {
            *images = mipmaps;
            Ok(())
        })?;
        self.texture().set_shapes(shapes);
        self.texture().loader = Some(loader);
        self.textures.pool.set_reloadable(self.id);
        Ok(())
    }

    #[inline]
    pub fn run_loader_if_discarded(&mut self) -> Result<()> {
        if self.textures.pool.is_discarded(self.id) { self.run_loader() } else { Ok(()) }
    }

    #[cold]
    fn run_loader(&mut self) -> Result<()> {
        let texture = &mut self.textures.pool[self.id];
        let target = texture.shapes().target;
        let loader = texture.loader.as_mut().expect("a discarded texture has a loader");
        let (shapes, mipmaps) = loader.load(target, self.pipeline.renderer().thread_pool())?;
        ensure!(
            shapes == *texture.shapes(),
            InvalidOperation,
            "the texture's loader defined images of other sizes or formats than the first time"
        );
        self.textures.pool.restore(self.id, mipmaps);
        Ok(())
    }
}
