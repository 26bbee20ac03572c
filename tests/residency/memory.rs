//! The resident memory of the whole process.

use gl_layout::process::{get_resident_bytes, run_in_subprocess};
use gl_layout::sprites::{self, create_budget_options};
use gl_runtime::TextureTarget::Texture2D;
use gl_runtime::{Image, InternalFormat, PixelFormat, ResidencyCache};

#[test]
fn evicted_texels_leave_the_process_even_from_a_fragmented_heap() {
    run_in_subprocess(|| {
        const BUDGET: u64 = 32 << 20;
        let texels = sprites::generate_noise(1024, 1);
        let mut gl = sprites::create_context(&create_budget_options(BUDGET))?;
        let baseline = get_resident_bytes();
        // Host allocations separate the small textures, so the large ones can't reuse their blocks.
        let mut host_blocks = Vec::new();
        for (name, side) in (1..).zip([128; 480].into_iter().chain([1024; 16])) {
            gl.bind_texture(Texture2D, name)?;
            let image = Image::new(side, side, PixelFormat::Rgba, &texels);
            gl.tex_image(Texture2D, 0, InternalFormat::Rgba, 0, image)?;
            host_blocks.push(vec![1_u8; 2000]);
        }
        let growth = get_resident_bytes() - baseline;
        assert!(growth < BUDGET * 3 / 2, "resident memory grew by {growth} bytes");
        Ok(())
    });
}

#[test]
fn a_cache_does_not_grow_with_the_number_of_evicted_keys() {
    run_in_subprocess(|| {
        let baseline = get_resident_bytes();
        let mut cache = ResidencyCache::new(256);
        for key in 0..100_000 {
            let _ = cache.bind(key, 1);
            cache.unbind(&key);
            while cache.evict().is_some() {}
        }
        let growth = get_resident_bytes().saturating_sub(baseline);
        assert!(growth < 4 << 20, "resident memory grew by {growth} bytes");
        Ok(())
    });
}
