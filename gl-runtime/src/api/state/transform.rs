//! The matrix stacks.

use crate::enums::gl_enums;
use crate::gl;
use crate::limits::MAX_TEXTURE_UNITS;
use crate::matrix::Matrix;

gl_enums! {
    /// The matrix that the matrix calls change.
    MatrixMode {
        /// From object to eye coordinates.
        Modelview = gl::MODELVIEW,
        /// From eye to clip coordinates.
        Projection = gl::PROJECTION,
        /// For the texture coordinates of the active texture unit.
        Texture = gl::TEXTURE,
    }

    /// The corner of the viewport that (-1, -1) in normalized device coordinates maps to.
    ClipOrigin {
        /// The initial origin.
        LowerLeft = gl::LOWER_LEFT,
        /// The image is flipped vertically. Front faces stay front faces.
        UpperLeft = gl::UPPER_LEFT,
    }

    /// The range of z in normalized device coordinates.
    ClipDepthMode {
        /// The initial range.
        NegativeOneToOne = gl::NEGATIVE_ONE_TO_ONE,
        /// The range of Direct3D and Vulkan, which keeps the precision of a float depth buffer.
        ZeroToOne = gl::ZERO_TO_ONE,
    }
}

#[derive(Debug)]
pub(crate) struct MatrixStack {
    pub top: Matrix,
    pub(crate) below: Vec<Matrix>,
}

impl MatrixStack {
    pub fn depth(&self) -> usize {
        self.below.len() + 1
    }
}

impl Default for MatrixStack {
    fn default() -> Self {
        Self { top: Matrix::IDENTITY, below: Vec::new() }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Matrices {
    pub modelview: MatrixStack,
    pub projection: MatrixStack,
    pub texture: [MatrixStack; MAX_TEXTURE_UNITS],
}

impl Matrices {
    /// `unit` selects among the texture matrices.
    #[inline]
    pub fn get(&self, mode: MatrixMode, unit: usize) -> &MatrixStack {
        match mode {
            MatrixMode::Modelview => &self.modelview,
            MatrixMode::Projection => &self.projection,
            MatrixMode::Texture => &self.texture[unit],
        }
    }

    #[inline]
    pub fn get_mut(&mut self, mode: MatrixMode, unit: usize) -> &mut MatrixStack {
        match mode {
            MatrixMode::Modelview => &mut self.modelview,
            MatrixMode::Projection => &mut self.projection,
            MatrixMode::Texture => &mut self.texture[unit],
        }
    }
}
