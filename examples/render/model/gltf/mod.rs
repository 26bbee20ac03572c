//! Reads the default scene of a glTF or GLB file, in its rest pose.

mod document;
mod material;

use std::collections::HashSet;
use std::path::Path;

use anyhow::{Context, Result, bail};
use gl_runtime::Mode;
use glam::{DMat3, DMat4, Mat4, Vec2, Vec3, Vec4};
use gltf::accessor::{DataType, Dimensions};
use gltf::mesh::Mode as Topology;
use gltf::{Document, Node, Primitive};

use super::types::{SourceModel, SourceVertex};
use document::{check_accessor, check_primitive, parse_document};
use material::{Resources, encode_srgb};

pub fn parse_gltf(bytes: &[u8], path: &Path) -> Result<SourceModel> {
    let mut model = SourceModel::new();
    let (document, blob) = parse_document(bytes, &mut model)?;
    let mut resources = Resources::load(&document, blob, path, &mut model)?;
    let transforms = compute_world_transforms(&document)?;
    let nodes =
        document.nodes().filter_map(|node| Some((node.mesh()?, transforms[node.index()]?, node)));
    for (object_index, (mesh, transform, node)) in nodes.enumerate() {
        let joint_matrices = compute_joint_matrices(&node, &transforms, &resources.buffers)?;
        for primitive in mesh.primitives() {
            let pose = Pose { transform, joint_matrices: &joint_matrices };
            add_primitive(&primitive, &pose, object_index, &mut resources, &mut model)
                .with_context(|| {
                    format!("mesh {}, primitive {}", mesh.index(), primitive.index())
                })?;
        }
    }
    Ok(model)
}

/// Returns the transform of each node in the scene, by index. With no scene, all nodes are in it.
fn compute_world_transforms(document: &Document) -> Result<Vec<Option<DMat4>>> {
    let roots: Vec<Node> = match document.default_scene().or_else(|| document.scenes().next()) {
        Some(scene) => scene.nodes().collect(),
        None => {
            let children = document.nodes().flat_map(|node| node.children());
            let children: HashSet<usize> = children.map(|child| child.index()).collect();
            document.nodes().filter(|node| !children.contains(&node.index())).collect()
        }
    };
    let mut transforms = vec![None; document.nodes().len()];
    let mut stack: Vec<_> = roots.into_iter().map(|node| (node, DMat4::IDENTITY)).collect();
    while let Some((node, parent_transform)) = stack.pop() {
        let transform = parent_transform * convert_matrix(node.transform().matrix());
        if transforms[node.index()].replace(transform).is_some() {
            bail!("node {} occurs twice in the scene", node.index());
        }
        stack.extend(node.children().map(|child| (child, transform)));
    }
    Ok(transforms)
}

fn convert_matrix(columns: [[f32; 4]; 4]) -> DMat4 {
    Mat4::from_cols_array_2d(&columns).as_dmat4()
}

/// Returns no matrices if `node` has no skin.
fn compute_joint_matrices(
    node: &Node,
    transforms: &[Option<DMat4>],
    buffers: &[Vec<u8>],
) -> Result<Vec<DMat4>> {
    let Some(skin) = node.skin() else { return Ok(Vec::new()) };
    check_accessor(skin.inverse_bind_matrices(), &[DataType::F32], &[Dimensions::Mat4])?;
    let reader = skin.reader(|buffer| Some(&buffers[buffer.index()]));
    let mut inverse_bind_matrices = reader.read_inverse_bind_matrices().into_iter().flatten();
    let matrices = skin.joints().map(|joint| {
        let inverse_bind = inverse_bind_matrices.next().map_or(DMat4::IDENTITY, convert_matrix);
        transforms[joint.index()].map_or(DMat4::IDENTITY, |transform| transform * inverse_bind)
    });
    Ok(matrices.collect())
}

struct Pose<'a> {
    transform: DMat4,
    joint_matrices: &'a [DMat4],
}

