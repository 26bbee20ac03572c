//! Formats, types and storage modes, against a slow model written from the specification.

use PixelFormat as F;
use PixelType as T;

use crate::*;

/// For each element, the components that it is unpacked to.
const FORMATS: [(F, &[&[usize]]); 10] = [
    (F::Red, &[&[0]]),
    (F::Green, &[&[1]]),
    (F::Blue, &[&[2]]),
    (F::Alpha, &[&[3]]),
    (F::Luminance, &[&[0, 1, 2]]),
    (F::LuminanceAlpha, &[&[0, 1, 2], &[3]]),
    (F::Rgb, &[&[0], &[1], &[2]]),
    (F::Bgr, &[&[2], &[1], &[0]]),
    (F::Rgba, &[&[0], &[1], &[2], &[3]]),
    (F::Bgra, &[&[2], &[1], &[0], &[3]]),
];

/// The bytes of a word, and the lowest bit and width of each element in it.
const TYPES: [(T, usize, &[[u32; 2]]); 19] = [
    (T::I8, 1, &[[0, 8]]),
    (T::U8, 1, &[[0, 8]]),
    (T::I16, 2, &[[0, 16]]),
    (T::U16, 2, &[[0, 16]]),
    (T::I32, 4, &[[0, 32]]),
    (T::U32, 4, &[[0, 32]]),
    (T::F32, 4, &[[0, 32]]),
    (T::Packed332, 1, &[[5, 3], [2, 3], [0, 2]]),
    (T::Packed233Rev, 1, &[[0, 3], [3, 3], [6, 2]]),
    (T::Packed565, 2, &[[11, 5], [5, 6], [0, 5]]),
    (T::Packed565Rev, 2, &[[0, 5], [5, 6], [11, 5]]),
    (T::Packed4444, 2, &[[12, 4], [8, 4], [4, 4], [0, 4]]),
    (T::Packed4444Rev, 2, &[[0, 4], [4, 4], [8, 4], [12, 4]]),
    (T::Packed5551, 2, &[[11, 5], [6, 5], [1, 5], [0, 1]]),
    (T::Packed1555Rev, 2, &[[0, 5], [5, 5], [10, 5], [15, 1]]),
    (T::Packed8888, 4, &[[24, 8], [16, 8], [8, 8], [0, 8]]),
    (T::Packed8888Rev, 4, &[[0, 8], [8, 8], [16, 8], [24, 8]]),
    (T::Packed1010102, 4, &[[22, 10], [12, 10], [2, 10], [0, 2]]),
    (T::Packed2101010Rev, 4, &[[0, 10], [10, 10], [20, 10], [30, 2]]),
];

struct ImageModel {
    layout: ImageLayout,
    elements: &'static [&'static [usize]],
    word: usize,
    fields: &'static [[u32; 2]],
}

impl ImageModel {
    /// Every valid pair of a format and a type, with random sizes and storage modes.
    fn list_all(seed: u64) -> impl Iterator<Item = Self> {
        let mut random = fastrand::Rng::with_seed(seed);
        let pairs =
            FORMATS.into_iter().flat_map(|format| TYPES.map(|data_type| (format, data_type)));
        pairs.filter_map(move |((format, elements), (data_type, word, fields))| {
            let width = [random.u32(1..40), random.u32(250..300)][random.usize(..2)];
            let skip_pixels = random.u32(..4);
            let store = PixelStore {
                swap_bytes: random.bool(),
                lsb_first: false,
                row_length: if random.bool() { 0 } else { width + random.u32(..6) },
                skip_rows: random.u32(..3),
                skip_pixels,
                alignment: 1 << random.u32(..4),
            };
            let layout =
                ImageLayout { width, height: 3, format, data_type, store, top_down: random.bool() };
            let valid = fields.len() == 1 || fields.len() == elements.len() && format != F::Bgr;
            assert_eq!(layout.byte_len().is_ok(), valid, "{layout:?}");
            valid.then_some(Self { layout, elements, word, fields })
        })
    }

    /// The bytes of the word that holds an element of a pixel, counted from the bottom left.
    fn get_word_range(&self, pixel: usize, element: usize) -> std::ops::Range<usize> {
        let ImageLayout { width, height, store, top_down, .. } = self.layout;
        let (x, y) = (pixel % width as usize, pixel / width as usize);
        let size = self.word * self.elements.len() / self.fields.len();
        let length = if store.row_length > 0 { store.row_length } else { width };
        let stride = (length as usize * size).next_multiple_of(store.alignment as usize);
        let row = store.skip_rows as usize + if top_down { height as usize - 1 - y } else { y };
        let start = row * stride + (store.skip_pixels as usize + x) * size;
        let start = start + element / self.fields.len() * self.word;
        start..start + self.word
    }

