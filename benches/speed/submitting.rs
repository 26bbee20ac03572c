//! Derived arrays against the other ways to send the same vertices, in Rust.
//!
//! They differ by less than the machine's speed drifts, so they alternate frame by frame.

use std::time::Instant;

use anyhow::Result;
use gl_layout::traces::compute_geometric_mean;
use gl_layout::workloads::sweep::{Scale, list_geometry_cases};
use gl_layout::workloads::{Submit, Workload};

use crate::Options;
use crate::backend::Backend;

const SECONDS: f64 = 0.3;

pub fn run(options: &Options) -> Result<()> {
    for (size, primitives) in [([64, 64], 32), ([1024, 768], 50_000)] {
        let [derived, others @ ..] =
            Submit::ALL.map(|submit| list_geometry_cases(Scale { size, primitives, submit }));
        for (submit, other) in Submit::ALL[1..].iter().zip(others) {
            let pairs = derived.iter().zip(&other).filter(|pair| options.is_selected(&pair.0.name));
            let ratios: Vec<_> =
                pairs.map(|pair| measure_ratio(options, pair.into())).collect::<Result<_>>()?;
            if ratios.is_empty() {
                continue;
            }
            let mean = compute_geometric_mean(ratios.into_iter());
            println!("n={primitives}: {submit} takes {mean:.2} times as long as derived arrays");
        }
    }
    Ok(())
}

/// Returns the median of the second workload's time over the first's.
fn measure_ratio(options: &Options, [first, second]: [&Workload; 2]) -> Result<f64> {
    let timer = |workload: &Workload| -> Result<_> {
        let mut gl = Backend::Rust.create_session(workload, options.cpu_config)?.gl;
        let mut draw = workload.set_up(&mut gl);
        let mut time = move || {
            let start = Instant::now();
            draw(&mut gl, 0);
            gl.finish();
            start.elapsed().as_secs_f64()
        };
        // The first frame of a pair wakes the threads and fills the caches.
        Ok(move || time().min(time()))
    };
    let (mut first, mut second) = (timer(first)?, timer(second)?);
    let (start, mut ratios) = (Instant::now(), Vec::new());
    while start.elapsed().as_secs_f64() < SECONDS {
        ratios.push(second() / first());
    }
    ratios.sort_by(f64::total_cmp);
    Ok(ratios[ratios.len() / 2])
}
