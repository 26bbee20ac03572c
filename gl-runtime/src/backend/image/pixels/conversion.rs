//! A row of pixels, from one encoding to another through the transfer operations.

use bytemuck::{cast_slice, cast_slice_mut, try_cast_slice_mut};

use super::bits::Bits;
use super::format::Storage;
use super::numbers::{Number, rescale_unorms};
use super::shuffle::Shuffle;
use super::{Encoding, Group, RowPairs, Swizzle, Transfer};
use crate::backend::simd::{LANES, SimdToken, dispatch};

/// The pixels that go through the steps together: few enough to stay in the L1 cache.
const CHUNK_SIZE: usize = 256;

/// The cheapest steps that give the right result.
#[derive(Clone, Copy, Debug)]
enum ConversionPath {
    /// The values stay as they are.
    Bytes(Shuffle),
    /// From bit fields or wider numbers to bytes, which are then rearranged.
    Unpack(Shuffle),
    /// The reverse.
    Pack(Shuffle),
    /// Bytes, rearranged before and after red becomes the sum of red, green and blue.
    Luminance([Shuffle; 2]),
    /// From a bitmap to [`Encoding::BITMAP`].
    Bitmap(Bits),
    /// Through integers: stencil values and bitmaps.
    Indices,
    /// Depth values from one normalized integer type to another.
    Unorms([Number; 2], [u32; 2]),
    /// Through floats.
    Depths,
    /// Through floats, rearranged before and after the transfer operations.
    Colors([Shuffle; 2]),
}

/// Scratch storage for a chunk.
#[repr(C, align(64))]
struct Scratch {
    indices: [u32; CHUNK_SIZE],
    /// Two runs of colors, made when they are first needed.
    floats: Vec<f32>,
}

pub(crate) struct Conversion<'a> {
    from: Encoding,
    to: Encoding,
    /// `None` if it would change nothing.
    transfer: Option<Transfer<'a>>,
    path: ConversionPath,
    simd_token: SimdToken,
}

impl<'a> Conversion<'a> {
    /// Both ends hold the same group, or color indices become colors.
    #[inline]
    pub fn new(
        from: Encoding,
        to: Encoding,
        transfer: Transfer<'a>,
        simd_token: SimdToken,
    ) -> Self {
        let applies = to.group != Group::ColorIndex && transfer.changes(from.group);
        let path = select_path(&from, &to, applies);
        Self { from, to, transfer: applies.then_some(transfer), path, simd_token }
    }

    pub fn is_copy(&self) -> bool {
        matches!(&self.path, ConversionPath::Bytes(shuffle) if shuffle.is_identity())
    }

    /// Converts `width` pixels of each row.
    #[inline]
    pub(super) fn run(&self, width: usize, rows: RowPairs) {
        let is_native = !self.from.swap_bytes && !self.to.swap_bytes;
        match &self.path {
            ConversionPath::Bytes(shuffle) => shuffle.run(self.simd_token, rows),
            ConversionPath::Bitmap(bits) => rows.for_each(|from, to| bits.normalize(from, to)),
            ConversionPath::Unpack(shuffle) if is_native && shuffle.is_identity() => {
                self.read_bytes(rows)
            }
            ConversionPath::Pack(shuffle) if is_native && shuffle.is_identity() => {
                self.write_bytes(rows)
            }
            _ => self.run_in_chunks(width, rows),
        }
    }

    /// Converts a single row.
    pub fn convert_row(&self, width: usize, from: &[u8], to: &mut [u8]) {
        self.run(width, RowPairs::one(from, &mut to[..self.to.byte_len(width)]));
    }

    fn run_in_chunks(&self, width: usize, rows: RowPairs) {
        let mut scratch = Scratch { indices: [0; CHUNK_SIZE], floats: Vec::new() };
        rows.for_each(|from, to| self.convert_chunks(from, to, width, &mut scratch));
    }

    fn convert_chunks(&self, from: &[u8], to: &mut [u8], width: usize, scratch: &mut Scratch) {
        let bits = [self.from, self.to].map(|encoding| encoding.bits_per_pixel());
        for start in (0..width).step_by(CHUNK_SIZE) {
            let count = CHUNK_SIZE.min(width - start);
            let from = &from[start / 8 * bits[0]..][..self.from.byte_len(count)];
            let to = &mut to[start / 8 * bits[1]..][..self.to.byte_len(count)];
            if self.to.swap_bytes {
                // A depth-stencil pixel keeps the part that is not written.
                swap_bytes(to, self.to.word_size());
            }
            if self.from.swap_bytes {
                let mut swapped = from.to_vec();
                swap_bytes(&mut swapped, self.from.word_size());
                self.convert_chunk(&swapped, to, count, scratch);
            } else {
                self.convert_chunk(from, to, count, scratch);
            }
            if self.to.swap_bytes {
                swap_bytes(to, self.to.word_size());
            }
        }
    }

