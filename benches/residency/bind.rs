//! Times a bind that hits beside a small draw, on one thread.

use std::time::Instant;

use anyhow::{Result, ensure};
use gl_layout::sprites;
use gl_runtime::TextureTarget::Texture2D;
use gl_runtime::{Context, MagFilter, Options, TexParameter};

const MAX_SHARE: f64 = 0.05;
/// The small draw is a quad of this many pixels a side, with a bilinear texture.
const SPRITE_SIZE: u32 = 32;
const CALL_COUNT: usize = 100_000;
/// The calls between one `finish` and the next.
const CALLS_PER_FRAME: usize = 500;

pub fn run() -> Result<bool> {
    println!("\nA bind that hits, beside a textured quad of {SPRITE_SIZE}x{SPRITE_SIZE} pixels");
    println!("textures  order      bind ns  draw ns   share  bind and draw ns");
    let mut worst = 0.0;
    for count in [100, 100_000] {
        let mut gl = sprites::create_context(&Options { threads: Some(1), ..Options::default() })?;
        for name in 1..=count {
            sprites::define_texture(&mut gl, name, 4)?;
            gl.tex_parameter(Texture2D, TexParameter::MagFilter(MagFilter::Linear))?;
        }
        let sequential: Vec<u32> = (1..=count).cycle().take(CALL_COUNT).collect();
        let mut shuffled = sequential.clone();
        fastrand::Rng::with_seed(1).shuffle(&mut shuffled);
        for (order, names) in [("sequential", sequential), ("shuffled", shuffled)] {
            let [bind, draw, both] = measure_times(&mut gl, &names)?;
            let percent = 100.0 * bind / draw;
            println!("{count:>8}  {order:<10}{bind:>8.1}{draw:>9.0}{percent:>7.1}%{both:>18.0}");
            worst = f64::max(worst, bind / draw);
        }
        ensure!(gl.texture_statistics().misses == 0, "some binds missed");
    }
    println!("worst share {:.1}% (target {}%)", 100.0 * worst, 100.0 * MAX_SHARE);
    Ok(worst < MAX_SHARE)
}

/// The nanoseconds of a bind, of a draw, and of the two together.
fn measure_times(gl: &mut Context, names: &[u32]) -> Result<[f64; 3]> {
    let bind = |gl: &mut Context, name| gl.bind_texture(Texture2D, name);
    let draw =
        |gl: &mut Context, name| sprites::draw_texture(gl, [name % SPRITE_SIZE; 2], SPRITE_SIZE);
    Ok([
        measure_median_time(gl, &names.repeat(10), bind)?,
        measure_median_time(gl, names, draw)?,
        measure_median_time(gl, names, |gl, name| bind(gl, name).and_then(|()| draw(gl, name)))?,
    ])
}

fn measure_median_time(
    gl: &mut Context,
    names: &[u32],
    call: impl Fn(&mut Context, u32) -> gl_runtime::Result<()>,
) -> Result<f64> {
    let mut times = Vec::new();
    for frame in names.chunks(CALLS_PER_FRAME) {
        let start = Instant::now();
        frame.iter().try_for_each(|&name| call(gl, name))?;
        gl.finish();
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[times.len() / 2].as_secs_f64() * 1e9 / CALLS_PER_FRAME as f64)
}
