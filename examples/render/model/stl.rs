//! Reads text and binary STL. Its normals are ignored, because exporters often write zeros.

use anyhow::{Context, Result, bail, ensure};
use bstr::ByteSlice;
use gl_runtime::Mode;
use glam::{DVec3, Vec2, Vec3};

use super::surface::triangulate;
use super::text::{DECIMAL_COMMA_WARNING, decode_bom, for_each_statement, parse_vector};
use super::types::{DEFAULT_COLOR, Material, SourceModel, SourceVertex};

/// 80 bytes of any content, and the triangle count.
const HEADER_SIZE: usize = 84;
/// A normal, three positions and a 16-bit attribute.
const RECORD_SIZE: usize = 50;

pub fn parse_stl(bytes: &[u8]) -> Result<SourceModel> {
    // Binary files may start with `solid` too. But four bytes of text, as a count, imply over 7 GB.
    let binary = bytes
        .split_first_chunk::<HEADER_SIZE>()
        .map(|(&[.., a, b, c, d], body)| (u32::from_le_bytes([a, b, c, d]) as usize, body));
    match binary {
        Some((count, body))
            if count.checked_mul(RECORD_SIZE) == Some(body.len()) || !is_text(bytes) =>
        {
            parse_binary(count, body)
        }
        _ => parse_text(bytes),
    }
}

fn is_text(bytes: &[u8]) -> bool {
    let text = decode_bom(bytes);
    let mut keywords = text.windows(6).filter(|word| word.eq_ignore_ascii_case(b"vertex"));
    keywords.nth(2).is_some() || !text.contains(&0)
}

fn create_vertex(position: DVec3) -> SourceVertex {
    SourceVertex { uv: Vec2::ZERO, color: DEFAULT_COLOR, normal: Vec3::ZERO, position }
}

fn parse_binary(count: usize, body: &[u8]) -> Result<SourceModel> {
    let mut model = SourceModel::new();
    let (records, remainder) = body.as_chunks::<RECORD_SIZE>();
    let mut records: Vec<_> = records.iter().collect();
    if records.len() != count || !remainder.is_empty() {
        let mismatch = format!(
            "the binary STL header has a triangle count of {count}, but {} bytes of {RECORD_SIZE}-byte records follow",
            body.len()
        );
        if let Some(extended_records) = split_extended_records(body, count) {
            records = extended_records;
        } else if remainder.is_empty() {
            // Zeros are padding, and would add the origin to the bounds.
            records.retain(|record| **record != [0; RECORD_SIZE]);
        } else if (1..=records.len()).contains(&count) {
            records.truncate(count);
        } else {
            bail!("{mismatch}; the file may be truncated");
        }
        model.warn(format!("{mismatch}; read {} triangles", records.len()));
    }
    let positions = records.iter().flat_map(|record| record[12..48].as_chunks::<12>().0);
    let vertices = positions.map(|bytes| {
        let coordinates = bytes.as_chunks().0;
        create_vertex([0, 1, 2].map(|axis| f32::from_le_bytes(coordinates[axis]).into()).into())
    });
    model.get_vertices_mut(Mode::Triangles, Material::default(), 0).extend(vertices);
    Ok(model)
}

/// Splits `body` if it is exactly `count` records, each followed by as many bytes as its attribute.
fn split_extended_records(mut body: &[u8], count: usize) -> Option<Vec<&[u8; RECORD_SIZE]>> {
    let records = (0..count).map(|_| {
        let (record @ [.., low, high], rest) = body.split_first_chunk::<RECORD_SIZE>()?;
        body = rest.get(u16::from_le_bytes([*low, *high]).into()..)?;
        Some(record)
    });
    records.collect::<Option<_>>().filter(|_| body.is_empty())
}

fn parse_text(bytes: &[u8]) -> Result<SourceModel> {
    let (mut model, mut facet, mut solid_count) = (SourceModel::new(), Vec::new(), 0_usize);
    for_each_statement(bytes, |statement| {
        let is_whole_file = || statement.arguments.to_ascii_lowercase().contains_str("endloop");
        let is_name = matches!(statement.keyword, b"solid" | b"endsolid" | b"end");
        if statement.keyword.starts_with(b"#") || is_name && !is_whole_file() {
            solid_count += usize::from(statement.keyword == b"solid");
            return Ok(());
        }
        let mut words = [statement.keyword].into_iter().chain(statement.words());
        while let Some(word) = words.next() {
            if word.eq_ignore_ascii_case(b"vertex") {
                let position = parse_vector(&mut words);
                if position.is_none() {
                    model.warn_at("a vertex does not have 3 finite numbers", statement);
                } else if statement.arguments.contains(&b',') {
                    model.warn_at(DECIMAL_COMMA_WARNING, statement);
                }
                facet.push((create_vertex(position.unwrap_or(DVec3::NAN)), solid_count));
            } else if word.eq_ignore_ascii_case(b"facet") || word.eq_ignore_ascii_case(b"loop") {
                end_facet(&mut facet, &mut model).with_context(|| format!("before {statement}"))?;
            }
        }
        Ok(())
    })?;
    end_facet(&mut facet, &mut model).context("at the end of the file")?;
    Ok(model)
}

/// Moves `facet`, whose vertices each have the number of their solid, into `model`.
fn end_facet(facet: &mut Vec<(SourceVertex, usize)>, model: &mut SourceModel) -> Result<()> {
    let Some(&(_, solid_number)) = facet.first() else { return Ok(()) };
    ensure!(facet.len() >= 3, "a facet has {} of its 3 vertices", facet.len());
    let polygon: Vec<_> = facet.drain(..).map(|(vertex, _)| vertex).collect();
    let object_index = solid_number.saturating_sub(1);
    triangulate(
        &polygon,
        model.get_vertices_mut(Mode::Triangles, Material::default(), object_index),
    );
    Ok(())
}
