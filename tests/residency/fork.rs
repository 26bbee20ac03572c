//! Evicted textures across `fork`.

use std::io::{Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gl_layout::process::{list_open_files, run_in_subprocess};
use gl_layout::sprites::{self, create_budget_options};
use gl_runtime::TextureTarget::Texture2D;
use gl_runtime::*;

use crate::spill_files::sum_file_sizes;
use crate::{BYTES, SIDE, assert_draws, create_context_with_textures};

#[must_use]
pub struct ChildProcess(libc::pid_t);

/// Runs `body` in a forked child, which is killed if it takes a minute.
pub fn spawn_child(body: impl FnOnce() -> Result<()>) -> ChildProcess {
    // SAFETY: the child uses only the allocator and the library, which are both fork-safe, and
    // exits without returning to the test harness.
    unsafe {
        let child = libc::fork();
        if child == 0 {
            libc::alarm(60);
            libc::_exit((!matches!(catch_unwind(AssertUnwindSafe(body)), Ok(Ok(())))).into());
        }
        assert!(child > 0, "fork failed");
        ChildProcess(child)
    }
}

impl ChildProcess {
    #[track_caller]
    pub fn assert_success(self) {
        let mut status = -1;
        // SAFETY: `status` is valid to write.
        unsafe { libc::waitpid(self.0, &mut status, 0) };
        assert_eq!(status, 0, "the child's wait status");
    }
}

fn replace_texture(gl: &mut Context, name: u32, seed: u32) -> Result<()> {
    gl.bind_texture(Texture2D, name)?;
    sprites::upload_texels(gl, SIDE, &sprites::generate_noise(SIDE, seed))
}

/// Replaces the textures of one parity, and checks all eight.
fn replace_half(gl: &mut Context, parity: u32, seed: u32) -> Result<()> {
    for name in (1..=8).filter(|name| name % 2 == parity) {
        replace_texture(gl, name, seed)?;
    }
    assert_half_replaced(gl, parity, seed);
    Ok(())
}

fn assert_half_replaced(gl: &mut Context, parity: u32, seed: u32) {
    (1..=8).for_each(|name| assert_draws(gl, name, if name % 2 == parity { seed } else { name }));
}

#[test]
fn parent_and_child_each_keep_their_own_textures() {
    run_in_subprocess(|| {
        for texture_disk_budget in [8 * BYTES, 12 * BYTES, u64::MAX] {
            let options = Options { texture_disk_budget, ..create_budget_options(0) };
            let mut gl = create_context_with_textures(8, &options)?;
            assert_draws(&mut gl, 1, 1);
            let (mut reader, mut writer) = std::io::pipe().unwrap();
            let child = spawn_child(|| {
                reader.read_exact(&mut [0]).unwrap();
                replace_half(&mut gl, 0, 100)?;
                assert_eq!(gl.texture_statistics().write_failures, 0);
                Ok(())
            });
            replace_half(&mut gl, 1, 200)?;
            writer.write_all(&[0]).unwrap();
            child.assert_success();
            assert_half_replaced(&mut gl, 1, 200);
            assert_eq!(gl.texture_statistics().write_failures, 0);
        }
        Ok(())
    });
}

#[test]
fn repeated_forks_accumulate_neither_descriptors_nor_disk_space() {
    run_in_subprocess(|| {
        const LARGE_SIDE: u32 = 128;
        const ROUND_COUNT: u32 = 200;
        let descriptor_count = list_open_files().len();
        let mut gl = sprites::create_context(&create_budget_options(0))?;
        // Each round leaves one small texture, so no file ever becomes empty.
        for round in 1..=ROUND_COUNT {
            sprites::define_texture(&mut gl, 1000, LARGE_SIDE)?;
            sprites::define_texture(&mut gl, round, SIDE)?;
            let child = spawn_child(|| Ok(()));
            gl.delete_textures(&[1000]);
            child.assert_success();
        }
        (1..=ROUND_COUNT).for_each(|name| assert_draws(&mut gl, name, name));
        assert_eq!(list_open_files().len(), descriptor_count);
        let (size, written) = (sum_file_sizes("/var/tmp"), gl.texture_statistics().bytes_written);
        assert!(size < written / 4, "the files take {size} bytes");
        Ok(())
    });
}

#[test]
fn a_fork_during_another_threads_evictions_gives_the_child_intact_textures() {
    run_in_subprocess(|| {
        let mut gl = create_context_with_textures(8, &create_budget_options(0))?;
        let mut uploader = sprites::create_context(&Options {
            share: Some(gl.share_group()),
            ..create_budget_options(0)
        })?;
        let should_stop = AtomicBool::new(false);
        std::thread::scope(|scope| {
            // The texels never change, but their offsets in the file do.
            scope.spawn(|| {
                let mut random = fastrand::Rng::with_seed(1);
                while !should_stop.load(Relaxed) {
                    sprites::define_texture(&mut uploader, random.u32(1..=8), SIDE).unwrap();
                }
            });
            let children = [(); 20].map(|()| spawn_child(|| replace_half(&mut gl, 0, 100)));
            should_stop.store(true, Relaxed);
            children.into_iter().for_each(ChildProcess::assert_success);
        });
        Ok(())
    });
}
