//! Renderbuffer objects, which a share group owns.

use std::sync::{Arc, Mutex};

use super::name_table::object_name;
use crate::api::state::framebuffer_object::{ImageProperties, RenderbufferFormat};
use crate::backend::image::texture::{ComponentType, InternalFormat};
use crate::backend::target::{RenderFormat, RenderImage};
use crate::enums::BaseFormat;
use crate::error::Result;
use crate::limits::STENCIL_BITS;

object_name! {
    /// The name of a renderbuffer, from [`Context::gen_renderbuffer`](crate::Context::gen_renderbuffer).
    RenderbufferName
}

/// Bindings and attachments keep a renderbuffer alive after its name is deleted.
#[derive(Debug)]
pub(crate) struct Renderbuffer {
    pub name: RenderbufferName,
    pub storage: Mutex<RenderbufferStorage>,
}

#[derive(Debug)]
pub(crate) struct RenderbufferStorage {
    pub format: RenderbufferFormat,
    pub properties: ImageProperties,
    /// The color or depth plane. An empty renderbuffer has no planes.
    pub main: Option<Arc<RenderImage>>,
    pub stencil: Option<Arc<RenderImage>>,
}

impl Renderbuffer {
    pub fn new(name: RenderbufferName) -> Self {
        let storage = RenderbufferStorage {
            format: InternalFormat::Rgba.into(),
            properties: ImageProperties::default(),
            main: None,
            stencil: None,
        };
        Self { name, storage: Mutex::new(storage) }
    }
}

impl RenderbufferStorage {
    /// `sample_count` is 0 for a renderbuffer that is not multisampled.
    pub fn new(format: RenderbufferFormat, size: [u32; 2], sample_count: u32) -> Result<Self> {
        let properties = ImageProperties::new(format, size, sample_count);
        let create_plane = |format: Option<RenderFormat>| {
            let format = format.filter(|_| !size.contains(&0));
            format.map(|format| RenderImage::new(format, size, sample_count)).transpose()
        };
        let main = create_plane(match format {
            RenderbufferFormat::Internal(format) => Some(format.texel_format().render_format()),
            RenderbufferFormat::Stencil(_) => None,
        })?;
        let stencil = create_plane((properties.stencil_bits > 0).then_some(RenderFormat::Stencil))?;
        Ok(Self { format, properties, main, stencil })
    }
}

impl ImageProperties {
    pub(crate) fn new(format: RenderbufferFormat, size: [u32; 2], sample_count: u32) -> Self {
        let properties = Self { size, sample_count, ..Self::default() };
        let RenderbufferFormat::Internal(format) = format else {
            return Self { stencil_bits: STENCIL_BITS, ..properties };
        };
        let format = format.texel_format();
        let (color_bits, depth_bits) = match format.render_format() {
            RenderFormat::Color(format) => (format.get_component_bits(), 0),
            RenderFormat::Depth(format) => ([0; 4], format.bit_count()),
            RenderFormat::Stencil => ([0; 4], 0),
        };
        Self {
            color_bits,
            depth_bits,
            stencil_bits: if format.base == BaseFormat::DepthStencil { STENCIL_BITS } else { 0 },
            is_srgb: format.component == ComponentType::Srgb8,
            ..properties
        }
    }
}
