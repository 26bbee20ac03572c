//! The size and format of one texture image (section 3.8.1).

use crate::backend::image::texture::{ImageTarget, InternalFormat, LevelLayout, TextureTarget};
use crate::error::{Result, ensure};
use crate::limits::{MAX_3D_TEXTURE_SIZE, MAX_CUBE_MAP_TEXTURE_SIZE, MAX_SIZE};

/// A texture image, without its texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureShape {
    /// Includes the border, on both sides.
    pub width: u32,
    /// Includes the border. A 1D image has height 1, and no border above or below.
    pub height: u32,
    /// 0 or 1.
    pub border: u32,
    /// As it was requested.
    pub format: InternalFormat,
}

/// A [`TextureShape`] with a depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureShape3D {
    /// The width, height and depth, with the border. An axis that the target lacks has size 1.
    pub size: [u32; 3],
    /// 0 or 1.
    pub border: u32,
    /// As it was requested.
    pub format: InternalFormat,
}

impl From<TextureShape3D> for TextureShape {
    /// Returns the shape of one slice.
    fn from(TextureShape3D { size: [width, height, _], border, format }: TextureShape3D) -> Self {
        Self { width, height, border, format }
    }
}

impl From<TextureShape> for TextureShape3D {
    fn from(TextureShape { width, height, border, format }: TextureShape) -> Self {
        Self { size: [width, height, 1], border, format }
    }
}

impl TextureShape3D {
    /// Checks everything but the maximum size.
    pub(crate) fn check(&self, target: TextureTarget) -> Result<()> {
        use TextureTarget::*;
        let Self { size: size @ [width, height, _], border, format } = *self;
        let max_border = u32::from(target != Rectangle);
        ensure!(
            border <= max_border,
            InvalidValue,
            "`border` is {border}; the limit is {max_border}"
        );
        for (axis, (size, name)) in size.into_iter().zip(["width", "height", "depth"]).enumerate() {
            if axis < target.axis_count() {
                ensure!(
                    size >= 2 * border,
                    InvalidValue,
                    "`{name}` is {size}, too small for a border"
                );
            } else {
                ensure!(
                    size == 1,
                    InvalidValue,
                    "`{name}` is {size}; for a {target:?} it must be 1"
                );
            }
        }
        ensure!(
            target != CubeMap || width == height,
            InvalidValue,
            "the image is {width}x{height}; a cube map's face must be square"
        );
        ensure!(
            !(format.texel_format().is_depth() && target == Texture3D),
            InvalidOperation,
            "a {target:?} can't have the format {format:?}"
        );
        Ok(())
    }

    /// The level has passed [`check_level`], and the shape has passed [`Self::check`].
    pub(crate) fn check_limit(&self, target: TextureTarget, level: u32) -> Result<()> {
        let (size, limit) = (self.get_inner_size(target), get_max_size(target) >> level);
        ensure!(
            size.iter().all(|&size| size <= limit),
            InvalidValue,
            "the image is {}; at level {level} the limit for each side is {limit}",
            format_size(size, target)
        );
        Ok(())
    }

    /// Returns the origin of a sub-image, counted from the image's own first texel.
    #[inline]
    pub(crate) fn locate_sub_image(
        &self,
        target: TextureTarget,
        offset: [i32; 3],
        size: [u32; 3],
    ) -> Result<[u32; 3]> {
        let borders = target.get_borders(self.border);
        let origin = [0, 1, 2].map(|axis| i64::from(offset[axis]) + i64::from(borders[axis]));
        let fits = |axis: usize| {
            origin[axis] >= 0 && origin[axis] + i64::from(size[axis]) <= self.size[axis].into()
        };
        ensure!(
            (0..3).all(fits),
            InvalidValue,
            "{} texels at `offset` {:?} reach outside the image, which is {} with border {}",
            format_size(size, target),
            &offset[..target.axis_count().max(2)],
            format_size(self.size, target),
            self.border
        );
        Ok(origin.map(|index| index as u32))
    }

    #[inline]
    pub(crate) fn get_inner_size(&self, target: TextureTarget) -> [u32; 3] {
        let borders = target.get_borders(self.border);
        [0, 1, 2].map(|axis| self.size[axis] - 2 * borders[axis])
    }

    #[inline]
    pub(crate) fn get_layout(&self, target: TextureTarget) -> LevelLayout {
        LevelLayout {
            target,
            size: self.get_inner_size(target),
            has_border: self.border > 0,
            format: self.format.texel_format(),
        }
    }

    /// Returns the next image of a mipmap, unless this is the last.
    pub(crate) fn halve(self, target: TextureTarget) -> Option<Self> {
        let (inner_size, borders) = (self.get_inner_size(target), target.get_borders(self.border));
        let size = [0, 1, 2].map(|axis| (inner_size[axis] / 2).max(1) + 2 * borders[axis]);
        (inner_size != [1; 3]).then_some(Self { size, ..self })
    }
}

/// Formats a size as `4x2`, or as `4x2x3` if the depth matters.
pub(crate) fn format_size([width, height, depth]: [u32; 3], target: TextureTarget) -> String {
    match (target, depth) {
        (TextureTarget::Texture3D, _) | (_, 0 | 2..) => format!("{width}x{height}x{depth}"),
        _ => format!("{width}x{height}"),
    }
}

#[inline]
fn get_max_size(target: TextureTarget) -> u32 {
    match target {
        TextureTarget::Texture3D => MAX_3D_TEXTURE_SIZE,
        TextureTarget::CubeMap => MAX_CUBE_MAP_TEXTURE_SIZE,
        _ => MAX_SIZE,
    }
}

#[inline]
pub(crate) fn check_level(target: TextureTarget, level: u32) -> Result<()> {
    let limit = if target == TextureTarget::Rectangle { 0 } else { get_max_size(target).ilog2() };
    ensure!(level <= limit, InvalidValue, "`level` is {level}; the limit is {limit}");
    Ok(())
}

/// Checks that `target` and `level` name an image, and returns its face, which is 0 outside a cube
/// map.
#[inline]
pub(crate) fn check_image(target: ImageTarget, level: u32) -> Result<u32> {
    ensure!(
        target.face.is_some() || target.target != TextureTarget::CubeMap,
        InvalidEnum,
        "`target` is CubeMap; it must be one `CubeFace`"
    );
    check_level(target.target, level)?;
    Ok(target.face.map_or(0, |face| face.index()))
}
