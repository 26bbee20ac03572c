//! What kind of context is current, and so which functions it has.

use core::fmt;

/// A family of OpenGL contexts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Api {
    /// Desktop OpenGL with the fixed-function pipeline.
    Compatibility,
    /// Desktop OpenGL without it: the core profile, a forward-compatible context, or version 3.1
    /// without `GL_ARB_compatibility`.
    Core,
    /// OpenGL ES. WebGL 1 and 2 count as OpenGL ES 2.0 and 3.0, which they are based on.
    Es,
    /// The profile of OpenGL ES 1 that has no floats.
    EsCommonLite,
}

/// The kind and version of a context.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version {
    /// Its family.
    pub api: Api,
    /// Its major and minor version.
    pub number: (u32, u32),
}

impl Version {
    /// Parses `GL_VERSION`, which doesn't distinguish [`Api::Core`].
    pub(super) fn parse(text: &[u8]) -> Option<Self> {
        let prefixes = [
            ("OpenGL ES-CM ", Api::Es),
            ("OpenGL ES-CL ", Api::EsCommonLite),
            ("OpenGL ES ", Api::Es),
            ("WebGL ", Api::Es),
            ("", Api::Compatibility),
        ];
        // The vendor's part, which follows the number, may be in any encoding.
        let text = text.utf8_chunks().next()?.valid();
        let major_offset = u32::from(text.starts_with("WebGL "));
        let (text, api) = prefixes
            .into_iter()
            .find_map(|(prefix, api)| Some((text.strip_prefix(prefix)?, api)))?;
        let (major, rest) = text.split_once('.')?;
        let minor = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        let major = major.parse::<u32>().ok()?.checked_add(major_offset)?;
        Some(Self { api, number: (major, minor.parse().ok()?) })
    }

    /// The same contexts have `glPrioritizeTextures`.
    pub(super) fn has_interleaved_arrays(self) -> bool {
        self.api == Api::Compatibility && self.number >= (1, 1)
    }

    pub(super) fn has_array_pointers(self) -> bool {
        self.has_interleaved_arrays() || (self.api == Api::Es && self.number < (2, 0))
    }

    pub(super) fn has_attrib_pointers(self) -> bool {
        self.number >= (2, 0)
    }

    pub(super) fn has_integer_attributes(self) -> bool {
        self.number >= (3, 0)
    }

    pub(super) fn has_half_floats(self) -> bool {
        self.number >= (3, 0)
    }

    pub(super) fn has_divisors(self) -> bool {
        self.number >= if self.api == Api::Es { (3, 0) } else { (3, 3) }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (family, profile) = match self.api {
            Api::Compatibility => ("OpenGL", ""),
            Api::Core => ("OpenGL", " (core)"),
            Api::Es => ("OpenGL ES", ""),
            Api::EsCommonLite => ("OpenGL ES", " (Common-Lite)"),
        };
        write!(f, "{family} {}.{}{profile}", self.number.0, self.number.1)
    }
}
