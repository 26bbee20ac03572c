//! The commands of transformation, lighting, rasterization, evaluators and selection.

use crate::api::state::evaluators::Grid;
use crate::api::state::lighting::{LightModel, LightParameter};
use crate::api::state::rasterization::PointParameter;
use crate::api::state::transform::{ClipDepthMode, ClipOrigin, MatrixMode};
use crate::backend::raster::LineStipple;
use crate::enums::{ColorMaterial, Face, PolygonMode, ShadeModel, Winding};
use crate::matrix::Matrix;

#[derive(Clone, Copy, Debug)]
pub(crate) enum EvalCommand {
    Coord1(f32),
    Coord2([f32; 2]),
    Point1(i32),
    Point2([i32; 2]),
    Grid1(Grid),
    Grid2([Grid; 2]),
    /// The first and last step.
    Mesh1(PolygonMode, [i32; 2]),
    Mesh2(PolygonMode, [[i32; 2]; 2]),
}

impl EvalCommand {
    pub fn makes_a_vertex(&self) -> bool {
        matches!(self, Self::Coord1(_) | Self::Coord2(_) | Self::Point1(_) | Self::Point2(_))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum LightingCommand {
    Light(usize, LightParameter),
    Model(LightModel),
    ColorMaterial(Face, ColorMaterial),
    ShadeModel(ShadeModel),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum TransformCommand {
    Mode(MatrixMode),
    Load(Matrix),
    Multiply(Matrix),
    Translate([f32; 3]),
    Push,
    Pop,
    Viewport([i32; 2], [u32; 2]),
    DepthRange([f32; 2]),
    ClipControl(ClipOrigin, ClipDepthMode),
    ClipPlane(usize, [f32; 4]),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum RasterCommand {
    PointSize(f32),
    PointParameter(PointParameter),
    CoordReplace(bool),
    LineWidth(f32),
    LineStipple(LineStipple),
    CullFace(Face),
    FrontFace(Winding),
    PolygonMode(Face, PolygonMode),
    PolygonOffset([f32; 2]),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum NameCommand {
    Init,
    Push(u32),
    Pop,
    Load(u32),
}
