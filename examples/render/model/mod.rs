//! A model in memory, independent of its file format.

mod files;
mod gltf;
mod mtl;
mod obj;
mod stl;
mod surface;
mod text;
mod types;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gl_runtime::Mode;
use glam::DVec3;

pub use types::*;

impl Model {
    /// Reads an OBJ, STL, glTF or GLB file, and fits it into the cube from -1 to 1.
    pub fn load(path: &Path) -> Result<Self> {
        let read = || Self::parse(&fs::read(path)?, path);
        read().with_context(|| format!("can't read {}", path.display()))
    }

    /// Like `load`, with the contents of the file at `path` in `bytes`.
    pub fn parse(bytes: &[u8], path: &Path) -> Result<Self> {
        ensure!(!bytes.is_empty(), "the file is empty");
        let mut source = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("obj") => obj::parse_obj(bytes, path)?,
            Some("stl") => stl::parse_stl(bytes)?,
            Some("gltf" | "glb") => gltf::parse_gltf(bytes, path)?,
            _ => bail!("the file name must end in .obj, .stl, .gltf or .glb"),
        };
        remove_invalid_primitives(&mut source);
        if source.submeshes.is_empty() {
            let causes: String = source.warnings.iter().map(|cause| format!("; {cause}")).collect();
            bail!("the file contains nothing to draw{causes}");
        }
        let mut model = fit_to_unit_cube(source);
        surface::repair_normals(&mut model.submeshes);
        Ok(model)
    }
}

/// Removes the primitives that have a non-finite position, and the submeshes that are then empty.
fn remove_invalid_primitives(model: &mut SourceModel) {
    let is_valid = |vertex: &SourceVertex| vertex.position.is_finite();
    if !model.submeshes.iter().flat_map(|submesh| &submesh.vertices).all(is_valid) {
        model.warn("skipped the primitives whose positions are not finite numbers");
        for Submesh { mode, vertices, .. } in &mut model.submeshes {
            let primitives = vertices.chunks(get_primitive_size(*mode));
            *vertices =
                primitives.filter(|all| all.iter().all(is_valid)).flatten().copied().collect();
        }
    }
    model.submeshes.retain(|submesh| !submesh.vertices.is_empty());
}

fn get_primitive_size(mode: Mode) -> usize {
    match mode {
        Mode::Points => 1,
        Mode::Lines => 2,
        _ => 3,
    }
}

/// Centers the positions before it rounds them to `f32`, so that georeferenced ones keep their shape.
fn fit_to_unit_cube(model: SourceModel) -> Model {
    let vertices = model.submeshes.iter().flat_map(|submesh| &submesh.vertices);
    let (min, max) = vertices.fold((DVec3::MAX, DVec3::MIN), |(min, max), vertex| {
        (min.min(vertex.position), max.max(vertex.position))
    });
    let center = min / 2.0 + max / 2.0;
    let half_extent = (max - center).max(center - min).max_element().max(f64::MIN_POSITIVE);
    let convert_vertex = |vertex: &SourceVertex| Vertex {
        uv: vertex.uv.into(),
        color: vertex.color.into(),
        normal: vertex.normal.as_dvec3().normalize_or_zero().as_vec3().into(),
        position: ((vertex.position - center) / half_extent).as_vec3().into(),
    };
    let convert_submesh =
        |Submesh { mode, vertices, material, object_index }: Submesh<SourceVertex>| Submesh {
            mode,
            vertices: vertices.iter().map(convert_vertex).collect(),
            material,
            object_index,
        };
    let submeshes = model.submeshes.into_iter().map(convert_submesh).collect();
    Model { submeshes, textures: model.textures, warnings: model.warnings }
}
