//! The context: its fields, its creation and its default framebuffer.

use std::fmt;
use std::num::NonZero;
use std::sync::Arc;

use super::display_list::recorder::Recorder;
use super::objects::drawable::{Drawable, DrawableBindings};
use super::objects::framebuffer::Framebuffers;
use super::objects::occlusion_query::OcclusionQueries;
use super::objects::share_group::{ShareGroup, Shared};
use super::objects::texture::bindings::Bindings;
use super::options::Options;
use super::pipeline::Pipeline;
use super::state::State;
use super::state::attribute_stack::Saved;
use super::state::capability::Enabled;
use super::state::control_map::Maps;
use super::state::transform::Matrices;
use crate::backend::image::pixels::PixelMaps;
use crate::backend::scene::Renderer;
use crate::backend::simd::{SimdLevel, SimdToken};
use crate::backend::target::Surface;
use crate::error::{Error, Result, ensure};
use crate::limits::{MAX_SAMPLES, MAX_THREADS};

/// An OpenGL 1.5 context, and its default framebuffer.
///
/// Its methods are OpenGL's commands in snake case. One that can fail returns a [`Result`], and has
/// changed nothing if it did. Drawing is queued, and runs on all threads when pixels are read.
///
/// ```
/// use gl_runtime::{Buffers, Context, Mode, vertex::C4ubV2f};
///
/// let positions = [[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]];
/// let vertices = positions.map(|position| C4ubV2f { color: [255, 128, 0, 255], position });
///
/// let mut gl = Context::new(64, 64)?;
/// gl.clear(Buffers::COLOR | Buffers::DEPTH);
/// gl.interleaved_arrays(&vertices).draw_elements(Mode::Triangles, &[0u16, 1, 2])?;
/// assert_eq!(gl.pixels()[..4], [255, 128, 0, 255]);
/// # Ok::<(), gl_runtime::Error>(())
/// ```
pub struct Context {
    pub(super) state: State,
    pub(super) pipeline: Pipeline,
    /// The capabilities that the pipeline's dirty flags take account of.
    pub(super) marked: Enabled,
    /// `Some` between `new_list` and `end_list`.
    pub(super) recorder: Option<Box<Recorder>>,
    pub(super) matrices: Matrices,
    pub(super) attribute_stack: Vec<Saved>,
    pub(super) maps: Maps,
    pub(super) pixel_maps: PixelMaps,
    /// Scratch storage, kept from one bitmap to the next.
    pub(super) bitmap_bits: Vec<u8>,
    pub(super) bindings: Bindings,
    pub(super) shared: Arc<Shared>,
    pub(super) framebuffers: Framebuffers,
    pub(super) queries: OcclusionQueries,
    pub(super) drawables: DrawableBindings,
    /// Receives the front buffer of the draw drawable at each `finish`.
    pub(super) surface: Option<Surface>,
    pub(super) error: Option<Error>,
}

/// # Creating a context
impl Context {
    /// Creates a context with a transparent black RGBA color buffer of this size.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if a side is 0 or above [`MAX_SIZE`](crate::limits::MAX_SIZE); `OutOfMemory`.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        Self::with_options(width, height, &Options::default())
    }

    /// Like [`Self::new`], with a choice of threads, instruction set, buffers and texture memory.
    ///
    /// # Errors
    ///
    /// Those of [`Self::new`], and `InvalidValue` if an option exceeds its limit.
    pub fn with_options(width: u32, height: u32, options: &Options) -> Result<Self> {
        Self::with_blank_surface(Surface::allocate([width, height])?, options)
    }

    /// Creates a context that draws into memory of the caller's choice, in any [`PixelLayout`](crate::PixelLayout).
    ///
    /// # Errors
    ///
    /// `InvalidValue` if an option exceeds its limit; `OutOfMemory`.
    pub fn with_surface(surface: Surface, options: &Options) -> Result<Self> {
        let mut gl = Self::with_blank_surface(surface, options)?;
        gl.load_surface();
        Ok(gl)
    }

    fn with_blank_surface(surface: Surface, options: &Options) -> Result<Self> {
        let sample_count = options.sample_count;
        ensure!(
            sample_count <= MAX_SAMPLES,
            InvalidValue,
            "`sample_count` is {sample_count}; it must be at most {MAX_SAMPLES}"
        );
        let mut gl = Self::without_drawable(options)?;
        let drawable =
            Drawable::new(options.get_drawable_config(surface.layout()), surface.size())?;
        gl.surface = Some(surface);
        gl.bind_own_drawable(&drawable);
        Ok(gl)
    }

    pub(crate) fn without_drawable(options: &Options) -> Result<Self> {
        let threads = options.threads.unwrap_or_else(|| {
            std::thread::available_parallelism().map_or(1, NonZero::get).min(MAX_THREADS)
        });
        ensure!(
            (1..=MAX_THREADS).contains(&threads),
            InvalidValue,
            "`threads` is {threads}; it must be from 1 to {MAX_THREADS}"
        );
        let renderer = Renderer::new(threads, SimdToken::best(options.simd));
        let shared = match &options.share {
            Some(group) => Arc::clone(&group.0),
            None => Arc::new(Shared::new(
                options.texture_budget,
                options.texture_disk_budget,
                options.texture_directory.clone(),
            )),
        };
        Ok(Self {
            state: State::new([0, 0]),
            pipeline: Pipeline::new(renderer),
            marked: Enabled::INITIAL,
            recorder: None,
            matrices: Matrices::default(),
            attribute_stack: Vec::new(),
            maps: Maps::default(),
            pixel_maps: PixelMaps::default(),
            bitmap_bits: Vec::new(),
            bindings: Bindings::new(&shared),
            shared,
            framebuffers: Framebuffers::default(),
            queries: OcclusionQueries::default(),
            drawables: DrawableBindings::default(),
            surface: None,
            error: None,
        })
    }

    /// The width and height of the default framebuffer.
    pub fn size(&self) -> [u32; 2] {
        self.drawables.draw.as_ref().map_or([0, 0], Drawable::size)
    }

    /// The instruction set that draws it.
    pub fn simd_level(&self) -> SimdLevel {
        self.pipeline.simd_token().level()
    }

    /// Returns and resets the first error of a call that has no [`Result`] to return it in.
    ///
    /// In Rust those calls are [`begin`](Self::begin), [`rect`](Self::rect), [`clear`](Self::clear),
    /// and any call made after a [`Primitive`](crate::Primitive) was leaked.
    #[doc(alias = "glGetError")]
    #[inline]
    pub fn take_error(&mut self) -> Option<Error> {
        self.error.take()
    }

    #[cold]
    pub(crate) fn flag_error(&mut self, error: Error) {
        self.error.get_or_insert(error);
    }

    /// The group that this context's display lists, textures, buffers and renderbuffers belong to.
    pub fn share_group(&self) -> ShareGroup {
        ShareGroup(Arc::clone(&self.shared))
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("size", &self.size()).finish_non_exhaustive()
    }
}
