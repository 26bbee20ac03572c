//! Vertices from curves and surfaces (section 5.1).

use std::ops::RangeInclusive;

use crate::allocation::try_with_capacity;
use crate::api::context::Context;
use crate::api::display_list::command::{Command, InlineCommand};
use crate::api::display_list::vertex_commands::EvalCommand;
use crate::api::state::capability::Capability;
use crate::api::state::control_map::{ControlMap, MapKind};
use crate::api::state::evaluators::Grid;
use crate::backend::geometry::{AttribValues, VertexAttrib};
use crate::enums::{Mode, PolygonMode};
use crate::error::{Error, Result, ensure};
use crate::limits::MAX_EVAL_MESH_POINTS;
use crate::vector::padded;

/// The values and the position of a vertex.
type Evaluated = (AttribValues, [f32; 4]);

/// # Evaluators
impl Context {
    /// Defines a Bézier curve that runs from `u[0]` to `u[1]`. `points` holds the components of up
    /// to [`MAX_EVAL_ORDER`](crate::limits::MAX_EVAL_ORDER) control points.
    ///
    /// ```
    /// use gl_runtime::{Capability, Context, MapKind, PolygonMode};
    ///
    /// let mut gl = Context::new(64, 64)?;
    /// let arch = [[-1.0, -1.0, 0.0], [0.0, 2.0, 0.0], [1.0, -1.0, 0.0]];
    /// gl.map1(MapKind::Vertex3, [0.0, 1.0], arch.as_flattened())?;
    /// gl.enable(Capability::Map1Vertex3);
    /// gl.map_grid1(20, [0.0, 1.0])?;
    /// gl.eval_mesh1(PolygonMode::Line, 0..=20)?;
    /// # Ok::<(), gl_runtime::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `u` is an empty interval, or `points` is not a valid number of control
    /// points. `InvalidOperation` if the active texture unit is not 0.
    #[doc(alias = "glMap1")]
    pub fn map1(&mut self, kind: MapKind, u: [f32; 2], points: &[f32]) -> Result<()> {
        let order = [points.len().div_ceil(kind.components()), 1];
        let map = ControlMap::new(kind, [u, [0.0, 1.0]], order, points);
        self.submit_checked(map.map(|map| Command::Map(Box::new(map), 1)))
    }

    /// Defines a Bézier surface with `order[0]` control points along u and `order[1]` along v. In
    /// `points`, those of one u are together.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `u` or `v` is an empty interval, or `order` is out of range or does not
    /// match `points`. `InvalidOperation` if the active texture unit is not 0.
    #[doc(alias = "glMap2")]
    pub fn map2(
        &mut self,
        kind: MapKind,
        u: [f32; 2],
        v: [f32; 2],
        order: [usize; 2],
        points: &[f32],
    ) -> Result<()> {
        let map = ControlMap::new(kind, [u, v], order, points);
        self.submit_checked(map.map(|map| Command::Map(Box::new(map), 2)))
    }

    /// The curve of this kind.
    #[doc(alias = "glGetMap")]
    pub fn get_map1(&self, kind: MapKind) -> ControlMap {
        self.maps.get(kind, 1)
    }

    /// The surface of this kind.
    #[doc(alias = "glGetMap")]
    pub fn get_map2(&self, kind: MapKind) -> ControlMap {
        self.maps.get(kind, 2)
    }

    /// Divides an interval of the curves into even steps.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if `steps` is 0.
    #[doc(alias = "glMapGrid1")]
    pub fn map_grid1(&mut self, steps: u32, u: [f32; 2]) -> Result<()> {
        self.submit(InlineCommand::Eval(EvalCommand::Grid1(Grid { steps, domain: u })))
    }

    /// Divides a patch of the surfaces into even steps.
    ///
    /// # Errors
    ///
    /// `InvalidValue` if a number of steps is 0.
    #[doc(alias = "glMapGrid2")]
    pub fn map_grid2(
        &mut self,
        u_steps: u32,
        u: [f32; 2],
        v_steps: u32,
        v: [f32; 2],
    ) -> Result<()> {
        let grids = [Grid { steps: u_steps, domain: u }, Grid { steps: v_steps, domain: v }];
        self.submit(InlineCommand::Eval(EvalCommand::Grid2(grids)))
    }