    fn convert_chunk(&self, from: &[u8], to: &mut [u8], count: usize, scratch: &mut Scratch) {
        let simd_token = self.simd_token;
        let words = &mut scratch.indices[..count];
        match &self.path {
            ConversionPath::Bytes(_) | ConversionPath::Bitmap(_) => {
                unreachable!("these take whole rows")
            }
            ConversionPath::Unpack(shuffle) => {
                let bytes = &mut cast_slice_mut(words)[..count * self.from.count];
                self.read_bytes(RowPairs::one(from, bytes));
                shuffle.run(simd_token, RowPairs::one(cast_slice(&scratch.indices), to));
            }
            ConversionPath::Pack(shuffle) => {
                let bytes = &mut cast_slice_mut(words)[..count * self.to.count];
                shuffle.run(simd_token, RowPairs::one(from, bytes));
                self.write_bytes(RowPairs::one(bytes, to));
            }
            ConversionPath::Luminance([unpack, pack]) => {
                unpack.run(simd_token, RowPairs::one(from, cast_slice_mut(words)));
                dispatch!(simd_token, _simd => for word in words.iter_mut() {
                    let [red, green, blue, _] = word.to_le_bytes().map(u32::from);
                    *word = *word & !0xFF | (red + green + blue).min(0xFF);
                });
                pack.run(simd_token, RowPairs::one(cast_slice(&scratch.indices), to));
            }
            ConversionPath::Indices => {
                read_indices(self.from.storage, from, words);
                self.transfer.inspect(|transfer| transfer.apply_to_stencils(words));
                write_indices(self.to.storage, words, to);
            }
            &ConversionPath::Unorms([source, destination], maxima) => {
                source.to_unorms(from, words);
                rescale_unorms(simd_token, words, maxima);
                destination.pack_unorms(words, to);
            }
            ConversionPath::Depths => {
                if self.to.storage == Storage::Numbers(Number::F32)
                    && [Encoding::DEPTH16_WORDS, Encoding::DEPTH24_WORDS].contains(&self.from)
                    && self.transfer.is_none()
                    && let Ok(depths) = try_cast_slice_mut(to)
                {
                    return self.read_floats(from, depths);
                }
                let depths = cast_slice_mut(words);
                self.read_floats(from, depths);
                self.transfer.inspect(|transfer| transfer.apply_to_depths(depths));
                self.write_floats(depths, to);
            }
            ConversionPath::Colors(shuffles) => {
                self.convert_colors(shuffles, from, to, count, scratch)
            }
        }
    }

    fn convert_colors(
        &self,
        [unpack, pack]: &[Shuffle; 2],
        from: &[u8],
        to: &mut [u8],
        count: usize,
        scratch: &mut Scratch,
    ) {
        // The padding lets a shuffle read whole vectors.
        let length = 4 * count + LANES;
        scratch.floats.resize(scratch.floats.len().max(2 * length), 0.0);
        let (mut colors, mut spare) = scratch.floats.split_at_mut(length);
        match self.transfer {
            Some(transfer) if self.from.group == Group::ColorIndex => {
                let indices = &mut scratch.indices[..count];
                read_indices(self.from.storage, from, indices);
                transfer.indices_to_colors(indices, colors.as_chunks_mut().0);
            }
            transfer => {
                self.read_floats(from, &mut colors[..count * self.from.count]);
                if !unpack.is_identity() {
                    let rgba = &mut spare[..4 * count];
                    unpack.run(
                        self.simd_token,
                        RowPairs::one(cast_slice(colors), cast_slice_mut(rgba)),
                    );
                    (colors, spare) = (spare, colors);
                }
                let rgba = colors[..4 * count].as_chunks_mut().0;
                transfer.inspect(|transfer| transfer.apply_to_colors(self.simd_token, rgba));
            }
        }
        if self.to.sums_luminance {
            for [red, green, blue, _] in colors[..4 * count].as_chunks_mut().0 {
                *red += *green + *blue;
            }
        }
        let elements = count * self.to.count;
        if !pack.is_identity() {
            let packed = cast_slice_mut(&mut spare[..elements]);
            pack.run(self.simd_token, RowPairs::one(cast_slice(colors), packed));
            colors = spare;
        }
        self.write_floats(&colors[..elements], to);
    }

    fn read_bytes(&self, rows: RowPairs) {
        match self.from.storage {
            Storage::Numbers(number) => number.to_bytes(self.simd_token, rows),
            Storage::Packed(packing) => packing.to_bytes(self.simd_token, rows),
            Storage::Bits(_) => unreachable!("only indices are bits"),
        }
    }

    fn write_bytes(&self, rows: RowPairs) {
        match self.to.storage {
            Storage::Numbers(number) => number.pack_bytes(self.simd_token, rows),
            Storage::Packed(packing) => packing.pack_bytes(self.simd_token, rows),
            Storage::Bits(_) => unreachable!("only indices are bits"),
        }
    }

