//! Reads the MTL materials of an OBJ file. Every problem is a warning, and affects one statement.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use bstr::ByteSlice;
use glam::{Affine2, Vec2, Vec3, Vec4};
use image::ImageReader;

use super::files::find_file;
use super::text::{Statement, for_each_statement, parse_number, split_first_word, strip_comment};
use super::types::{AlphaMode, DEFAULT_COLOR, Material, SourceModel};

#[derive(Default)]
struct MaterialDefinition {
    name: Vec<u8>,
    diffuse: Option<Vec3>,
    specular: Vec3,
    emission: Vec3,
    exponent: f32,
    dissolve: Option<f32>,
    transparency: f32,
    diffuse_map: Option<TextureMap>,
}

/// The arguments of `map_Kd`.
struct TextureMap {
    library_path: PathBuf,
    reference: Vec<u8>,
    uv_transform: Affine2,
    /// `None` until a face uses the map, and `Some(None)` if the image can't be read.
    texture_index: Option<Option<usize>>,
}

/// The materials of all the MTL files that an OBJ file names.
#[derive(Default)]
pub struct MaterialLibrary {
    definitions: Vec<MaterialDefinition>,
    indices_by_name: HashMap<Vec<u8>, usize>,
    loaded_paths: HashSet<PathBuf>,
    has_missing_file: bool,
    textures_by_path: HashMap<PathBuf, Option<usize>>,
}

impl MaterialLibrary {
    /// Loads the files that one `mtllib` statement of `obj_path` names.
    pub fn load(&mut self, mut arguments: &[u8], obj_path: &Path, model: &mut SourceModel) {
        while !arguments.is_empty() && !arguments.starts_with(b"#") {
            // A name may contain spaces, so only its extension ends it.
            let lowercase = arguments.to_ascii_lowercase();
            let ends =
                [".mtl ", ".mtl\t", ".mtl\""].into_iter().filter_map(|end| lowercase.find(end));
            let (name, rest) =
                arguments.split_at(ends.min().map_or(arguments.len(), |index| index + 5));
            let name = name.trim_end();
            if let Err(error) = self.load_file(name, obj_path, model) {
                model.warn(format!("can't read {}: {error:#}", name.as_bstr()));
                self.has_missing_file = true;
            }
            arguments = rest.trim_start();
        }
    }

    fn load_file(&mut self, name: &[u8], obj_path: &Path, model: &mut SourceModel) -> Result<()> {
        let path = find_file(obj_path, name, model).or_else(|error| {
            // The two files were probably renamed together.
            let path = obj_path.with_extension("mtl");
            if !path.is_file() || self.loaded_paths.contains(&path.canonicalize()?) {
                return Err(error);
            }
            model.warn(format!(
                "can't read {}: {error:#}; using {}",
                name.as_bstr(),
                path.display()
            ));
            Ok(path)
        })?;
        if !self.loaded_paths.insert(path.canonicalize()?) {
            return Ok(());
        }
        let first_index = self.definitions.len();
        for_each_statement(&fs::read(&path)?, |statement| {
            if statement.keyword == b"newmtl" {
                let name = normalize_name(statement.arguments);
                self.indices_by_name.insert(name.clone(), self.definitions.len());
                self.definitions.push(MaterialDefinition { name, ..Default::default() });
            } else if let Some(definition) = self.definitions[first_index..].last_mut()
                && definition.apply_statement(statement, &path).is_none()
            {
                model.warn_at(
                    &format!("skipped an invalid statement of {}", path.display()),
                    statement,
                );
            }
            Ok(())
        })
    }

    /// Returns the index of the material that `usemtl` names. Without an exact match, case and
    /// comments are ignored if that leaves one.
    pub fn find(&self, name: &[u8], model: &mut SourceModel) -> Option<usize> {
        let name = normalize_name(name);
        let index = self.indices_by_name.get(&name).copied().or_else(|| {
            let mut matches = self.indices_by_name.iter().filter(|(candidate, _)| {
                strip_comment(candidate).eq_ignore_ascii_case(strip_comment(&name))
            });
            matches.next().filter(|_| matches.next().is_none()).map(|(_, &index)| index)
        });
        // Blender writes these two for no material, and a missing file has its own warning.
        let is_explained = matches!(&name[..], b"" | b"(null)") || self.has_missing_file;
        if index.is_none() && !is_explained && !self.loaded_paths.is_empty() {
            model.warn(format!("no MTL file defines `{}`", name.as_bstr()));
        }
        index
    }

