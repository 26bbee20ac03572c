//! Moves a camera over terrain whose textures exceed the budget, and then returns it to its start.
//!
//! It runs twice: with equal priorities, and with higher ones around the start. The image has the
//! view from the start, and a map of the end of each run in which the resident tiles are bright.
//!
//! `cargo run --release --example residency -- [OUT.png]`

mod world;

use anyhow::Context as _;
use gl_runtime::*;
use world::{TILES_PER_SIDE, Tile};

const BUDGET: u64 = 8 << 20;
const FRAME_COUNT: u32 = 120;
/// In tiles.
const VIEW_DISTANCE: f32 = 5.5;
const SKY_COLOR: [f32; 4] = [0.72, 0.83, 0.93, 1.0];
/// The width and height of each third of the image.
const PANEL_SIZE: u32 = 384;

fn main() -> anyhow::Result<()> {
    let path = std::env::args_os().nth(1).unwrap_or("residency.png".into());
    let options = Options { texture_budget: BUDGET, ..Options::default() };
    let mut gl = Context::with_options(3 * PANEL_SIZE, PANEL_SIZE, &options)?;
    let tiles = Tile::create_all(&mut gl)?;
    let textures: Vec<u32> = tiles.iter().map(|tile| tile.texture).collect();
    let TextureStatistics { bytes_resident, bytes_on_disk, .. } = gl.texture_statistics();
    let mebibytes = (bytes_resident + bytes_on_disk) >> 20;
    println!("{} tiles take {mebibytes} MiB; the budget is {} MiB", tiles.len(), BUDGET >> 20);

    let mut maps = Vec::new();
    for (title, default_priority) in [("equal priorities", 1.0), ("start prioritized", 0.5)] {
        let priority = |tile: &Tile| {
            if tile.is_within(VIEW_DISTANCE, get_camera_position(0)) {
                1.0
            } else {
                default_priority
            }
        };
        gl.prioritize_textures(&textures, &tiles.iter().map(priority).collect::<Vec<_>>())?;

        let path_miss_count = render_frames(&mut gl, &tiles, 0..=FRAME_COUNT)?;
        maps.push(gl.are_textures_resident(&textures)?);
        let return_miss_count = render_frames(&mut gl, &tiles, 0..=0)?;
        println!(
            "{title}: {path_miss_count} misses on the path, {return_miss_count} on the return to the start"
        );
    }

    for (panel, residences) in (1..).zip(maps) {
        draw_map(&mut gl, panel, &tiles, &residences)?;
    }
    image::save_buffer(&path, &gl.picture()?, 3 * PANEL_SIZE, PANEL_SIZE, image::ColorType::Rgba8)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The camera starts in the southwest and follows an arc.
fn get_camera_position(frame: u32) -> [f32; 2] {
    let (sin, cos) = libm::sincosf(3.93 - 4.4 * frame as f32 / FRAME_COUNT as f32);
    [cos, sin].map(|offset| TILES_PER_SIDE as f32 * (0.5 + 0.33 * offset))
}

/// Draws these frames in the first panel, and returns the number of misses.
fn render_frames(
    gl: &mut Context,
    tiles: &[Tile],
    frames: impl Iterator<Item = u32>,
) -> Result<u64> {
    let misses_before = gl.texture_statistics().misses;
    gl.viewport(0, 0, PANEL_SIZE, PANEL_SIZE);
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    gl.perspective(60.0, 1.0, 0.1, 20.0)?;
    gl.matrix_mode(MatrixMode::Modelview);
    gl.clear_color(SKY_COLOR);
    gl.fog(FogParameter::Mode(FogMode::Linear))?;
    gl.fog(FogParameter::Color(SKY_COLOR))?;
    gl.fog(FogParameter::Start(3.0))?;
    gl.fog(FogParameter::End(VIEW_DISTANCE - 0.8))?;
    gl.enable(Capability::Fog);
    gl.enable(Capability::DepthTest);
    gl.enable(Capability::Texture2D);
    for frame in frames {
        let (eye, target) = (get_camera_position(frame), get_camera_position(frame + 8));
        gl.clear(Buffers::COLOR | Buffers::DEPTH);
        gl.load_identity();
        gl.look_at([eye[0], eye[1], 1.8], [target[0], target[1], 0.0], [0.0, 0.0, 1.0])?;
        tiles
            .iter()
            .filter(|tile| tile.is_within(VIEW_DISTANCE, eye))
            .try_for_each(|tile| tile.draw(gl))?;
        gl.finish();
    }
    Ok(gl.texture_statistics().misses - misses_before)
}

/// The world from above, with the camera path in white and a circle around its start.
fn draw_map(gl: &mut Context, panel: u32, tiles: &[Tile], residences: &[bool]) -> Result<()> {
    gl.viewport((panel * PANEL_SIZE) as i32, 0, PANEL_SIZE, PANEL_SIZE);
    gl.load_identity();
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    gl.ortho(-0.5, TILES_PER_SIDE as f32, 0.0, TILES_PER_SIDE as f32, -9.0, 9.0)?;
    gl.disable(Capability::Fog);
    gl.disable(Capability::DepthTest);
    gl.enable(Capability::Texture2D);
    for (tile, &resident) in tiles.iter().zip(residences) {
        gl.color([if resident { 1.0 } else { 0.3 }; 3]);
        tile.draw(gl)?;
    }
    gl.disable(Capability::Texture2D);
    gl.line_width(2.0)?;
    let [x, y] = get_camera_position(0);
    let ring = (0..=63).map(|step| libm::sincosf(step as f32 / 10.0));
    draw_line(
        gl,
        [1.0, 0.6, 0.1],
        ring.map(|(sin, cos)| [x + VIEW_DISTANCE * cos, y + VIEW_DISTANCE * sin]),
    );
    draw_line(gl, [1.0; 3], (0..=FRAME_COUNT).map(get_camera_position));
    Ok(())
}

fn draw_line(gl: &mut Context, color: [f32; 3], points: impl Iterator<Item = [f32; 2]>) {
    let mut line = gl.begin(Mode::LineStrip);
    line.color(color);
    for point in points {
        line.vertex(point);
    }
}
