//! Pixels in client memory.

use super::prelude::*;

/// Rows from the bottom up, with no gaps. It always holds as many bytes as its description says.
#[derive(Clone)]
pub(super) struct Image {
    size: [u32; 2],
    format: u32,
    data_type: u32,
    /// Words, so that every type is aligned.
    words: Vec<u32>,
}

impl Image {
    /// The size of a pixel.
    pub fn get_pixel_size(format: u32, data_type: u32) -> usize {
        let components = match format {
            RGBA | BGRA => 4,
            RGB | BGR => 3,
            LUMINANCE_ALPHA => 2,
            _ => 1,
        };
        match data_type {
            UNSIGNED_BYTE => components,
            UNSIGNED_SHORT => 2 * components,
            UNSIGNED_SHORT_4_4_4_4 | UNSIGNED_SHORT_5_5_5_1 => 2,
            _ => 4 * components,
        }
    }

    /// All zeros.
    pub fn new_zeroed(size: [u32; 2], format: u32, data_type: u32) -> Self {
        let bytes = size[0] as usize * size[1] as usize * Self::get_pixel_size(format, data_type);
        Self { size, format, data_type, words: vec![0; bytes.div_ceil(4)] }
    }

    /// RGBA bytes, from each pixel's column and row.
    pub fn from_fn(size: [u32; 2], mut pixel: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let positions = (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| (x, y)));
        let words = positions.map(|(x, y)| u32::from_ne_bytes(pixel(x, y))).collect();
        Self { size, format: RGBA, data_type: UNSIGNED_BYTE, words }
    }

    /// Smooth colors that tile, with alpha falling off from the center. Each seed shifts them.
    pub fn pattern([width, height]: [u32; 2], seed: u32) -> Self {
        let wave = |steps: u32, cycles: f32, shift: u32| -> Vec<u8> {
            let angle = |step| TAU * cycles * (step as f32 + 0.5) / steps as f32;
            let value = |step| 150.0 + 100.0 * sinf(angle(step) + (shift * (seed + 1)) as f32);
            (0..steps).map(|step| value(step) as u8).collect()
        };
        let (red, green, blue) = (wave(width, 2.0, 1), wave(height, 3.0, 2), wave(width, 1.0, 3));
        Self::from_fn([width, height], |x, y| {
            let [u, v] = [(x, width), (y, height)]
                .map(|(position, n)| (position as f32 + 0.5) / n as f32 - 0.5);
            let alpha = 255.0 * (1.0 - 2.0 * (u * u + v * v).sqrt());
            let diagonal = (x + y * width / height) % width;
            [red[x as usize], green[y as usize], blue[diagonal as usize], alpha as u8]
        })
    }

    /// The next mipmap of RGBA bytes.
    pub fn downsample(&self) -> Self {
        let texel = |x, y| self.words[(y * self.size[0] + x) as usize].to_ne_bytes();
        Self::from_fn(self.size.map(|side| side / 2), |x, y| {
            let four = [0, 1, 2, 3].map(|corner| texel(2 * x + corner % 2, 2 * y + corner / 2));
            [0, 1, 2, 3]
                .map(|c| ((four.iter().map(|t| u32::from(t[c])).sum::<u32>() + 2) / 4) as u8)
        })
    }

    /// RGBA bytes in another type, with as many of their components as the format has.
    pub fn convert(&self, format: u32, data_type: u32) -> Self {
        let mut image = Self::new_zeroed(self.size, format, data_type);
        let components = Self::get_pixel_size(format, UNSIGNED_BYTE);
        let positions = image.bytes_mut().chunks_exact_mut(Self::get_pixel_size(format, data_type));
        for (destination, pixel) in positions.zip(self.words.iter().map(|word| word.to_ne_bytes()))
        {
            let [r, g, b, a] = pixel.map(u16::from);
            let packed = match data_type {
                UNSIGNED_SHORT_4_4_4_4 => r >> 4 << 12 | g >> 4 << 8 | b >> 4 << 4 | a >> 4,
                UNSIGNED_SHORT_5_5_5_1 => r >> 3 << 11 | g >> 3 << 6 | b >> 3 << 1 | a >> 7,
                _ => {
                    for (to, value) in
                        destination.chunks_mut(destination.len() / components).zip(pixel)
                    {
                        match data_type {
                            FLOAT => to.copy_from_slice(&(f32::from(value) / 255.0).to_ne_bytes()),
                            _ => to.fill(value),
                        }
                    }
                    continue;
                }
            };
            destination.copy_from_slice(&packed.to_ne_bytes());
        }
        image
    }

    /// The width, height, format and type.
    pub fn get_description(&self) -> (i32, i32, u32, u32) {
        (self.size[0] as i32, self.size[1] as i32, self.format, self.data_type)
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.words)
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(&mut self.words)
    }
}