    /// Draws these steps of the curves' grid as points or as a line.
    ///
    /// # Errors
    ///
    /// `InvalidEnum` if `mode` is `Fill`, and `OutOfMemory` past [`MAX_EVAL_MESH_POINTS`].
    #[doc(alias = "glEvalMesh1")]
    pub fn eval_mesh1(&mut self, mode: PolygonMode, steps: RangeInclusive<i32>) -> Result<()> {
        self.submit(InlineCommand::Eval(EvalCommand::Mesh1(mode, steps.into_inner().into())))
    }

    /// Draws these steps of the surfaces' grid, up to [`MAX_EVAL_MESH_POINTS`] points in all.
    ///
    /// # Errors
    ///
    /// `OutOfMemory` past that limit.
    #[doc(alias = "glEvalMesh2")]
    pub fn eval_mesh2(
        &mut self,
        mode: PolygonMode,
        u_steps: RangeInclusive<i32>,
        v_steps: RangeInclusive<i32>,
    ) -> Result<()> {
        let steps = [u_steps, v_steps].map(|steps| steps.into_inner().into());
        self.submit(InlineCommand::Eval(EvalCommand::Mesh2(mode, steps)))
    }

    pub(crate) fn eval_coord1(&mut self, u: f32) {
        self.submit_or_record_error(InlineCommand::Eval(EvalCommand::Coord1(u)));
    }

    pub(crate) fn eval_coord2(&mut self, u: f32, v: f32) {
        self.submit_or_record_error(InlineCommand::Eval(EvalCommand::Coord2([u, v])));
    }

    pub(crate) fn eval_point1(&mut self, i: i32) {
        self.submit_or_record_error(InlineCommand::Eval(EvalCommand::Point1(i)));
    }

    pub(crate) fn eval_point2(&mut self, i: i32, j: i32) {
        self.submit_or_record_error(InlineCommand::Eval(EvalCommand::Point2([i, j])));
    }

    pub(crate) fn define_map(&mut self, map: &ControlMap, dimensions: usize) -> Result<()> {
        if self.state.active_texture != 0 {
            return Err(Error::invalid_operation("the active texture unit is not 0"));
        }
        self.maps.define(map, dimensions);
        Ok(())
    }

    pub(crate) fn run_eval(&mut self, command: EvalCommand) -> Result<()> {
        let vertex = match command {
            EvalCommand::Coord1(u) => self.evaluate(1, [u, 0.0]),
            EvalCommand::Coord2(coordinates) => self.evaluate(2, coordinates),
            EvalCommand::Point1(i) => self.evaluate_curve_point(i),
            EvalCommand::Point2(steps) => self.evaluate_surface_point(steps),
            EvalCommand::Grid1(grid) => {
                return grid.check().map(|grid| self.state.curve_grid = grid);
            }
            EvalCommand::Grid2([u, v]) => {
                self.state.surface_grid = [u.check()?, v.check()?];
                return Ok(());
            }
            EvalCommand::Mesh1(mode, steps) => return self.run_mesh1(mode, steps),
            EvalCommand::Mesh2(mode, steps) => return self.run_mesh2(mode, steps),
        };
        if let Some((values, position)) = vertex {
            self.pipeline.immediate.push(&values, position);
        }
        Ok(())
    }

    fn run_mesh1(&mut self, mode: PolygonMode, [first, last]: [i32; 2]) -> Result<()> {
        ensure!(mode != PolygonMode::Fill, InvalidEnum, "`mode` is Fill; a curve can't be filled");
        check_mesh_size(&[[first, last]])?;
        let vertices = try_evaluate(first..=last, |i| self.evaluate_curve_point(i))?;
        let mode = if mode == PolygonMode::Point { Mode::Points } else { Mode::LineStrip };
        self.draw_evaluated(mode, &vertices)
    }

