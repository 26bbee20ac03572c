//! Reads and writes the texels of a level, and keeps its seams up to date.
//!
//! A `layer` is a cube face, or a slice of a 3D image, or 0. Slices, rows and columns are counted
//! from the image's own border, if it has one.

use std::ops::Range;

use super::{Border, Level, Plane, TextureTarget, with_texel_size};
use crate::backend::image::pixels::Rows;

impl Level {
    /// The width and height of the image, with its own border.
    #[inline]
    fn bordered_size(&self) -> [u32; 2] {
        let [x, y, _] = self.borders();
        [self.width + 2 * x, self.height + 2 * y]
    }

    /// The layers that make up the image of `face`.
    pub fn get_image_layers(&self, face: u32) -> Range<u32> {
        match self.target {
            TextureTarget::Texture3D => 0..self.layer_count - 2 + 2 * self.borders()[2],
            _ => face..face + 1,
        }
    }

    /// The offset of one plane of a layer in `texels`, and a function that describes its rows.
    #[inline(always)]
    fn locate_rows<B>(&self, layer: u32, plane: Plane) -> (usize, impl Fn(B) -> Rows<B> + use<B>) {
        let (plane_start, element_size) = match plane {
            Plane::Texels => (0, self.format.texel_size()),
            Plane::Stencil => (self.layer_count as usize * self.format.texel_size(), 1),
        };
        let start =
            (plane_start + self.get_padded_layer(layer) * element_size) * self.layer_stride();
        let (encoding, stride) = (self.format.get_encoding(plane), self.stride() * element_size);
        let (size, [x, y, _]) = (self.bordered_size(), self.borders());
        (start, move |bytes| Rows::new(bytes, encoding, size, stride).crop([1 - x, 1 - y], size))
    }

    /// One plane of a layer of a level that is not empty.
    #[inline]
    pub fn get_rows(&self, layer: u32, plane: Plane) -> Rows<&[u8]> {
        let (start, describe_rows) = self.locate_rows(layer, plane);
        describe_rows(&self.texels[start..])
    }

    /// Calls `write` with each plane of a rectangle of `layer`, and then updates the padding.
    #[inline]
    pub fn write_rectangle(
        &mut self,
        layer: u32,
        origin: [u32; 2],
        size: [u32; 2],
        mut write: impl FnMut(Plane, Rows<&mut [u8]>),
    ) {
        if self.texels.is_empty() {
            return;
        }
        for &plane in self.format.planes() {
            let (start, describe_rows) = self.locate_rows(layer, plane);
            write(plane, describe_rows(&mut self.texels[start..]).crop(origin, size));
        }
        let borders = self.borders();
        let [columns, rows] = [0, 1].map(|axis| {
            let start = (origin[axis] + 1 - borders[axis]) as usize;
            start..start + size[axis] as usize
        });
        self.update_seams(self.get_padded_layer(layer), columns, rows);
        self.is_blank = false;
        if self.border == Border::AdjacentFaces {
            self.border = Border::Stale;
        }
    }

    /// Like [`Self::write_rectangle`], for the whole layer.
    pub fn write_layer(&mut self, layer: u32, write: impl FnMut(Plane, Rows<&mut [u8]>)) {
        self.write_rectangle(layer, [0, 0], self.bordered_size(), write);
    }

    /// Copies the image `source`, which has the same format, to a column, row and layer.
    pub fn copy_image(&mut self, [x, y, first_layer]: [u32; 3], source: &Self) {
        for layer in source.get_image_layers(0) {
            self.write_rectangle(
                first_layer + layer,
                [x, y],
                source.bordered_size(),
                |plane, mut rows| {
                    let source_rows = source.get_rows(layer, plane);
                    let length = rows.encoding.byte_len(rows.size[0] as usize);
                    for y in 0..rows.size[1] {
                        rows.row_mut(y)[..length].copy_from_slice(&source_rows.row(y)[..length]);
                    }
                },
            );
        }
    }

    /// Sets every component of the image of `face` to 0.
    pub(super) fn clear_image(&mut self, face: u32) {
        // The alpha of an RGB texel is the only byte that is not 0.
        let zero = self.format.encode_color([0.0; 4]);
        for layer in self.get_image_layers(face) {
            self.write_layer(layer, |_, mut rows| {
                let length = rows.encoding.byte_len(rows.size[0] as usize);
                for y in 0..rows.size[1] {
                    let (words, rest) = rows.row_mut(y)[..length].as_chunks_mut();
                    words.fill(zero);
                    rest.fill(0);
                }
            });
        }
    }

    /// Updates the seams after a change to these padded columns and rows.
    pub(super) fn update_seams(
        &mut self,
        padded_layer: usize,
        columns: Range<usize>,
        rows: Range<usize>,
    ) {
        let (width, height, stride) = (self.width as usize, self.height as usize, self.stride());
        with_texel_size!(self.format, N => {
            let texels = self.get_layer_mut::<N>(padded_layer);
            let changes_seam = columns.contains(&1) || columns.contains(&width);
            if changes_seam {
                for row in texels[rows.start * stride..rows.end * stride].chunks_exact_mut(stride) {
                    (row[width + 2], row[width + 3]) = (row[width], row[1]);
                }
            }
            for (from, to) in [(height, height + 2), (1, height + 3)] {
                if rows.contains(&from) {
                    let end = if changes_seam { stride } else { columns.end };
                    let source = from * stride + columns.start..from * stride + end;
                    texels.copy_within(source, to * stride + columns.start);
                }
            }
        });
    }
}
