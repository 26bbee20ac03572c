//! The pixel transfer operations (sections 3.6.2 and 3.6.4).

use std::array::from_fn;

use super::Group;
use super::numbers::{round, saturate};
use crate::backend::simd::{SimdToken, dispatch};
use crate::enums::gl_enums;
use crate::gl;

gl_enums! {
    /// A table that pixels are looked up in. Those indexed by an index have a power-of-two size.
    PixelMap {
        /// Color index to color index. Only a color-index framebuffer would use it.
        IndexToIndex = gl::PIXEL_MAP_I_TO_I,
        /// Stencil value to stencil value, if [`PixelTransfer::MapStencil`] is set.
        StencilToStencil = gl::PIXEL_MAP_S_TO_S,
        /// Color index to red.
        IndexToRed = gl::PIXEL_MAP_I_TO_R,
        /// Color index to green.
        IndexToGreen = gl::PIXEL_MAP_I_TO_G,
        /// Color index to blue.
        IndexToBlue = gl::PIXEL_MAP_I_TO_B,
        /// Color index to alpha.
        IndexToAlpha = gl::PIXEL_MAP_I_TO_A,
        /// Red to red, if [`PixelTransfer::MapColor`] is set, as for the three that follow.
        RedToRed = gl::PIXEL_MAP_R_TO_R,
        /// Green to green.
        GreenToGreen = gl::PIXEL_MAP_G_TO_G,
        /// Blue to blue.
        BlueToBlue = gl::PIXEL_MAP_B_TO_B,
        /// Alpha to alpha.
        AlphaToAlpha = gl::PIXEL_MAP_A_TO_A,
    }
}

impl PixelMap {
    /// Whether its values are indices, and not color components.
    pub fn holds_indices(self) -> bool {
        matches!(self, Self::IndexToIndex | Self::StencilToStencil)
    }

    pub(crate) fn takes_indices(self) -> bool {
        (self as u32) < Self::RedToRed as u32
    }

    fn index(self) -> usize {
        self as usize - Self::IndexToIndex as usize
    }
}

