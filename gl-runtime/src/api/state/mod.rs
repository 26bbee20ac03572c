//! Plain data and parameter enums, by attribute group. Nothing here imports a command.

pub mod attrib_mask;
pub mod attribute_stack;
pub mod capability;
pub mod capture;
pub mod color;
pub mod control_map;
pub mod depth_stencil;
pub mod dirty;
pub mod evaluators;
pub mod fog;
pub mod framebuffer;
pub mod framebuffer_object;
pub mod hint;
pub mod lighting;
pub mod raster_position;
pub mod rasterization;
pub mod tex_env;
pub mod tex_gen;
pub mod texture_parameters;
pub mod texture_unit;
pub mod transform;
pub mod value;

use crate::backend::geometry::AttribValues;
use crate::backend::geometry::Viewport;
use crate::backend::image::pixels::TransferModes;
use crate::limits::{MAX_CLIP_PLANES, MAX_TEXTURE_UNITS};
use capability::Enabled;
use color::ColorState;
use depth_stencil::{DepthState, StencilState};
use evaluators::Grid;
use fog::FogState;
use hint::{Hint, HintTarget};
use lighting::LightingState;
use raster_position::RasterPosition;
use rasterization::{LineState, PointState, PolygonState};
use texture_unit::TextureUnit;
use transform::{ClipDepthMode, ClipOrigin, MatrixMode};

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub current: AttribValues,
    pub current_index: f32,
    pub raster_position: RasterPosition,
    pub enabled: Enabled,
    pub matrix_mode: MatrixMode,
    pub viewport: Viewport,
    pub clip_control: (ClipOrigin, ClipDepthMode),
    /// In eye coordinates.
    pub clip_planes: [[f32; 4]; MAX_CLIP_PLANES],
    pub lighting: LightingState,
    /// The index of the texture unit that commands and queries refer to.
    pub active_texture: usize,
    pub texture_units: [TextureUnit; MAX_TEXTURE_UNITS],
    pub pixel_transfer: TransferModes,
    pub pixel_zoom: [f32; 2],
    pub clear_accum: [f32; 4],
    pub point: PointState,
    pub line: LineState,
    pub polygon: PolygonState,
    pub polygon_stipple: [u32; 32],
    pub fog: FogState,
    /// The origin and the size.
    pub scissor: ([i32; 2], [u32; 2]),
    /// The coverage value, and whether its mask is inverted.
    pub sample_coverage: (f32, bool),
    pub stencil: StencilState,
    pub depth: DepthState,
    pub color: ColorState,
    pub curve_grid: Grid,
    pub surface_grid: [Grid; 2],
    pub hints: [Hint; HintTarget::COUNT],
    pub list_base: u32,
}

impl State {
    pub fn new([width, height]: [u32; 2]) -> Self {
        Self {
            current: AttribValues::INITIAL,
            current_index: 1.0,
            raster_position: RasterPosition::INITIAL,
            enabled: Enabled::INITIAL,
            matrix_mode: MatrixMode::Modelview,
            viewport: Viewport { x: 0, y: 0, width, height, depth_range: [0.0, 1.0] },
            clip_control: (ClipOrigin::LowerLeft, ClipDepthMode::NegativeOneToOne),
            clip_planes: [[0.0; 4]; _],
            lighting: LightingState::INITIAL,
            active_texture: 0,
            texture_units: [TextureUnit::INITIAL; _],
            pixel_transfer: TransferModes::INITIAL,
            pixel_zoom: [1.0; 2],
            clear_accum: [0.0; 4],
            point: PointState::INITIAL,
            line: LineState::INITIAL,
            polygon: PolygonState::INITIAL,
            polygon_stipple: [u32::MAX; _],
            fog: FogState::INITIAL,
            scissor: ([0, 0], [width, height]),
            sample_coverage: (1.0, false),
            stencil: StencilState::INITIAL,
            depth: DepthState::INITIAL,
            color: ColorState::INITIAL,
            curve_grid: Grid::INITIAL,
            surface_grid: [Grid::INITIAL; 2],
            hints: [Hint::DontCare; _],
            list_base: 0,
        }
    }

    #[inline]
    pub fn active_unit(&self) -> &TextureUnit {
        &self.texture_units[self.active_texture]
    }

    #[inline]
    pub fn active_unit_mut(&mut self) -> &mut TextureUnit {
        &mut self.texture_units[self.active_texture]
    }
}
