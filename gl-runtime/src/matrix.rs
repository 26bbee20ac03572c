//! 4x4 matrices, in OpenGL's column-major order.

use std::array::from_fn;
use std::ops::Mul;

use crate::error::{Error, Result, ensure};

/// A 4x4 matrix: an array in OpenGL's column-major order or, with the feature of the same name, one
/// of glam, mint or nalgebra. A reference to one works too.
pub trait IntoMatrix {
    /// Its four columns.
    fn into_columns(self) -> [[f32; 4]; 4];
}

impl<M: IntoMatrix + Copy> IntoMatrix for &M {
    #[inline]
    fn into_columns(self) -> [[f32; 4]; 4] {
        (*self).into_columns()
    }
}

macro_rules! matrices {
    ($($(#[$only:meta])? $type:ty => |$matrix:ident| $columns:expr;)*) => {$(
        $(#[$only])?
        impl IntoMatrix for $type {
            #[inline]
            fn into_columns(self) -> [[f32; 4]; 4] {
                let $matrix = self;
                $columns
            }
        }
    )*};
}

matrices! {
    [[f32; 4]; 4] => |columns| columns;
    [f32; 16] => |numbers| bytemuck::cast(numbers);
    #[cfg(feature = "glam")]
    glam::Mat4 => |matrix| matrix.to_cols_array_2d();
    #[cfg(feature = "mint")]
    mint::ColumnMatrix4<f32> => |matrix| matrix.into();
    #[cfg(feature = "mint")]
    mint::RowMatrix4<f32> => |matrix| mint::ColumnMatrix4::from(matrix).into();
    #[cfg(feature = "nalgebra")]
    nalgebra::Matrix4<f32> => |matrix| matrix.into();
}

/// Four columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Matrix(pub [[f32; 4]; 4]);

impl Matrix {
    pub const IDENTITY: Self = Self([
        [1.0, 0.0, 0.0, 0.0],
        [0.0, 1.0, 0.0, 0.0],
        [0.0, 0.0, 1.0, 0.0],
        [0.0, 0.0, 0.0, 1.0],
    ]);

    /// Matrices are made in double precision, and rounded once.
    fn from_rows(rows: [[f64; 4]; 4]) -> Self {
        Self(from_fn(|column| from_fn(|row| rows[row][column] as f32)))
    }

    pub fn transpose(&self) -> Self {
        Self(from_fn(|column| from_fn(|row| self.0[row][column])))
    }

    pub fn scaling([x, y, z]: [f32; 3]) -> Self {
        let mut matrix = Self::IDENTITY;
        (matrix.0[0][0], matrix.0[1][1], matrix.0[2][2]) = (x, y, z);
        matrix
    }

    /// The identity if the axis has no direction.
    pub fn rotation(degrees: f32, axis: [f32; 3]) -> Self {
        let Some([x, y, z]) = normalized(axis.map(f64::from)) else { return Self::IDENTITY };
        let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
        let rest = 1.0 - cos;
        Self::from_rows([
            [x * x * rest + cos, x * y * rest - z * sin, x * z * rest + y * sin, 0.0],
            [y * x * rest + z * sin, y * y * rest + cos, y * z * rest - x * sin, 0.0],
            [z * x * rest - y * sin, z * y * rest + x * sin, z * z * rest + cos, 0.0],
            [0.0, 0.0, 0.0, 1.0],
        ])
    }

    pub fn ortho(planes: [f64; 6]) -> Result<Self> {
        let [left, right, bottom, top, near, far] = planes;
        let [width, height, depth] = extents(planes)?;
        Ok(Self::from_rows([
            [2.0 / width, 0.0, 0.0, -(right + left) / width],
            [0.0, 2.0 / height, 0.0, -(top + bottom) / height],
            [0.0, 0.0, -2.0 / depth, -(far + near) / depth],
            [0.0, 0.0, 0.0, 1.0],
        ]))
    }

    pub fn frustum(planes: [f64; 6]) -> Result<Self> {
        let [left, right, bottom, top, near, far] = planes;
        ensure!(near > 0.0, InvalidValue, "`near` is {near}; it must be above 0");
        ensure!(far > 0.0, InvalidValue, "`far` is {far}; it must be above 0");
        let [width, height, depth] = extents(planes)?;
        Ok(Self::from_rows([
            [2.0 * near / width, 0.0, (right + left) / width, 0.0],
            [0.0, 2.0 * near / height, (top + bottom) / height, 0.0],
            [0.0, 0.0, -(far + near) / depth, -2.0 * far * near / depth],
            [0.0, 0.0, -1.0, 0.0],
        ]))
    }

    pub fn perspective(degrees: f64, aspect: f64, near: f64, far: f64) -> Result<Self> {
        ensure!(
            degrees > 0.0 && degrees < 180.0,
            InvalidValue,
            "`degrees` is {degrees}; it must be above 0 and below 180"
        );
        ensure!(
            aspect > 0.0 && aspect.is_finite(),
            InvalidValue,
            "`aspect` is {aspect}; it must be finite and above 0"
        );
        let top = near * libm::tan(degrees.to_radians() / 2.0);
        Self::frustum([-top * aspect, top * aspect, -top, top, near, far])
    }

    pub fn look_at(eye: [f32; 3], center: [f32; 3], up: [f32; 3]) -> Result<Self> {
        let [eye, center, up] = [eye, center, up].map(|vector| vector.map(f64::from));
        let back = normalized(from_fn(|i| eye[i] - center[i]))
            .ok_or(Error::invalid_value("`eye` and `center` must be finite, and differ"))?;
        let right = normalized(cross(up, back))
            .ok_or(Error::invalid_value("`up` must be finite, and not along the line of sight"))?;
        let row = |[x, y, z]: [f64; 3]| [x, y, z, -(x * eye[0] + y * eye[1] + z * eye[2])];
        Ok(Self::from_rows([row(right), row(cross(back, right)), row(back), [0.0, 0.0, 0.0, 1.0]]))
    }

    /// Where this matrix takes a plane: its equation times the inverse. A singular matrix leaves it.
    pub fn transform_plane(&self, plane: [f32; 4]) -> [f32; 4] {
        self.solve_plane(plane).map_or(plane, |solution| solution.map(|value| value as f32))
    }

    /// A row vector times the inverse, or `None` if the matrix is singular.
    pub fn solve_plane(&self, plane: [f32; 4]) -> Option<[f64; 4]> {
        // Each column, dotted with the new plane, must give the old plane's coefficient.
        let mut equations: [[f64; 5]; 4] =
            from_fn(|i| from_fn(|j| f64::from(*self.0[i].get(j).unwrap_or(&plane[i]))));
        for i in 0..4 {
            let size = |&row: &usize| equations[row][i].abs();
            let best = (i..4).max_by(|a, b| size(a).total_cmp(&size(b))).unwrap_or(i);
            equations.swap(i, best);
            let pivot = equations[i];
            if pivot[i] == 0.0 {
                return None;
            }
            for (row, equation) in equations.iter_mut().enumerate() {
                if row != i {
                    *equation = from_fn(|j| equation[j] - equation[i] / pivot[i] * pivot[j]);
                }
            }
        }
        Some(from_fn(|i| equations[i][4] / equations[i][i]))
    }
}

/// The width, height and depth between three pairs of planes.
fn extents(planes: [f64; 6]) -> Result<[f64; 3]> {
    let names = ["`left` and `right`", "`bottom` and `top`", "`near` and `far`"];
    for (names, pair) in names.into_iter().zip(planes.chunks(2)) {
        ensure!(pair[0] != pair[1], InvalidValue, "{names} are both {}; they must differ", pair[0]);
    }
    Ok(from_fn(|axis| planes[2 * axis + 1] - planes[2 * axis]))
}

pub(crate) fn cross(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// `None` if the vector has no direction.
pub(crate) fn normalized([x, y, z]: [f64; 3]) -> Option<[f64; 3]> {
    let length = (x * x + y * y + z * z).sqrt();
    length.is_normal().then(|| [x / length, y / length, z / length])
}

impl Mul<[f32; 4]> for &Matrix {
    type Output = [f32; 4];

    #[inline]
    fn mul(self, [x, y, z, w]: [f32; 4]) -> [f32; 4] {
        let [a, b, c, d] = &self.0;
        from_fn(|row| a[row] * x + b[row] * y + c[row] * z + d[row] * w)
    }
}

impl Mul for &Matrix {
    type Output = Matrix;

    #[inline]
    fn mul(self, right: Self) -> Matrix {
        Matrix(from_fn(|column| self * right.0[column]))
    }
}

#[cfg(all(test, feature = "glam", feature = "mint", feature = "nalgebra"))]
mod tests {
    use super::*;

    #[test]
    fn every_library_gives_its_columns() {
        let columns = [[1., 0., 0., 0.], [0., 1., 0., 0.], [0., 0., 1., 0.], [5., 6., 7., 1.]];
        let rows = [[1., 0., 0., 5.], [0., 1., 0., 6.], [0., 0., 1., 7.], [0., 0., 0., 1.]];
        let translations = [
            glam::Mat4::from_translation(glam::vec3(5., 6., 7.)).into_columns(),
            mint::ColumnMatrix4::from(columns).into_columns(),
            mint::RowMatrix4::from(rows).into_columns(),
            nalgebra::Matrix4::new_translation(&nalgebra::Vector3::new(5., 6., 7.)).into_columns(),
        ];
        assert_eq!(translations, [columns; 4]);
    }
}
