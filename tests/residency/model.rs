//! Random calls, checked against a model that keeps every texel and pixel in plain vectors.

use std::collections::BTreeMap;

use fastrand::Rng;
use gl_layout::sprites::{self, WINDOW_SIZE, generate_noise, get_footprint};
use gl_runtime::TextureTarget::Texture2D;
use gl_runtime::*;

const TEXTURE_COUNT: u32 = 24;
const MAX_SIDE: u32 = 32;

#[derive(Clone, Default)]
struct SquareImage {
    side: u32,
    pixels: Vec<[u8; 4]>,
}

impl SquareImage {
    fn generate_noise(side: u32, random: &mut Rng) -> Self {
        Self { side, pixels: generate_noise(side, random.u32(..)) }
    }

    /// A random origin at which a smaller square fits.
    fn choose_origin(&self, side: u32, random: &mut Rng) -> [u32; 2] {
        [(); 2].map(|()| random.u32(..=self.side - side))
    }

    fn iter_indices(&self, [x, y]: [u32; 2], side: u32) -> impl Iterator<Item = usize> + use<> {
        let stride = self.side;
        (0..side * side).map(move |i| ((y + i / side) * stride + x + i % side) as usize)
    }

    fn copy_region(&self, origin: [u32; 2], side: u32) -> Self {
        Self {
            side,
            pixels: self.iter_indices(origin, side).map(|index| self.pixels[index]).collect(),
        }
    }

    fn write_region(&mut self, origin: [u32; 2], region: &Self) {
        for (index, &pixel) in self.iter_indices(origin, region.side).zip(&region.pixels) {
            self.pixels[index] = pixel;
        }
    }
}

struct Texture {
    image: SquareImage,
    priority: f32,
    resident: bool,
}

struct Model {
    /// They must agree on residency, though the second has more threads and finishes every call.
    contexts: [Context; 2],
    textures: BTreeMap<u32, Texture>,
    bound: u32,
    color_buffer: SquareImage,
    random: Rng,
    eviction_count: u64,
}

impl Model {
    fn new(budget: u64, seed: u64) -> Result<Self> {
        let context = |threads| {
            sprites::create_context(&Options {
                threads: Some(threads),
                ..sprites::create_budget_options(budget)
            })
        };
        Ok(Self {
            contexts: [context(1)?, context(3)?],
            textures: BTreeMap::new(),
            bound: 0,
            color_buffer: SquareImage {
                side: WINDOW_SIZE,
                pixels: vec![[0; 4]; (WINDOW_SIZE * WINDOW_SIZE) as usize],
            },
            random: Rng::with_seed(seed),
            eviction_count: 0,
        })
    }

    /// Makes a call whose effect the model already has, and checks what it did to residency.
    fn run_call(&mut self, call: impl Fn(&mut Context) -> Result<()>) -> Result<()> {
        self.contexts.iter_mut().try_for_each(call)?;
        let [queued, finished] = &mut self.contexts;
        finished.finish();
        let names: Vec<u32> = self.textures.keys().copied().collect();
        let residences = queued.are_textures_resident(&names)?;
        assert_eq!(residences, finished.are_textures_resident(&names)?);

        let (mut highest_victim, mut lowest_resident) = (f32::MIN, f32::MAX);
        let (mut resident_bytes, mut bound_bytes) = (0, 0);
        for ((&name, texture), resident) in self.textures.iter_mut().zip(residences) {
            let bytes = if texture.image.side > 0 { get_footprint(texture.image.side) } else { 0 };
            if name == self.bound {
                assert!(resident, "the bound texture was evicted");
                bound_bytes = bytes;
            } else if resident {
                assert!(texture.resident, "texture {name} became resident without a bind");
                lowest_resident = lowest_resident.min(texture.priority);
            } else if texture.resident {
                highest_victim = highest_victim.max(texture.priority);
                self.eviction_count += 1;
            }
            texture.resident = resident;
            resident_bytes += bytes * u64::from(resident);
        }
        assert!(
            highest_victim <= lowest_resident,
            "{highest_victim} was evicted before {lowest_resident}"
        );
        let statistics = queued.texture_statistics();
        assert_eq!(
            (statistics.bytes_resident, statistics.evictions),
            (resident_bytes, self.eviction_count)
        );
        assert!(resident_bytes + statistics.bytes_queued <= statistics.budget.max(bound_bytes));
        Ok(())
    }

