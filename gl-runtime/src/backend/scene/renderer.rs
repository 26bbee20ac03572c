//! Records draws, and decides when batches and scenes are flushed.
//!
//! Only the recording thread releases a scene's references, at points that do not depend on the
//! workers' progress. So neither does whether a texture is still shared.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use super::batch::{DrawBatch, QueuedDraw};
use super::binning::{BinningPass, BorrowingPass};
use super::clear::Clear;
use super::present::{OwnedPresentation, Presentation, PresentedTiles};
use super::scratch::Scratch;
use super::tile_pass::{SampleCounter, Scene};
use crate::backend::fragment::{
    FragmentInputs, FragmentPipeline, FragmentState, TextureUnits, Texturing, VaryingLayout,
    VertexVaryings,
};
use crate::backend::geometry::*;
use crate::backend::image::pixels::{Rows, Transfer};
use crate::backend::raster::{DrawState, FragmentSource, Pixels, RasterState, Rectangle};
use crate::backend::scheduler::{Fence, Order, ThreadPool};
use crate::backend::simd::{SimdToken, dispatch};
use crate::backend::target::{Framebuffer, Rect, RenderImage, Surface, TILE_SIZE};

/// A batch is flushed at this cost or size, so that workers bin it while the next is recorded.
const MAX_BATCH_COST: usize = 2 * MAX_PRIMITIVES_PER_JOB;
const MAX_BATCH_BYTES: usize = 512 << 10;
/// A job of fewer primitives is not worth a thread.
const MIN_PRIMITIVES_PER_JOB: usize = 256;
/// A scene is flushed when its bins would take more of the cache than its framebuffer, within
/// these limits on the number of bin sets for each thread.
const TILES_PER_BIN_SET: usize = 16;
const MIN_BIN_SETS_PER_THREAD: usize = 8;
const MAX_BIN_SETS_PER_THREAD: usize = 16;
const MAX_SCENE_BYTES: usize = 8 << 20;
const MAX_SCENE_CLEARS: usize = 16;
const MAX_SCENES_IN_FLIGHT: usize = 8;
/// A smaller clear after a draw is drawn as a rectangle, which does not end the scene.
const MIN_TILE_CLEAR_PIXELS: u64 = 4 * (TILE_SIZE * TILE_SIZE) as u64;
/// How many indices a thread searches at a time.
const INDICES_PER_JOB: usize = 1 << 16;

/// An image whose pixels become fragments (sections 3.6.4 and 3.7).
pub(crate) struct PixelRectangle<'a> {
    /// Gives whatever the pixels don't supply.
    pub vertex: WindowVertex,
    /// Inside the framebuffer and the scissor. The image has exactly this size.
    pub area: Rect,
    pub pixels: Pixels<'a>,
}

/// Each piece of state must be set before the first draw, and then holds until it is set again.
pub(crate) struct Renderer {
    thread_pool: ThreadPool,
    scratch: Arc<Scratch>,
    batch: DrawBatch,
    free_batches: Vec<DrawBatch>,
    scene: Scene,
    scene_bytes: usize,
    /// Submitted scenes, oldest first.
    in_flight: VecDeque<(Fence, Arc<Scene>)>,
}

impl Renderer {
    /// `thread_count` includes the calling thread. The framebuffer starts with no pixels.
    pub fn new(thread_count: usize, simd_token: SimdToken) -> Self {
        let thread_pool = ThreadPool::new(thread_count, simd_token);
        let scratch = Arc::new(Scratch::new(thread_pool.thread_count(), simd_token));
        Self {
            thread_pool,
            batch: DrawBatch::default(),
            free_batches: Vec::new(),
            scene: Scene::new(Framebuffer::default(), None, Arc::clone(&scratch)),
            scene_bytes: 0,
            in_flight: VecDeque::new(),
            scratch,
        }
    }

    pub fn simd_token(&self) -> SimdToken {
        self.thread_pool.simd_token()
    }

    pub fn thread_pool(&mut self) -> &mut ThreadPool {
        &mut self.thread_pool
    }

    pub fn framebuffer(&self) -> &Framebuffer {
        &self.scene.framebuffer
    }

