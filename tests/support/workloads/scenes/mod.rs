//! Whole frames, of the kinds that OpenGL 1.1 programs draw.

mod games;
mod tools;
mod tuned;

use super::prelude::*;

/// The scenes that the renderer is tuned on.
pub fn list_tuned() -> Vec<Workload> {
    use tuned::*;
    vec![
        Workload::new("parts", HD, set_up_parts),
        Workload::new("scan", FULL_HD, set_up_scan),
        Workload::new("stl", [512, 512], set_up_stl),
        Workload::new("gouraud", FULL_HD, set_up_gouraud),
        Workload::new("bilinear", FULL_HD, set_up_bilinear),
        Workload::new("terrain", FULL_HD, set_up_terrain),
        Workload::new("corridor", HD, set_up_corridor),
        Workload::new("sprites", HD, set_up_sprites),
        Workload::new("widgets", HD, set_up_widgets),
        Workload { block_size: Some(40), ..Workload::new("plot", HD, set_up_plot) },
        Workload::new("shadows", HD, set_up_shadows),
        Workload::new("video", FULL_HD, set_up_video),
        Workload::new("camera", [128, 128], set_up_camera),
    ]
}

/// Scenes that are kept out of tuning, to show how well the speed carries over.
pub fn list_held_out() -> Vec<Workload> {
    use {games::*, tools::*};
    vec![
        Workload::new("gears", [600, 600], set_up_gears),
        Workload::new("mirror", HD, set_up_mirror),
        Workload { block_size: Some(16), ..Workload::new("forest", HD, set_up_forest) },
        Workload { block_size: Some(16), ..Workload::new("voxels", HD, set_up_voxels) },
        Workload::new("fountain", [1024, 768], set_up_fountain),
        Workload::new("tilemap", FULL_HD, set_up_tilemap),
        Workload::new("crowd", [1024, 768], set_up_crowd),
        Workload::new("bloom", [1024, 512], set_up_bloom),
        Workload {
            block_size: Some(16),
            ..Workload::new("molecule", [1024, 1024], set_up_molecule)
        },
        Workload::new("section", [1600, 900], set_up_section).with_large_blocks(),
        Workload::new("volume", [768, 768], set_up_volume),
        Workload::new("terminal", HD, set_up_terminal),
        Workload::new("map", [1024, 1024], set_up_map).with_large_blocks(),
        Workload::new("lidar", HD, set_up_lidar).with_large_blocks(),
        Workload::new("patches", [800, 600], set_up_patches),
        Workload::new("viewer", HD, set_up_viewer).with_large_blocks(),
    ]
}
