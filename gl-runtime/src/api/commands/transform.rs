//! Matrices, the viewport and clip planes (sections 2.10 and 2.11).

use std::array::from_fn;

use crate::api::context::Context;
use crate::api::display_list::command::{Command, InlineCommand};
use crate::api::display_list::vertex_commands::TransformCommand;
use crate::api::state::capability::Capability;
use crate::api::state::dirty::Dirty;
use crate::api::state::transform::{ClipDepthMode, ClipOrigin, MatrixMode};
use crate::backend::geometry::{ClipControl, ClipPlanes, Transform, Viewport};
use crate::backend::image::pixels::saturate;
use crate::error::{Error, ErrorKind, Result, ensure};
use crate::limits::{MAX_CLIP_PLANES, MAX_MATRIX_STACK_DEPTH, MAX_SIZE};
use crate::matrix::{IntoMatrix, Matrix};
use crate::vector::IntoVector;

/// # Matrices, the viewport and clipping
impl Context {
    /// Chooses the matrix that the following calls change.
    #[doc(alias = "glMatrixMode")]
    pub fn matrix_mode(&mut self, mode: MatrixMode) {
        self.submit_or_record_error(InlineCommand::Transform(TransformCommand::Mode(mode)));
    }

    /// Replaces the matrix with the identity.
    #[doc(alias = "glLoadIdentity")]
    pub fn load_identity(&mut self) {
        self.load_matrix(Matrix::IDENTITY.0);
    }

    /// Replaces the matrix.
    #[doc(alias = "glLoadMatrix")]
    pub fn load_matrix(&mut self, matrix: impl IntoMatrix) {
        self.submit_or_record_error(InlineCommand::Transform(TransformCommand::Load(Matrix(
            matrix.into_columns(),
        ))));
    }

    /// Multiplies the matrix by another on the right, which therefore acts on vertices first.
    #[doc(alias = "glMultMatrix")]
    pub fn mult_matrix(&mut self, matrix: impl IntoMatrix) {
        self.multiply(Matrix(matrix.into_columns()));
    }

    /// Replaces the matrix with the transpose of `matrix`, so an array is in row-major order.
    #[doc(alias = "glLoadTransposeMatrix")]
    pub fn load_transpose_matrix(&mut self, matrix: impl IntoMatrix) {
        self.load_matrix(Matrix(matrix.into_columns()).transpose().0);
    }

    /// Multiplies by the transpose of `matrix`, so an array is in row-major order.
    #[doc(alias = "glMultTransposeMatrix")]
    pub fn mult_transpose_matrix(&mut self, matrix: impl IntoMatrix) {
        self.multiply(Matrix(matrix.into_columns()).transpose());
    }

    /// Multiplies by a translation.
    #[doc(alias = "glTranslate")]
    pub fn translate(&mut self, x: f32, y: f32, z: f32) {
        self.submit_or_record_error(InlineCommand::Transform(TransformCommand::Translate([
            x, y, z,
        ])));
    }

    /// Multiplies by a scaling.
    #[doc(alias = "glScale")]
    pub fn scale(&mut self, x: f32, y: f32, z: f32) {
        self.multiply(Matrix::scaling([x, y, z]));
    }

    /// Multiplies by a counter-clockwise rotation about the axis (`x`, `y`, `z`).
    #[doc(alias = "glRotate")]
    pub fn rotate(&mut self, degrees: f32, x: f32, y: f32, z: f32) {
        self.multiply(Matrix::rotation(degrees, [x, y, z]));
    }

    /// Multiplies by a parallel projection of this box. `near` and `far` are distances along -z.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if two opposite planes are equal.
    #[doc(alias = "glOrtho")]
    pub fn ortho<T: Into<f64>>(
        &mut self,
        left: T,
        right: T,
        bottom: T,
        top: T,
        near: T,
        far: T,
    ) -> Result<()> {
        self.multiply_checked(Matrix::ortho([left, right, bottom, top, near, far].map(T::into)))
    }

    /// Multiplies by a perspective projection through this window on the near plane.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if two opposite planes are equal, or `near` or `far` is not above 0.
    #[doc(alias = "glFrustum")]
    pub fn frustum<T: Into<f64>>(
        &mut self,
        left: T,
        right: T,
        bottom: T,
        top: T,
        near: T,
        far: T,
    ) -> Result<()> {
        self.multiply_checked(Matrix::frustum([left, right, bottom, top, near, far].map(T::into)))
    }