impl Pose<'_> {
    /// A skin replaces the transform of its mesh's node.
    fn get_vertex_transform(&self, skinning: Option<([u16; 4], [f32; 4])>) -> DMat4 {
        let influences =
            skinning.into_iter().flat_map(|(joints, weights)| joints.into_iter().zip(weights));
        let weighted_matrices = influences.filter_map(|(joint, weight)| {
            Some(*self.joint_matrices.get(usize::from(joint))? * f64::from(weight))
        });
        let sum: DMat4 = weighted_matrices.sum();
        if sum.w_axis.w > 0.0 { sum / sum.w_axis.w } else { self.transform }
    }
}

fn add_primitive(
    primitive: &Primitive,
    pose: &Pose,
    object_index: usize,
    resources: &mut Resources,
    model: &mut SourceModel,
) -> Result<()> {
    check_primitive(primitive)?;
    let appearance = resources.convert_material(primitive, model);
    let reader = primitive.reader(|buffer| Some(&resources.buffers[buffer.index()]));
    let positions = reader.read_positions().context("the positions have no data")?;
    let mut normals = reader.read_normals().into_iter().flatten();
    let mut uvs =
        reader.read_tex_coords(appearance.uv_set).into_iter().flat_map(|uvs| uvs.into_f32());
    let mut colors = reader.read_colors(0).into_iter().flat_map(|colors| colors.into_rgba_f32());
    let joints = reader.read_joints(0).into_iter().flat_map(|joints| joints.into_u16());
    let mut skinning =
        joints.zip(reader.read_weights(0).into_iter().flat_map(|all| all.into_f32()));
    let vertices: Vec<_> = positions
        .map(|position| {
            let transform = pose.get_vertex_transform(skinning.next());
            let [x, y, z] = [0, 1, 2].map(|axis| transform.col(axis).truncate());
            // The cofactor matrix, which exists even if the transform has no inverse.
            let normal_transform = DMat3::from_cols(y.cross(z), z.cross(x), x.cross(y));
            let normal =
                normal_transform * Vec3::from(normals.next().unwrap_or_default()).as_dvec3();
            SourceVertex {
                uv: appearance
                    .uv_transform
                    .transform_point2(uvs.next().map_or(Vec2::ZERO, Vec2::from)),
                color: appearance.color
                    * colors.next().map_or(Vec4::ONE, |color| encode_srgb(color.into())),
                normal: normal.normalize_or_zero().as_vec3(),
                position: transform.transform_point3(Vec3::from(position).as_dvec3()),
            }
        })
        .collect();
    let indices: Vec<u32> = match primitive.indices() {
        Some(_) => reader.read_indices().context("the indices have no data")?.into_u32().collect(),
        None => (0..vertices.len() as u32).collect(),
    };
    let (mode, indices) = expand_topology(primitive.mode(), &indices);
    let output = model.get_vertices_mut(mode, appearance.material, object_index);
    for index in indices {
        let count = vertices.len();
        let vertex = vertices.get(index as usize);
        output.push(
            *vertex
                .with_context(|| format!("index {index} is out of bounds for {count} vertices"))?,
        );
    }
    Ok(())
}

/// Converts strips, loops and fans to independent lines and triangles.
fn expand_topology(topology: Topology, indices: &[u32]) -> (Mode, Vec<u32>) {
    let segments = indices.windows(2).flatten();
    let triples = indices.array_windows();
    match topology {
        Topology::Points => (Mode::Points, indices.into()),
        Topology::Lines => (Mode::Lines, indices.as_chunks::<2>().0.concat()),
        Topology::LineStrip => (Mode::Lines, segments.copied().collect()),
        Topology::LineLoop => {
            (Mode::Lines, segments.chain(indices.last()).chain(indices.first()).copied().collect())
        }
        Topology::Triangles => (Mode::Triangles, indices.as_chunks::<3>().0.concat()),
        Topology::TriangleStrip => {
            let orient = |(index, &[a, b, c]): (usize, &[u32; 3])| {
                if index % 2 == 0 { [a, b, c] } else { [b, a, c] }
            };
            (Mode::Triangles, triples.enumerate().flat_map(orient).collect())
        }
        Topology::TriangleFan => {
            (Mode::Triangles, triples.flat_map(|&[_, b, c]| [indices[0], b, c]).collect())
        }
    }
}
