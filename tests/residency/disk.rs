//! The spill files, and what happens when they fail. Most of these tests change the whole process.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::Path;

use gl_layout::process::{list_open_files, run_in_subprocess};
use gl_layout::sprites::{self, create_budget_options};
use gl_runtime::TextureTarget::Texture2D;
use gl_runtime::*;
use tempfile::tempdir;

use crate::spill_files::{list_mappings, sum_file_sizes};
use crate::{BYTES, SIDE, assert_draws, create_context_with_textures};

fn create_options(directory: &Path, bytes: u64) -> Options {
    Options { texture_directory: Some(directory.into()), ..create_budget_options(bytes) }
}

#[test]
fn the_file_is_created_on_demand_in_var_tmp_with_no_name_and_no_descriptor() {
    run_in_subprocess(|| {
        let descriptor_count = list_open_files().len();
        let mut gl = create_context_with_textures(2, &create_budget_options(2 * BYTES))?;
        assert!(list_mappings("/var/tmp").is_empty());
        sprites::define_texture(&mut gl, 3, SIDE)?;
        let [mapping] = &list_mappings("/var/tmp")[..] else { panic!("expected one file") };
        assert!(mapping.is_unlinked);
        assert_eq!(list_open_files().len(), descriptor_count);
        Ok(())
    });
}

#[test]
fn freed_space_is_reused_and_empty_files_are_closed() -> Result<()> {
    let directory = tempdir().unwrap();
    let mut gl = create_context_with_textures(8, &create_options(directory.path(), 0))?;
    let file_size = sum_file_sizes(&directory);
    for name in 9..2000 {
        gl.delete_textures(&[name - 8]);
        sprites::define_texture(&mut gl, name, SIDE)?;
        assert_eq!(gl.texture_statistics().bytes_on_disk, 7 * BYTES);
    }
    assert!(file_size < 1000 * BYTES && sum_file_sizes(&directory) == file_size);
    gl.delete_textures(&Vec::from_iter(0..2000));
    assert_eq!(sum_file_sizes(&directory), 0);
    Ok(())
}

#[test]
fn textures_stay_in_ram_until_the_directory_can_be_written() -> Result<()> {
    let parent = tempdir().unwrap();
    let directory = parent.path().join("missing");
    let mut gl = create_context_with_textures(4, &create_options(&directory, BYTES))?;
    (1..=4).for_each(|name| assert_draws(&mut gl, name, name));
    let statistics = gl.texture_statistics();
    assert_eq!((statistics.bytes_resident, statistics.write_failures), (4 * BYTES, 3));
    fs::create_dir(&directory).unwrap();
    sprites::define_texture(&mut gl, 5, SIDE)?;
    assert_eq!(gl.texture_statistics().bytes_resident, BYTES);
    Ok(())
}

/// Defines six textures with no memory budget, where the disk has space for two.
fn assert_two_textures_spill(options: &Options) -> Result<()> {
    let mut gl = create_context_with_textures(6, options)?;
    let statistics = gl.texture_statistics();
    assert_eq!((statistics.bytes_on_disk, statistics.bytes_resident), (2 * BYTES, 4 * BYTES));
    assert!(statistics.write_failures > 0);

    (1..=6).for_each(|name| assert_draws(&mut gl, name, name));
    let residences = gl.are_textures_resident(&[1, 2])?;
    assert_eq!(residences, [false, true], "a miss still evicts what is on disk already");

    gl.delete_textures(&[1, 2]);
    gl.set_texture_budget(0);
    assert_eq!(gl.texture_statistics().bytes_resident, 2 * BYTES);
    (3..=6).for_each(|name| assert_draws(&mut gl, name, name));
    Ok(())
}

#[test]
fn textures_past_the_disk_budget_stay_in_ram() -> Result<()> {
    assert_two_textures_spill(&Options {
        texture_disk_budget: 5 * BYTES / 2,
        ..create_budget_options(0)
    })
}

#[test]
fn a_file_size_limit_raises_no_signal_and_loses_no_texel() {
    run_in_subprocess(|| {
        let limit = libc::rlimit { rlim_cur: 5 * BYTES / 2, rlim_max: 5 * BYTES / 2 };
        // SAFETY: `limit` is a valid `rlimit`.
        assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_FSIZE, &limit) }, 0);
        assert_two_textures_spill(&create_budget_options(0))
    });
}

#[test]
fn closing_and_reusing_every_descriptor_loses_no_texel_and_writes_no_other_file() {
    run_in_subprocess(|| {
        crate::fork::spawn_child(|| {
            let close_all = || {
                // SAFETY: nothing in this child process uses a descriptor that is open now.
                (0..1024).for_each(|descriptor| _ = unsafe { libc::close(descriptor) });
            };
            close_all();
            let mut gl = create_context_with_textures(8, &create_budget_options(0))?;
            close_all();
            let files = [(); 8].map(|()| tempfile::tempfile().unwrap());
            (9..=16).try_for_each(|name| sprites::define_texture(&mut gl, name, SIDE))?;
            (1..=16).for_each(|name| assert_draws(&mut gl, name, name));
            assert_eq!(gl.texture_statistics().bytes_resident, BYTES);
            drop(gl);
            assert_eq!(files.each_ref().map(|file| file.metadata().unwrap().len()), [0; 8]);
            Ok(())
        })
        .assert_success();
        Ok(())
    });
}

#[test]
fn a_corrupt_file_fails_calls_and_draws_nothing() -> Result<()> {
    let directory = tempdir().unwrap();
    let mut gl = create_context_with_textures(2, &create_options(directory.path(), BYTES))?;
    assert_draws(&mut gl, 2, 2);
    gl.clear(Buffers::COLOR);
    let memory = File::options().write(true).open("/proc/self/mem").unwrap();
    memory.write_all_at(b"rust", list_mappings(&directory)[0].addresses.start + BYTES / 2).unwrap();

    let mut texels = sprites::generate_noise(SIDE, 0);
    let failures = [
        gl.bind_texture(Texture2D, 1),
        sprites::draw_texture(&mut gl, [0, 0], SIDE),
        sprites::draw_texture(&mut gl, [0, 0], SIDE),
        gl.tex_sub_image(Texture2D, 0, [0, 0], Image::new(1, 1, PixelFormat::Rgba, &texels)),
        gl.get_tex_image(Texture2D, 0, ImageMut::new(SIDE, SIDE, PixelFormat::Rgba, &mut texels)),
    ];
    assert_eq!(failures.map(|result| result.unwrap_err().kind()), [ErrorKind::OutOfMemory; 5]);
    gl.rect(0.0, 0.0, 9.0, 9.0);
    assert!(gl.picture()?.iter().all(|&byte| byte == 0));
    assert_eq!(gl.take_error().map(|error| error.kind()), Some(ErrorKind::OutOfMemory));
    assert!(gl.texture_statistics().read_failures >= 6);
    assert!(!gl.get_bound_texture(Texture2D).resident);

    gl.delete_textures(&[1]);
    sprites::define_texture(&mut gl, 1, SIDE)?;
    (1..=2).for_each(|name| assert_draws(&mut gl, name, name));
    Ok(())
}
