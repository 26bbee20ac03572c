//! Memory, threads and files do not accumulate.

use std::time::{Duration, Instant};

use gl_layout::process::{self, run_in_subprocess};
use gl_layout::sprites::{self, WINDOW_SIZE, get_footprint};
use gl_runtime::*;

const SIZE: u32 = 8;

/// Runs `round` this many times, and checks that memory stops growing after the first tenth.
fn assert_flat(round_count: u32, mut round: impl FnMut(u32) -> Result<()>) -> Result<()> {
    (0..round_count / 10).try_for_each(&mut round)?;
    let before = process::get_resident_bytes();
    (round_count / 10..round_count).try_for_each(&mut round)?;
    let growth = process::get_resident_bytes().saturating_sub(before);
    assert!(growth < 512 << 10, "{round_count} rounds took {growth} bytes more");
    Ok(())
}

/// Creates, uses and deletes a texture and a list, each with a name that is never used again.
fn draw_frame(gl: &mut Context, number: u32) -> Result<()> {
    let name = number + 4;
    gl.clear(Buffers::COLOR | Buffers::DEPTH);
    sprites::define_texture(gl, name, SIZE)?;
    gl.new_list(name, ListMode::Compile)?;
    sprites::draw_texture(gl, [number % 50; 2], SIZE)?;
    gl.end_list()?;
    gl.push_attrib(AttribMask::ALL)?;
    gl.call_list(name)?;
    gl.pop_attrib()?;
    let texel = Image::new(1, 1, PixelFormat::Rgba, &[0u8; 4]);
    gl.tex_sub_image(TextureTarget::Texture2D, 0, [0, 0], texel)?;
    gl.rect(0.0, 0.0, 9.0, 9.0);
    gl.delete_lists(name, 1);
    gl.delete_textures(&[name - 3]);
    gl.finish();
    Ok(())
}

#[test]
fn memory_is_flat_over_100_000_frames() {
    run_in_subprocess(|| {
        let mut gl = sprites::create_context(&Options::default())?;
        assert_flat(100_000, |number| draw_frame(&mut gl, number))
    });
}

#[test]
fn memory_and_disk_are_flat_while_textures_are_created_and_deleted() {
    run_in_subprocess(|| {
        let mut gl = sprites::create_context(&sprites::create_budget_options(0))?;
        assert_flat(30_000, |number| draw_frame(&mut gl, number))?;
        assert!((1..=3 * get_footprint(SIZE)).contains(&gl.texture_statistics().bytes_on_disk));
        Ok(())
    });
}

#[test]
fn memory_is_flat_over_10_000_contexts() {
    run_in_subprocess(|| {
        let group = Context::new(1, 1)?.share_group();
        assert_flat(10_000, |number| {
            let share = (number % 2 == 0).then(|| group.clone());
            let mut gl = sprites::create_context(&Options {
                threads: Some(2),
                share,
                ..Options::default()
            })?;
            draw_frame(&mut gl, 0)?;
            // Dropped with a draw queued, of a texture of its own.
            sprites::define_texture(&mut gl, 0, SIZE)?;
            sprites::draw_texture(&mut gl, [0, 0], WINDOW_SIZE)
        })
    });
}

#[test]
fn dropping_a_context_frees_its_threads_and_files() {
    run_in_subprocess(|| {
        // A spill file has no name, and only a mapping keeps it.
        let count_resources = || {
            let mappings = std::fs::read_to_string("/proc/self/maps").unwrap();
            let spill_file_count = mappings.matches("(deleted)").count();
            (process::get_thread_count(), spill_file_count, process::list_open_files().len())
        };
        let before = count_resources();
        let mut gl = sprites::create_context(&Options {
            threads: Some(4),
            ..sprites::create_budget_options(0)
        })?;
        gl.resize(1024, 1024)?;
        gl.viewport(0, 0, 1024, 1024);
        for name in 1..=3 {
            sprites::define_texture(&mut gl, name, SIZE)?;
            sprites::draw_texture(&mut gl, [0, 0], WINDOW_SIZE)?;
        }
        gl.finish();
        let during = count_resources();
        assert!(during.0 > before.0 && during.1 > before.1, "{before:?} became {during:?}");
        drop(gl);
        // The kernel counts a thread until a moment after it has been joined.
        let deadline = Instant::now() + Duration::from_secs(30);
        while count_resources() != before && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
        assert_eq!(count_resources(), before);
        Ok(())
    });
}
