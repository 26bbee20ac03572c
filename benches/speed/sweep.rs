//! Each feature through each interface, sorted by its ratio to Mesa.

use std::hint::black_box;

use anyhow::{Result, ensure};
use gl_layout::traces::compute_geometric_mean;
use gl_layout::workloads::{Workload, sweep};

use crate::backend::Backend;
use crate::worker::{Measurement, Unit, Worker, time_fastest_run};
use crate::{Options, comparison};

const SECONDS: f64 = 0.012;
/// Every feature should be this many times as fast as Mesa...
const MIN_RATIO: f64 = 1.5;
/// ...or, if it only copies, take at most this many times as long as `memcpy`.
const MAX_MEMCPY_RATIO: f64 = 1.25;

/// Times are in milliseconds.
struct Row {
    name: String,
    rust: f64,
    c: f64,
    mesa: f64,
    memcpy: Option<f64>,
    mismatch_percent: f64,
}

impl Row {
    fn get_slower_time(&self) -> f64 {
        self.rust.max(self.c)
    }

    fn ratio(&self) -> f64 {
        self.mesa / self.get_slower_time()
    }

    fn is_slow(&self) -> bool {
        self.ratio() < MIN_RATIO
            && self.memcpy.is_none_or(|it| self.get_slower_time() > MAX_MEMCPY_RATIO * it)
    }
}

pub fn run(options: &Options) -> Result<()> {
    let backends = [Backend::Rust, Backend::C].into_iter().chain(options.get_reference_backends());
    let mut workers: Vec<_> = backends.map(|it| Worker::new(it, options.cpu_config)).collect();
    let workloads = sweep::list_cases();
    let frames = workloads.iter().map(|workload| (workload.name.clone(), workload, Unit::Frame));
    let contexts = (workloads
        .iter()
        .filter_map(|workload| Some((workload.name.strip_prefix("clear/all")?, workload))))
    .map(|(size, workload)| (format!("context/make-draw-destroy{size}"), workload, Unit::Context));

    let (mut rows, mut failures) = (Vec::new(), Vec::new());
    for (name, workload, unit) in frames.chain(contexts).filter(|case| options.is_selected(&case.0))
    {
        match measure(options, &mut workers, name, workload, unit) {
            Ok(row) => rows.push(row),
            Err(error) => failures.push(error.to_string()),
        }
    }
    rows.sort_by(|a, b| a.ratio().total_cmp(&b.ratio()));
    print_rows(&rows);
    let mismatched =
        rows.iter().filter(|row| row.mismatch_percent > comparison::MAX_MISMATCH_PERCENT);
    failures.extend(
        mismatched.map(|row| format!("{:.1}% of {} differs", row.mismatch_percent, row.name)),
    );
    ensure!(failures.is_empty(), "{} cases failed:\n{}", failures.len(), failures.join("\n"));
    Ok(())
}

/// `workers` are Rust, C and then each Mesa.
fn measure(
    options: &Options,
    workers: &mut [Worker],
    name: String,
    workload: &Workload,
    unit: Unit,
) -> Result<Row> {
    // EGL offers no accumulation buffer.
    let is_supported = |worker: &&mut Worker| {
        !(workload.needs_accumulation && matches!(worker.backend, Backend::Egl(_)))
    };
    let mut round = || -> Result<Vec<_>> {
        workers
            .iter_mut()
            .filter(is_supported)
            .map(|it| it.measure(workload, unit, SECONDS))
            .collect()
    };
    let mut best = round()?;
    for _ in 1..options.rounds.unwrap_or(1) {
        best = best.into_iter().zip(round()?).map(|(old, new)| old.best(new)).collect();
    }
    let mesa = best.drain(2..).reduce(Measurement::best).expect("there is a Mesa");
    let (rust, c) = (&best[0], &best[1]);
    ensure!(rust.image == c.image, "Rust and C drew different images of {name}");
    Ok(Row {
        name,
        rust: rust.frame,
        c: c.frame,
        mesa: mesa.frame,
        memcpy: workload.copied_byte_count.filter(|_| unit == Unit::Frame).map(time_memcpy),
        mismatch_percent: comparison::compare_images(options, workload, &c.image, &mesa.image)?,
    })
}

fn time_memcpy(bytes: usize) -> f64 {
    let (from, mut to) = (vec![1_u8; bytes], vec![2_u8; bytes]);
    time_fastest_run(SECONDS, |_| black_box(&mut to).copy_from_slice(black_box(&from)))
}

fn print_rows(rows: &[Row]) {
    println!(
        "{:>8}{:>12}{:>12}{:>12}{:>9}  case",
        "ratio", "Rust, µs", "C, µs", "Mesa, µs", "memcpys"
    );
    for row in rows {
        let [rust, c, mesa] = [row.rust, row.c, row.mesa].map(|ms| 1e3 * ms);
        let memcpys =
            row.memcpy.map_or(String::new(), |it| format!("{:.2}", row.get_slower_time() / it));
        let (ratio, mark) = (row.ratio(), if row.is_slow() { '!' } else { ' ' });
        println!("{mark}{ratio:7.2}{rust:12.2}{c:12.2}{mesa:12.2}{memcpys:>9}  {}", row.name);
    }
    println!(
        "{} cases: mean {:.2}x llvmpipe; {} (marked !) under {MIN_RATIO}x and over {MAX_MEMCPY_RATIO} memcpys",
        rows.len(),
        compute_geometric_mean(rows.iter().map(Row::ratio)),
        rows.iter().filter(|row| row.is_slow()).count(),
    );
}