    fn run_step(&mut self) -> Result<()> {
        let name = self.random.u32(1..=TEXTURE_COUNT);
        match self.random.u8(..32) {
            _ if self.bound == 0 => self.bind(name),
            0..9 => self.bind(name),
            9..12 => {
                let priority = f32::from(self.random.u8(..=4)) / 4.0;
                self.textures.entry(name).and_modify(|texture| texture.priority = priority);
                self.run_call(|gl| gl.prioritize_textures(&[name], &[priority]))
            }
            12 => {
                self.textures.remove(&name);
                self.bound = if self.bound == name { 0 } else { self.bound };
                self.run_call(|gl| {
                    gl.delete_textures(&[name]);
                    Ok(())
                })
            }
            13 => self.check_color_buffer(),
            14..16 => self.define_texture(),
            _ => self.use_bound_texture(),
        }
    }

    fn bind(&mut self, name: u32) -> Result<()> {
        let is_new = !self.textures.contains_key(&name);
        let new = Texture { image: SquareImage::default(), priority: 1.0, resident: true };
        self.textures.entry(name).or_insert(new);
        self.bound = name;
        self.run_call(|gl| gl.bind_texture(Texture2D, name))?;
        if is_new { self.define_texture() } else { Ok(()) }
    }

    fn define_texture(&mut self) -> Result<()> {
        let image = SquareImage::generate_noise(self.random.u32(1..=MAX_SIDE), &mut self.random);
        self.textures.get_mut(&self.bound).unwrap().image = image.clone();
        self.run_call(|gl| sprites::upload_texels(gl, image.side, &image.pixels))
    }

    fn use_bound_texture(&mut self) -> Result<()> {
        let Self { textures, color_buffer, random, .. } = self;
        let image = &mut textures.get_mut(&self.bound).unwrap().image;
        let (side, region_side) = (image.side, random.u32(1..=image.side));
        let (buffer_origin, image_origin) =
            (color_buffer.choose_origin(side, random), image.choose_origin(region_side, random));
        let (origin, offset) =
            (buffer_origin.map(u32::cast_signed), image_origin.map(u32::cast_signed));
        match random.u8(..16) {
            0..3 => {
                let region = SquareImage::generate_noise(region_side, random);
                image.write_region(image_origin, &region);
                let region =
                    Image::new(region_side, region_side, PixelFormat::Rgba, &region.pixels);
                self.run_call(|gl| gl.tex_sub_image(Texture2D, 0, offset, region.clone()))
            }
            3 => {
                image.write_region(
                    image_origin,
                    &color_buffer.copy_region(buffer_origin, region_side),
                );
                self.run_call(|gl| {
                    gl.copy_tex_sub_image(Texture2D, 0, offset, origin, [region_side; 2])
                })
            }
            4 => {
                *image = color_buffer.copy_region(buffer_origin, region_side);
                let (format, size) = (InternalFormat::Rgba, [region_side; 2]);
                self.run_call(|gl| gl.copy_tex_image(Texture2D, 0, format, 0, origin, size))
            }
            5..7 => {
                let expected = image.pixels.clone();
                self.run_call(|gl| {
                    let mut texels = vec![[0; 4]; expected.len()];
                    let image = ImageMut::new(side, side, PixelFormat::Rgba, &mut texels);
                    gl.get_tex_image(Texture2D, 0, image)?;
                    assert!(texels == expected, "the texels have changed");
                    Ok(())
                })
            }
            _ => {
                color_buffer.write_region(buffer_origin, image);
                self.run_call(|gl| sprites::draw_texture(gl, buffer_origin, side))
            }
        }
    }

    fn check_color_buffer(&mut self) -> Result<()> {
        for gl in &mut self.contexts {
            assert!(
                sprites::read_square(gl, WINDOW_SIZE)? == self.color_buffer.pixels,
                "the color buffer is wrong"
            );
        }
        Ok(())
    }
}

#[test]
fn any_budget_gives_the_expected_pixels_and_victims() -> Result<()> {
    for (seed, budget) in (1..).zip([0, 1000, 6000, 15_000, 25_000, u64::MAX]) {
        let mut model = Model::new(budget, seed)?;
        (0..3000).try_for_each(|_| model.run_step())?;
        model.check_color_buffer()?;
        assert_eq!(
            model.eviction_count > 50,
            budget < u64::MAX,
            "{} under {budget}",
            model.eviction_count
        );
    }
    Ok(())
}

#[test]
fn the_budget_can_change_at_any_time() -> Result<()> {
    let mut model = Model::new(0, 7)?;
    for _ in 0..100 {
        let budget = model.random.u64(..40_000);
        model.run_call(|gl| {
            gl.set_texture_budget(budget);
            Ok(())
        })?;
        (0..40).try_for_each(|_| model.run_step())?;
    }
    model.check_color_buffer()
}
