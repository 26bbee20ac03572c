//! Draws 2 GiB of noise under a budget of 128 MiB, and reads the peak of resident memory.

use std::time::Instant;

use anyhow::{Result, ensure};
use gl_layout::process::get_peak_resident_bytes;
use gl_layout::sprites;
use gl_runtime::TextureTarget::Texture2D;

const MIB: u64 = 1 << 20;
const TOTAL_BYTES: u64 = 2048 * MIB;
const BUDGET: u64 = 128 * MIB;
const MAX_OVERHEAD: u64 = 64 * MIB;
/// Mixed sizes, which fragment the heap and the file.
const SIDES: [u32; 8] = [1024, 64, 512, 300, 128, 700, 256, 1500];
/// The side of the region of each texture that is drawn and checked.
const CHECKED_SIDE: u32 = sprites::WINDOW_SIZE;

pub fn run() -> Result<bool> {
    let mut gl = sprites::create_context(&sprites::create_budget_options(BUDGET))?;
    let (mut random, mut textures, mut total) = (fastrand::Rng::with_seed(1), Vec::new(), 0);
    while total < TOTAL_BYTES {
        let (name, side) = (gl.gen_texture(), SIDES[random.usize(..SIDES.len())]);
        let texels = sprites::generate_noise(side, name);
        gl.bind_texture(Texture2D, name)?;
        sprites::upload_texels(&mut gl, side, &texels)?;
        let rows = texels.chunks(side as usize).take(CHECKED_SIDE as usize);
        textures.push((
            name,
            side,
            hash_pixels(rows.flat_map(|row| &row[..CHECKED_SIDE as usize])),
        ));
        total += size_of_val(&texels[..]) as u64;
    }

    let start = Instant::now();
    for frame in 0..2 {
        for &(name, side, expected) in &textures {
            gl.bind_texture(Texture2D, name)?;
            sprites::draw_texture(&mut gl, [0, 0], side)?;
            // The first frame lets draws queue up, and the second checks each.
            if frame == 1 {
                ensure!(
                    hash_pixels(&sprites::read_square(&mut gl, CHECKED_SIDE)?) == expected,
                    "texture {name} is wrong"
                );
            }
        }
        random.shuffle(&mut textures);
    }
    let (statistics, peak) = (gl.texture_statistics(), get_peak_resident_bytes());
    let [read, written] =
        [statistics.bytes_read, statistics.bytes_written].map(|bytes| bytes / MIB);
    println!("\n{} textures of {} MiB, budget {} MiB", textures.len(), total / MIB, BUDGET / MIB);
    println!("wrote {written} MiB; two frames read {read} MiB in {:.1?}", start.elapsed());
    println!("peak resident memory {} MiB (target {})", peak / MIB, (BUDGET + MAX_OVERHEAD) / MIB);
    Ok(peak <= BUDGET + MAX_OVERHEAD)
}

fn hash_pixels<'a>(pixels: impl IntoIterator<Item = &'a [u8; 4]>) -> u64 {
    let mix =
        |hash: u64, &pixel| hash.wrapping_mul(31).wrapping_add(u32::from_le_bytes(pixel).into());
    pixels.into_iter().fold(0, mix)
}
