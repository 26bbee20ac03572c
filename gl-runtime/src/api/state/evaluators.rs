//! The evaluator grids.

use crate::error::{Result, ensure};

/// Even steps along one parameter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    pub steps: u32,
    pub domain: [f32; 2],
}

impl Grid {
    pub const INITIAL: Self = Self { steps: 1, domain: [0.0, 1.0] };

    pub(crate) fn check(self) -> Result<Self> {
        ensure!(self.steps > 0, InvalidValue, "the grid has 0 steps; it must have at least 1");
        Ok(self)
    }

    /// The last step is exactly the end, so that patches meet.
    pub(crate) fn get_coordinate(self, step: i32) -> f32 {
        let [start, end] = self.domain;
        if i64::from(step) == i64::from(self.steps) {
            return end;
        }
        step as f32 * ((end - start) / self.steps as f32) + start
    }
}
