//! The topology of each primitive mode, and the splitting of a draw into ranges of bounded size.

use crate::backend::raster::PrimitiveType;
use crate::enums::Mode;

/// The maximum number of primitives in a `PrimitiveRange`. After clipping and polygon mode, their
/// count and their vertex slots still fit a `u16`.
pub(crate) const MAX_PRIMITIVES_PER_JOB: usize = 2048;

/// How a mode groups its elements into units: points, lines, triangles or quadrilaterals.
#[derive(Clone, Copy)]
pub(crate) struct Topology {
    pub primitive_type: PrimitiveType,
    /// The distance from the first element of a unit to that of the next.
    pub vertex_increment: usize,
    pub vertices_per_unit: usize,
    /// Whether units after the first refer to the first element of their `DrawRange`.
    pub has_pivot: bool,
}

impl Topology {
    #[inline]
    pub fn of(mode: Mode) -> Self {
        let (primitive_type, vertex_increment, vertices_per_unit) = match mode {
            Mode::Points => (PrimitiveType::Point, 1, 1),
            Mode::Lines => (PrimitiveType::Line, 2, 2),
            Mode::LineStrip | Mode::LineLoop => (PrimitiveType::Line, 1, 2),
            Mode::Triangles => (PrimitiveType::Triangle, 3, 3),
            Mode::TriangleStrip | Mode::TriangleFan | Mode::Polygon => {
                (PrimitiveType::Triangle, 1, 3)
            }
            Mode::Quads => (PrimitiveType::Triangle, 4, 4),
            Mode::QuadStrip => (PrimitiveType::Triangle, 2, 4),
        };
        let has_pivot = matches!(mode, Mode::TriangleFan | Mode::Polygon | Mode::LineLoop);
        Self { primitive_type, vertex_increment, vertices_per_unit, has_pivot }
    }

    /// A quadrilateral is two triangles.
    pub fn primitives_per_unit(self) -> usize {
        1 + usize::from(self.vertices_per_unit == 4)
    }

    /// The number of elements that consecutive units have in common, with the pivot.
    #[inline]
    pub fn shared_vertex_count(self) -> usize {
        self.vertices_per_unit - self.vertex_increment
    }
}

/// What one `begin` and `end` enclose. Vertices that complete no primitive are ignored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DrawRange {
    pub mode: Mode,
    pub count: u32,
}

impl DrawRange {
    pub(super) fn unit_count(self) -> usize {
        let Topology { vertex_increment, vertices_per_unit, .. } = Topology::of(self.mode);
        let Some(rest) = self.count.checked_sub(vertices_per_unit as u32) else { return 0 };
        (rest / vertex_increment as u32) as usize + 1 + usize::from(self.mode == Mode::LineLoop)
    }

    pub fn primitives(self) -> usize {
        self.unit_count() * Topology::of(self.mode).primitives_per_unit()
    }

    /// Whether more vertices would make the same primitives in this range as in a new one.
    #[inline]
    pub fn can_continue(self) -> bool {
        match self.mode {
            // Constant divisors avoid a division for each `end`.
            Mode::Points => true,
            Mode::Lines => self.count.is_multiple_of(2),
            Mode::Triangles => self.count.is_multiple_of(3),
            Mode::Quads => self.count.is_multiple_of(4),
            _ => false,
        }
    }
}

/// A position in a draw.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    /// An index into `Draw::ranges`.
    pub(super) range: usize,
    /// The first element of that range.
    pub(super) element: usize,
    /// Within that range.
    pub(super) unit: usize,
}

/// Consecutive primitives of one type.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PrimitiveRange {
    pub(super) start: Cursor,
    pub(super) unit_count: usize,
    pub primitive_type: PrimitiveType,
    pub primitives: usize,
}

impl Cursor {
    pub(super) fn skip_range(&mut self, range: DrawRange) {
        let element = self.element + range.count as usize;
        *self = Self { range: self.range + 1, element, unit: 0 };
    }

    /// Takes at most `capacity` primitives, which must be at least 2. `None` at the end.
    pub fn take(&mut self, ranges: &[DrawRange], capacity: usize) -> Option<PrimitiveRange> {
        while ranges.get(self.range)?.unit_count() == 0 {
            self.skip_range(ranges[self.range]);
        }
        let primitive_type = Topology::of(ranges[self.range].mode).primitive_type;
        let mut taken =
            PrimitiveRange { start: *self, unit_count: 0, primitive_type, primitives: 0 };
        while let Some(&range) = ranges.get(self.range) {
            let (topology, remaining) = (Topology::of(range.mode), range.unit_count() - self.unit);
            if topology.primitive_type != primitive_type || remaining == 0 {
                break;
            }
            let per_unit = topology.primitives_per_unit();
            let unit_count = remaining.min((capacity - taken.primitives) >> (per_unit - 1));
            taken.unit_count += unit_count;
            taken.primitives += unit_count * per_unit;
            self.unit += unit_count;
            if unit_count < remaining {
                break;
            }
            self.skip_range(range);
        }
        Some(taken)
    }
}
