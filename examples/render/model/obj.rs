//! Reads Wavefront OBJ. Only a bad position index is an error; other problems are warnings.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use bstr::ByteSlice;
use gl_runtime::Mode;
use glam::{DVec3, Vec2, Vec3};

use super::mtl::MaterialLibrary;
use super::surface::triangulate;
use super::text::{
    DECIMAL_COMMA_WARNING, Statement, for_each_statement, parse_number, parse_vector,
};
use super::types::{SourceModel, SourceVertex};

/// The zero-based indices of one vertex. They may refer to later statements.
struct VertexIndices {
    position: usize,
    uv: Option<usize>,
    normal: Option<usize>,
}

/// A `p`, `l` or `f` statement.
struct Element {
    mode: Mode,
    /// A range of [`ObjFile::indices`].
    index_range: Range<usize>,
    /// An index into [`ObjFile::material_names`].
    material_index: Option<usize>,
    object_index: usize,
    line_number: usize,
}

#[derive(Default)]
struct ObjFile {
    /// Each with its optional color.
    positions: Vec<(DVec3, Option<Vec3>)>,
    uvs: Vec<Vec2>,
    normals: Vec<Vec3>,
    indices: Vec<VertexIndices>,
    elements: Vec<Element>,
    /// The argument of each `usemtl`.
    material_names: Vec<Vec<u8>>,
    /// The current object and group names, and an index for each such pair that has elements.
    object_name: [Vec<u8>; 2],
    object_indices: HashMap<[Vec<u8>; 2], usize>,
}

pub fn parse_obj(bytes: &[u8], path: &Path) -> Result<SourceModel> {
    let (mut file, mut model) = (ObjFile::default(), SourceModel::new());
    let mut library = MaterialLibrary::default();
    for_each_statement(bytes, |statement| {
        match statement.keyword {
            b"v" => file.add_position(statement, &mut model),
            b"vt" => {
                let mut numbers = statement.words().map(parse_number);
                let uv = numbers.next().flatten().zip(numbers.next().unwrap_or(Some(0.0)));
                if uv.is_none() {
                    model.warn_at("used 0 for an invalid texture coordinate", statement);
                }
                file.uvs.push(glam::DVec2::from(uv.unwrap_or_default()).as_vec2());
            }
            b"vn" => {
                file.normals
                    .push(parse_vector(&mut statement.words()).unwrap_or_default().as_vec3());
            }
            b"p" => file.add_element(Mode::Points, statement)?,
            b"l" => file.add_element(Mode::Lines, statement)?,
            b"f" | b"fo" => file.add_element(Mode::Triangles, statement)?,
            b"o" => file.object_name = [statement.arguments.into(), Vec::new()],
            b"g" => file.object_name[1] = statement.arguments.into(),
            b"usemtl" => file.material_names.push(statement.arguments.into()),
            b"mtllib" => library.load(statement.arguments, path, &mut model),
            b"curv" | b"surf" => model.warn_at("skipped free-form geometry", statement),
            _ => {}
        }
        Ok(())
    })?;
    if file.elements.is_empty() {
        file.add_point_cloud();
    }
    file.build_submeshes(&mut library, &mut model)?;
    Ok(model)
}

impl ObjFile {
    fn add_position(&mut self, statement: &Statement, model: &mut SourceModel) {
        let mut words = statement.words();
        let position = parse_vector(&mut words);
        if position.is_none() {
            model.warn_at("a vertex does not have 3 finite numbers", statement);
        } else if statement.words().any(|word| word.contains(&b',')) {
            model.warn_at(DECIMAL_COMMA_WARNING, statement);
        }
        let color = parse_vector(&mut words).map(|color| color.as_vec3());
        self.positions.push((position.unwrap_or(DVec3::NAN), color));
    }