    fn read_floats(&self, from: &[u8], floats: &mut [f32]) {
        match self.from.storage {
            Storage::Numbers(number) => number.to_floats(self.simd_token, from, floats),
            Storage::Packed(packing) => packing.to_floats(from, floats.as_chunks_mut().0),
            Storage::Bits(_) => unreachable!("only indices are bits"),
        }
    }

    fn write_floats(&self, floats: &[f32], to: &mut [u8]) {
        match self.to.storage {
            Storage::Numbers(number) => number.pack_floats(self.simd_token, floats, to),
            Storage::Packed(packing) => packing.pack_floats(floats.as_chunks().0, to),
            Storage::Bits(_) => unreachable!("only indices are bits"),
        }
    }
}

#[inline]
fn select_path(from: &Encoding, to: &Encoding, transfers: bool) -> ConversionPath {
    const BYTES: Storage = Storage::Numbers(Number::U8);
    const WORDS: Storage = Storage::Numbers(Number::Depth24);
    let keeps_values = !transfers && !to.sums_luminance;
    let (whole, counts) = (from.unpack.then(to.pack), [from.count, to.count]);
    let bytes = || Shuffle::new(whole, counts, [u8::MAX]);
    let has_byte_path = |storage| {
        matches!(storage, Storage::Packed(_) | Storage::Numbers(Number::U16 | Number::F32))
    };
    let floats = |swizzle, counts| Shuffle::new(swizzle, counts, 1f32.to_ne_bytes());
    match (from.storage, to.storage, to.group) {
        (BYTES, BYTES, Group::Color | Group::Stencil) if keeps_values => {
            ConversionPath::Bytes(bytes())
        }
        (BYTES, BYTES, Group::Color) if !transfers => {
            let Encoding { pack, unpack, .. } = Encoding::COLOR_WORDS;
            ConversionPath::Luminance([
                Shuffle::new(from.unpack.then(pack), [from.count, 4], [u8::MAX]),
                Shuffle::new(unpack.then(to.pack), [4, to.count], [u8::MAX]),
            ])
        }
        (Storage::Numbers(Number::Depth16 | Number::Depth24), ..) if keeps_values && from == to => {
            ConversionPath::Bytes(Shuffle::IDENTITY)
        }
        (WORDS, BYTES, Group::Stencil) if keeps_values => {
            // A stencil value lies where a color has its alpha.
            ConversionPath::Bytes(Shuffle::new(
                Encoding::COLOR_WORDS.unpack.then(Swizzle([3; 4])),
                [4, 1],
                [0],
            ))
        }
        (other, BYTES, Group::Color) if keeps_values && has_byte_path(other) => {
            ConversionPath::Unpack(bytes())
        }
        (BYTES, other, Group::Color) if keeps_values && has_byte_path(other) => {
            ConversionPath::Pack(bytes())
        }
        (Storage::Bits(bits), ..) if *to == Encoding::BITMAP => ConversionPath::Bitmap(bits),
        (.., Group::Stencil | Group::ColorIndex) => ConversionPath::Indices,
        (Storage::Numbers(source), Storage::Numbers(destination), Group::Depth)
            if !transfers
                && let (Some(from_max), Some(to_max)) =
                    (source.unorm_max(), destination.unorm_max()) =>
        {
            ConversionPath::Unorms([source, destination], [from_max, to_max])
        }
        (.., Group::Depth) => ConversionPath::Depths,
        (.., Group::DepthStencil) => unreachable!("each part is converted separately"),
        (.., Group::Color) if keeps_values => {
            ConversionPath::Colors([Shuffle::IDENTITY, floats(whole, counts)])
        }
        (.., Group::Color) => ConversionPath::Colors([
            floats(from.unpack, [from.count, 4]),
            floats(to.pack, [4, to.count]),
        ]),
    }
}

fn read_indices(storage: Storage, from: &[u8], indices: &mut [u32]) {
    match storage {
        Storage::Numbers(number) => number.to_indices(from, indices),
        Storage::Bits(bits) => indices
            .iter_mut()
            .enumerate()
            .for_each(|(pixel, index)| *index = bits.get(from, pixel).into()),
        Storage::Packed(_) => unreachable!("only colors are packed"),
    }
}

fn write_indices(storage: Storage, indices: &[u32], to: &mut [u8]) {
    match storage {
        Storage::Numbers(number) => number.pack_indices(indices, to),
        Storage::Bits(bits) => indices
            .iter()
            .enumerate()
            .for_each(|(pixel, index)| bits.set(to, pixel, index & 1 != 0)),
        Storage::Packed(_) => unreachable!("only colors are packed"),
    }
}

fn swap_bytes(bytes: &mut [u8], word_size: usize) {
    match word_size {
        2 => bytes.as_chunks_mut::<2>().0.iter_mut().for_each(|word| word.reverse()),
        4 => bytes.as_chunks_mut::<4>().0.iter_mut().for_each(|word| word.reverse()),
        _ => {}
    }
}
