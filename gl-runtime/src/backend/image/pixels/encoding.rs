//! How one pixel is encoded in bytes.

use super::bits::Bits;
use super::format::Storage;
use super::numbers::Number;
use super::{Group, PixelFormat, PixelStore, PixelType, Swizzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    pub group: Group,
    pub(super) storage: Storage,
    /// The elements of a pixel. A packed pixel always counts as four.
    pub(super) count: usize,
    /// From elements to red, green, blue and alpha.
    pub(super) unpack: Swizzle,
    /// From red, green, blue and alpha to elements.
    pub(super) pack: Swizzle,
    /// Whether packing replaces red with the sum of red, green and blue.
    pub(super) sums_luminance: bool,
    pub(super) swap_bytes: bool,
}

impl Encoding {
    /// A bitmap whose leftmost pixel is in the lowest bit.
    pub const BITMAP: Self =
        Self::single(Group::ColorIndex, Storage::Bits(Bits { first: 0, lsb_first: true }));
    /// Colors in a `u32`, with red in the lowest byte.
    pub const COLOR_WORDS: Self = {
        let order = if cfg!(target_endian = "big") { Swizzle::REVERSE } else { Swizzle::IDENTITY };
        Self { unpack: order, pack: order, ..Self::RGBA_BYTES }
    };
    pub const RGBA_BYTES: Self =
        Self { count: 4, ..Self::single(Group::Color, Storage::Numbers(Number::U8)) };
    pub const RGBA_SHORTS: Self =
        Self { storage: Storage::Numbers(Number::I16), ..Self::RGBA_BYTES };
    /// A `u32` from 0 to 2^16 - 1.
    pub const DEPTH16_WORDS: Self = Self::single(Group::Depth, Storage::Numbers(Number::Depth16));
    /// A `u32` from 0 to 2^24 - 1.
    pub const DEPTH24_WORDS: Self = Self::single(Group::Depth, Storage::Numbers(Number::Depth24));
    /// An `f32`, which is clamped to [0, 1] when it is written.
    pub const DEPTH32F_WORDS: Self = Self::single(Group::Depth, Storage::Numbers(Number::F32));
    pub const STENCIL_BYTES: Self = Self::single(Group::Stencil, Storage::Numbers(Number::U8));

    /// The 32-bit words in which the renderer takes pixels of this group. A depth-stencil word
    /// gets 0 for its other part.
    pub fn words(group: Group) -> Self {
        match group {
            Group::Color | Group::ColorIndex => Self::COLOR_WORDS,
            _ => Self::single(group, Storage::Numbers(Number::Depth24)),
        }
    }

    const fn single(group: Group, storage: Storage) -> Self {
        let (unpack, pack) = (Swizzle::IDENTITY, Swizzle::IDENTITY);
        Self { group, storage, count: 1, unpack, pack, sums_luminance: false, swap_bytes: false }
    }

    /// `None` if pixels of this format can't have this type.
    #[inline(always)]
    pub fn new(format: PixelFormat, data_type: PixelType, store: &PixelStore) -> Option<Self> {
        let (count, unpack, pack) = format.elements();
        let group = format.group();
        let storage = data_type.storage();
        let is_depth_stencil = matches!(storage, Storage::Numbers(n) if n.is_depth_stencil());
        if is_depth_stencil != (group == Group::DepthStencil) {
            return None;
        }
        let encoding = Self {
            count,
            unpack,
            pack,
            sums_luminance: matches!(format, PixelFormat::Luminance | PixelFormat::LuminanceAlpha),
            swap_bytes: store.swap_bytes,
            ..Self::single(group, storage)
        };
        match storage {
            Storage::Numbers(number) => {
                Some(Self { swap_bytes: store.swap_bytes && number.size() > 1, ..encoding })
            }
            Storage::Bits(bits) => {
                let storage = Storage::Bits(Bits { lsb_first: store.lsb_first, ..bits });
                matches!(group, Group::ColorIndex | Group::Stencil).then_some(Self {
                    storage,
                    swap_bytes: false,
                    ..encoding
                })
            }
            Storage::Packed(packing) if packing.fields() != count => None,
            Storage::Packed(_) if format == PixelFormat::Bgr => None,
            Storage::Packed(_) => Some(match data_type {
                PixelType::Packed8888 => encoding.into_bytes(cfg!(target_endian = "little")),
                PixelType::Packed8888Rev => encoding.into_bytes(cfg!(target_endian = "big")),
                _ => Self { count: 4, ..encoding },
            }),
        }
    }

    /// Four byte-sized fields are four bytes, in order or reversed.
    pub fn into_bytes(self, reversed: bool) -> Self {
        let order = if reversed != self.swap_bytes { Swizzle::REVERSE } else { Swizzle::IDENTITY };
        Self {
            storage: Storage::Numbers(Number::U8),
            unpack: order.then(self.unpack),
            pack: self.pack.then(order),
            swap_bytes: false,
            ..self
        }
    }

    /// Colors as `count` bytes.
    #[inline]
    pub fn bytes(count: usize, [pack, unpack]: [Swizzle; 2]) -> Self {
        Self { count, pack, unpack, ..Self::RGBA_BYTES }
    }

    pub fn with_red_as_luminance(self) -> Self {
        Self { sums_luminance: false, ..self }
    }

    #[inline]
    pub fn bits_per_pixel(&self) -> usize {
        match self.storage {
            Storage::Numbers(number) => 8 * number.size() * self.count,
            Storage::Packed(packing) => 8 * packing.size(),
            Storage::Bits(_) => 1,
        }
    }

    /// The bytes that a row of `pixels` touches.
    #[inline]
    pub fn byte_len(&self, pixels: usize) -> usize {
        (self.first_bit() + pixels * self.bits_per_pixel()).div_ceil(8)
    }

    /// Moves the start of a row by `pixels`, and returns the whole bytes that it passed.
    #[inline]
    pub(super) fn advance(&mut self, pixels: usize) -> usize {
        let Storage::Bits(bits) = &mut self.storage else { return self.byte_len(pixels) };
        let bit = bits.first + pixels;
        bits.first = bit % 8;
        bit / 8
    }

    fn first_bit(&self) -> usize {
        if let Storage::Bits(bits) = self.storage { bits.first } else { 0 }
    }

    /// The size of the units whose bytes `swap_bytes` reverses.
    pub(super) fn word_size(&self) -> usize {
        self.storage.word_size()
    }
}