    fn add_element(&mut self, mode: Mode, statement: &Statement) -> Result<()> {
        let start = self.indices.len();
        for word in statement.words() {
            let mut fields = word.split_str("/");
            let [position, uv, normal] = [self.positions.len(), self.uvs.len(), self.normals.len()]
                .map(|count| fields.next().and_then(|field| parse_index(field, count)));
            let position = position.with_context(|| {
                format!("{statement}: `{}` has no valid position index", word.as_bstr())
            })?;
            self.indices.push(VertexIndices { position, uv, normal });
        }
        let object_index =
            self.object_indices.get(&self.object_name).copied().unwrap_or_else(|| {
                self.object_indices.insert(self.object_name.clone(), self.object_indices.len());
                self.object_indices.len() - 1
            });
        self.elements.push(Element {
            mode,
            index_range: start..self.indices.len(),
            material_index: self.material_names.len().checked_sub(1),
            object_index,
            line_number: statement.line_number,
        });
        Ok(())
    }

    fn add_point_cloud(&mut self) {
        let index_range = 0..self.positions.len();
        let to_indices = |position| VertexIndices { position, uv: None, normal: None };
        self.indices.extend(index_range.clone().map(to_indices));
        self.elements.push(Element {
            mode: Mode::Points,
            index_range,
            material_index: self.material_names.len().checked_sub(1),
            object_index: 0,
            line_number: 0,
        });
    }

    fn build_submeshes(
        &self,
        library: &mut MaterialLibrary,
        model: &mut SourceModel,
    ) -> Result<()> {
        // Colors are written from 0 to 1, or from 0 to 255.
        let mut colors = self.positions.iter().filter_map(|(_, color)| *color);
        let max_color = if colors.any(|color| color.max_element() > 2.0) { 255.0 } else { 1.0 };
        let materials: Vec<_> =
            self.material_names.iter().map(|name| library.find(name, model)).collect();
        let mut vertices = Vec::new();
        for element in &self.elements {
            let indices = &self.indices[element.index_range.clone()];
            let get_uv = |indices: &VertexIndices| self.uvs.get(indices.uv?);
            let has_uvs = indices.iter().any(|indices| get_uv(indices).is_some());
            let material_index = element.material_index.and_then(|index| materials[index]);
            let (color, material, uv_transform) =
                library.instantiate(material_index, has_uvs, model);
            vertices.clear();
            for indices in indices {
                let &(position, vertex_color) = self.positions.get(indices.position).with_context(|| {
                    let (line, index, count) = (element.line_number, indices.position + 1, self.positions.len());
                    format!("line {line}: position index {index} is out of bounds; the last is {count}")
                })?;
                let normal = indices.normal.and_then(|index| self.normals.get(index));
                vertices.push(SourceVertex {
                    uv: get_uv(indices).map_or(Vec2::ZERO, |&uv| uv_transform.transform_point2(uv)),
                    color: vertex_color.map_or(color, |rgb| (rgb / max_color).extend(color.w)),
                    normal: normal.copied().unwrap_or_default(),
                    position,
                });
            }
            // Some exporters write points and segments as faces.
            let mode = match (element.mode, vertices.len()) {
                (Mode::Triangles, 0 | 1) => Mode::Points,
                (Mode::Triangles, 2) => Mode::Lines,
                (mode, _) => mode,
            };
            let output = model.get_vertices_mut(mode, material, element.object_index);
            match mode {
                Mode::Points => output.extend(&vertices),
                Mode::Lines => output.extend(vertices.windows(2).flatten()),
                _ => triangulate(&vertices, output),
            }
        }
        Ok(())
    }
}

/// Converts a one-based index, or a negative one that counts back from `count`, to zero-based.
fn parse_index(field: &[u8], count: usize) -> Option<usize> {
    match field.to_str().ok()?.parse::<isize>().ok()? {
        index @ 1.. => Some(index as usize - 1),
        0 => None,
        offset => count.checked_add_signed(offset),
    }
}
