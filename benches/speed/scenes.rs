//! Whole frames through the C library and Mesa, each in a fresh process.

use anyhow::{Result, ensure};
use gl_layout::traces::compute_geometric_mean;
use gl_layout::workloads::{Workload, scenes};

use crate::backend::Backend;
use crate::chart::{self, Group};
use crate::worker::{Measurement, Unit, Worker};
use crate::{Options, comparison};

const SECONDS: f64 = 0.3;

pub fn run(options: &Options) -> Result<()> {
    let (mut groups, mut mismatched) = (Vec::new(), Vec::new());
    for (title, scenes) in
        [("Tuned on", scenes::list_tuned()), ("Held out", scenes::list_held_out())]
    {
        let scenes = options.select_workloads(scenes);
        if scenes.is_empty() {
            continue;
        }
        println!("{title:10}{:>26}{:>26}{:>26}", "frame, ms", "first frame, ms", "peak, MiB");
        println!(
            "{:10}{}  differs",
            "",
            format!("{:>10}{:>9}{:>7}", "ours", "Mesa", "ratio").repeat(3)
        );
        let mut ratios = Vec::new();
        for scene in &scenes {
            let (ours, mesa) = measure(options, scene)?;
            let pairs =
                [(ours.frame, mesa.frame), (ours.first, mesa.first), (ours.peak, mesa.peak)];
            let cells =
                pairs.map(|(ours, mesa)| format!("{ours:10.2}{mesa:9.2}{:7.2}", mesa / ours));
            let mismatch_percent =
                comparison::compare_images(options, scene, &ours.image, &mesa.image)?;
            println!("{:10}{}{mismatch_percent:8.2}%", scene.name, cells.concat());
            ratios.push(pairs.map(|(ours, mesa)| mesa / ours));
            mismatched.extend(
                (mismatch_percent > comparison::MAX_MISMATCH_PERCENT).then(|| scene.name.clone()),
            );
        }
        let [mean, first, memory] =
            [0, 1, 2].map(|i| compute_geometric_mean(ratios.iter().map(|r| r[i])));
        let mut bars: Vec<_> =
            scenes.into_iter().zip(ratios).map(|(s, r)| (s.name, r[0])).collect();
        bars.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (slowest, worst) = &bars[bars.len() - 1];
        println!(
            "{title}: {mean:.2}x llvmpipe, worst {worst:.2}x ({slowest}), \
             first frame {first:.1}x, memory {memory:.1}x less\n"
        );
        groups.push(Group { title, mean, bars });
    }
    ensure!(mismatched.is_empty(), "wrong images: {}", mismatched.join(", "));
    if let Some(path) = &options.chart {
        std::fs::write(path, chart::render_svg(&groups))?;
    }
    Ok(())
}

/// Measures gl-runtime and the faster Mesa alternately, so that a change in load affects both.
fn measure(options: &Options, scene: &Workload) -> Result<(Measurement, Measurement)> {
    let run =
        |backend| Worker::new(backend, options.cpu_config).measure(scene, Unit::Cycle, SECONDS);
    let (mut ours, mut mesa) = (Vec::new(), Vec::new());
    for _ in 0..options.rounds.unwrap_or(3) {
        ours.push(run(Backend::C)?);
        for peer in options.get_reference_backends() {
            mesa.push(run(peer)?);
        }
    }
    let best = |runs: Vec<_>| runs.into_iter().reduce(Measurement::best).expect("a round ran");
    Ok((best(ours), best(mesa)))
}