    pub fn set_framebuffer(&mut self, mut framebuffer: Framebuffer) {
        // Every thread then locks the tiles of two color images in the same order.
        framebuffer.colors.sort_by_key(|image| std::cmp::Reverse(image.as_ref().map(Arc::as_ptr)));
        if framebuffer != self.scene.framebuffer {
            self.flush();
            self.scene.framebuffer = framebuffer;
        }
    }

    /// The counter has its final value after the next `finish`.
    pub fn set_sample_counter(&mut self, counter: Option<SampleCounter>) {
        self.flush();
        self.scene.sample_counter = counter;
    }

    pub fn set_transform(&mut self, transform: Transform) {
        self.batch.states.transform.set(transform);
    }

    pub fn set_clip_planes(&mut self, planes: ClipPlanes) {
        self.batch.states.clip_planes.set(planes);
    }

    pub fn set_lighting(&mut self, lighting: Option<Lighting>) {
        self.batch.states.lights.set(lighting.as_ref().map(Lights::new));
    }

    pub fn set_materials(&mut self, materials: Materials) {
        self.batch.states.materials.set(materials);
    }

    pub fn set_tex_coords(&mut self, tex_coords: TexCoords) {
        self.batch.states.tex_coords.set(tex_coords);
    }

    pub fn set_raster(&mut self, raster: RasterState) {
        self.batch.states.raster.set(raster);
    }

    pub fn set_fragment(&mut self, fragment: FragmentState) {
        self.batch.states.pipeline.set(FragmentPipeline::new(&fragment));
    }

