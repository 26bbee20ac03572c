//! Fog state.

use crate::backend::fragment::Fog;
use crate::enums::{FogMode, FogSource};

/// A property of fog, with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum FogParameter {
    /// Initially [`FogMode::Exp`].
    Mode(FogMode),
    /// For the exponential modes. Not negative; initially 1.
    Density(f32),
    /// The distance where linear fog starts. Initially 0.
    Start(f32),
    /// The distance where linear fog is opaque. Initially 1.
    End(f32),
    /// Clamped to [0, 1]; initially transparent black.
    Color([f32; 4]),
    /// No effect on an RGBA color buffer.
    Index(f32),
    /// Initially [`FogSource::FragmentDepth`].
    Source(FogSource),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FogState {
    pub fog: Fog,
    pub index: f32,
}

impl FogState {
    pub const INITIAL: Self = Self {
        fog: Fog {
            mode: FogMode::Exp,
            source: FogSource::FragmentDepth,
            density: 1.0,
            start: 0.0,
            end: 1.0,
            color: [0.0; 4],
        },
        index: 0.0,
    };
}
