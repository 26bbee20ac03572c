//! One plane of color, depth or stencil words, in tiles that are locked separately.

use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use super::blocks::BLOCKS_PER_TILE;
use super::tile_state::{SampleLayout, TileDescriptor, TileState};
use super::{Rect, RenderFormat, SAMPLE_COUNT, TILE_SIZE, TileMut, TileRef};
use crate::backend::scheduler::ForkGuard;
use crate::backend::simd::{AlignedVector, LANES, SimdToken};
use crate::error::{Error, Result};

/// Row 0 is the bottom one. A clear only marks tiles, so memory is not touched until it is drawn to.
pub(crate) struct RenderImage {
    format: RenderFormat,
    size: [u32; 2],
    layout: SampleLayout,
    /// Row by row. Each lock also guards the tile's range of `words`.
    tiles: Vec<RwLock<TileState>>,
    /// Whether a tile has been locked for writing since the last `take_modified_area`.
    is_modified: AtomicBool,
    /// Plain words, because zeroed memory of a larger alignment would all be touched at once.
    words: Vec<UnsafeCell<u32>>,
}

// SAFETY: `words` is accessed only through `TileRef` and `TileMut`, which hold the lock of the tile
// whose range they borrow, and the ranges of different tiles are disjoint.
unsafe impl Sync for RenderImage {}

impl RenderImage {
    /// Each side of `size` is at most `MAX_SIZE`. Any `sample_count` above 1 gives `SAMPLE_COUNT`.
    pub fn new(format: RenderFormat, size: [u32; 2], sample_count: u32) -> Result<Arc<Self>> {
        let layout = match format {
            _ if sample_count <= 1 => SampleLayout::Single,
            RenderFormat::Color(_) => SampleLayout::Compressed,
            _ => SampleLayout::Interleaved,
        };
        let mut image = Self {
            format,
            size,
            layout,
            tiles: Vec::new(),
            is_modified: false.into(),
            words: Vec::new(),
        };
        let tile_count: usize = image.tile_counts().iter().product();
        let word_count = (tile_count * image.vectors_per_tile() + 1).saturating_mul(LANES);
        let [width, height] = size;
        image.words = bytemuck::try_zeroed_vec(word_count).map_err(|()| {
            Error::out_of_memory(format!("no memory for a {width}x{height} framebuffer"))
        })?;
        image.tiles.try_reserve_exact(tile_count)?;
        let state = TileState::new(format.get_initial_word());
        image.tiles.resize_with(tile_count, || RwLock::new(state.clone()));
        Ok(Arc::new(image))
    }

