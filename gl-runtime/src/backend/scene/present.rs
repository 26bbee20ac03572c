//! Rasterizes a scene and copies each span of a color image to rows while it is still in cache.

use std::sync::{Arc, Mutex};

use super::tile_pass::Scene;
use crate::backend::image::pixels::{Conversion, Rows, Transfer};
use crate::backend::scheduler::{Plan, Work, lock};
use crate::backend::simd::SimdToken;
use crate::backend::target::{Rect, RenderImage, Surface, TILE_SIZE};

/// Presenting a tile costs as much as rasterizing this many blocks.
const TILE_COST: usize = 20;

/// The tiles that are written to the rows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PresentedTiles {
    All,
    /// Those that changed since they were last presented, which was to the same rows.
    Modified,
}

pub(super) struct Presentation<'a> {
    scene: &'a Scene,
    image: &'a RenderImage,
    tiles: PresentedTiles,
    /// For each row of tiles.
    bands: Vec<Mutex<Rows<&'a mut [u8]>>>,
    conversion: Conversion<'static>,
}

impl<'a> Presentation<'a> {
    /// `image`, `target` and the scene's framebuffer have the same size.
    pub fn new(
        scene: &'a Scene,
        image: &'a RenderImage,
        tiles: PresentedTiles,
        target: Rows<&'a mut [u8]>,
    ) -> Self {
        let (source, simd_token) = (image.format().encoding(), scene.scratch.simd_token);
        let conversion = Conversion::new(source, target.encoding, Transfer::NONE, simd_token);
        let bands = target.into_bands(TILE_SIZE as u32).map(Mutex::new).collect();
        Self { scene, image, tiles, bands, conversion }
    }

    fn is_presented(&self, tile: [usize; 2]) -> bool {
        self.tiles == PresentedTiles::All || self.image.read_tile(tile).is_modified()
    }
}

impl Work for Presentation<'_> {
    fn plan(&self) -> Plan {
        let [columns, rows] = self.image.bounds().get_tile_ranges();
        let tiles = rows.flat_map(|row| columns.clone().map(move |column| [column, row]));
        let is_cleared = !self.scene.clears.is_empty();
        let tile_count = tiles.filter(|&tile| is_cleared || self.is_presented(tile)).count();
        let is_idle = tile_count == 0 && self.scene.is_empty();
        let area = if is_idle { Rect::default() } else { self.image.bounds() };
        self.scene.plan_spans(area, tile_count * TILE_COST)
    }

    fn run_job(&self, job_index: usize, thread_index: usize) {
        let span = self.scene.rasterize_span(job_index, thread_index);
        let tiles = span.columns.clone().map(|column| [column, span.row]);
        let mut presented =
            tiles.clone().filter(|&tile| self.is_presented(tile)).map(Rect::of_tile);
        let Some(first) = presented.next() else { return };
        let right = presented.next_back().unwrap_or(first).right;
        let area = Rect { right, ..first }.intersect(self.image.bounds());
        let mut band = lock(&self.bands[span.row]);
        let target = band.reborrow().crop_placed([0, area.bottom], area);
        self.image.read_area(self.scene.scratch.simd_token, area, target, &self.conversion);
        if self.tiles == PresentedTiles::Modified {
            tiles.for_each(|tile| self.image.write_tile(tile).mark_presented());
        }
    }
}

/// Copies a finished image to a surface on one thread, while the others go on with the next frame.
pub(super) struct OwnedPresentation {
    pub image: Arc<RenderImage>,
    pub surface: Mutex<Option<Surface>>,
    pub simd_token: SimdToken,
}

impl Work for OwnedPresentation {
    fn plan(&self) -> Plan {
        Plan { job_count: 1, is_parallel: false }
    }

    fn run_job(&self, _job_index: usize, _thread_index: usize) {
        let Some(mut surface) = lock(&self.surface).take() else { return };
        let (source, target) = (self.image.format().encoding(), Rows::of_surface(&mut surface));
        let conversion = Conversion::new(source, target.encoding, Transfer::NONE, self.simd_token);
        self.image.read_area(self.simd_token, self.image.bounds(), target, &conversion);
    }
}
