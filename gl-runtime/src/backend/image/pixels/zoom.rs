//! Which pixels of the framebuffer a zoomed image covers (section 3.6.3).

use std::ops::Range;

use bytemuck::cast_slice_mut;

use super::numbers::map;
use super::{Conversion, Encoding, Rows, Transfer};
use crate::allocation::allocate_image;
use crate::backend::scheduler::ThreadPool;
use crate::backend::target::Rect;
use crate::error::Result;

/// The maximum number of pixels of a row that are converted at once, however far the image shrinks.
const MAX_SPAN_WIDTH: u32 = 4096;

/// An image in the framebuffer, as far as it is visible.
#[derive(Clone, Debug)]
pub(crate) struct ZoomedRect {
    columns: ZoomedSpan,
    rows: ZoomedSpan,
}

impl ZoomedRect {
    /// `None` if the image covers nothing within `clip`, which lies in the framebuffer.
    pub fn new(origin: [f64; 2], zoom: [f32; 2], size: [u32; 2], clip: Rect) -> Option<Self> {
        Some(Self {
            columns: ZoomedSpan::new(origin[0], zoom[0], size[0], clip.left..clip.right)?,
            rows: ZoomedSpan::new(origin[1], zoom[1], size[1], clip.bottom..clip.top)?,
        })
    }

    /// The pixels of the framebuffer that it covers.
    pub fn area(&self) -> Rect {
        let (columns, rows) = (&self.columns.covered, &self.rows.covered);
        Rect { left: columns.start, bottom: rows.start, right: columns.end, top: rows.end }
    }

    /// If the image is not zoomed, its pixel at the lower left of [`Self::area`].
    pub fn unzoomed_origin(&self) -> Option<[u32; 2]> {
        let axes = [&self.columns, &self.rows];
        (axes.map(|axis| axis.zoom) == [1.0; 2]).then(|| axes.map(|axis| axis.source(0)))
    }

    /// The pixels of [`Self::area`], as the renderer takes them.
    pub fn words(
        &self,
        encoding: Encoding,
        image: Rows<&[u8]>,
        transfer: Transfer,
        thread_pool: &mut ThreadPool,
    ) -> Result<Vec<u32>> {
        let size = self.area().size();
        let mut words = allocate_image(size)?;
        self.fill(
            Rows::tight(cast_slice_mut(&mut words), encoding, size),
            image,
            transfer,
            thread_pool,
        );
        Ok(words)
    }

    /// `target` has the size of [`Self::area`], and four bytes a pixel.
    pub fn fill(
        &self,
        target: Rows<&mut [u8]>,
        image: Rows<&[u8]>,
        transfer: Transfer,
        thread_pool: &mut ThreadPool,
    ) {
        let size @ [width, _] = target.size;
        if let Some(origin) = self.unzoomed_origin() {
            return target.copy_from(image.crop(origin, size), transfer, thread_pool);
        }
        let columns: Vec<_> = (0..width).map(|x| self.columns.source(x)).collect();
        let spans: Vec<_> =
            columns.chunk_by(|a, b| a / MAX_SPAN_WIDTH == b / MAX_SPAN_WIDTH).collect();
        let (encoding, simd_token) = (target.encoding, thread_pool.simd_token());
        let convert = |origin, count: u32, to: &mut [u8]| {
            let row = image.crop(origin, [count, 1]);
            Conversion::new(row.encoding, encoding, transfer, simd_token).convert_row(
                count as usize,
                row.row(0),
                to,
            );
        };
        target.for_bands(thread_pool, |mut band, bottom| {
            let (mut words, mut previous) = (Vec::<[u8; 4]>::new(), None);
            for y in 0..band.size[1] {
                let row = self.rows.source(bottom + y);
                if previous.replace(row) == Some(row) {
                    band.move_within([0, y - 1], [0, y], [width, 1]);
                } else if self.columns.zoom == 1.0 {
                    convert([columns[0], row], width, band.row_mut(y));
                } else {
                    let mut rest = band.row_mut(y).as_chunks_mut().0;
                    for span in &spans {
                        let ends = [span[0], span[span.len() - 1]];
                        let (first, count) = (ends[0].min(ends[1]), ends[0].abs_diff(ends[1]) + 1);
                        words.resize(count as usize, [0; 4]);
                        convert([first, row], count, words.as_flattened_mut());
                        map(span, rest, |&x| words[(x - first) as usize]);
                        rest = &mut rest[span.len()..];
                    }
                }
            }
        });
    }
}

/// One axis of an image in the framebuffer.
#[derive(Clone, Debug)]
struct ZoomedSpan {
    origin: f64,
    zoom: f64,
    size: u32,
    /// The framebuffer's pixels whose centers the image covers.
    covered: Range<i32>,
}

impl ZoomedSpan {
    fn new(origin: f64, zoom: f32, size: u32, clip: Range<i32>) -> Option<Self> {
        let zoom = f64::from(zoom);
        let end = origin + zoom * f64::from(size);
        let first_center = |edge: f64| (edge - 0.5).ceil() as i32;
        let start = first_center(origin.min(end)).max(clip.start);
        let stop = first_center(origin.max(end)).min(clip.end);
        (end.is_finite() && start < stop).then_some(Self {
            origin,
            zoom,
            size,
            covered: start..stop,
        })
    }

    /// The image's pixel that covers the pixel `offset` into `covered`.
    fn source(&self, offset: u32) -> u32 {
        let center = f64::from(self.covered.start) + f64::from(offset) + 0.5;
        let position = (center - self.origin) / self.zoom;
        // A center on a boundary belongs to the pixel above or to the right of it.
        let index = if self.zoom > 0.0 { position } else { position.next_down() };
        (index as u32).min(self.size - 1)
    }
}
