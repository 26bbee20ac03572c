//! A child process that serves requests, since two GL libraries cannot share a process.
//!
//! A message in either direction is its length as a native `usize`, followed by its bytes.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

/// Ends whatever a test harness prints before the worker starts.
const READY: u8 = 0;

/// The parent's end of the connection. Dropping it kills the child.
pub struct WorkerProcess {
    child: Child,
    responses: BufReader<ChildStdout>,
}

impl WorkerProcess {
    /// Starts `command`, which must call [`receive_requests`].
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut responses = BufReader::new(child.stdout.take().unwrap());
        responses.skip_until(READY)?;
        Ok(Self { child, responses })
    }

    /// Sends one request.
    pub fn send_request(&mut self, request: &str) -> io::Result<()> {
        write_message(self.child.stdin.as_ref().unwrap(), request.as_bytes())
    }

    /// Waits for one response. It is an error if the child has exited.
    pub fn receive_response<T: bytemuck::Pod>(&mut self) -> io::Result<Vec<T>> {
        read_message(&mut self.responses)
    }
}

impl Drop for WorkerProcess {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

/// In the child, returns the requests that arrive on standard input.
pub fn receive_requests() -> impl Iterator<Item = String> {
    io::stdout().write_all(&[READY]).and_then(|()| io::stdout().flush()).unwrap();
    std::iter::from_fn(|| Some(String::from_utf8(read_message(io::stdin()).ok()?).unwrap()))
}

/// In the child, sends one response on standard output.
pub fn send_response<T: bytemuck::Pod>(values: &[T]) {
    write_message(io::stdout(), bytemuck::cast_slice(values)).unwrap();
}

fn write_message(mut writer: impl Write, bytes: &[u8]) -> io::Result<()> {
    writer.write_all(&bytes.len().to_ne_bytes())?;
    writer.write_all(bytes)?;
    writer.flush()
}

fn read_message<T: bytemuck::Pod>(mut reader: impl Read) -> io::Result<Vec<T>> {
    let byte_count = usize::from_ne_bytes({
        let mut header = [0; _];
        reader.read_exact(&mut header)?;
        header
    });
    let mut values = vec![T::zeroed(); byte_count / size_of::<T>()];
    reader.read_exact(bytemuck::cast_slice_mut(&mut values))?;
    Ok(values)
}
