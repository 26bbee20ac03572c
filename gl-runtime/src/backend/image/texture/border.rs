//! Fills the border of a level with what the sampler will read there.

use std::array::from_fn;

use super::{Border, Level, TextureTarget, with_texel_size};

/// For each cube face, the axis and sign of its normal and of its s and t directions (table 3.19).
const FACE_AXES: [[(usize, i32); 3]; 6] = [
    [(0, 1), (2, -1), (1, -1)],
    [(0, -1), (2, 1), (1, -1)],
    [(1, 1), (0, 1), (2, 1)],
    [(1, -1), (0, 1), (2, -1)],
    [(2, 1), (0, 1), (1, -1)],
    [(2, -1), (0, -1), (1, -1)],
];

impl Level {
    /// Whether [`Self::set_border`] would change anything.
    #[inline]
    pub fn needs_border(&self, border: Border) -> bool {
        self.border != border && self.border != Border::Image
    }

    /// Fills the border of a level that is not empty, unless the image has a border of its own.
    pub fn set_border(&mut self, border: Border) {
        if !self.needs_border(border) {
            return;
        }
        with_texel_size!(self.format, N => match border {
            Border::Color(bytes) => self.fill_border::<N>(from_fn(|i| bytes[i])),
            Border::AdjacentFaces => self.copy_adjacent_faces::<N>(),
            Border::Image | Border::Stale => unreachable!("no sampler requires {border:?}"),
        });
        let [columns, rows] = [self.width, self.height].map(|size| 0..size as usize + 2);
        for layer in 0..self.layer_count as usize {
            self.update_seams(layer, columns.clone(), rows.clone());
        }
        self.border = border;
    }

    fn fill_border<const N: usize>(&mut self, texel: [u8; N]) {
        let (stride, width, height) = (self.stride(), self.width as usize, self.height as usize);
        let layer_count = self.layer_count as usize;
        for layer in 0..layer_count {
            let is_border =
                self.target == TextureTarget::Texture3D && (layer == 0 || layer == layer_count - 1);
            for (y, row) in self.get_layer_mut::<N>(layer).chunks_exact_mut(stride).enumerate() {
                if is_border || y == 0 || y == height + 1 {
                    row.fill(texel);
                } else {
                    (row[0], row[width + 1]) = (texel, texel);
                }
            }
        }
    }

    fn copy_adjacent_faces<const N: usize>(&mut self) {
        let (size, stride, is_depth) = (self.width as i32, self.stride(), self.format.is_depth());
        let get_index = |[x, y]: [i32; 2]| (y + 1) as usize * stride + (x + 1) as usize;
        for face in 0..FACE_AXES.len() {
            for along in 0..size {
                for position in [[-1, along], [size, along], [along, -1], [along, size]] {
                    let (adjacent_face, source) = find_adjacent_texel(face, position, size);
                    let texel = self.get_layer::<N>(adjacent_face)[get_index(source)];
                    self.get_layer_mut(face)[get_index(position)] = texel;
                }
            }
            // Only three texels meet at a vertex of the cube. The fourth is their mean, or for
            // depths the face's own.
            let texels = self.get_layer_mut::<N>(face);
            let ends = [(-1, 0), (size, size - 1)];
            for (outer_x, x) in ends {
                for (outer_y, y) in ends {
                    let sources = [[x, y], [outer_x, y], [x, outer_y]]
                        .map(|coordinates| texels[get_index(coordinates)]);
                    let sum =
                        |i| sources.iter().map(|texel: &[u8; N]| u16::from(texel[i])).sum::<u16>();
                    let mean = from_fn(|i| ((sum(i) + 1) / 3) as u8);
                    texels[get_index([outer_x, outer_y])] =
                        if is_depth { sources[0] } else { mean };
                }
            }
        }
    }
}

/// Returns the face and position of the texel that `position`, just past one edge of `face`, is.
fn find_adjacent_texel(face: usize, position: [i32; 2], size: i32) -> (usize, [i32; 2]) {
    // In half texels from the cube's center. Folding the texel over the edge moves it half a texel
    // off this face's plane.
    let [s, t] = position.map(|index| 2 * index + 1 - size);
    let mut point = [0; 3];
    for ((axis, sign), value) in FACE_AXES[face].into_iter().zip([size - 1, s, t]) {
        point[axis] = sign * value;
    }
    let project = |(axis, sign): (usize, i32)| sign * point[axis];
    let adjacent_face = FACE_AXES
        .iter()
        .position(|axes| project(axes[0]) > size)
        .expect("`position` is past an edge");
    let [_, s, t] = FACE_AXES[adjacent_face].map(project);
    (adjacent_face, [s, t].map(|value| (value + size - 1) / 2))
}
