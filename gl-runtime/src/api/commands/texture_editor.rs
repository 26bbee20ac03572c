//! Executes the commands that change the images of a bound texture (sections 3.8.1 and 3.8.2).

use crate::api::context::Context;
use crate::api::display_list::texture_commands::{TexelSource, TextureCommand};
use crate::api::objects::texture::pending::DeferredUpdate;
use crate::api::objects::texture::shape::{TextureShape3D, check_image};
use crate::api::texture_access::TextureAccess;
use crate::api::validate_framebuffer::get_image;
use crate::backend::image::pixels::{Group, Image, PixelFormat, Transfer};
use crate::backend::image::pool::TexelStorage;
use crate::backend::image::texture::{
    ImageTarget, InternalFormat, Level, LevelLayout, MipmapFilter, TexelFormat, TextureTarget,
};
use crate::backend::scene::Renderer;
use crate::backend::scheduler::lock;
use crate::backend::target::Framebuffer;
use crate::error::{Error, Result, ensure};

/// A source of texels that is ready to be read.
#[derive(Clone, Copy)]
enum TexelReader<'a> {
    Memory(&'a Image<'a>),
    Framebuffer { origin: [i32; 2], size: [u32; 2], framebuffer: &'a Framebuffer },
}

impl TexelReader<'_> {
    fn size(&self) -> [u32; 3] {
        match *self {
            Self::Memory(image) => image.size_3d(),
            Self::Framebuffer { size: [width, height], .. } => [width, height, 1],
        }
    }

    /// Checks that it can give texels of `format`, and returns whether it gives all of them.
    fn check(&self, format: InternalFormat) -> Result<bool> {
        match *self {
            Self::Memory(image) => format.check_image(image),
            Self::Framebuffer { origin, size, framebuffer } => {
                let (texel_format, framebuffer_size) = (format.texel_format(), framebuffer.size);
                get_image(
                    framebuffer,
                    if texel_format.is_depth() { Group::Depth } else { Group::Color },
                )?;
                if texel_format.has_stencil() {
                    get_image(framebuffer, Group::Stencil)?;
                }
                Ok((0..2).all(|axis| {
                    u64::try_from(origin[axis]).is_ok_and(|start| {
                        start + u64::from(size[axis]) <= framebuffer_size[axis].into()
                    })
                }))
            }
        }
    }

    /// Whether it gives values for every plane of `format`.
    fn has_all_planes(&self, format: TexelFormat) -> bool {
        let Self::Memory(image) = self else { return true };
        !format.has_stencil() || image.layout.format == PixelFormat::DepthStencil
    }

    /// Writes the texels at a column, row and layer of `level`.
    #[inline]
    fn write(
        &self,
        level: &mut Level,
        position: [u32; 3],
        transfer: Transfer,
        renderer: &mut Renderer,
    ) {
        match *self {
            Self::Memory(image) => level.upload(position, image, transfer, renderer.thread_pool()),
            Self::Framebuffer { origin, size, framebuffer } => {
                let ([x, y, layer], thread_pool) = (position, renderer.finish());
                level.write_rectangle(layer, [x, y], size, |_, texels| {
                    if let Ok(image) = get_image(framebuffer, texels.encoding.group) {
                        image.read(origin, texels, transfer, thread_pool);
                    }
                });
            }
        }
    }
}

/// One image of a bound texture.
struct ImageEditor<'a> {
    access: TextureAccess<'a>,
    target: TextureTarget,
    level: u32,
    face: u32,
    transfer: Transfer<'a>,
}

impl Context {
    pub(crate) fn run_texture(&mut self, command: &TextureCommand) -> Result<()> {
        match *command {
            TextureCommand::Parameter(target, parameter) => {
                self.run_tex_parameter(target, parameter)
            }
            TextureCommand::Image { target, level, format, border, ref source } => {
                self.edit_image(target, level, source, |editor, reader| {
                    editor.define(TextureShape3D { size: reader.size(), border, format }, reader)
                })
            }
            TextureCommand::SubImage { target, level, offset, ref source } => {
                self.edit_image(target, level, source, |editor, reader| {
                    editor.update(offset, reader)
                })
            }
            TextureCommand::GenerateMipmap(target, filter) => {
                self.access_texture(target, |mut access| {
                    let base_level = access.texture().parameters().sampling.base_level;
                    access.texture().shapes().check_mipmap_base(base_level)?;
                    (0..target.face_count())
                        .try_for_each(|face| generate_mipmap(&mut access, face, filter))
                })
            }
        }
    }

    /// Calls `access` with the texture that is bound to `target`.
    pub(super) fn access_texture<R>(
        &mut self,
        target: TextureTarget,
        access: impl FnOnce(TextureAccess) -> R,
    ) -> R {
        let id = self.get_binding(target).id;
        let textures = &mut *lock(&self.shared.textures);
        access(TextureAccess { textures, pipeline: &mut self.pipeline, id })
    }

