//! The shapes of all the images of a texture, and the rules of completeness (section 3.8.10).

use std::iter::successors;
use std::ops::RangeInclusive;

use super::shape::TextureShape3D;
use crate::backend::image::texture::TextureTarget;
use crate::error::{Error, Result, ensure};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ImageShapes {
    pub target: TextureTarget,
    /// By level, and within a level by face.
    shapes: Vec<Option<TextureShape3D>>,
}

impl ImageShapes {
    pub fn new(target: TextureTarget) -> Self {
        Self { target, shapes: Vec::new() }
    }

    #[inline]
    fn get_index(&self, level: u32, face: u32) -> usize {
        level.saturating_mul(self.target.face_count()).saturating_add(face) as usize
    }

    #[inline]
    pub fn get(&self, level: u32, face: u32) -> Option<TextureShape3D> {
        *self.shapes.get(self.get_index(level, face))?
    }

    pub fn set(&mut self, level: u32, face: u32, shape: TextureShape3D) {
        let index = self.get_index(level, face);
        self.shapes.resize(self.shapes.len().max(index + 1), None);
        self.shapes[index] = Some(shape);
    }

    /// The number of bytes by which the texture grows if one image gets `shape`.
    pub fn compute_growth(&self, level: u32, face: u32, shape: TextureShape3D) -> u64 {
        let get_layout = |face| Some(self.get(level, face)?.get_layout(self.target));
        let (layout, face_count) = (shape.get_layout(self.target), self.target.face_count());
        if (0..face_count).any(|face| get_layout(face) == Some(layout)) {
            return 0;
        }
        let freed_layout = get_layout(face).filter(|&old| {
            (0..face_count).all(|other| other == face || get_layout(other) != Some(old))
        });
        layout.byte_size().saturating_sub(freed_layout.map_or(0, |old| old.byte_size()))
    }

    /// The shape of an image, unless it is undefined or has no texels.
    #[inline]
    pub fn get_nonempty(&self, level: u32, face: u32) -> Option<TextureShape3D> {
        self.get(level, face).filter(|shape| !shape.get_inner_size(self.target).contains(&0))
    }

    /// Whether every face of `level` has `shape`.
    fn is_level_uniform(&self, level: u32, shape: TextureShape3D) -> bool {
        (0..self.target.face_count()).all(|face| self.get(level, face) == Some(shape))
    }

    /// Returns the shape of `level`, after checking that a mipmap can be generated from it.
    pub fn check_mipmap_base(&self, level: u32) -> Result<TextureShape3D> {
        ensure!(
            self.target != TextureTarget::Rectangle,
            InvalidEnum,
            "`target` is Rectangle, which has no mipmaps"
        );
        let base = self.get_nonempty(level, 0).ok_or_else(|| {
            Error::invalid_operation(format!("the base level, {level}, has no image"))
        })?;
        ensure!(
            !base.format.texel_format().has_stencil(),
            InvalidOperation,
            "the base level's format is {:?}, and stencil values have no mean",
            base.format
        );
        ensure!(
            self.is_level_uniform(level, base),
            InvalidOperation,
            "the faces of the base level, {level}, differ in size or format"
        );
        Ok(base)
    }

    /// The levels and shapes of a mipmap that starts with `base` and stays within `levels`.
    pub fn get_mipmap(
        &self,
        base: TextureShape3D,
        levels: RangeInclusive<u32>,
    ) -> impl Iterator<Item = (u32, TextureShape3D)> + use<> {
        let target = self.target;
        let get_next = move |shape: &TextureShape3D| {
            shape.halve(target).filter(|_| target != TextureTarget::Rectangle)
        };
        levels.zip(successors(Some(base), get_next))
    }

    /// Returns the last level of the mipmap within `levels`, or `None` if it is incomplete.
    pub fn find_last_level(&self, levels: RangeInclusive<u32>) -> Option<u32> {
        let base = self.get_nonempty(*levels.start(), 0)?;
        self.get_mipmap(base, levels).try_fold(None, |_, (level, shape)| {
            self.is_level_uniform(level, shape).then_some(Some(level))
        })?
    }
}
