//! The index of a vertex attribute, sets of attributes, and a value for each attribute.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Not};

use crate::limits::MAX_TEXTURE_UNITS;

/// The index of a vertex attribute (section 2.7).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct VertexAttrib(u8);

impl VertexAttrib {
    pub const POSITION: Self = Self(0);
    pub const NORMAL: Self = Self(1);
    pub const COLOR: Self = Self(2);
    pub const SECONDARY_COLOR: Self = Self(3);
    pub const FOG_COORD: Self = Self(4);
    /// Set where the first component is not zero.
    pub const EDGE_FLAG: Self = Self(5);
    pub const TEX_COORD0: Self = Self(6);
    pub const COUNT: usize = Self::TEX_COORD0.index() + MAX_TEXTURE_UNITS;

    /// `unit` must be below `MAX_TEXTURE_UNITS`.
    #[inline(always)]
    pub const fn tex_coord(unit: usize) -> Self {
        debug_assert!(unit < MAX_TEXTURE_UNITS);
        Self(Self::TEX_COORD0.0 + unit as u8)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub const fn mask(self) -> VertexAttribMask {
        VertexAttribMask(1 << self.0)
    }
}

/// A set of vertex attributes. It iterates in order of index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct VertexAttribMask(u16);

impl VertexAttribMask {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << VertexAttrib::COUNT) - 1);

    #[inline(always)]
    pub const fn contains(self, attrib: VertexAttrib) -> bool {
        self.0 & attrib.mask().0 != 0
    }

    #[inline(always)]
    pub fn set(&mut self, attrib: VertexAttrib, included: bool) {
        self.0 = self.0 & !attrib.mask().0 | u16::from(included) << attrib.0;
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = VertexAttrib> {
        crate::backend::simd::set_bits(self.0.into()).map(|index| VertexAttrib(index as u8))
    }
}

impl BitOr for VertexAttribMask {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for VertexAttribMask {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for VertexAttribMask {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for VertexAttribMask {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(Self::ALL.0 & !self.0)
    }
}

/// The value of the components that an attribute does not specify.
pub(crate) const DEFAULT_COMPONENTS: [f32; 4] = [0.0, 0.0, 0.0, 1.0];

/// A value for each vertex attribute.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(16))]
pub(crate) struct AttribValues([[f32; 4]; VertexAttrib::COUNT]);

impl AttribValues {
    /// The current values of a new context.
    pub const INITIAL: Self = {
        let mut values = [DEFAULT_COMPONENTS; VertexAttrib::COUNT];
        values[VertexAttrib::NORMAL.index()][2] = 1.0;
        values[VertexAttrib::COLOR.index()] = [1.0; 4];
        values[VertexAttrib::EDGE_FLAG.index()][0] = 1.0;
        Self(values)
    };

    /// Writes `value` with one store. The next vertex reads it with one load, which would stall on
    /// store forwarding after several.
    #[inline(always)]
    pub fn set(&mut self, attrib: VertexAttrib, value: [f32; 4]) {
        #[cfg(target_arch = "x86_64")]
        type Vector = std::arch::x86_64::__m128;
        #[cfg(not(target_arch = "x86_64"))]
        type Vector = [f32; 4];
        *bytemuck::cast_mut::<_, Vector>(&mut self[attrib]) = bytemuck::cast(value);
    }
}

impl Index<VertexAttrib> for AttribValues {
    type Output = [f32; 4];

    #[inline(always)]
    fn index(&self, attrib: VertexAttrib) -> &[f32; 4] {
        &self.0[attrib.index()]
    }
}

impl IndexMut<VertexAttrib> for AttribValues {
    #[inline(always)]
    fn index_mut(&mut self, attrib: VertexAttrib) -> &mut [f32; 4] {
        &mut self.0[attrib.index()]
    }
}