/// A mode of the operations on pixels that are drawn, read, copied or made into textures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PixelTransfer {
    /// Whether colors are looked up in the maps, after scale and bias.
    MapColor(bool),
    /// Whether stencil values are looked up in their map, after shift and offset.
    MapStencil(bool),
    /// The bits that indices move left, or right if it is negative.
    IndexShift(i32),
    /// Added to indices after the shift.
    IndexOffset(i32),
    /// Multiplies red.
    RedScale(f32),
    /// Multiplies green.
    GreenScale(f32),
    /// Multiplies blue.
    BlueScale(f32),
    /// Multiplies alpha.
    AlphaScale(f32),
    /// Multiplies depth.
    DepthScale(f32),
    /// Added to red after the scale.
    RedBias(f32),
    /// Added to green after the scale.
    GreenBias(f32),
    /// Added to blue after the scale.
    BlueBias(f32),
    /// Added to alpha after the scale.
    AlphaBias(f32),
    /// Added to depth after the scale.
    DepthBias(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TransferModes {
    pub map_color: bool,
    pub map_stencil: bool,
    pub index_shift: i32,
    pub index_offset: i32,
    pub color_scale: [f32; 4],
    pub color_bias: [f32; 4],
    pub depth_scale: f32,
    pub depth_bias: f32,
}

impl TransferModes {
    pub const INITIAL: Self = Self {
        map_color: false,
        map_stencil: false,
        index_shift: 0,
        index_offset: 0,
        color_scale: [1.0; 4],
        color_bias: [0.0; 4],
        depth_scale: 1.0,
        depth_bias: 0.0,
    };

    pub fn set(&mut self, mode: PixelTransfer) {
        use PixelTransfer::*;
        match mode {
            MapColor(on) => self.map_color = on,
            MapStencil(on) => self.map_stencil = on,
            IndexShift(shift) => self.index_shift = shift,
            IndexOffset(offset) => self.index_offset = offset,
            RedScale(scale) => self.color_scale[0] = scale,
            GreenScale(scale) => self.color_scale[1] = scale,
            BlueScale(scale) => self.color_scale[2] = scale,
            AlphaScale(scale) => self.color_scale[3] = scale,
            DepthScale(scale) => self.depth_scale = scale,
            RedBias(bias) => self.color_bias[0] = bias,
            GreenBias(bias) => self.color_bias[1] = bias,
            BlueBias(bias) => self.color_bias[2] = bias,
            AlphaBias(bias) => self.color_bias[3] = bias,
            DepthBias(bias) => self.depth_bias = bias,
        }
    }
}

/// An empty table stands for the initial one, a single 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct PixelMaps([Vec<f32>; 10]);

impl PixelMaps {
    pub fn get(&self, map: PixelMap) -> &[f32] {
        match self.0[map.index()].as_slice() {
            [] => &[0.0],
            table => table,
        }
    }

    pub fn set(&mut self, map: PixelMap, values: &[f32]) {
        let stored = |&value: &f32| match map {
            PixelMap::IndexToIndex => value,
            PixelMap::StencilToStencil => value.round(),
            _ => saturate(value),
        };
        self.0[map.index()] = values.iter().map(stored).collect();
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Transfer<'a> {
    pub modes: &'a TransferModes,
    pub maps: &'a PixelMaps,
}

impl Transfer<'_> {
    /// Leaves colors, depths and stencil values as they are.
    pub const NONE: Transfer<'static> = {
        static MAPS: PixelMaps = PixelMaps([const { Vec::new() }; 10]);
        Transfer { modes: &TransferModes::INITIAL, maps: &MAPS }
    };

    pub fn changes(&self, group: Group) -> bool {
        let modes = self.modes;
        match group {
            Group::Color => {
                modes.map_color || modes.color_scale != [1.0; 4] || modes.color_bias != [0.0; 4]
            }
            Group::ColorIndex => true,
            Group::Depth => modes.depth_scale != 1.0 || modes.depth_bias != 0.0,
            Group::DepthStencil => self.changes(Group::Depth) || self.changes(Group::Stencil),
            Group::Stencil => {
                modes.map_stencil || modes.index_shift != 0 || modes.index_offset != 0
            }
        }
    }

    pub(super) fn apply_to_colors(&self, simd_token: SimdToken, colors: &mut [[f32; 4]]) {
        use PixelMap::*;
        let (scale, bias) = (self.modes.color_scale, self.modes.color_bias);
        dispatch!(simd_token, _simd => for color in colors.iter_mut() {
            *color = from_fn(#[inline(always)] |index| color[index] * scale[index] + bias[index]);
        });
        if self.modes.map_color {
            let tables =
                [RedToRed, GreenToGreen, BlueToBlue, AlphaToAlpha].map(|m| self.maps.get(m));
            let last_indices = tables.map(|table| (table.len() - 1) as f32);
            for color in colors {
                *color = from_fn(|index| {
                    tables[index][round(saturate(color[index]) * last_indices[index]) as usize]
                });
            }
        }
    }

    pub(super) fn apply_to_depths(&self, depths: &mut [f32]) {
        let (scale, bias) = (self.modes.depth_scale, self.modes.depth_bias);
        depths.iter_mut().for_each(|depth| *depth = *depth * scale + bias);
    }

    pub(super) fn apply_to_stencils(&self, indices: &mut [u32]) {
        self.shift_and_offset(indices);
        if self.modes.map_stencil {
            let table = self.maps.get(PixelMap::StencilToStencil);
            indices
                .iter_mut()
                .for_each(|index| *index = look_up_index(table, *index) as i64 as u32);
        }
    }

    pub(super) fn indices_to_colors(&self, indices: &mut [u32], colors: &mut [[f32; 4]]) {
        use PixelMap::*;
        self.shift_and_offset(indices);
        let tables =
            [IndexToRed, IndexToGreen, IndexToBlue, IndexToAlpha].map(|m| self.maps.get(m));
        for (color, &index) in colors.iter_mut().zip(&*indices) {
            *color = tables.map(|table| look_up_index(table, index));
        }
    }

    fn shift_and_offset(&self, indices: &mut [u32]) {
        let TransferModes { index_shift: shift, index_offset: offset, .. } = *self.modes;
        let (left, right) = (shift.max(0).unsigned_abs(), shift.min(0).unsigned_abs());
        for index in indices {
            *index = index.unbounded_shl(left).unbounded_shr(right).wrapping_add_signed(offset);
        }
    }
}

/// The table's size is a power of two.
fn look_up_index(table: &[f32], index: u32) -> f32 {
    table[index as usize & (table.len() - 1)]
}
