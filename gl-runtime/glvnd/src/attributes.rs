//! The rules by which attribute lists select configs and context versions.

/// `GLX_DONT_CARE` and `EGL_DONT_CARE`.
pub const DONT_CARE: i32 = -1;

/// How a config's value is compared with the requested one.
#[derive(Clone, Copy)]
pub enum Criterion {
    Exact,
    AtLeast,
    Mask,
    Ignored,
}

/// Each attribute's name, criterion and default value.
pub type SelectionRules = &'static [(i32, Criterion, i32)];

/// An attribute list, completed with the defaults.
pub struct ConfigRequest(Vec<(i32, Criterion, i32)>);

impl ConfigRequest {
    /// Returns `None` if an attribute has no rule. A specific value for `id_name` overrides all the
    /// other attributes.
    pub fn new(rules: SelectionRules, id_name: i32, attributes: &[(i32, i32)]) -> Option<Self> {
        let mut request = Self(rules.to_vec());
        for &(name, value) in attributes {
            request.0.iter_mut().find(|rule| rule.0 == name)?.2 = value;
        }
        if request.get_value(id_name) != DONT_CARE {
            request.0.retain(|rule| rule.0 == id_name);
        }
        Some(request)
    }

    pub fn get_value(&self, name: i32) -> i32 {
        self.0.iter().find(|rule| rule.0 == name).map_or(DONT_CARE, |rule| rule.2)
    }

    /// Whether the config whose attributes `get_attribute` returns satisfies the request.
    pub fn matches(&self, get_attribute: impl Fn(i32) -> i32) -> bool {
        self.0.iter().all(|&(name, criterion, requested)| match criterion {
            _ if requested == DONT_CARE => true,
            Criterion::Exact => get_attribute(name) == requested,
            Criterion::AtLeast => get_attribute(name) >= requested,
            Criterion::Mask => get_attribute(name) & requested == requested,
            Criterion::Ignored => true,
        })
    }

    /// Sums a config's values for those of `names` whose requested value is positive.
    pub fn sum_requested_bits(&self, names: &[i32], get_attribute: impl Fn(i32) -> i32) -> i32 {
        names
            .iter()
            .filter(|&&name| self.get_value(name) > 0)
            .map(|&name| get_attribute(name))
            .sum()
    }
}

/// Why a context with the requested version, profile and flags cannot be created.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum VersionError {
    /// OpenGL defines no such version, or none with the forward-compatible flag.
    Undefined,
    InvalidProfile,
    Unsupported,
}

/// Checks a request as `GLX_ARB_create_context` and `EGL_KHR_create_context` specify.
pub fn check_version(
    version: [i32; 2],
    profile_mask: i32,
    is_forward_compatible: bool,
) -> Result<(), VersionError> {
    // Exactly one of the core and compatibility bits. Versions before 3.2 ignore which it is.
    if !matches!(profile_mask, 1 | 2) {
        return Err(VersionError::InvalidProfile);
    }
    let is_defined = matches!(version, [1, 0..=5] | [2, 0..=1] | [3, 0..=3] | [4, 0..=6]);
    if !is_defined || is_forward_compatible && version[0] < 3 {
        return Err(VersionError::Undefined);
    }
    if version > gl_runtime_capi::GL_VERSION {
        let [major, minor] = version;
        let message =
            format_args!("the program asked for OpenGL {major}.{minor}, which is unsupported");
        gl_runtime_capi::log_debug(message);
        return Err(VersionError::Unsupported);
    }
    Ok(())
}
