//! Selects and describes the texture that each unit samples (section 3.8.15).

use std::mem;
use std::sync::Arc;

use super::context::Context;
use super::objects::framebuffer::FramebufferObject;
use super::objects::texture::table::TextureImage;
use super::state::capability::Capability;
use super::state::framebuffer_object::FramebufferTarget;
use super::state::texture_parameters::{CompareMode, Sampling};
use super::texture_access::TextureAccess;
use crate::backend::image::texture::{Border, CompleteTexture, TexturePlanes, TextureTarget};
use crate::backend::scheduler::lock;
use crate::enums::Wrap;
use crate::error::Result;
use crate::limits::MAX_TEXTURE_UNITS;

/// In order of decreasing precedence.
const TARGET_CAPABILITIES: [(TextureTarget, Capability); 5] = [
    (TextureTarget::CubeMap, Capability::TextureCubeMap),
    (TextureTarget::Texture3D, Capability::Texture3D),
    (TextureTarget::Rectangle, Capability::TextureRectangle),
    (TextureTarget::Texture2D, Capability::Texture2D),
    (TextureTarget::Texture1D, Capability::Texture1D),
];

impl Context {
    #[inline]
    fn get_enabled_target(&self, unit: usize) -> Option<TextureTarget> {
        let is_enabled = |capability| self.state.enabled.has_on_unit(unit, capability);
        TARGET_CAPABILITIES
            .into_iter()
            .find_map(|(target, capability)| is_enabled(capability).then_some(target))
    }

    /// Returns the planes of an attached image that has texels. `will_write` must be set again
    /// after each `Dirty::FRAMEBUFFER`, before anything is drawn to them.
    pub(crate) fn acquire_texture_planes(
        &mut self,
        image: TextureImage,
        will_write: bool,
    ) -> Result<TexturePlanes> {
        let textures = &mut *lock(&self.shared.textures);
        TextureAccess { textures, pipeline: &mut self.pipeline, id: image.id }
            .acquire_planes(image, will_write)
    }

    /// Whether any unit has a texture target enabled.
    pub(crate) fn is_texturing_enabled(&self) -> bool {
        (0..MAX_TEXTURE_UNITS).any(|unit| self.get_enabled_target(unit).is_some())
    }

    /// Sets the entry of each unit that has texturing enabled and a complete texture.
    pub(crate) fn collect_complete_textures(
        &mut self,
        units: &mut [Option<CompleteTexture>; MAX_TEXTURE_UNITS],
    ) -> Result<()> {
        let is_seamless = self.state.enabled.has(Capability::TextureCubeMapSeamless);
        let draw_framebuffer = self.framebuffers.get_bound(FramebufferTarget::Draw);
        for (unit, complete_texture) in units.iter_mut().enumerate() {
            let Some(target) = self.get_enabled_target(unit) else { continue };
            let textures = &mut *lock(&self.shared.textures);
            self.bindings.seen_change_count = textures.change_count;
            let id = self.bindings.get(unit, target).id;
            let access = TextureAccess { textures, pipeline: &mut self.pipeline, id };
            *complete_texture = describe_texture(access, is_seamless, draw_framebuffer)?;
        }
        Ok(())
    }
}

#[inline]
fn describe_texture(
    mut access: TextureAccess,
    is_seamless: bool,
    draw_framebuffer: Option<&FramebufferObject>,
) -> Result<Option<CompleteTexture>> {
    let texture = access.texture();
    let Some(levels) = texture.get_sampled_levels() else { return Ok(None) };
    let (target, parameters) = (texture.shapes().target, *texture.parameters());
    let Sampling {
        min_filter, mag_filter, wrap: [wrap_s, wrap_t], border_color, lod_range, ..
    } = parameters.sampling;
    let is_seamless = is_seamless && target == TextureTarget::CubeMap;
    let mut wrap = if is_seamless { [Wrap::Clamp; 3] } else { [wrap_s, wrap_t, parameters.wrap_r] };
    wrap[target.axis_count()..].fill(Wrap::ClampToEdge);

    let level_range = levels.range[0].into()..=levels.range[1].into();
    let is_drawn_to = draw_framebuffer.is_some_and(|framebuffer| {
        let mut images = framebuffer.attachments.iter().flatten().filter_map(|it| it.as_texture());
        images.any(|image| image.id == access.id && level_range.contains(&image.level))
    });
    let rendered_depth = access.texture().get_rendered_depth(levels).filter(|_| !is_drawn_to);
    let was_drawn_to = mem::replace(&mut access.texture().is_in_feedback_loop, is_drawn_to);
    // Sampling an image while drawing to it is undefined, and often unintended, so it is stored
    // only the first time.
    if rendered_depth.is_none() && !(was_drawn_to && is_drawn_to) {
        access.synchronize(level_range)?;
    }
    // Most textures never read their border, so it is filled only here.
    let reads_border = wrap.contains(&Wrap::ClampToBorder)
        || wrap.contains(&Wrap::Clamp) && parameters.uses_linear_filter();
    if reads_border && rendered_depth.is_none() {
        let border = match is_seamless {
            true => Border::AdjacentFaces,
            false => Border::Color(levels.format.encode_color(border_color)),
        };
        access.set_border(levels.range, border)?;
    }
    // A cube map's r coordinate is part of the direction.
    let compares = target != TextureTarget::CubeMap
        && levels.format.is_depth()
        && parameters.compare_mode == CompareMode::CompareRToTexture;
    Ok(Some(CompleteTexture {
        rendered_depth,
        target,
        mipmaps: Arc::clone(access.get_images()?),
        levels: levels.range,
        format: levels.format,
        min_filter,
        mag_filter,
        wrap,
        lod_range,
        lod_bias: parameters.lod_bias,
        border_color,
        compare: compares.then_some(parameters.compare_func),
        depth_mode: parameters.depth_texture_mode,
    }))
}
