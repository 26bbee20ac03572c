//! Finds the files that a model refers to. Their paths are often those of the author's computer.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use bstr::ByteSlice;

use super::text::strip_comment;
use super::types::SourceModel;

/// Resolves `reference`, which is a path as written in the file `referrer`.
///
/// Tries the path, then each shorter suffix of it. Separators may be backslashes, and case is
/// ignored. A path that is not UTF-8 also matches the only file that has the same ASCII characters.
pub fn find_file(referrer: &Path, reference: &[u8], model: &mut SourceModel) -> Result<PathBuf> {
    let directory = referrer.parent().filter(|parent| !parent.is_empty()).unwrap_or(".".as_ref());
    let references = [reference, strip_comment(reference)].map(|path| path.trim_with(|c| c == '"'));
    let find_with = |to_key: fn(&[u8]) -> Vec<u8>| {
        references.iter().find_map(|reference| {
            let components: Vec<_> = reference.split(|byte| b"/\\".contains(byte)).collect();
            let suffixes = (0..components.len()).take(MAX_PATH_DEPTH).filter_map(|start| {
                let mut suffix = components[start..].iter();
                suffix.try_fold(directory.to_owned(), |path, name| find_entry(&path, name, to_key))
            });
            let literal = reference.to_path().ok().map(|path| directory.join(path));
            literal.into_iter().chain(suffixes).find(|path| path.is_file())
        })
    };
    if let Some(path) = find_with(|name| name.to_lowercase()) {
        return Ok(path);
    }
    if reference.is_utf8() {
        bail!("no such file in {}", directory.display());
    }
    let Some(path) = find_with(mask_non_ascii) else {
        bail!("no such file in {}, and the name is not UTF-8", directory.display());
    };
    model.warn(format!(
        "the name {:?} is not UTF-8; using {}",
        reference.as_bstr(),
        path.display()
    ));
    Ok(path)
}

/// Bounds the time that one reference can take.
const MAX_PATH_DEPTH: usize = 32;

/// Returns the entry of `directory` that has this name, or else the only one that has its key.
fn find_entry(directory: &Path, name: &[u8], to_key: fn(&[u8]) -> Vec<u8>) -> Option<PathBuf> {
    if let Some(path) = name.to_path().ok().map(|name| directory.join(name))
        && path.exists()
    {
        return Some(path);
    }
    let entries = fs::read_dir(directory).ok()?.flatten();
    let mut matches =
        entries.filter(|entry| to_key(entry.file_name().as_encoded_bytes()) == to_key(name));
    matches.next().filter(|_| matches.next().is_none()).map(|entry| entry.path())
}

/// Replaces each run of non-ASCII bytes by one `?`, and converts the rest to lower case.
fn mask_non_ascii(name: &[u8]) -> Vec<u8> {
    let runs = name.chunk_by(|left, right| !left.is_ascii() && !right.is_ascii());
    runs.map(|run| if run.is_ascii() { run[0].to_ascii_lowercase() } else { b'?' }).collect()
}