    /// `gluPerspective`: a frustum that is `degrees` high, and `aspect` times as wide as high.
    ///
    /// ```
    /// use gl_runtime::{Context, MatrixMode};
    ///
    /// let mut gl = Context::new(800, 600)?;
    /// gl.matrix_mode(MatrixMode::Projection);
    /// gl.perspective(45.0, 800.0 / 600.0, 0.1, 100.0)?;
    /// gl.matrix_mode(MatrixMode::Modelview);
    /// gl.look_at([3.0, 2.0, 5.0], [0.0, 0.0, 0.0], [0.0, 1.0, 0.0])?;
    /// # Ok::<(), gl_runtime::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `degrees` or `aspect` is out of range, or as for
    /// [`frustum`](Self::frustum).
    #[doc(alias = "gluPerspective")]
    pub fn perspective<T: Into<f64>>(
        &mut self,
        degrees: T,
        aspect: T,
        near: T,
        far: T,
    ) -> Result<()> {
        self.multiply_checked(Matrix::perspective(
            degrees.into(),
            aspect.into(),
            near.into(),
            far.into(),
        ))
    }

    /// `gluLookAt`: multiplies by the view from `eye` towards `center`, with `up` upwards.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `eye` equals `center`, or `up` is along the line between them.
    #[doc(alias = "gluLookAt")]
    pub fn look_at(
        &mut self,
        eye: impl IntoVector<3>,
        center: impl IntoVector<3>,
        up: impl IntoVector<3>,
    ) -> Result<()> {
        self.multiply_checked(Matrix::look_at(
            eye.into_components(),
            center.into_components(),
            up.into_components(),
        ))
    }

    /// Saves the matrix. Each stack holds [`MAX_MATRIX_STACK_DEPTH`], the present one included.
    ///
    /// # Errors
    ///
    /// `StackOverflow` if the stack is full.
    #[doc(alias = "glPushMatrix")]
    pub fn push_matrix(&mut self) -> Result<()> {
        self.submit(InlineCommand::Transform(TransformCommand::Push))
    }

    /// Restores the matrix that was last pushed.
    ///
    /// # Errors
    ///
    /// `StackUnderflow` if the stack is empty.
    #[doc(alias = "glPopMatrix")]
    pub fn pop_matrix(&mut self) -> Result<()> {
        self.submit(InlineCommand::Transform(TransformCommand::Pop))
    }

    /// Sets the rectangle that the view fills, from its lower left corner. Each side is clamped to
    /// [`MAX_SIZE`]. It starts as the whole framebuffer.
    #[doc(alias = "glViewport")]
    pub fn viewport(&mut self, x: i32, y: i32, width: u32, height: u32) {
        self.submit_or_record_error(InlineCommand::Transform(TransformCommand::Viewport(
            [x, y],
            [width, height],
        )));
    }

    /// Sets the depths of the near and far planes, each clamped to [0, 1].
    #[doc(alias = "glDepthRange")]
    pub fn depth_range(&mut self, near: f32, far: f32) {
        self.submit_or_record_error(InlineCommand::Transform(TransformCommand::DepthRange([
            near, far,
        ])));
    }

    /// Chooses the conventions of clip coordinates (`GL_ARB_clip_control`).
    #[doc(alias = "glClipControl")]
    pub fn clip_control(&mut self, origin: ClipOrigin, depth: ClipDepthMode) {
        self.submit_or_record_error(InlineCommand::Transform(TransformCommand::ClipControl(
            origin, depth,
        )));
    }

    /// Sets a plane, in the present object coordinates, that keeps the side where it is positive.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` unless `index` is below [`MAX_CLIP_PLANES`].
    #[doc(alias = "glClipPlane")]
    pub fn clip_plane(&mut self, index: usize, equation: impl IntoVector<4>) -> Result<()> {
        self.submit(InlineCommand::Transform(TransformCommand::ClipPlane(
            index,
            equation.into_components(),
        )))
    }

