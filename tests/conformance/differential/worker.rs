//! A process that runs scripts on one library.

use super::script::{Observation, run_script};
use gl_layout::osmesa::Library;
use gl_layout::worker::{WorkerProcess, receive_requests, send_response};
use std::io;
use tempfile::NamedTempFile;

/// The test that calls [`serve_scripts`] in a child process.
const SERVER_TEST: &str = "differential::random_programs_agree_with_mesa";
/// Only a hang takes this long, even under an emulator.
const SCRIPT_TIMEOUT_SECONDS: u32 = 120;

pub struct ScriptWorker {
    pub library: Library,
    process: WorkerProcess,
    stderr: NamedTempFile,
}

impl ScriptWorker {
    pub fn spawn(library: Library) -> Self {
        let mut command = library.create_self_command();
        command.args([SERVER_TEST, "--exact", "--include-ignored", "--nocapture"]);
        // With more threads, the harness would print a warning among the responses after a minute.
        command.arg("--test-threads=1");
        // Mesa's compiled vertex path crashes in feedback mode.
        command.env("DRAW_USE_LLVM", "0").env("LP_NUM_THREADS", "0");
        let stderr = NamedTempFile::new().unwrap();
        let process = WorkerProcess::spawn(command.stderr(stderr.reopen().unwrap())).unwrap();
        Self { library, process, stderr }
    }

    /// Returns an observation for each line, or `None` if the library crashed, hung or panicked.
    pub fn run_script(&mut self, script: &[String]) -> Option<Vec<Observation>> {
        let observations = self.request_observations(script);
        // gl-runtime catches a panic, so its message is the only sign of one.
        let stderr = std::fs::read_to_string(&self.stderr).unwrap_or_default();
        if observations.is_ok() && !stderr.contains("panicked") {
            return observations.ok();
        }
        stderr.lines().take(4).for_each(|line| println!("{:?}: {line}", self.library));
        *self = Self::spawn(self.library);
        None
    }

    fn request_observations(&mut self, script: &[String]) -> io::Result<Vec<Observation>> {
        self.process.send_request(&script.join("\n"))?;
        let response = self.process.receive_response::<f64>()?;
        let mut rest = &response[..];
        let parse_observation = |_| {
            let header = rest.split_off(..2).unwrap();
            let values = rest.split_off(..header[1] as usize).unwrap().into();
            Observation { full_scale: header[0], values }
        };
        Ok(script.iter().map(parse_observation).collect())
    }
}

/// Responds to each script that arrives on standard input.
pub fn serve_scripts(library: Library) {
    unsafe extern "C" {
        safe fn alarm(seconds: u32) -> u32;
    }
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("{panic}");
        std::process::exit(1)
    }));
    for script in receive_requests() {
        alarm(SCRIPT_TIMEOUT_SECONDS);
        let mut response = Vec::new();
        for observation in run_script(library, &script) {
            response.extend([observation.full_scale, observation.values.len() as f64]);
            response.extend(observation.values);
        }
        alarm(0);
        send_response(&response);
    }
}