    #[inline]
    fn edit_image(
        &mut self,
        target: ImageTarget,
        level: u32,
        source: &TexelSource,
        edit: impl FnOnce(&mut ImageEditor, TexelReader) -> Result<()>,
    ) -> Result<()> {
        let (face, target) = (check_image(target, level)?, target.target);
        let reader = match *source {
            TexelSource::Memory(image) => TexelReader::Memory(image),
            TexelSource::Owned(ref image) => TexelReader::Memory(image),
            TexelSource::Framebuffer { origin, size } => TexelReader::Framebuffer {
                origin,
                size,
                framebuffer: &self.get_read_framebuffer()?,
            },
        };
        let id = self.get_binding(target).id;
        let textures = &mut *lock(&self.shared.textures);
        let access = TextureAccess { textures, pipeline: &mut self.pipeline, id };
        let transfer = Transfer { modes: &self.state.pixel_transfer, maps: &self.pixel_maps };
        let mut editor = ImageEditor { access, target, level, face, transfer };
        edit(&mut editor, reader)?;
        let parameters = editor.access.texture().parameters();
        if parameters.generate_mipmap && level == parameters.sampling.base_level {
            generate_mipmap(&mut editor.access, face, MipmapFilter::Linear)?;
        }
        Ok(())
    }
}

impl ImageEditor<'_> {
    fn define(&mut self, shape: TextureShape3D, reader: TexelReader) -> Result<()> {
        let Self { target, level, face, transfer, .. } = *self;
        if let (TexelReader::Framebuffer { .. }, format) = (reader, shape.format) {
            ensure!(!format.is_count(), InvalidEnum, "a copy can't have the format {format:?}");
            ensure!(
                target != TextureTarget::Texture3D,
                InvalidEnum,
                "a copy can't define a 3D image"
            );
        }
        shape.check(target)?;
        shape.check_limit(target, level)?;
        let is_covered = reader.check(shape.format)?;
        let shapes = self.access.texture().shapes();
        if is_covered && shapes.get(level, face) == Some(shape) {
            return self.write(shape, [0; 3], reader, is_covered);
        }
        let growth = shapes.compute_growth(level, face, shape);
        self.access.edit(Some([level, face]), growth, |mipmaps, renderer| {
            let storage = mipmaps.define(level, face, shape.get_layout(target), !is_covered)?;
            reader.write(storage, [0, 0, face], transfer, renderer);
            Ok(())
        })?;
        self.access.texture().set_shape(level, face, shape);
        Ok(())
    }

    fn update(&mut self, offset: [i32; 3], reader: TexelReader) -> Result<()> {
        let level = self.level;
        let shape = self.access.texture().shapes().get(level, self.face).ok_or_else(|| {
            Error::invalid_operation(format!("level {level} of the texture is not defined"))
        })?;
        let is_covered = reader.check(shape.format)?;
        let origin = shape.locate_sub_image(self.target, offset, reader.size())?;
        if reader.size().contains(&0) {
            return Ok(());
        }
        self.write(shape, origin, reader, is_covered)
    }

    /// Replaces texels of the image, which has `shape`. `is_covered` is what `reader.check`
    /// returned.
    fn write(
        &mut self,
        shape: TextureShape3D,
        [x, y, z]: [u32; 3],
        reader: TexelReader,
        is_covered: bool,
    ) -> Result<()> {
        let Self { level, face, transfer, .. } = *self;
        let (origin, format) = ([x, y, z + face], shape.format.texel_format());
        // If another context has queued draws with the images, a change in place would copy all of
        // them. That context finishes those draws before it can see the change, so defer it.
        if self.access.finish_own_draws()
            && is_covered
            && reader.has_all_planes(format)
            && self.access.texture().pending.rendered_layers.is_empty()
        {
            let layout = LevelLayout {
                target: TextureTarget::Texture3D,
                size: reader.size(),
                has_border: false,
                format,
            };
            let pending_bytes = self.access.texture().pending.byte_size() + layout.byte_size();
            if pending_bytes <= self.access.get_images()?.byte_size() / 2 {
                let mut texels = Level::new(layout)?;
                reader.write(&mut texels, [0; 3], transfer, self.access.pipeline.renderer());
                self.access.texture().pending.push_update(DeferredUpdate {
                    level,
                    face,
                    origin,
                    texels,
                });
                self.access.update_extra_bytes();
                self.access.mark_changed();
                return Ok(());
            }
        }
        self.access.edit(Some([level, face]), 0, |mipmaps, renderer| {
            reader.write(mipmaps.get_image_mut(level, face), origin, transfer, renderer);
            Ok(())
        })
    }
}

/// Defines the levels of `face` after the base level, if that has texels.
fn generate_mipmap(access: &mut TextureAccess, face: u32, filter: MipmapFilter) -> Result<()> {
    let texture = access.texture();
    let (sampling, shapes) = (texture.parameters().sampling, texture.shapes());
    let Some(base) = shapes.get_nonempty(sampling.base_level, face) else { return Ok(()) };
    let target = shapes.target;
    for (level, shape) in shapes.get_mipmap(base, sampling.base_level..=sampling.max_level).skip(1)
    {
        let growth = access.texture().shapes().compute_growth(level, face, shape);
        access.edit(Some([level, face]), growth, |mipmaps, renderer| {
            mipmaps.define(level, face, shape.get_layout(target), false)?;
            mipmaps.downsample(level, face, filter, renderer.simd_token());
            Ok(())
        })?;
        access.texture().set_shape(level, face, shape);
    }
    Ok(())
}