    /// A clip plane, in eye coordinates.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` unless `index` is below [`MAX_CLIP_PLANES`].
    #[doc(alias = "glGetClipPlane")]
    pub fn get_clip_plane(&self, index: usize) -> Result<[f32; 4]> {
        check_plane(index).map(|()| self.state.clip_planes[index])
    }

    fn multiply(&mut self, matrix: Matrix) {
        self.submit_or_record_error(InlineCommand::Transform(TransformCommand::Multiply(matrix)));
    }

    fn multiply_checked(&mut self, matrix: Result<Matrix>) -> Result<()> {
        self.submit_checked(matrix.map(|matrix| {
            Command::Inline(InlineCommand::Transform(TransformCommand::Multiply(matrix)))
        }))
    }

    pub(crate) fn modelview(&self) -> &Matrix {
        &self.matrices.modelview.top
    }

    pub(crate) fn run_transform(&mut self, command: &TransformCommand) -> Result<()> {
        let Self { state, pipeline, matrices, .. } = self;
        let mode = state.matrix_mode;
        let stack = matrices.get_mut(mode, state.active_texture);
        let dirty = if mode == MatrixMode::Texture { Dirty::TEX_COORDS } else { Dirty::TRANSFORM };
        match *command {
            TransformCommand::Mode(mode) => state.matrix_mode = mode,
            TransformCommand::Load(matrix) => pipeline.change(&mut stack.top, matrix, dirty),
            TransformCommand::Multiply(ref matrix) => {
                let product = &stack.top * matrix;
                pipeline.change(&mut stack.top, product, dirty);
            }
            TransformCommand::Translate([x, y, z]) => {
                let origin = &stack.top * [x, y, z, 1.0];
                pipeline.change(&mut stack.top.0[3], origin, dirty);
            }
            TransformCommand::Push => {
                ensure!(
                    stack.depth() < MAX_MATRIX_STACK_DEPTH,
                    StackOverflow,
                    "the {mode:?} matrix stack is full; the limit is {MAX_MATRIX_STACK_DEPTH}"
                );
                stack.below.push(stack.top);
            }
            TransformCommand::Pop => {
                let below = stack.below.pop().ok_or_else(|| {
                    Error::new(ErrorKind::StackUnderflow, format!("no {mode:?} matrix was pushed"))
                })?;
                pipeline.change(&mut stack.top, below, dirty);
            }
            TransformCommand::Viewport([x, y], size) => {
                let [width, height] = size.map(|side| side.min(MAX_SIZE));
                let viewport = Viewport { x, y, width, height, ..state.viewport };
                pipeline.change(&mut state.viewport, viewport, Dirty::TRANSFORM);
            }
            TransformCommand::DepthRange(range) => {
                pipeline.change(
                    &mut state.viewport.depth_range,
                    range.map(saturate),
                    Dirty::TRANSFORM,
                );
            }
            TransformCommand::ClipControl(origin, depth) => {
                pipeline.change(&mut state.clip_control, (origin, depth), Dirty::TRANSFORM);
            }
            TransformCommand::ClipPlane(index, equation) => {
                check_plane(index)?;
                let plane = matrices.modelview.top.transform_plane(equation);
                pipeline.change(&mut state.clip_planes[index], plane, Dirty::CLIP_PLANES);
            }
        }
        Ok(())
    }

    pub(crate) fn transform(&self) -> Transform {
        Transform {
            modelview: *self.modelview(),
            projection: self.matrices.projection.top,
            viewport: self.state.viewport,
            clip_control: ClipControl {
                flips_y: self.state.clip_control.0 == ClipOrigin::UpperLeft,
                depth_zero_to_one: self.state.clip_control.1 == ClipDepthMode::ZeroToOne,
            },
            rescale_normal: self.is_enabled(Capability::RescaleNormal),
            normalize: self.is_enabled(Capability::Normalize),
        }
    }

    pub(crate) fn enabled_clip_planes(&self) -> ClipPlanes {
        let state = &self.state;
        from_fn(|i| {
            state.enabled.has_nth(Capability::ClipPlane0, i).then_some(state.clip_planes[i])
        })
    }
}

fn check_plane(index: usize) -> Result<()> {
    ensure!(
        index < MAX_CLIP_PLANES,
        InvalidEnum,
        "the clip plane's `index` is {index}; it must be below {MAX_CLIP_PLANES}"
    );
    Ok(())
}