    /// An element's value, and the distance from it to the next.
    fn decode_element(&self, bytes: &[u8], pixel: usize, element: usize) -> [f64; 2] {
        let mut word = bytes[self.get_word_range(pixel, element)].to_vec();
        if self.layout.store.swap_bytes == cfg!(target_endian = "big") {
            word.reverse();
        }
        let word = word.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
        let [shift, bits] = self.fields[element % self.fields.len()];
        let most = (1u64 << bits) - 1;
        let field = word >> shift & most;
        match self.layout.data_type {
            T::F32 => [f32::from_bits(field as u32).into(), 0.0],
            T::I8 | T::I16 | T::I32 => {
                let signed = (field as i64) << (64 - bits) >> (64 - bits);
                [(2 * signed + 1) as f64 / most as f64, 2.0 / most as f64]
            }
            _ => [field as f64 / most as f64, 1.0 / most as f64],
        }
    }

    fn pixel_count(&self) -> usize {
        (self.layout.width * self.layout.height) as usize
    }
}

fn create_contexts() -> Vec<Context> {
    let with = |level| Options { simd: Some(level), threads: Some(1), ..Options::default() };
    let context = |level| Context::with_options(300, 3, &with(level)).unwrap();
    SimdLevel::available().into_iter().map(context).collect()
}

#[test]
fn every_format_and_type_unpacks_as_specified() {
    let (mut contexts, mut random) = (create_contexts(), fastrand::Rng::with_seed(1));
    for model in (0..4).flat_map(ImageModel::list_all) {
        let mut bytes = vec![0; model.layout.byte_len().unwrap()];
        random.fill(&mut bytes);
        if model.layout.data_type == T::F32 {
            for element in 0..model.pixel_count() * model.elements.len() {
                let word = &mut bytes[model.get_word_range(
                    element / model.elements.len(),
                    element % model.elements.len(),
                )];
                word.copy_from_slice(&(1.5 * random.f32() - 0.25).to_ne_bytes());
                if model.layout.store.swap_bytes {
                    word.reverse();
                }
            }
        }
        let results: Vec<_> = (contexts.iter_mut())
            .map(|gl| {
                let image = Image::from_bytes(model.layout, Some(&bytes));
                gl.tex_image(TARGET_2D, 0, InternalFormat::Rgba, 0, image).unwrap();
                read_texels(gl, TARGET_2D, 0)
            })
            .collect();
        assert!(results.iter().all(|result| *result == results[0]), "{:?}", model.layout);
        for (pixel, actual) in results[0].iter().enumerate() {
            let mut expected = [0.0, 0.0, 0.0, 255.0];
            for (element, components) in model.elements.iter().enumerate() {
                let value = 255.0 * model.decode_element(&bytes, pixel, element)[0].clamp(0.0, 1.0);
                components.iter().for_each(|&component| expected[component] = value);
            }
            let near = (0..4).all(|i| (f64::from(actual[i]) - expected[i]).abs() < 0.501);
            assert!(near, "{actual:?} is not {expected:?} at {pixel} of {:?}", model.layout);
        }
    }
}

#[test]
fn every_format_and_type_packs_as_specified_and_leaves_the_gaps_alone() {
    const GAP: u8 = 0xA5;
    let (mut contexts, colors) = (create_contexts(), generate_noise(900, 2));
    contexts.iter_mut().for_each(|gl| gl.draw_pixels(create_rgba_image(300, 3, &colors)).unwrap());
    for model in (4..8).flat_map(ImageModel::list_all) {
        let results: Vec<_> = (contexts.iter_mut())
            .map(|gl| {
                let mut bytes = vec![GAP; model.layout.byte_len().unwrap() + 70];
                gl.read_pixels([0, 0], ImageMut::from_bytes(model.layout, &mut bytes)).unwrap();
                bytes
            })
            .collect();
        assert!(results.iter().all(|result| *result == results[0]), "{:?}", model.layout);
        let (width, mut gaps) = (model.layout.width as usize, results[0].clone());
        for pixel in 0..model.pixel_count() {
            let color = colors[pixel / width * 300 + pixel % width];
            for (element, components) in model.elements.iter().enumerate() {
                let sum: f64 = components.iter().map(|&i| f64::from(color[i]) / 255.0).sum();
                let [actual, step] = model.decode_element(&results[0], pixel, element);
                let near = (actual - sum.min(1.0)).abs() <= step / 2.0 + 1e-6;
                assert!(near, "{actual} is not {sum} at {pixel} of {:?}", model.layout);
                gaps[model.get_word_range(pixel, element)].fill(GAP);
            }
        }
        assert!(gaps.iter().all(|&byte| byte == GAP), "{:?}", model.layout);
    }
}

#[test]
fn floats_out_of_range_are_clamped_and_nan_is_zero() {
    let mut gl = create_context(1, 1);
    let color = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30];
    gl.draw_pixels(Image::new(1, 1, F::Rgba, &color)).unwrap();
    assert_eq!(read_rgba(&mut gl), [GREEN]);
}