    /// Evaluates a row at a time, so that a filled mesh makes each vertex once.
    fn run_mesh2(&mut self, mode: PolygonMode, steps: [[i32; 2]; 2]) -> Result<()> {
        if check_mesh_size(&steps)? == 0 {
            return Ok(());
        }
        let [along_u, along_v] = steps.map(|[first, last]| first..=last);
        let mut previous_row = Vec::new();
        for j in along_v.clone() {
            let row = try_evaluate(along_u.clone(), |i| self.evaluate_surface_point([i, j]))?;
            match mode {
                PolygonMode::Point => self.draw_evaluated(Mode::Points, &row)?,
                PolygonMode::Line => self.draw_evaluated(Mode::LineStrip, &row)?,
                PolygonMode::Fill => {
                    let pairs = previous_row.iter().zip(&row).flat_map(<[_; 2]>::from);
                    self.draw_evaluated(Mode::QuadStrip, pairs)?;
                }
            }
            previous_row = row;
        }
        if mode == PolygonMode::Line {
            for i in along_u {
                let column =
                    try_evaluate(along_v.clone(), |j| self.evaluate_surface_point([i, j]))?;
                self.draw_evaluated(Mode::LineStrip, &column)?;
            }
        }
        Ok(())
    }

    fn draw_evaluated<'a>(
        &mut self,
        mode: Mode,
        vertices: impl IntoIterator<Item = &'a Evaluated>,
    ) -> Result<()> {
        self.prepare()?;
        self.pipeline.immediate.begin(mode);
        for (values, position) in vertices {
            self.pipeline.immediate.push(values, *position);
        }
        self.run_end()
    }

    fn evaluate_curve_point(&mut self, i: i32) -> Option<Evaluated> {
        self.evaluate(1, [self.state.curve_grid.get_coordinate(i), 0.0])
    }

    fn evaluate_surface_point(&mut self, [i, j]: [i32; 2]) -> Option<Evaluated> {
        let [u, v] = self.state.surface_grid;
        self.evaluate(2, [u.get_coordinate(i), v.get_coordinate(j)])
    }

    /// `None` if no map of positions is enabled. The current values don't change.
    fn evaluate(&mut self, dimensions: usize, coordinates: [f32; 2]) -> Option<Evaluated> {
        use MapKind::*;
        let first = if dimensions == 1 { Capability::Map1Color4 } else { Capability::Map2Color4 };
        let has_auto_normal = dimensions == 2 && self.is_enabled(Capability::AutoNormal);
        let mut sample = |by_preference: &[MapKind]| {
            let is_enabled = |kind: &&MapKind| self.state.enabled.has_nth(first, kind.index());
            by_preference
                .iter()
                .find(is_enabled)
                .map(|&kind| self.maps.sample(kind, dimensions, coordinates))
        };
        let position = sample(&[Vertex4, Vertex3])?;
        let mut values = self.state.current;
        if let Some(color) = sample(&[Color4]) {
            values[VertexAttrib::COLOR] = color.value;
        }
        if let Some(tex_coord) = sample(&[TexCoord4, TexCoord3, TexCoord2, TexCoord1]) {
            values[VertexAttrib::TEX_COORD0] = tex_coord.value;
        }
        if has_auto_normal {
            values[VertexAttrib::NORMAL] = padded(position.normal());
        } else if let Some(normal) = sample(&[Normal]) {
            values[VertexAttrib::NORMAL] = normal.value;
        }
        Some((values, position.value))
    }
}

fn count_steps([first, last]: [i32; 2]) -> u64 {
    (i64::from(last) - i64::from(first) + 1).max(0) as u64
}

/// Returns the number of points.
fn check_mesh_size(steps: &[[i32; 2]]) -> Result<u64> {
    let points = steps.iter().copied().map(count_steps).fold(1, u64::saturating_mul);
    ensure!(
        points <= MAX_EVAL_MESH_POINTS,
        OutOfMemory,
        "the mesh has {points} points; the limit is {MAX_EVAL_MESH_POINTS}"
    );
    Ok(points)
}

fn try_evaluate(
    steps: RangeInclusive<i32>,
    point: impl FnMut(i32) -> Option<Evaluated>,
) -> Result<Vec<Evaluated>> {
    let mut vertices = try_with_capacity(count_steps([*steps.start(), *steps.end()]) as usize)?;
    vertices.extend(steps.map_while(point));
    Ok(vertices)
}
