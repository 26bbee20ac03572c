//! Loads a glTF file's buffers and images, and approximates its materials with fixed-function ones.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gl_runtime::Wrap;
use glam::{Affine2, Vec2, Vec3, Vec4, vec2};
use gltf::texture::WrappingMode;
use gltf::{Document, Primitive, Semantic, Texture, buffer};

use crate::model::files::find_file;
use crate::model::types::{AlphaMode, DEFAULT_COLOR, Material, SourceModel};

pub struct Resources<'a> {
    path: &'a Path,
    /// Every buffer view is within its buffer.
    pub buffers: Vec<Vec<u8>>,
    textures_by_image: HashMap<usize, Option<usize>>,
}

/// A material, and what it contributes to the vertices.
pub struct Appearance {
    pub material: Material,
    pub color: Vec4,
    pub uv_set: u32,
    pub uv_transform: Affine2,
}

impl<'a> Resources<'a> {
    /// `blob` is the binary chunk of a GLB file.
    pub fn load(
        document: &Document,
        mut blob: Option<Vec<u8>>,
        path: &'a Path,
        model: &mut SourceModel,
    ) -> Result<Self> {
        let buffers = document.buffers().map(|buffer| match buffer.source() {
            buffer::Source::Bin => blob.take().context("the binary chunk is missing"),
            buffer::Source::Uri(uri) => {
                read_uri(uri, path, model).with_context(|| format!("buffer {uri:.60}"))
            }
        });
        let buffers = buffers.collect::<Result<Vec<_>>>()?;
        for view in document.views() {
            let (end, size) =
                (view.offset().saturating_add(view.length()), buffers[view.buffer().index()].len());
            ensure!(end <= size, "buffer view {} ends at byte {end} of {size}", view.index());
        }
        Ok(Self { path, buffers, textures_by_image: HashMap::new() })
    }

    pub fn convert_material(
        &mut self,
        primitive: &Primitive,
        model: &mut SourceModel,
    ) -> Appearance {
        let source = primitive.material();
        let pbr = source.pbr_metallic_roughness();
        let (base_color, texture, smoothness) = match source.pbr_specular_glossiness() {
            Some(pbr) => (pbr.diffuse_factor(), pbr.diffuse_texture(), pbr.glossiness_factor()),
            None => {
                (pbr.base_color_factor(), pbr.base_color_texture(), 1.0 - pbr.roughness_factor())
            }
        };
        let transform = texture.as_ref().and_then(|info| info.texture_transform());
        let uv_set = transform.as_ref().and_then(|transform| transform.tex_coord());
        let uv_set = uv_set.or(texture.as_ref().map(|info| info.tex_coord())).unwrap_or(0);
        let uv_transform = transform.map_or(Affine2::IDENTITY, |transform| {
            let (scale, offset) = (transform.scale().into(), transform.offset().into());
            Affine2::from_scale_angle_translation(scale, -transform.rotation(), offset)
        });
        let texture = texture.filter(|_| primitive.get(&Semantic::TexCoords(uv_set)).is_some());
        let texture = texture.map(|info| info.texture());
        let sampler = texture.as_ref().map(Texture::sampler);
        // Without its texture, an emissive factor would make the whole surface glow.
        let emission =
            source.emissive_texture().map_or(source.emissive_factor().into(), |_| Vec3::ZERO);
        let smoothness = smoothness.clamp(0.0, 1.0);
        let material = Material {
            specular: Vec3::splat(0.05 + 0.4 * smoothness),
            emission: encode_srgb(emission.extend(1.0)).truncate(),
            shininess: 8.0 + 120.0 * smoothness * smoothness,
            is_lit: !source.unlit(),
            alpha_mode: match source.alpha_mode() {
                gltf::material::AlphaMode::Opaque => AlphaMode::Opaque,
                gltf::material::AlphaMode::Mask => {
                    AlphaMode::Mask(source.alpha_cutoff().unwrap_or(0.5))
                }
                gltf::material::AlphaMode::Blend => AlphaMode::Blend,
            },
            texture_index: texture.and_then(|texture| self.load_texture(&texture, model)),
            wrap: sampler.map_or([Wrap::Repeat; 2], |sampler| {
                [sampler.wrap_s(), sampler.wrap_t()].map(convert_wrap)
            }),
        };
        let has_color = source.index().is_some() || primitive.get(&Semantic::Colors(0)).is_some();
        // In glTF, v points down.
        let flip = Affine2::from_scale_angle_translation(vec2(1.0, -1.0), 0.0, Vec2::Y);
        Appearance {
            material,
            color: if has_color { encode_srgb(base_color.into()) } else { DEFAULT_COLOR },
            uv_set,
            uv_transform: flip * uv_transform,
        }
    }

    fn load_texture(&mut self, texture: &Texture, model: &mut SourceModel) -> Option<usize> {
        let Some(image) = texture.source() else {
            model.warn(format!("texture {} has no PNG or JPEG image", texture.index()));
            return None;
        };
        *self.textures_by_image.entry(image.index()).or_insert_with(|| {
            let (name, bytes) = match image.source() {
                gltf::image::Source::Uri { uri, .. } => {
                    (format!("{uri:.60}"), read_uri(uri, self.path, model))
                }
                gltf::image::Source::View { view, .. } => {
                    let bytes =
                        &self.buffers[view.buffer().index()][view.offset()..][..view.length()];
                    (format!("image {}", image.index()), Ok(bytes.into()))
                }
            };
            model.add_texture(&name, bytes.and_then(|bytes| Ok(image::load_from_memory(&bytes)?)))
        })
    }
}

fn read_uri(uri: &str, gltf_path: &Path, model: &mut SourceModel) -> Result<Vec<u8>> {
    if uri.starts_with("data:") {
        return Ok(buffer::Data::from_source(buffer::Source::Uri(uri), None)?.0);
    }
    let reference: Vec<u8> = percent_encoding::percent_decode_str(uri).collect();
    Ok(fs::read(find_file(gltf_path, &reference, model)?)?)
}

fn convert_wrap(mode: WrappingMode) -> Wrap {
    match mode {
        WrappingMode::ClampToEdge => Wrap::ClampToEdge,
        WrappingMode::MirroredRepeat => Wrap::MirroredRepeat,
        WrappingMode::Repeat => Wrap::Repeat,
    }
}

/// glTF's colors are linear, while its images and the output are sRGB. Alpha stays as it is.
pub fn encode_srgb(color: Vec4) -> Vec4 {
    let encode = |value: f32| match value {
        ..0.0031308 => 12.92 * value,
        _ => 1.055 * libm::powf(value, 1.0 / 2.4) - 0.055,
    };
    color.truncate().map(encode).extend(color.w)
}
