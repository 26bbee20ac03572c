//! Finds and loads an OSMesa library.

use super::{Gl, OsMesa};
use crate::cargo::link_shared_library;
use std::env;
use std::ffi::{OsStr, c_void};
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

const SONAME: &str = "libOSMesa.so.8";
/// Tells a child process which library to load.
const LIBRARY_VARIABLE: &str = "GL_LAYOUT_LIBRARY";
/// Overrides [`Library::get_library_directory`], so that a child process need not run Cargo.
const DIRECTORY_VARIABLE: &str = "GL_LAYOUT_LIBRARY_DIRECTORY";

/// An implementation of OSMesa.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    /// This workspace's, in the profile of the running program.
    GlRuntime,
    /// The system's Mesa, with its fast rasterizer.
    Llvmpipe,
    /// The system's Mesa, with its reference rasterizer.
    Softpipe,
}

impl Library {
    /// Returns the prefix of its `GL_RENDERER`.
    pub fn get_renderer_name(self) -> &'static str {
        match self {
            Self::GlRuntime => "gl-runtime",
            Self::Llvmpipe => "llvmpipe",
            Self::Softpipe => "softpipe",
        }
    }

    /// Returns the argument for `dlopen`.
    pub fn path(self) -> PathBuf {
        match self {
            Self::GlRuntime => Self::get_library_directory().join(SONAME),
            Self::Llvmpipe | Self::Softpipe => SONAME.into(),
        }
    }

    /// Returns a directory that holds only this workspace's library, under its soname and its
    /// link name.
    pub fn get_library_directory() -> PathBuf {
        let link = || link_shared_library("libOSMesa.so", &[SONAME, "libOSMesa.so"]);
        env::var_os(DIRECTORY_VARIABLE).map_or_else(link, PathBuf::from)
    }

    /// Prepares to run a program for which `libOSMesa.so.8` is this library.
    pub fn create_command(self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env(LIBRARY_VARIABLE, self.get_renderer_name());
        match self {
            Self::GlRuntime => command.envs(
                ["LD_LIBRARY_PATH", DIRECTORY_VARIABLE]
                    .map(|name| (name, Self::get_library_directory())),
            ),
            _ => command
                .env_remove("LD_LIBRARY_PATH")
                .env("GALLIUM_DRIVER", self.get_renderer_name()),
        };
        command
    }

    /// Prepares to run this program again, where [`Self::from_environment`] returns this library.
    pub fn create_self_command(self) -> Command {
        self.create_command(env::current_exe().unwrap())
    }

    /// Returns the library that this process was started for, if any.
    pub fn from_environment() -> Option<Self> {
        let name = env::var(LIBRARY_VARIABLE).ok()?;
        [Self::GlRuntime, Self::Llvmpipe, Self::Softpipe]
            .into_iter()
            .find(|l| l.get_renderer_name() == name)
    }

    /// Loads the library permanently. Panics if this process has loaded another.
    pub fn load(self) -> (&'static OsMesa, &'static Gl) {
        static LOADED: OnceLock<(Library, libloading::Library, OsMesa, Gl)> = OnceLock::new();
        let (loaded, _, osmesa, gl) = LOADED.get_or_init(|| {
            // SAFETY: the file is an OSMesa library, whose functions have the tables' signatures,
            // and the static keeps it loaded.
            unsafe {
                let file = libloading::Library::new(self.path()).unwrap_or_else(|error| {
                    panic!("cannot load {}: {error:?}", self.get_renderer_name())
                });
                let osmesa = OsMesa::load_with(|name| {
                    file.get::<*const c_void>(name.to_bytes()).map_or(std::ptr::null(), |f| *f)
                });
                let gl = Gl::load_with(|name| osmesa.GetProcAddress(name.as_ptr()));
                (self, file, osmesa, gl)
            }
        });
        assert_eq!(*loaded, self, "each library needs a process of its own");
        (osmesa, gl)
    }
}
