//! The vertices, materials and submeshes of a model.

use anyhow::{Result, ensure};
use gl_runtime::{Interleaved, Mode, Wrap, limits::MAX_SIZE};
use glam::{DVec3, Vec2, Vec3, Vec4, vec4};
use image::{DynamicImage, RgbaImage};

/// The color of a surface that has no material.
pub const DEFAULT_COLOR: Vec4 = vec4(0.85, 0.66, 0.48, 1.0);

/// The derive checks that this is `T2F_C4F_N3F_V3F`.
#[derive(Clone, Copy, Debug, PartialEq, Interleaved)]
#[repr(C)]
pub struct Vertex {
    pub uv: [f32; 2],
    pub color: [f32; 4],
    pub normal: [f32; 3],
    pub position: [f32; 3],
}

/// A vertex in the file's coordinates. A normal that is zero or not finite is computed later.
#[derive(Clone, Copy)]
pub struct SourceVertex {
    pub uv: Vec2,
    pub color: Vec4,
    pub normal: Vec3,
    pub position: DVec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AlphaMode {
    Opaque,
    /// Discards the fragments whose alpha is below the cutoff.
    Mask(f32),
    Blend,
}

/// A material without its diffuse color, which is in the vertices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub specular: Vec3,
    pub emission: Vec3,
    pub shininess: f32,
    pub is_lit: bool,
    pub alpha_mode: AlphaMode,
    /// An index into [`Model::textures`].
    pub texture_index: Option<usize>,
    pub wrap: [Wrap; 2],
}

impl Default for Material {
    fn default() -> Self {
        Self {
            specular: Vec3::splat(0.2),
            emission: Vec3::ZERO,
            shininess: 30.0,
            is_lit: true,
            alpha_mode: AlphaMode::Opaque,
            texture_index: None,
            wrap: [Wrap::Repeat; 2],
        }
    }
}

/// Independent points, lines or triangles of one object and one material.
#[derive(Debug, PartialEq)]
pub struct Submesh<V = Vertex> {
    pub mode: Mode,
    pub vertices: Vec<V>,
    pub material: Material,
    /// Identifies the OBJ object or group, STL solid or glTF node.
    pub object_index: usize,
}

#[derive(Debug, PartialEq)]
pub struct Model<V = Vertex> {
    pub submeshes: Vec<Submesh<V>>,
    /// Rows from the bottom up.
    pub textures: Vec<RgbaImage>,
    /// What was skipped or assumed, and why.
    pub warnings: Vec<String>,
}

pub type SourceModel = Model<SourceVertex>;

impl SourceModel {
    pub fn new() -> Self {
        Self { submeshes: Vec::new(), textures: Vec::new(), warnings: Vec::new() }
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        let message = message.into();
        if !self.warnings.contains(&message) {
            self.warnings.push(message);
        }
    }

    /// Reports a kind of problem once, with the location of its first occurrence.
    pub fn warn_at(&mut self, problem: &str, location: impl std::fmt::Display) {
        if !self.warnings.iter().any(|warning| warning.starts_with(problem)) {
            self.warnings.push(format!("{problem}, first at {location}"));
        }
    }

    /// Returns the vertices of the last submesh, after adding one if its attributes differ.
    pub fn get_vertices_mut(
        &mut self,
        mode: Mode,
        material: Material,
        object_index: usize,
    ) -> &mut Vec<SourceVertex> {
        let last = self.submeshes.last().map(|last| (last.mode, last.material, last.object_index));
        if last != Some((mode, material, object_index)) {
            self.submeshes.push(Submesh { mode, vertices: Vec::new(), material, object_index });
        }
        &mut self.submeshes.last_mut().expect("there is a submesh").vertices
    }

    /// Returns the new texture's index. A failure is a warning, because the shape can still be drawn.
    pub fn add_texture(&mut self, name: &str, image: Result<DynamicImage>) -> Option<usize> {
        let texture = image.and_then(|image| {
            let (width, height) = (image.width(), image.height());
            ensure!(width.max(height) <= MAX_SIZE, "{width}x{height} exceeds {MAX_SIZE} pixels");
            Ok(image.flipv().into_rgba8())
        });
        let texture = texture.map_err(|error| self.warn(format!("can't read {name}: {error:#}")));
        self.textures.push(texture.ok()?);
        Some(self.textures.len() - 1)
    }
}
