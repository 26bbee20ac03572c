//! The implementations that can draw a workload.

use std::borrow::Cow;
use std::env::current_exe;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context as _, Result, anyhow, ensure};
use gl_layout::egl::{Offscreen, Profile};
use gl_layout::osmesa::{self, Library, OsMesaContext, constants::RENDERER};
use gl_layout::workloads::{Gl, Workload};
use gl_runtime::{Options, SimdLevel};

#[derive(Clone, Debug, PartialEq)]
pub enum Backend {
    /// This library's Rust API.
    Rust,
    /// This library's C API.
    C,
    /// The system's OSMesa.
    Mesa,
    /// The Mesa in a conda prefix. Its frames end without being read back, which favors it.
    Egl(PathBuf),
}

/// How much of the processor to use.
#[derive(Clone, Copy, Default)]
pub struct CpuConfig {
    pub threads: Option<usize>,
    pub simd: Option<SimdLevel>,
}

pub fn get_level_name(level: SimdLevel) -> String {
    format!("{level:?}").to_lowercase()
}

pub fn parse_level(name: &str) -> Result<SimdLevel> {
    let level = SimdLevel::available().into_iter().find(|&level| get_level_name(level) == name);
    level.context("this processor has no such SIMD level")
}

impl Backend {
    pub fn from_argument(argument: OsString) -> Self {
        match argument.to_str() {
            Some("Rust") => Self::Rust,
            Some("C") => Self::C,
            Some("Mesa") => Self::Mesa,
            _ => Self::Egl(argument.into()),
        }
    }

    /// Prepares to run this program again as a worker, since no two libraries can share a process.
    pub fn create_worker_command(&self, CpuConfig { threads, simd }: CpuConfig) -> Result<Command> {
        let library = match self {
            Self::Rust | Self::C => Library::GlRuntime,
            Self::Mesa | Self::Egl(_) => Library::Llvmpipe,
        };
        let mut command = library.create_command(current_exe()?);
        if let Some(threads) = threads {
            // With 0, llvmpipe draws on the calling thread.
            let worker_count = if threads == 1 { 0 } else { threads };
            command.env("LP_NUM_THREADS", worker_count.to_string());
            command.env("GL_RUNTIME_THREADS", threads.to_string());
            command.arg(format!("--threads={threads}"));
        }
        if let Some(name) = simd.map(get_level_name) {
            command.env("GL_RUNTIME_SIMD", &name).arg(format!("--simd={name}"));
        }
        command.arg("--worker");
        if let Self::Egl(prefix) = self {
            let prefix = std::path::absolute(prefix)?;
            command.env("__EGL_VENDOR_LIBRARY_DIRS", prefix.join("share/glvnd/egl_vendor.d"));
            command.arg(prefix);
        } else {
            command.arg(format!("{self:?}"));
        }
        Ok(command)
    }

    /// Creates a context for a workload, and loads the library if this is the first.
    pub fn create_session(
        &self,
        workload: &Workload,
        CpuConfig { threads, simd }: CpuConfig,
    ) -> Result<Session> {
        let [width, height] = workload.size.map(|side| side as usize);
        let osmesa = |library: Library| {
            let bits = if workload.needs_accumulation { 16 } else { 0 };
            let context = OsMesaContext::with_accumulation(library, width, height, bits);
            (Gl::from_c_library(library.load().1, workload.size), Owner::OsMesa(context))
        };
        let (gl, owner) = match self {
            Self::Rust => {
                let options = Options { threads, simd, ..Options::default() };
                (Gl::with_rust_api(workload.size, &options)?, Owner::Rust)
            }
            Self::C => osmesa(Library::GlRuntime),
            Self::Mesa => osmesa(Library::Llvmpipe),
            Self::Egl(prefix) => {
                let (context, table) = create_egl_context(prefix, workload.size)?;
                (
                    Gl::from_c_library(table, workload.size),
                    Owner::Egl { _context: Box::new(context) },
                )
            }
        };
        Ok(Session { gl, owner })
    }
}

fn create_egl_context(prefix: &Path, size: [u32; 2]) -> Result<(Offscreen, &'static osmesa::Gl)> {
    static TABLE: OnceLock<(libloading::Library, osmesa::Gl)> = OnceLock::new();
    let path = prefix.join("lib/libEGL.so.1");
    let context = Offscreen::with_library(&path, Profile::Compatibility, size);
    let context = context.map_err(|error| anyhow!("{}: {error}", path.display()))?;
    // SAFETY: the loader returns GL's functions, and the static keeps their library loaded.
    let (_, table) = TABLE.get_or_init(|| unsafe {
        (libloading::Library::new(&path).unwrap(), osmesa::Gl::load_with(context.loader()))
    });
    let renderer = table.get_string(RENDERER);
    ensure!(renderer.starts_with(Library::Llvmpipe.get_renderer_name()), "EGL chose {renderer}");
    Ok((context, table))
}

/// A current context.
pub struct Session {
    pub gl: Gl,
    owner: Owner,
}

enum Owner {
    Rust,
    OsMesa(OsMesaContext),
    Egl { _context: Box<Offscreen> },
}

impl Session {
    /// Returns RGBA rows from the bottom up.
    pub fn read_color_buffer(&mut self) -> Cow<'_, [u8]> {
        match &mut self.owner {
            Owner::OsMesa(context) => context.pixels().as_flattened().into(),
            Owner::Rust | Owner::Egl { .. } => self.gl.read_color_buffer().into(),
        }
    }
}