    pub fn format(&self) -> RenderFormat {
        self.format
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.size[0], self.size[1])
    }

    pub fn sample_count(&self) -> u32 {
        if self.layout == SampleLayout::Single { 1 } else { SAMPLE_COUNT as u32 }
    }

    /// The memory that it takes once every tile has been drawn to.
    pub fn byte_size(&self) -> u64 {
        size_of_val(&*self.words) as u64
    }

    /// The number of columns and of rows of tiles.
    pub fn tile_counts(&self) -> [usize; 2] {
        self.size.map(|side| (side as usize).div_ceil(TILE_SIZE))
    }

    /// Hold a `ForkGuard` while the result lives.
    pub fn read_tile(&self, tile: [usize; 2]) -> TileRef<'_> {
        let state = self.tiles[self.get_tile_index(tile)].read();
        self.borrow_tile(tile, state.unwrap_or_else(PoisonError::into_inner))
    }

    /// `None` if the tile is being written.
    #[inline(always)]
    pub(super) fn try_read_tile(&self, tile: [usize; 2]) -> Option<TileRef<'_>> {
        Some(self.borrow_tile(tile, self.tiles[self.get_tile_index(tile)].try_read().ok()?))
    }

    /// `state` is the guard of the lock of `tile`.
    #[inline(always)]
    fn borrow_tile<'a>(
        &'a self,
        tile: [usize; 2],
        state: RwLockReadGuard<'a, TileState>,
    ) -> TileRef<'a> {
        // SAFETY: the pointer is valid for this tile's vectors. Both callers pass this tile's guard,
        // which excludes writers for as long as the `TileRef` holds the slice.
        let vectors = unsafe { &*self.get_vectors(self.get_tile_index(tile)) };
        TileRef { state, vectors, descriptor: self.describe_tile(tile) }
    }

    #[inline(always)]
    fn describe_tile(&self, tile: [usize; 2]) -> TileDescriptor {
        let origin = tile.map(|index| (index * TILE_SIZE) as i32);
        TileDescriptor {
            layout: self.layout,
            is_bytes: self.format == RenderFormat::Stencil,
            depth_format: self.format.depth_format(),
            origin,
        }
    }

    /// Hold a `ForkGuard` while the result lives.
    pub fn write_tile(&self, tile: [usize; 2]) -> TileMut<'_> {
        let index = self.get_tile_index(tile);
        let state = self.tiles[index].write().unwrap_or_else(PoisonError::into_inner);
        if !self.is_modified() {
            self.is_modified.store(true, Relaxed);
        }
        let bounds = self.bounds().intersect(Rect::of_tile(tile)).relative_to_tile(tile);
        // SAFETY: the pointer is valid for this tile's vectors, and `state` excludes all other
        // access for as long as the `TileMut` holds the slice.
        let vectors = unsafe { &mut *self.get_vectors(index) };
        TileMut { state, vectors, descriptor: self.describe_tile(tile), bounds }
    }

    /// Whether [`Self::take_modified_area`] may find anything.
    #[inline]
    pub fn is_modified(&self) -> bool {
        self.is_modified.load(Relaxed)
    }

    /// Returns the bounds of the tiles that have been modified, and marks them as presented.
    pub fn take_modified_area(&self) -> Rect {
        let (_fork_guard, mut area) = (ForkGuard::new(), None::<Rect>);
        self.is_modified.store(false, Relaxed);
        for (tile, state) in self.iterate_tiles().zip(&self.tiles) {
            if std::mem::take(
                &mut state.write().unwrap_or_else(PoisonError::into_inner).is_modified,
            ) {
                // The tiles come from the bottom row up.
                let tile = Rect::of_tile(tile);
                let Rect { left, bottom, right, .. } = area.unwrap_or(tile);
                area = Some(Rect {
                    left: left.min(tile.left),
                    bottom,
                    right: right.max(tile.right),
                    ..tile
                });
            }
        }
        area.map_or(Rect::new(0, 0, 0, 0), |area| area.intersect(self.bounds()))
    }

    /// Clears every tile to `word`.
    pub fn fill(&self, word: u32, simd_token: SimdToken) {
        let _fork_guard = ForkGuard::new();
        for tile in self.iterate_tiles() {
            let mut tile = self.write_tile(tile);
            tile.clear(simd_token, tile.bounds, word);
        }
    }

    fn iterate_tiles(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let [column_count, row_count] = self.tile_counts();
        (0..row_count).flat_map(move |row| (0..column_count).map(move |column| [column, row]))
    }

    #[inline(always)]
    fn get_tile_index(&self, [column, row]: [usize; 2]) -> usize {
        row * self.tile_counts()[0] + column
    }

    #[inline(always)]
    fn vectors_per_tile(&self) -> usize {
        let blocks_per_vector = if self.format == RenderFormat::Stencil { 4 } else { 1 };
        BLOCKS_PER_TILE / blocks_per_vector * self.sample_count() as usize
    }

    /// Aligned, and within `words`, which has one spare vector for the alignment.
    #[inline(always)]
    fn get_vectors(&self, tile_index: usize) -> *mut [AlignedVector] {
        let padding = self.words.as_ptr().addr().wrapping_neg() % align_of::<AlignedVector>();
        let vector_count = self.vectors_per_tile();
        let start = padding / size_of::<u32>() + tile_index * vector_count * LANES;
        let words = &self.words[start..][..vector_count * LANES];
        std::ptr::slice_from_raw_parts_mut(UnsafeCell::raw_get(words.as_ptr()).cast(), vector_count)
    }
}

impl std::fmt::Debug for RenderImage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "RenderImage({:?}, {:?}, {:?})", self.format, self.size, self.layout)
    }
}
