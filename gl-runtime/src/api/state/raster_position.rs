//! The current raster position.

use crate::backend::fragment::VertexVaryings;
use crate::backend::geometry::WindowVertex;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RasterPosition {
    pub vertex: WindowVertex,
    pub valid: bool,
}

impl RasterPosition {
    pub const INITIAL: Self = {
        let origin = [0.0, 0.0, 0.0, 1.0];
        let varyings = VertexVaryings {
            color: [1.0; 4],
            secondary_color: origin,
            fog: 0.0,
            tex_coords: [origin; _],
        };
        let vertex = WindowVertex { position: origin, varyings };
        Self { vertex, valid: true }
    };
}
