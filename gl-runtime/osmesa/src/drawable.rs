//! A context's buffers, and the copies of them that the program sees.

use std::ffi::c_void;

use gl_runtime::frontend::{Drawable, DrawableConfig, gl};
use gl_runtime::{Context, ImageLayout, ImageMut, PixelFormat, PixelLayout, PixelStore, PixelType};
use gl_runtime_capi::{WindowSystem, get_pixel_encoding};

/// The program's color buffer, as `OSMesaMakeCurrent` and `OSMesaPixelStore` describe it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ClientBuffer {
    /// Null until the context is first made current.
    pub address: *mut c_void,
    pub data_type: u32,
    pub size: [u32; 2],
    /// In pixels; 0 means the width.
    pub row_length: u32,
    pub top_down: bool,
}

impl ClientBuffer {
    /// Returns the buffer's image layout and its size in bytes, or `None` if it is invalid.
    fn describe(&self, pixel_layout: PixelLayout) -> Option<(ImageLayout, usize)> {
        let (format, byte_type) = get_pixel_encoding(pixel_layout);
        let data_type = match (self.data_type, pixel_layout) {
            (gl::UNSIGNED_BYTE, _) | (gl::UNSIGNED_SHORT_5_6_5, PixelLayout::Rgb565) => byte_type,
            (_, PixelLayout::Rgb565) => return None,
            (gl::UNSIGNED_SHORT | gl::FLOAT, _) => PixelType::from_gl(self.data_type)?,
            _ => return None,
        };
        let [width, height] = self.size;
        let store = PixelStore { row_length: self.row_length.max(width), ..PixelStore::TIGHT };
        let layout =
            ImageLayout { width, height, format, data_type, store, top_down: self.top_down };
        (!self.address.is_null()).then_some((layout, layout.byte_len().ok()?))
    }
}

/// The context draws into buffers of its own. The program's buffer is a copy that is only written.
pub struct OsMesaDrawable {
    /// `OSMESA_RGBA` or the like.
    pub format: u32,
    config: DrawableConfig,
    /// `None` until the context is first made current.
    drawable: Option<Drawable>,
    client_buffer: ClientBuffer,
    /// Whether the color buffer holds an image that a new client buffer must receive.
    has_image: bool,
    is_client_buffer_stale: bool,
    /// Once the program has asked for the depth buffer, each flush copies it here.
    depth_copy: Vec<u32>,
}

impl OsMesaDrawable {
    pub fn new(format: u32, config: DrawableConfig) -> Self {
        Self {
            format,
            config,
            drawable: None,
            client_buffer: ClientBuffer::default(),
            has_image: false,
            is_client_buffer_stale: false,
            depth_copy: Vec::new(),
        }
    }

    pub fn client_buffer(&self) -> ClientBuffer {
        self.client_buffer
    }

    /// Replaces the client buffer without accessing the previous one, or else changes nothing.
    ///
    /// # Safety
    ///
    /// The buffer must be writable for the rows described at each flush, until it is replaced.
    pub unsafe fn bind_buffer(
        &mut self,
        context: &mut Context,
        buffer: ClientBuffer,
    ) -> Option<()> {
        buffer.describe(self.config.layout)?;
        match &self.drawable {
            Some(drawable) => drawable.resize(context, buffer.size).ok()?,
            None => {
                let drawable = self.drawable.insert(Drawable::new(self.config, buffer.size).ok()?);
                Drawable::bind(context, Some(drawable), Some(drawable));
            }
        }
        if buffer.size != self.client_buffer.size {
            (self.depth_copy, self.has_image, self.is_client_buffer_stale) =
                (Vec::new(), false, false);
        }
        self.is_client_buffer_stale |= self.has_image && buffer != self.client_buffer;
        self.client_buffer = buffer;
        Some(())
    }

    fn write_client_buffer(&mut self, context: &mut Context) -> Option<()> {
        let drawable = self
            .drawable
            .as_ref()
            .filter(|drawable| self.is_client_buffer_stale || drawable.is_front_modified())?;
        let (layout, byte_count) = self.client_buffer.describe(self.config.layout)?;
        // SAFETY: the caller of `bind_buffer` made these bytes writable for this call.
        let bytes = unsafe {
            std::slice::from_raw_parts_mut(self.client_buffer.address.cast(), byte_count)
        };
        drawable.present(context, ImageMut::from_bytes(layout, bytes)).ok()?;
        match (self.config.layout, self.client_buffer.data_type) {
            (PixelLayout::Argb, gl::UNSIGNED_SHORT) => reverse_components::<2>(bytes, &layout),
            (PixelLayout::Argb, gl::FLOAT) => reverse_components::<4>(bytes, &layout),
            _ => {}
        }
        (self.has_image, self.is_client_buffer_stale) = (true, false);
        Some(())
    }

    /// Returns the address of the depth values and the size of one. The address is valid until
    /// the drawable's size changes.
    pub fn copy_depths(&mut self, context: &mut Context) -> Option<(*mut c_void, u32)> {
        let drawable = self.drawable.as_ref().filter(|_| self.config.depth_bits > 0)?;
        let [width, height] = drawable.size();
        let pixel_count = width as usize * height as usize;
        let mut read = |format, data_type, bytes: &mut [u8]| {
            let layout = ImageLayout {
                width,
                height,
                format,
                data_type: PixelType::from_gl(data_type)?,
                store: PixelStore::TIGHT,
                top_down: false,
            };
            drawable.read_depth_stencil(context, ImageMut::from_bytes(layout, bytes)).ok()
        };
        let is_16_bit = self.config.depth_bits <= 16;
        let words = &mut self.depth_copy;
        resize_fallibly(words, if is_16_bit { pixel_count.div_ceil(2) } else { pixel_count })?;
        let data_type = if is_16_bit { gl::UNSIGNED_SHORT } else { gl::UNSIGNED_INT };
        read(PixelFormat::DepthComponent, data_type, bytemuck::cast_slice_mut(words))?;
        if !is_16_bit {
            let mut stencil_values = Vec::new();
            resize_fallibly(&mut stencil_values, pixel_count)?;
            if self.config.has_stencil {
                read(PixelFormat::StencilIndex, gl::UNSIGNED_BYTE, &mut stencil_values)?;
            }
            for (word, stencil) in words.iter_mut().zip(stencil_values) {
                *word = *word >> 8 | u32::from(stencil) << 24;
            }
        }
        Some((words.as_mut_ptr().cast(), if is_16_bit { 2 } else { 4 }))
    }
}

impl WindowSystem for OsMesaDrawable {
    fn flush(&mut self, context: &mut Context) {
        self.write_client_buffer(context);
        context.finish();
        if !self.depth_copy.is_empty() {
            self.copy_depths(context);
        }
    }
}

fn resize_fallibly<T: Clone + Default>(values: &mut Vec<T>, length: usize) -> Option<()> {
    values.try_reserve_exact(length - values.len()).ok()?;
    values.resize(length, T::default());
    Some(())
}

/// Turns BGRA pixels of `N`-byte components into ARGB, which no OpenGL format describes.
fn reverse_components<const N: usize>(bytes: &mut [u8], layout: &ImageLayout) {
    for row in bytes
        .as_chunks_mut::<N>()
        .0
        .as_chunks_mut::<4>()
        .0
        .chunks_mut(layout.store.row_length as usize)
    {
        row[..layout.width as usize].iter_mut().for_each(|pixel| pixel.reverse());
    }
}
