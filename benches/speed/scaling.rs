//! How the C library's time changes with threads, triangles and the SIMD level.

use anyhow::Result;
use gl_layout::workloads::sweep::{Scale, create_lit_mesh_case};
use gl_layout::workloads::{Submit, Workload, scenes};
use gl_runtime::SimdLevel;

use crate::Options;
use crate::backend::{Backend, CpuConfig, get_level_name};
use crate::worker::{Measurement, Unit, Worker};

const SECONDS: f64 = 0.3;
const TRIANGLES: [u32; 5] = [1000, 10_000, 100_000, 1_000_000, 10_000_000];
/// Three scenes bound by geometry, one by both, and three by fill.
const SCENES: [&str; 7] = ["scan", "stl", "parts", "terrain", "gouraud", "bilinear", "sprites"];

/// The same torus at increasing triangle counts.
pub fn list_meshes() -> Vec<Workload> {
    let scale = |primitives| Scale { size: [1920, 1080], primitives, submit: Submit::Interleaved };
    TRIANGLES.map(|count| create_lit_mesh_case(scale(count))).into()
}

pub fn run(options: &Options) -> Result<()> {
    let mut scenes = options.select_workloads(scenes::list_tuned());
    scenes.retain(|scene| SCENES.contains(&scene.name.as_str()));
    report_threads(options, &scenes)?;
    report_levels(options, &scenes)?;
    report_triangles(options)
}

/// Returns the best measurement for each configuration, alternating among them.
fn measure(
    options: &Options,
    workload: &Workload,
    cpu_configs: &[CpuConfig],
) -> Result<Vec<Measurement>> {
    let round = || -> Result<Vec<_>> {
        let run = |&cpu_config| {
            Worker::new(Backend::C, cpu_config).measure(workload, Unit::Cycle, SECONDS)
        };
        cpu_configs.iter().map(run).collect()
    };
    (1..options.rounds.unwrap_or(3)).try_fold(round()?, |best, _| {
        Ok(best.into_iter().zip(round()?).map(|(old, new)| old.best(new)).collect())
    })
}

/// The serial share is the one for which Amdahl's law gives the measured speed-up. It counts every
/// loss, such as memory bandwidth and shared cores, so it is an upper bound.
fn report_threads(options: &Options, scenes: &[Workload]) -> Result<()> {
    let max_threads =
        options.cpu_config.threads.unwrap_or(std::thread::available_parallelism()?.get()).max(2);
    let cpu_configs =
        [1, 2, max_threads].map(|count| CpuConfig { threads: Some(count), ..options.cpu_config });
    let cpu_configs = &cpu_configs[..if max_threads > 2 { 3 } else { 2 }];
    println!(
        "{:10}{:>14}{:>12}{:>12}{:>14}{:>16}",
        "Threads",
        "1 thread, ms",
        "speed-up, 2",
        format!("of {max_threads}"),
        "serial share",
        "implies for 16"
    );
    for scene in scenes {
        let runs = measure(options, scene, cpu_configs)?;
        let [one, two, many] = [0, 1, runs.len() - 1].map(|run| runs[run].frame);
        let serial =
            ((many / one * max_threads as f64 - 1.0) / (max_threads as f64 - 1.0)).max(0.0);
        let sixteen = 1.0 / (serial + (1.0 - serial) / 16.0);
        let (name, percent) = (&scene.name, 100.0 * serial);
        println!(
            "{name:10}{one:14.2}{:11.2}x{:11.2}x{percent:13.1}%{sixteen:15.1}x",
            one / two,
            one / many
        );
    }
    Ok(())
}

fn report_levels(options: &Options, scenes: &[Workload]) -> Result<()> {
    let levels = SimdLevel::available();
    let cpu_configs: Vec<_> =
        levels.iter().map(|&it| CpuConfig { simd: Some(it), ..options.cpu_config }).collect();
    let names: String =
        levels.iter().map(|&level| format!("{:>10}", get_level_name(level))).collect();
    println!("\n{:10}{names}", "SIMD, ms");
    for scene in scenes {
        let runs = measure(options, scene, &cpu_configs)?;
        let times: String = runs.iter().map(|run| format!("{:10.2}", run.frame)).collect();
        println!("{:10}{times}", scene.name);
    }
    Ok(())
}

fn report_triangles(options: &Options) -> Result<()> {
    println!(
        "\n{:10}{:>12}{:>12}{:>12}{:>20}",
        "Triangles", "frame, ms", "growth", "peak, MiB", "less the mesh, MiB"
    );
    let mut previous_time = None;
    for (count, mesh) in
        TRIANGLES.into_iter().zip(list_meshes()).filter(|it| options.is_selected(&it.1.name))
    {
        let Measurement { frame, peak, .. } = measure(options, &mesh, &[options.cpu_config])?[0];
        let growth =
            previous_time.replace(frame).map_or(String::new(), |it| format!("{:.1}x", frame / it));
        // A triangle has three indices of 4 bytes, and half a vertex of 24.
        let overhead = peak - f64::from(count) * 24.0 / f64::from(1 << 20);
        println!("{count:<10}{frame:12.2}{growth:>12}{peak:12.1}{overhead:20.1}");
    }
    Ok(())
}
