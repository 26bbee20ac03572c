//! A child process that draws workloads through one backend, and times them.
//!
//! Each request has two responses: the image's bytes, and three measurements.

use std::time::Instant;

use anyhow::{Context, Result, bail};
use gl_layout::process::get_peak_resident_bytes;
use gl_layout::worker::{WorkerProcess, receive_requests, send_response};
use gl_layout::workloads::{Workload, scenes, sweep};

use crate::backend::{Backend, CpuConfig};

const FRAME_COUNT: u32 = 8;
const IMAGE_FRAME: u32 = 5;

/// What is timed. It is repeated, and the fastest counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// All eight frames, of which the mean is taken.
    Cycle,
    /// One frame.
    Frame,
    /// Creating a context, setting it up, drawing a frame and destroying it.
    Context,
}

pub struct Measurement {
    /// Milliseconds for a frame, which ends with `glFinish`.
    pub frame: f64,
    /// Milliseconds from loading the library to the first frame, less the workload's set-up.
    pub first: f64,
    /// The peak resident set size in MiB.
    pub peak: f64,
    /// RGBA rows from the bottom up.
    pub image: Vec<u8>,
}

impl Measurement {
    /// Returns the minimum of each value, with this one's image.
    pub fn best(self, other: Self) -> Self {
        let (frame, first) = (self.frame.min(other.frame), self.first.min(other.first));
        Self { frame, first, peak: self.peak.min(other.peak), ..self }
    }
}

/// The parent's end. The process starts with the first request, and again after a failure.
pub struct Worker {
    pub backend: Backend,
    cpu_config: CpuConfig,
    process: Option<WorkerProcess>,
}

impl Worker {
    pub fn new(backend: Backend, cpu_config: CpuConfig) -> Self {
        Self { backend, cpu_config, process: None }
    }

    /// Repeats a unit for about `seconds`.
    pub fn measure(
        &mut self,
        workload: &Workload,
        unit: Unit,
        seconds: f64,
    ) -> Result<Measurement> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => {
                WorkerProcess::spawn(&mut self.backend.create_worker_command(self.cpu_config)?)?
            }
        };
        let (image, values) = process
            .send_request(&format!("{seconds}\t{unit:?}\t{}", workload.name))
            .and_then(|()| Ok((process.receive_response()?, process.receive_response()?)))
            .with_context(|| format!("{:?} failed on {}", self.backend, workload.name))?;
        self.process = Some(process);
        let [frame, first, peak] = values[..] else { bail!("malformed response {values:?}") };
        Ok(Measurement { frame, first, peak, image })
    }
}

/// Returns every workload that a worker can draw.
pub fn list_workloads() -> Vec<Workload> {
    let groups =
        [scenes::list_tuned, scenes::list_held_out, sweep::list_cases, crate::scaling::list_meshes];
    groups.iter().flat_map(|group| group()).collect()
}

/// Serves requests in the child process.
pub fn serve(backend: &Backend, cpu_config: CpuConfig) -> Result<()> {
    let workloads = list_workloads();
    for request in receive_requests() {
        let [seconds, unit, name] = request.split('\t').collect::<Vec<_>>()[..] else {
            bail!("a malformed request: {request}");
        };
        let workload =
            workloads.iter().find(|workload| workload.name == name).context("no such workload")?;
        let units = [Unit::Cycle, Unit::Frame, Unit::Context];
        let unit =
            units.into_iter().find(|it| format!("{it:?}") == unit).context("no such unit")?;
        send_response(&time_workload(backend, cpu_config, workload, unit, seconds.parse()?)?);
    }
    Ok(())
}

/// Sends the image, and returns the values of a [`Measurement`].
fn time_workload(
    backend: &Backend,
    cpu_config: CpuConfig,
    workload: &Workload,
    unit: Unit,
    seconds: f64,
) -> Result<[f64; 3]> {
    let start = Instant::now();
    let mut session = backend.create_session(workload, cpu_config)?;
    let creation_time = start.elapsed();
    let mut draw = workload.set_up(&mut session.gl);
    let start = Instant::now();
    draw(&mut session.gl, IMAGE_FRAME);
    session.gl.finish();
    let first = creation_time + start.elapsed();
    send_response(&session.read_color_buffer());

    let frame = if unit == Unit::Context {
        drop(session);
        time_fastest_run(seconds, |_| {
            let mut session =
                backend.create_session(workload, cpu_config).expect("the first session succeeded");
            workload.set_up(&mut session.gl)(&mut session.gl, 0);
            session.gl.finish();
        })
    } else {
        let count = if unit == Unit::Cycle { FRAME_COUNT } else { 1 };
        let total = time_fastest_run(seconds, |repeat| {
            for frame in repeat * count..(repeat + 1) * count {
                draw(&mut session.gl, frame % FRAME_COUNT);
                session.gl.finish();
            }
        });
        session.gl.assert_no_error();
        total / f64::from(count)
    };
    Ok([frame, 1e3 * first.as_secs_f64(), get_peak_resident_bytes() as f64 / f64::from(1 << 20)])
}

/// Returns the milliseconds of the fastest run in about `seconds`. What takes under half a second is run
/// at least twice.
pub fn time_fastest_run(seconds: f64, mut run: impl FnMut(u32)) -> f64 {
    let (start, mut best) = (Instant::now(), f64::INFINITY);
    for repeat in 0.. {
        let before = Instant::now();
        run(repeat);
        best = best.min(before.elapsed().as_secs_f64());
        if start.elapsed().as_secs_f64() > if repeat == 0 { seconds.max(0.5) } else { seconds } {
            break;
        }
    }
    1e3 * best
}
