//! Bézier curves and surfaces: their control points, and their values (section 5.1).

use std::array::from_fn;

use crate::enums::gl_enums;
use crate::error::{Result, ensure};
use crate::gl;
use crate::limits::MAX_EVAL_ORDER;

gl_enums! {
    /// What a curve or surface gives to vertices. The values are those of the `GL_MAP1_` constants.
    MapKind {
        /// RGBA.
        Color4 = gl::MAP1_COLOR_4,
        /// A color index, which has no effect on an RGBA image.
        Index = gl::MAP1_INDEX,
        /// A normal.
        Normal = gl::MAP1_NORMAL,
        /// s.
        TexCoord1 = gl::MAP1_TEXTURE_COORD_1,
        /// (s, t).
        TexCoord2 = gl::MAP1_TEXTURE_COORD_2,
        /// (s, t, r).
        TexCoord3 = gl::MAP1_TEXTURE_COORD_3,
        /// (s, t, r, q).
        TexCoord4 = gl::MAP1_TEXTURE_COORD_4,
        /// (x, y, z).
        Vertex3 = gl::MAP1_VERTEX_3,
        /// (x, y, z, w), for rational shapes.
        Vertex4 = gl::MAP1_VERTEX_4,
    }
}

impl MapKind {
    /// How many numbers each control point has.
    pub fn components(self) -> usize {
        self.initial_point().len()
    }

    pub(crate) fn index(self) -> usize {
        self as usize - Self::Color4 as usize
    }

    fn initial_point(self) -> &'static [f32] {
        match self {
            Self::Color4 => &[1.0; 4],
            Self::Index => &[1.0],
            Self::Normal => &[0.0, 0.0, 1.0],
            Self::TexCoord1 => &[0.0],
            Self::TexCoord2 => &[0.0; 2],
            Self::TexCoord3 | Self::Vertex3 => &[0.0; 3],
            Self::TexCoord4 | Self::Vertex4 => &[0.0, 0.0, 0.0, 1.0],
        }
    }
}

/// A Bézier surface, or a curve, whose order in v is 1.
#[derive(Clone, Debug, PartialEq)]
pub struct ControlMap {
    /// What it gives.
    pub kind: MapKind,
    /// The u at its two ends, and then the v.
    pub domain: [[f32; 2]; 2],
    /// The number of control points along u and along v.
    pub order: [usize; 2],
    /// Their components, with no gaps. Those of one u are together.
    pub points: Vec<f32>,
}

/// A point, and how it changes with u and with v.
pub(crate) struct Sample {
    pub value: [f32; 4],
    pub derivatives: [[f32; 4]; 2],
}

impl ControlMap {
    pub(crate) fn new(
        kind: MapKind,
        domain: [[f32; 2]; 2],
        order: [usize; 2],
        points: &[f32],
    ) -> Result<Self> {
        for ((name, [start, end]), order) in ["u", "v"].into_iter().zip(domain).zip(order) {
            ensure!(
                start != end,
                InvalidValue,
                "`{name}` starts and ends at {start}; they must differ"
            );
            ensure!(
                (1..=MAX_EVAL_ORDER).contains(&order),
                InvalidValue,
                "the order in {name} is {order}; it must be from 1 to {MAX_EVAL_ORDER}"
            );
        }
        let (length, expected) = (points.len(), order[0] * order[1] * kind.components());
        ensure!(
            length == expected,
            InvalidValue,
            "`points` has {length} numbers; it must have {expected}"
        );
        Ok(Self { kind, domain, order, points: points.to_vec() })
    }

    fn compute_basis(&self, axis: usize, coordinates: f32) -> [[f32; 2]; MAX_EVAL_ORDER] {
        let [start, end] = self.domain[axis];
        compute_bernstein_basis(self.order[axis], (coordinates - start) / (end - start))
    }

    fn initial(kind: MapKind) -> Self {
        Self { kind, domain: [[0.0, 1.0]; 2], order: [1, 1], points: kind.initial_point().to_vec() }
    }
}