#[test]
fn images_large_enough_for_threads_arrive_whole_in_either_order() {
    let options = Options { threads: Some(3), ..Options::default() };
    let (mut gl, colors) =
        (Context::with_options(701, 403, &options).unwrap(), generate_noise(701 * 403, 3));
    gl.draw_pixels(create_rgba_image(701, 403, &colors).top_down()).unwrap();
    assert!(gl.picture().unwrap() == colors.as_flattened());
    let flipped: Vec<_> = colors.rchunks(701).flatten().copied().collect();
    assert!(read_rgba(&mut gl) == flipped);
    gl.copy_tex_image(TARGET_2D, 0, InternalFormat::Rgba, 0, [0, 0], [701, 403]).unwrap();
    assert!(read_texels(&mut gl, TARGET_2D, 0) == flipped);
}

#[test]
fn every_surface_layout_is_drawn_and_read() {
    let blue_565 = 0x001Fu16.to_ne_bytes();
    let layouts: [(_, &[u8]); 6] = [
        (PixelLayout::Rgba, &[0, 0, 255, 7]),
        (PixelLayout::Bgra, &[255, 0, 0, 7]),
        (PixelLayout::Argb, &[7, 0, 0, 255]),
        (PixelLayout::Rgb, &[0, 0, 255]),
        (PixelLayout::Bgr, &[255, 0, 0]),
        (PixelLayout::Rgb565, &blue_565),
    ];
    for (layout, stored) in layouts {
        let size = layout.size();
        let surface = Surface::new(Box::new(vec![0; size]), layout, [1, 1], size, false).unwrap();
        let mut gl = Context::with_surface(surface, &Options::default()).unwrap();
        gl.draw_pixels(create_rgba_image(1, 1, &[[0, 0, 255, 7]])).unwrap();
        assert_eq!(gl.pixels(), stored, "{layout:?}");
        assert_eq!(
            gl.picture().unwrap(),
            [0, 0, 255, if size == 4 { 7 } else { 255 }],
            "{layout:?}"
        );
    }
}

#[test]
fn a_short_slice_is_rejected_with_both_lengths() {
    let mut gl = create_context(2, 2);
    let image = Image::new(2, 2, F::Rgb, &[0u8; 12]).with_store(PixelStore::INITIAL);
    let error = gl.draw_pixels(image).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidValue);
    assert!(error.to_string().ends_with("takes 14 bytes, but the slice has 12"), "{error}");
    assert_eq!(
        get_error_kind(gl.read_pixels([0, 0], ImageMut::new(2, 2, F::Red, &mut [0u8; 3]))),
        ErrorKind::InvalidValue
    );
}

#[test]
fn sizes_that_overflow_and_odd_alignments_are_rejected() {
    let mut gl = create_context(1, 1);
    let oversized = Image::new(u32::MAX, u32::MAX, F::Rgba, &[0f32; 4]);
    assert_eq!(get_error_kind(gl.draw_pixels(oversized)), ErrorKind::InvalidValue);
    for store in [
        PixelStore { row_length: u32::MAX, skip_rows: u32::MAX, ..PixelStore::TIGHT },
        PixelStore { alignment: 0, ..PixelStore::TIGHT },
        PixelStore { alignment: 3, ..PixelStore::TIGHT },
    ] {
        assert_eq!(
            get_error_kind(gl.draw_pixels(create_rgba_image(1, 1, &[RED]).with_store(store))),
            ErrorKind::InvalidValue
        );
    }
}

#[test]
fn a_type_that_the_format_cannot_have_is_rejected() {
    let mut gl = create_context(1, 1);
    let mut draw = |data_type| {
        get_error_kind(gl.draw_pixels(create_rgba_image(1, 1, &[RED]).with_type(data_type)))
    };
    assert_eq!(draw(T::Bitmap), ErrorKind::InvalidEnum);
    assert_eq!(draw(T::Packed565), ErrorKind::InvalidOperation);
}

#[test]
fn every_16_bit_pixel_unpacks_to_the_nearest_bytes() {
    let (mut gl, all) = (create_context(256, 256), Vec::from_iter(0..=u16::MAX));
    for (format, data_type, fields) in [
        (F::Rgb, T::Packed565, [(11, 31), (5, 63), (0, 31), (0, 0)]),
        (F::Rgb, T::Packed565Rev, [(0, 31), (5, 63), (11, 31), (0, 0)]),
        (F::Rgba, T::Packed4444, [(12, 15), (8, 15), (4, 15), (0, 15)]),
        (F::Rgba, T::Packed5551, [(11, 31), (6, 31), (1, 31), (0, 1)]),
        (F::Rgba, T::Packed1555Rev, [(0, 31), (5, 31), (10, 31), (15, 1)]),
    ] {
        gl.draw_pixels(Image::new(256, 256, format, &all).with_type(data_type)).unwrap();
        let nearest = |&pixel: &u16| {
            fields.map(|(shift, most)| match most {
                0 => 255,
                _ => (f64::from(pixel >> shift & most) / f64::from(most) * 255.0).round() as u8,
            })
        };
        assert!(read_rgba(&mut gl).into_iter().eq(all.iter().map(nearest)), "{data_type:?}");
    }
}