    /// The textures are held until they are replaced and the scenes that use them are retired.
    pub fn set_texture<'a>(&mut self, textures: impl IntoIterator<Item = Texturing<'a>>) {
        self.batch.states.textures.set(TextureUnits::new(textures));
    }

    /// The minimum and the maximum of a list of indices that is not empty.
    pub fn compute_index_bounds(&mut self, list: IndexList) -> [u32; 2] {
        let (simd_token, [min, max]) = (self.simd_token(), [u32::MAX, 0].map(AtomicU32::new));
        with_indices!(list, list => self.thread_pool.for_each(list.chunks(INDICES_PER_JOB), |chunk| {
            let [low, high] = dispatch!(simd_token, _simd => find_index_bounds(chunk));
            min.fetch_min(low, Relaxed);
            max.fetch_max(high, Relaxed);
        }));
        [min, max].map(AtomicU32::into_inner)
    }

    /// Has finished reading `draw` when it returns.
    pub fn draw(&mut self, draw: &Draw) {
        if draw.ranges.iter().all(|range| range.count == 0) {
            return;
        }
        let indices = self.batch.states.retain_current();
        match self.batch.uploads.copy(draw) {
            Some(uploaded) => self.queue_draw(QueuedDraw::Uploaded(indices, uploaded)),
            None => {
                self.batch.push(QueuedDraw::Borrowed(indices), Some(draw));
                self.flush_batch(Some(draw), true);
            }
        }
    }

    pub fn draw_shared(&mut self, draw: SharedDraw) {
        let indices = self.batch.states.retain_current();
        self.queue_draw(QueuedDraw::Shared(indices, draw));
    }

    /// The varyings that fragments read in the current state.
    pub fn get_fragment_inputs(&self) -> FragmentInputs {
        let indices = self.batch.states.current_indices();
        self.batch.states.get_fragment_inputs(indices.pipeline, Some(indices.textures))
    }

    /// The current state of the geometry stages.
    #[inline]
    pub fn get_geometry_state(&self) -> GeometryState<'_> {
        self.batch.states.get_geometry_state(&self.batch.states.current_indices())
    }

    pub fn draw_pixels(&mut self, PixelRectangle { vertex, area, pixels }: PixelRectangle) {
        if area.is_empty() {
            return;
        }
        let (image, source) = self.batch.images.add(area, pixels);
        let textures = &mut self.batch.states.textures;
        let textures = textures.current().is_some().then(|| textures.retain_current());
        let rectangle =
            Rectangle { area, depth: vertex.position[2], varyings: vertex.varyings, image };
        let draw = self.make_rectangle(rectangle, textures, source);
        self.queue_draw(draw);
    }

    pub fn clear(&mut self, clear: Clear) {
        let (pipeline, bounds) =
            (*self.batch.states.pipeline.current(), self.framebuffer().bounds());
        let area = bounds.intersect(pipeline.scissor);
        let clear = clear.restrict(self.framebuffer(), pipeline.write_mask);
        let Some(clear) = clear.filter(|_| !area.is_empty()) else { return };
        let has_draws = !self.batch.draws.is_empty() || !self.scene.passes.is_empty();
        let pixel_count: u64 = area.size().map(u64::from).iter().product();
        let is_small = area != bounds && pixel_count < MIN_TILE_CLEAR_PIXELS;
        let is_scene_full = has_draws || self.scene.clears.len() == MAX_SCENE_CLEARS;
        if clear.is_masked(pipeline.write_mask) || is_small && is_scene_full {
            self.set_fragment(clear.to_fragment_state(pipeline.write_mask));
            let (depth, color) = (clear.depth.unwrap_or(0.0), clear.color.unwrap_or_default());
            let varyings = VertexVaryings { color, ..VertexVaryings::default() };
            let rectangle = Rectangle { area, depth, varyings, image: 0 };
            let draw = self.make_rectangle(rectangle, None, FragmentSource::Solid);
            self.batch.states.pipeline.set(pipeline);
            return self.queue_draw(draw);
        }
        if is_scene_full {
            self.flush();
        }
        self.scene.clears.push((area, clear));
    }

    /// Starts everything that is queued, and does not wait for it.
    pub fn flush(&mut self) {
        self.flush_batch(None, false);
        self.flush_scene();
    }

    /// Draws everything that is queued, and releases its state. Render images can then be accessed.
    pub fn finish(&mut self) -> &mut ThreadPool {
        self.flush_batch(None, true);
        self.submit_scene();
        self.thread_pool.wait_for_all();
        self.retire_scenes(|_| true);
        &mut self.thread_pool
    }

    /// Finishes, and writes the color `image` to `target`, which has its size.
    pub fn present(
        &mut self,
        image: &Arc<RenderImage>,
        tiles: PresentedTiles,
        target: Rows<&mut [u8]>,
    ) {
        if target.overlaps() {
            return image.read([0, 0], target, Transfer::NONE, self.finish());
        }
        self.flush_batch(None, true);
        let Framebuffer { colors, size, .. } = self.framebuffer();
        let is_drawn =
            *size == image.size() && colors.iter().flatten().any(|it| Arc::ptr_eq(it, image));
        let scene = if is_drawn {
            self.take_scene()
        } else {
            self.submit_scene();
            let framebuffer = Framebuffer { size: image.size(), ..Framebuffer::default() };
            Scene::new(framebuffer, None, Arc::clone(&self.scratch))
        };
        self.thread_pool
            .run(&Presentation::new(&scene, image, tiles, target), Order::AfterPrevious);
        self.retire_scenes(|_| true);
        self.recycle(scene);
    }

    /// Queues a copy of the color `image` to `surface`, which has its size.
    pub fn start_presenting(&mut self, image: Arc<RenderImage>, surface: Surface) -> Fence {
        self.flush();
        let (surface, simd_token) = (Some(surface).into(), self.simd_token());
        let work = Arc::new(OwnedPresentation { image, surface, simd_token });
        let fence = self.thread_pool.submit(work, Order::AfterPrevious);
        self.thread_pool.wake_workers();
        if !self.thread_pool.has_workers() {
            self.thread_pool.wait(&fence);
        }
        fence
    }

    fn make_rectangle(
        &mut self,
        rectangle: Rectangle,
        textures: Option<u32>,
        source: FragmentSource,
    ) -> QueuedDraw {
        let pipeline = self.batch.states.pipeline.retain_current();
        let state = DrawState {
            pipeline,
            textures,
            source,
            is_multisampled: false,
            varyings: VaryingLayout::new(self.batch.states.get_fragment_inputs(pipeline, textures)),
        };
        QueuedDraw::Rectangle(state, rectangle)
    }

    fn queue_draw(&mut self, draw: QueuedDraw) {
        self.batch.push(draw, None);
        if self.batch.cost >= MAX_BATCH_COST || self.batch.byte_size() >= MAX_BATCH_BYTES {
            self.flush_batch(None, false);
        }
    }

    fn get_max_bin_count(&self) -> usize {
        let tile_count: usize = self.framebuffer().tile_counts().iter().product();
        let thread_count = self.thread_pool.thread_count();
        let max = MAX_BIN_SETS_PER_THREAD * thread_count.max(2);
        (tile_count / TILES_PER_BIN_SET).clamp(MIN_BIN_SETS_PER_THREAD * thread_count, max)
    }

    /// Submits the batch for binning, and flushes the scene whenever it is full. A batch that
    /// `is_awaited` is divided more finely, so that all threads finish it together.
    fn flush_batch(&mut self, borrowed: Option<&Draw>, is_awaited: bool) {
        if self.batch.draws.is_empty() {
            return;
        }
        let mut next = self.free_batches.pop().unwrap_or_default();
        next.states.inherit(&self.batch.states);
        let batch = Arc::new(std::mem::replace(&mut self.batch, next));
        let (thread_count, max_bin_count) =
            (self.thread_pool.thread_count(), self.get_max_bin_count());
        let job_size = match is_awaited && thread_count > 1 {
            true => batch.cost / (4 * thread_count),
            false => MAX_PRIMITIVES_PER_JOB,
        };
        let job_size = job_size.clamp(MIN_PRIMITIVES_PER_JOB, MAX_PRIMITIVES_PER_JOB);
        self.scene_bytes += batch.byte_size();
        let mut jobs = batch.split_into_jobs(borrowed, job_size).peekable();
        while jobs.peek().is_some() {
            if self.scene.bin_count() >= max_bin_count {
                self.flush_scene();
            }
            // The last jobs of a small batch are not worth a scene of their own.
            let job_count = (max_bin_count - self.scene.bin_count()).max(4 * thread_count + 1);
            let jobs = jobs.by_ref().take(job_count);
            let pass = Arc::new(BinningPass::new(&batch, jobs, self.framebuffer(), &self.scratch));
            match borrowed {
                Some(draw) => {
                    self.thread_pool.run(&BorrowingPass { pass: &pass, draw }, Order::Any)
                }
                None => _ = self.thread_pool.submit(pass.clone(), Order::Any),
            }
            self.scene.passes.push(pass);
            if !is_awaited && batch.cost >= MIN_PRIMITIVES_PER_JOB {
                self.thread_pool.wake_workers();
            }
        }
        if self.scene_bytes >= MAX_SCENE_BYTES {
            self.flush_scene();
        }
    }

    /// Starts the scene, and waits for older ones until their memory is within bounds.
    fn flush_scene(&mut self) {
        if self.scene.is_empty() {
            return;
        }
        let (has_draws, is_large) =
            (!self.scene.passes.is_empty(), self.scene_bytes >= MAX_SCENE_BYTES);
        self.submit_scene();
        if has_draws {
            self.thread_pool.wake_workers();
        }
        let (is_serial, max_bin_count) =
            (self.thread_pool.thread_count() == 1, self.get_max_bin_count());
        self.retire_scenes(|scenes| {
            let bin_count: usize = scenes.iter().map(|(_, scene)| scene.bin_count()).sum();
            let is_over_limit =
                is_large || bin_count > max_bin_count || scenes.len() > MAX_SCENES_IN_FLIGHT;
            is_serial || scenes.len() > 1 && is_over_limit
        });
    }

    fn take_scene(&mut self) -> Scene {
        let Scene { framebuffer, sample_counter, scratch, .. } = &self.scene;
        let next = Scene::new(framebuffer.clone(), sample_counter.clone(), Arc::clone(scratch));
        self.scene_bytes = 0;
        std::mem::replace(&mut self.scene, next)
    }

    fn submit_scene(&mut self) {
        if !self.scene.is_empty() {
            let scene = Arc::new(self.take_scene());
            let fence = self.thread_pool.submit(scene.clone(), Order::AfterPrevious);
            self.in_flight.push_back((fence, scene));
        }
    }

    /// Waits for the oldest scene and releases it, for as long as `should_retire` holds.
    fn retire_scenes(&mut self, should_retire: impl Fn(&VecDeque<(Fence, Arc<Scene>)>) -> bool) {
        while should_retire(&self.in_flight)
            && let Some((fence, scene)) = self.in_flight.pop_front()
        {
            self.thread_pool.wait(&fence);
            self.recycle(Arc::into_inner(scene).expect("`wait` releases finished work"));
        }
    }

    fn recycle(&mut self, scene: Scene) {
        for pass in scene.passes.into_iter().filter_map(Arc::into_inner) {
            if let Some(mut batch) = Arc::into_inner(pass.recycle()) {
                batch.clear();
                self.free_batches.push(batch);
            }
        }
    }
}