    /// Returns the diffuse color, the material and the texture coordinate transform for an element.
    pub fn instantiate(
        &mut self,
        index: Option<usize>,
        has_uvs: bool,
        model: &mut SourceModel,
    ) -> (Vec4, Material, Affine2) {
        let Some(definition) = index.map(|index| &mut self.definitions[index]) else {
            return (DEFAULT_COLOR, Material::default(), Affine2::IDENTITY);
        };
        let map = definition.diffuse_map.as_mut().filter(|_| has_uvs);
        let uv_transform = map.as_ref().map_or(Affine2::IDENTITY, |map| map.uv_transform);
        let texture_index = map.and_then(|map| map.load_texture(&mut self.textures_by_path, model));
        let diffuse = match definition.diffuse {
            // Some exporters intend the texture to replace the color, and leave the color black.
            None | Some(Vec3::ZERO) if texture_index.is_some() => Vec3::ONE,
            diffuse => diffuse.unwrap_or(Vec3::splat(0.8)),
        };
        let alpha = definition.get_alpha(model);
        let material = Material {
            // Below an exponent of 1, a highlight would cover the whole surface.
            specular: if definition.exponent >= 1.0 { definition.specular } else { Vec3::ZERO },
            emission: definition.emission,
            // MTL's exponents go up to 1000, and OpenGL's to 128.
            shininess: definition.exponent.clamp(1.0, 128.0),
            // A texture's alpha makes cutouts, which need no sorting.
            alpha_mode: if alpha < 1.0 { AlphaMode::Blend } else { AlphaMode::Mask(0.5) },
            texture_index,
            ..Material::default()
        };
        (diffuse.extend(alpha), material, uv_transform)
    }
}

fn normalize_name(name: &[u8]) -> Vec<u8> {
    bstr::join(" ", name.fields())
}

impl MaterialDefinition {
    /// Returns `None` if the arguments are invalid. Unknown statements are ignored.
    fn apply_statement(&mut self, statement: &Statement, library_path: &Path) -> Option<()> {
        let words = statement.words().filter(|word| !word.eq_ignore_ascii_case(b"-halo"));
        let numbers: Vec<f32> = words.map_while(parse_number).map(|number| number as f32).collect();
        let color = match numbers[..] {
            [gray] => Some(Vec3::splat(gray)),
            [red, green, blue, ..] => Some(Vec3::new(red, green, blue)),
            _ => None,
        };
        match statement.keyword {
            b"kd" => self.diffuse = Some(color?),
            b"ks" => self.specular = color?,
            b"ke" => self.emission = color?,
            b"ns" => self.exponent = *numbers.first()?,
            b"d" => self.dissolve = Some(*numbers.first()?),
            b"tr" => self.transparency = *numbers.first()?,
            b"map_kd" => self.diffuse_map = TextureMap::parse(statement.arguments, library_path),
            _ => {}
        }
        Some(())
    }

    fn get_alpha(&mut self, model: &mut SourceModel) -> f32 {
        let name = self.name.as_bstr();
        if self.dissolve.is_none() && self.transparency >= 1.0 {
            model.warn(format!(
                "material `{name}` has `Tr 1`, which exporters use for both invisible and opaque; drawing it opaque"
            ));
            self.dissolve = Some(1.0);
        } else if self.dissolve == Some(0.0) {
            model.warn(format!("material `{name}` has `d 0`, so it is invisible"));
        }
        self.dissolve.unwrap_or(1.0 - self.transparency)
    }
}

impl TextureMap {
    /// Parses the file name, which may contain spaces, and the options on either side of it.
    fn parse(mut arguments: &[u8], library_path: &Path) -> Option<Self> {
        let (mut scale, mut offset, mut reference) = (Vec2::ONE, Vec2::ZERO, Vec::new());
        while !arguments.is_empty() {
            let (word, mut rest) = split_first_word(arguments);
            match &word.to_ascii_lowercase()[..] {
                option @ (b"-s" | b"-o" | b"-t" | b"-mm") => {
                    let mut numbers = Vec::new();
                    while let (word, after) = split_first_word(rest)
                        && let Some(number) = parse_number(word)
                    {
                        numbers.push(number as f32);
                        rest = after;
                    }
                    let target = match option {
                        b"-s" => &mut scale,
                        b"-o" => &mut offset,
                        _ => &mut Vec2::default(),
                    };
                    target.as_mut().iter_mut().zip(numbers).for_each(|(old, new)| *old = new);
                }
                b"-blendu" | b"-blendv" | b"-bm" | b"-boost" | b"-cc" | b"-clamp"
                | b"-colorspace" | b"-imfchan" | b"-texres" | b"-type" => {
                    rest = split_first_word(rest).1
                }
                _ => reference.extend(&arguments[..arguments.len() - rest.len()]),
            }
            arguments = rest;
        }
        (!reference.is_empty()).then(|| Self {
            library_path: library_path.into(),
            reference: reference.trim_end().into(),
            uv_transform: Affine2::from_scale_angle_translation(scale, 0.0, offset),
            texture_index: None,
        })
    }

    fn load_texture(
        &mut self,
        textures_by_path: &mut HashMap<PathBuf, Option<usize>>,
        model: &mut SourceModel,
    ) -> Option<usize> {
        *self.texture_index.get_or_insert_with(|| {
            let name = self.reference.to_str_lossy();
            match find_file(&self.library_path, &self.reference, model) {
                Ok(path) => *textures_by_path.entry(path).or_insert_with_key(|path| {
                    let decode = || Ok(ImageReader::open(path)?.with_guessed_format()?.decode()?);
                    model.add_texture(&name, decode())
                }),
                Err(error) => model.add_texture(&name, Err(error)),
            }
        })
    }
}
