//! Triangulates polygons, and computes missing normals.

use gl_runtime::Mode;
use glam::{DVec3, Vec3};

use super::types::{SourceVertex, Submesh, Vertex};

/// Faces whose normals have a cosine below this (about 40 degrees) keep a sharp edge.
const CREASE_COSINE: f64 = 0.76;
/// Keeps a vertex that thousands of faces share from taking quadratic time.
const MAX_NEIGHBOR_COUNT: usize = 64;

/// Appends the triangles of a polygon, which may be concave.
pub fn triangulate(polygon: &[SourceVertex], triangles: &mut Vec<SourceVertex>) {
    if polygon.len() == 3 {
        return triangles.extend(polygon);
    }
    let offsets: Vec<DVec3> =
        polygon.iter().map(|vertex| vertex.position - polygon[0].position).collect();
    let normal: DVec3 = offsets.array_windows().map(|[start, end]| start.cross(*end)).sum();
    if !normal.is_finite() {
        // The caller removes a triangle with such a position, and reports it.
        return triangles.extend([SourceVertex { position: DVec3::NAN, ..polygon[0] }; 3]);
    }
    let (right, up) = normal.normalize_or(DVec3::Z).any_orthonormal_pair();
    let projected = offsets.iter().map(|&offset| [right.dot(offset), up.dot(offset)]);
    let mut indices = Vec::<usize>::new();
    earcut::Earcut::new().earcut(projected, &[], &mut indices);
    triangles.extend(indices.into_iter().map(|index| polygon[index]));
}

/// Gives each triangle unit normals on its front side, which two-sided lighting requires.
pub fn repair_normals(submeshes: &mut [Submesh]) {
    // Each vertex that has no normal, with its face's normal scaled by the face's area. In
    // `f32`, the squared length of a tiny face's normal would underflow.
    let mut vertices: Vec<(&mut Vertex, DVec3)> = (submeshes.iter_mut())
        .filter(|submesh| submesh.mode == Mode::Triangles)
        .flat_map(|submesh| submesh.vertices.as_chunks_mut::<3>().0)
        .flat_map(|triangle| {
            let [a, b, c] = triangle.map(|vertex| Vec3::from(vertex.position).as_dvec3());
            let face_normal = (b - a).cross(c - a);
            let normal_sum: Vec3 = triangle.iter().map(|vertex| Vec3::from(vertex.normal)).sum();
            let sign = if normal_sum.as_dvec3().dot(face_normal) < 0.0 { -1.0 } else { 1.0 };
            triangle.iter_mut().map(move |vertex| {
                vertex.normal = vertex.normal.map(|component| sign * component);
                (vertex, face_normal)
            })
        })
        .filter(|(vertex, _)| vertex.normal == [0.0; 3])
        .collect();
    // Adding zero turns -0 into 0.
    vertices.sort_by_key(|(vertex, _)| vertex.position.map(|x| (x + 0.0).to_bits()));
    for coincident in vertices.chunk_by_mut(|(a, _), (b, _)| a.position == b.position) {
        for index in 0..coincident.len() {
            let own_normal = coincident[index].1.normalize_or_zero();
            let neighbors = &coincident[index.saturating_sub(MAX_NEIGHBOR_COUNT / 2)..];
            let normals = neighbors.iter().take(MAX_NEIGHBOR_COUNT).map(|&(_, normal)| normal);
            let is_smooth =
                |normal: &DVec3| normal.dot(own_normal) >= CREASE_COSINE * normal.length();
            coincident[index].0.normal =
                normals.filter(is_smooth).sum::<DVec3>().normalize_or(DVec3::Z).as_vec3().into();
        }
    }
}
