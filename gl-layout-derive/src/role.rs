//! The fixed-function roles, and the field names that imply them.

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    TexCoord,
    Color,
    Normal,
    Position,
}

/// The usual names of each role. The first is its key in the helper attributes.
const NAMES: [(Role, &[&str]); 4] = [
    (Role::Position, &["position", "pos", "xy", "xyz", "xyzw"]),
    (Role::Color, &["color", "colour", "col", "rgb", "rgba", "color0", "colors", "tint"]),
    (Role::Normal, &["normal", "normals", "norm", "nrm", "nor"]),
    (
        Role::TexCoord,
        &[
            "tex_coord",
            "tex_coords",
            "uv",
            "uvs",
            "st",
            "strq",
            "tc",
            "tex",
            "tex_pos",
            "tex_coord0",
            "tex_coords_0",
            "uv0",
            "texture_coord",
            "texture_coords",
            "texture_coordinate",
            "texture_coordinates",
        ],
    ),
];

/// Removes a conventional prefix, as in `a_pos` and `inColor`.
pub fn strip_prefix(name: &str) -> &str {
    ["a", "in", "v", "vert", "vertex"]
        .iter()
        .filter_map(|prefix| name.strip_prefix(prefix))
        .find(|rest| rest.starts_with(|c: char| c == '_' || c.is_uppercase()))
        .unwrap_or(name)
}

impl Role {
    pub fn key(self) -> &'static str {
        NAMES.iter().find(|(role, _)| *role == self).map_or("", |(_, names)| names[0])
    }

    pub fn from_key(key: &str) -> Option<Self> {
        NAMES.iter().find(|(_, names)| names[0] == key).map(|(role, _)| *role)
    }

    /// The role that a field's name implies, whatever its case, underscores and prefix.
    pub fn from_name(name: &str) -> Option<Self> {
        let find = |is_match: &dyn Fn(&str) -> bool| {
            NAMES.iter().find(|(_, names)| names.iter().any(|name| is_match(name)))
        };
        let found = find(&|alias| alias == name).or_else(|| {
            let name = strip_prefix(name.trim_start_matches("r#").trim_start_matches('_'))
                .replace('_', "");
            find(&|alias| alias.replace('_', "").eq_ignore_ascii_case(&name))
        });
        found.map(|(role, _)| *role)
    }

    /// Its name in a sentence.
    pub fn noun(self) -> &'static str {
        match self {
            Self::TexCoord => "the texture coordinate",
            Self::Color => "the color",
            Self::Normal => "the normal",
            Self::Position => "the position",
        }
    }
}

pub fn list_usual_names() -> impl Iterator<Item = &'static str> {
    NAMES.iter().flat_map(|(_, names)| names.iter().copied())
}

/// The candidate that `word` is most likely to be a misspelling of.
pub fn find_nearest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    candidates
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|(distance, candidate)| distance * 3 <= word.len().max(candidate.len()))
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}
