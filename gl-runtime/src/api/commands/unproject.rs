//! From window coordinates and depth values back to eye and object coordinates.

use std::array::from_fn;

use crate::allocation::allocate_image;
use crate::api::context::Context;
use crate::api::state::transform::MatrixMode;
use crate::backend::geometry::ViewportTransform;
use crate::backend::image::pixels::{ImageMut, PixelFormat, Transfer};
use crate::error::{Error, Result, ensure};
use crate::matrix::Matrix;

/// The rows of the inverse of a matrix.
struct Inverse([[f64; 4]; 4]);

impl Inverse {
    fn new(matrix: &Matrix, mode: MatrixMode) -> Result<Self> {
        let error = || Error::invalid_operation(format!("the {mode:?} matrix is singular"));
        let [a, b, c, d] = Matrix::IDENTITY.0.map(|row| matrix.solve_plane(row).ok_or_else(error));
        Ok(Self([a?, b?, c?, d?]))
    }

    #[inline]
    fn apply(&self, vector: [f64; 4]) -> [f64; 4] {
        self.0.map(|row| (0..4).map(|i| row[i] * vector[i]).sum())
    }
}

/// # Depth values and picking
impl Context {
    /// Returns the object coordinates of the point at window x, y and depth, under the current
    /// matrices, viewport and depth range. The center of the lower left pixel is (0.5, 0.5).
    ///
    /// ```
    /// use gl_runtime::*;
    ///
    /// let mut gl = Context::new(100, 100)?;
    /// gl.translate(0.5, 0.0, 0.0);
    /// assert_eq!(gl.unproject([75.0, 100.0, 0.5])?, [0.0, 1.0, 0.0]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidOperation` if a matrix is singular, or the viewport or the depth range is empty.
    #[doc(alias = "gluUnProject")]
    pub fn unproject(&self, window: [f32; 3]) -> Result<[f32; 3]> {
        let eye = self.get_window_to_eye()?(window);
        let object = Inverse::new(self.modelview(), MatrixMode::Modelview)?.apply(eye);
        Ok(from_fn(|i| (object[i] / object[3]) as f32))
    }

    /// Returns the distance of each pixel from the plane of the eye, as a depth camera reports it,
    /// in rows from the top down. It reads the read framebuffer, and inverts the current projection
    /// matrix, viewport and depth range. A cleared pixel has the distance of the far plane.
    ///
    /// # Errors
    ///
    /// Those of [`Self::unproject`], and those of [`Self::read_pixels`] for depth values.
    pub fn read_linear_depth(&mut self) -> Result<Vec<f32>> {
        let to_eye = self.get_window_to_eye()?;
        let source = self.get_read_source(PixelFormat::DepthComponent.group())?;
        let size @ [width, height] = source.bounds.size();
        let mut depths = allocate_image::<f32>(size)?;
        let rows = ImageMut::new(width, height, PixelFormat::DepthComponent, &mut depths)
            .top_down()
            .into_rows()?;
        source.read([0, 0], rows, Transfer::NONE, self.pipeline.renderer().finish());
        for (row, y) in depths.chunks_mut(width as usize).zip((0..height).rev()) {
            for (depth, x) in row.iter_mut().zip(0..width) {
                let [_, _, z, w] = to_eye([x as f32 + 0.5, y as f32 + 0.5, *depth]);
                *depth = (-z / w) as f32;
            }
        }
        Ok(depths)
    }

    /// Returns the function from window coordinates to homogeneous eye coordinates.
    fn get_window_to_eye(&self) -> Result<impl Fn([f32; 3]) -> [f64; 4] + use<>> {
        let transform = self.transform();
        let ViewportTransform { scale, offset } = ViewportTransform::new(&transform);
        ensure!(
            !scale.contains(&0.0),
            InvalidOperation,
            "the viewport or the depth range is empty"
        );
        let inverse = Inverse::new(&transform.projection, MatrixMode::Projection)?;
        Ok(move |window: [f32; 3]| {
            let [x, y, z] = from_fn(|i| (f64::from(window[i]) - offset[i]) / scale[i]);
            inverse.apply([x, y, z, 1.0])
        })
    }
}