/// A map, and the curve that crosses it at the v that was sampled last. The points of a mesh's row
/// share that curve.
#[derive(Debug)]
struct Evaluator {
    map: ControlMap,
    /// Its bits, so that a NaN equals itself and the two zeros differ.
    v: Option<u32>,
    /// Control points, and how each changes with v.
    curve: [[[f32; 4]; 2]; MAX_EVAL_ORDER],
}

impl Evaluator {
    fn new(map: ControlMap) -> Box<Self> {
        Box::new(Self { map, v: None, curve: [[[0.0; 4]; 2]; MAX_EVAL_ORDER] })
    }

    /// Missing components are those of (0, 0, 0, 1).
    fn sample(&mut self, [u, v]: [f32; 2]) -> Sample {
        let (map, components) = (&self.map, self.map.kind.components());
        let add = |sum: &mut [f32; 4], weight: f32, point: [f32; 4]| {
            *sum = from_fn(|i| sum[i] + weight * point[i]);
        };
        if self.v.replace(v.to_bits()) != Some(v.to_bits()) {
            let along_v = map.compute_basis(1, v);
            for (row, stored) in map.points.chunks(map.order[1] * components).zip(&mut self.curve) {
                let [mut on_row, mut along_row] = [[0.0; 4]; 2];
                for (point, [weight, slope]) in row.chunks(components).zip(&along_v) {
                    let point = from_fn(|i| point.get(i).copied().unwrap_or(0.0));
                    add(&mut on_row, *weight, point);
                    add(&mut along_row, *slope, point);
                }
                *stored = [on_row, along_row];
            }
        }
        let mut sample = Sample { value: [0.0; 4], derivatives: [[0.0; 4]; 2] };
        for (&[on_row, along_row], &[weight, slope]) in
            self.curve[..map.order[0]].iter().zip(&map.compute_basis(0, u))
        {
            add(&mut sample.value, weight, on_row);
            add(&mut sample.derivatives[0], slope, on_row);
            add(&mut sample.derivatives[1], weight, along_row);
        }
        if components < 4 {
            sample.value[3] = 1.0;
        }
        sample
    }
}

impl Sample {
    /// The unit normal of a surface of positions, or zero where it has none.
    pub fn normal(&self) -> [f32; 3] {
        // The slope of p / w, times w², which doesn't change its direction.
        let (p, w) = (self.value, self.value[3]);
        let [a, b]: [[f32; 3]; 2] =
            self.derivatives.map(|slope| from_fn(|i| slope[i] * w - p[i] * slope[3]));
        let [a, b] = [a, b].map(|slope| slope.map(f64::from));
        let normal = crate::matrix::normalized(crate::matrix::cross(a, b));
        normal.map_or([0.0; 3], |normal| normal.map(|component| component as f32))
    }
}

/// The weight of each control point at `t`, and its derivative.
fn compute_bernstein_basis(order: usize, t: f32) -> [[f32; 2]; MAX_EVAL_ORDER] {
    let mut basis = [[0.0; 2]; MAX_EVAL_ORDER];
    basis[0][0] = 1.0;
    for degree in 1..order {
        let mut before = 0.0;
        for point in &mut basis[..=degree] {
            let weight = point[0];
            *point = [(1.0 - t) * weight + t * before, degree as f32 * (before - weight)];
            before = weight;
        }
    }
    basis
}

/// The curves and then the surfaces. One that was never used takes no memory.
#[derive(Debug, Default)]
pub(crate) struct Maps([[Option<Box<Evaluator>>; 9]; 2]);

impl Maps {
    pub fn define(&mut self, map: &ControlMap, dimensions: usize) {
        self.0[dimensions - 1][map.kind.index()] = Some(Evaluator::new(map.clone()));
    }

    pub fn get(&self, kind: MapKind, dimensions: usize) -> ControlMap {
        let defined = self.0[dimensions - 1][kind.index()].as_ref();
        defined.map_or_else(|| ControlMap::initial(kind), |evaluator| evaluator.map.clone())
    }

    pub fn sample(&mut self, kind: MapKind, dimensions: usize, coordinates: [f32; 2]) -> Sample {
        let slot = &mut self.0[dimensions - 1][kind.index()];
        slot.get_or_insert_with(|| Evaluator::new(ControlMap::initial(kind))).sample(coordinates)
    }
}
