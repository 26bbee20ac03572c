//! Draws a position-first `VertexLayout` and its `Interleaved` twin, and compares their frame times.
//!
//! `cargo bench --bench layouts`

use gl_runtime::vertex::T2fN3fV3f;
use gl_runtime::{Buffers, Capability, Context, Mode, Result, VertexLayout};
use std::time::Instant;

const PAIR_COUNT: usize = 301;
/// The maximum median of the position-first frame time over the `Interleaved` one.
const MAX_RATIO: f64 = 1.05;

#[derive(VertexLayout)]
#[repr(C)]
struct Vertex {
    position: [f32; 3],
    normal: [f32; 3],
    uv: [f32; 2],
}

/// Triangles of about a pixel each, so that vertex processing dominates the frame.
fn generate_vertices(triangle_count: usize) -> Vec<T2fN3fV3f> {
    let mut random = fastrand::Rng::with_seed(14);
    let generate_triangle = |_| {
        let [x, y] = [(); 2].map(|()| 1.9 * random.f32() - 0.95);
        let create_vertex =
            |position| T2fN3fV3f { tex_coord: [x, y], normal: [x, y, 1.0], position };
        [[x, y, 0.0], [x + 0.012, y, 0.0], [x, y + 0.012, 0.0]].map(create_vertex)
    };
    (0..triangle_count).flat_map(generate_triangle).collect()
}

fn time_frame(gl: &mut Context, draw: impl Fn(&mut Context) -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    gl.clear(Buffers::COLOR);
    draw(gl)?;
    gl.finish();
    Ok(start.elapsed().as_secs_f64())
}

fn main() -> Result<()> {
    let mut gl = Context::new(256, 256)?;
    gl.enable(Capability::Lighting);
    gl.enable(Capability::Light0);
    for triangle_count in [32, 50_000] {
        let twins = generate_vertices(triangle_count);
        let convert = |twin: &T2fN3fV3f| Vertex {
            position: twin.position,
            normal: twin.normal,
            uv: twin.tex_coord,
        };
        let vertices: Vec<_> = twins.iter().map(convert).collect();
        // They differ by less than the machine's speed drifts, so they alternate frame by frame.
        let mut ratios = Vec::new();
        for _ in 0..PAIR_COUNT {
            let reference = time_frame(&mut gl, |gl| {
                gl.interleaved_arrays(&twins).draw_arrays(Mode::Triangles, ..)
            })?;
            let time = time_frame(&mut gl, |gl| {
                gl.layout_arrays(&vertices).draw_arrays(Mode::Triangles, ..)
            })?;
            ratios.push(time / reference);
        }
        ratios.sort_by(f64::total_cmp);
        let ratio = ratios[PAIR_COUNT / 2];
        println!(
            "{triangle_count} triangles: VertexLayout takes {ratio:.3} of the time of Interleaved"
        );
        assert!(ratio <= MAX_RATIO, "the ratio exceeds {MAX_RATIO}");
    }
    Ok(())
}
