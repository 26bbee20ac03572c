//! Times this library beside Mesa's llvmpipe. `cargo bench --bench speed -- --help` says how.

mod backend;
mod chart;
mod comparison;
mod scaling;
mod scenes;
mod submitting;
mod sweep;
mod worker;

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use backend::{Backend, CpuConfig};
use gl_layout::workloads::Workload;
use lexopt::prelude::*;
use worker::{Unit, Worker};

const HELP: &str = "\
Usage: cargo bench --bench speed -- [scenes | sweep | scaling | submitting | profile] [FILTER]... [OPTION]...

  scenes      whole frames through the C library and Mesa: time, first frame and peak memory
  sweep       each feature through each interface, small and large, with the worst first
  scaling     time against threads, triangles and SIMD level
  submitting  derived arrays against the other ways to send the same vertices
  profile     one case through one library for three seconds, to run under a profiler

With no command, the first four run. A filter keeps the cases whose names hold all of its words.

  --mesa PREFIX   also time the Mesa in a conda prefix (mesa-llvmpipe, libegl), and take the better
  --threads N     give every library N threads
  --simd LEVEL    use at most avx512, avx2, sse, neon or scalar
  --rounds N      take the best of N rounds [default: 3, and 1 for the sweep]
  --images DIR    save our image and Mesa's of each case
  --via LIBRARY   what `profile` draws with: Rust, C or Mesa [default: C]
  --chart FILE    draw the scenes' ratios as SVG

It needs Mesa's libOSMesa.so.8, and an idle machine. A wrong image or a GL error fails the run.";

#[derive(Default)]
struct Options {
    filters: Vec<String>,
    mesa: Option<PathBuf>,
    cpu_config: CpuConfig,
    rounds: Option<usize>,
    image_directory: Option<PathBuf>,
    chart: Option<PathBuf>,
    backend: Option<Backend>,
}

impl Options {
    fn is_selected(&self, name: &str) -> bool {
        let matches = |filter: &String| filter.split(' ').all(|word| name.contains(word));
        self.filters.is_empty() || self.filters.iter().any(matches)
    }

    fn select_workloads(&self, mut workloads: Vec<Workload>) -> Vec<Workload> {
        workloads.retain(|workload| self.is_selected(&workload.name));
        workloads
    }

    /// Returns the Mesa builds. The first is the reference for images.
    fn get_reference_backends(&self) -> Vec<Backend> {
        [Backend::Mesa].into_iter().chain(self.mesa.clone().map(Backend::Egl)).collect()
    }
}

/// Draws the case with the shortest name of those selected.
fn profile(options: &Options) -> Result<()> {
    let selected = options.select_workloads(worker::list_workloads()).into_iter();
    let workload =
        selected.min_by_key(|workload| workload.name.len()).context("no case matches")?;
    let mut worker = Worker::new(options.backend.clone().unwrap_or(Backend::C), options.cpu_config);
    let frame = worker.measure(&workload, Unit::Cycle, 3.0)?.frame;
    println!("{}: {frame:.4} ms a frame", workload.name);
    Ok(())
}

fn main() -> Result<()> {
    let mut options = Options::default();
    let mut commands: Vec<fn(&Options) -> Result<()>> = Vec::new();
    let mut benchmarking = false;
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Value(word) => match word.string()?.as_str() {
                "scenes" => commands.push(scenes::run),
                "sweep" => commands.push(sweep::run),
                "submitting" => commands.push(submitting::run),
                "scaling" => commands.push(scaling::run),
                "profile" => commands.push(profile),
                filter => options.filters.push(filter.into()),
            },
            Long("mesa") => options.mesa = Some(arguments.value()?.into()),
            Long("threads") => options.cpu_config.threads = Some(arguments.value()?.parse()?),
            Long("simd") => {
                options.cpu_config.simd = Some(arguments.value()?.parse_with(backend::parse_level)?)
            }
            Long("rounds") => options.rounds = Some(arguments.value()?.parse()?),
            Long("images") => options.image_directory = Some(arguments.value()?.into()),
            Long("chart") => options.chart = Some(arguments.value()?.into()),
            Long("via") => options.backend = Some(Backend::from_argument(arguments.value()?)),
            Long("bench") => benchmarking = true,
            Long("worker") => {
                let backend = Backend::from_argument(arguments.value()?);
                return worker::serve(&backend, options.cpu_config);
            }
            Short('h') | Long("help") => {
                println!("{HELP}");
                return Ok(());
            }
            _ => bail!("{}; try --help", argument.unexpected()),
        }
    }
    ensure!(options.rounds != Some(0), "--rounds must be at least 1");
    // `cargo test --all-targets` runs this program too, without `--bench`.
    if commands.is_empty() && benchmarking {
        commands = vec![scenes::run, sweep::run, scaling::run, submitting::run];
    }
    commands.into_iter().try_for_each(|command| command(&options))
}
