//! The default framebuffer: the buffers of a window, a pbuffer or a surface.

use std::sync::{Arc, Mutex};

use crate::backend::image::pixels::Accumulation;
use crate::backend::scheduler::{LockGuard, lock};
use crate::backend::target::{DepthFormat, PixelLayout, RenderFormat, RenderImage, check_size};
use crate::error::Result;

/// The buffers that a drawable has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawableConfig {
    /// Selects the precision of the color buffers, and whether they have alpha.
    pub layout: PixelLayout,
    /// Whether there is a back buffer.
    pub is_double_buffered: bool,
    /// 0 for no depth buffer. Up to 16 gives 16 bits, and more gives 24.
    pub depth_bits: u32,
    /// Whether there is a stencil buffer.
    pub has_stencil: bool,
    /// Whether there is an accumulation buffer.
    pub has_accumulation: bool,
    /// More than 1 gives [`MAX_SAMPLES`](crate::limits::MAX_SAMPLES).
    pub sample_count: u32,
}

impl DrawableConfig {
    pub(crate) fn depth_format(&self) -> Option<DepthFormat> {
        match self.depth_bits {
            0 => None,
            1..=16 => Some(DepthFormat::Unorm16),
            _ => Some(DepthFormat::Unorm24),
        }
    }
}

pub(crate) struct DrawableBuffers {
    pub config: DrawableConfig,
    pub front: Arc<RenderImage>,
    pub back: Option<Arc<RenderImage>>,
    pub depth: Option<Arc<RenderImage>>,
    pub stencil: Option<Arc<RenderImage>>,
    pub accumulation: Accumulation,
    /// Whether a context may have drawn to the front buffer since it was last presented.
    pub is_front_modified: bool,
}

impl DrawableBuffers {
    pub fn new(config: DrawableConfig, size: [u32; 2]) -> Result<Self> {
        check_size(size)?;
        let create_image = |format| RenderImage::new(format, size, config.sample_count);
        let color = RenderFormat::Color(config.layout.color_format());
        Ok(Self {
            config,
            front: create_image(color)?,
            back: config.is_double_buffered.then_some(color).map(create_image).transpose()?,
            depth: config.depth_format().map(RenderFormat::Depth).map(create_image).transpose()?,
            stencil: config
                .has_stencil
                .then_some(RenderFormat::Stencil)
                .map(create_image)
                .transpose()?,
            accumulation: Accumulation::default(),
            is_front_modified: false,
        })
    }
}

/// Color, depth, stencil and accumulation buffers that any number of contexts can bind.
#[derive(Clone)]
pub struct Drawable(Arc<Mutex<DrawableBuffers>>);

impl Drawable {
    /// Buffers take memory only as they are drawn to.
    pub fn new(config: DrawableConfig, size: [u32; 2]) -> Result<Self> {
        Ok(Self(Arc::new(Mutex::new(DrawableBuffers::new(config, size)?))))
    }

    /// The width and height.
    pub fn size(&self) -> [u32; 2] {
        self.lock().front.size()
    }

    /// The buffers that it has.
    pub fn config(&self) -> DrawableConfig {
        self.lock().config
    }

    /// Whether a context may have drawn to the front buffer since it was last presented.
    pub fn is_front_modified(&self) -> bool {
        self.lock().is_front_modified
    }

    pub(crate) fn lock(&self) -> LockGuard<'_, DrawableBuffers> {
        lock(&self.0)
    }
}

/// The drawables that a context draws to and reads from when no framebuffer object is bound.
#[derive(Default)]
pub(crate) struct DrawableBindings {
    pub draw: Option<Drawable>,
    pub read: Option<Drawable>,
    /// The first drawable that is bound sets the viewport, the scissor box and the color buffers.
    pub was_ever_bound: bool,
}
