//! Finds the spill files, which exist only as mappings.

use std::ops::Range;
use std::path::Path;

pub struct Mapping {
    pub addresses: Range<u64>,
    pub is_unlinked: bool,
}

/// The shared, writable mappings of files in `directory`.
pub fn list_mappings(directory: impl AsRef<Path>) -> Vec<Mapping> {
    let directory = directory.as_ref().canonicalize().unwrap();
    let parse_line = |line: &str| {
        let path = Path::new(&line[line.find('/')?..]);
        let (start, end) = line.split_once(" rw-s ")?.0.split_once('-')?;
        let [start, end] = [start, end].map(|address| u64::from_str_radix(address, 16).unwrap());
        let mapping = Mapping { addresses: start..end, is_unlinked: line.ends_with("(deleted)") };
        path.starts_with(&directory).then_some(mapping)
    };
    std::fs::read_to_string("/proc/self/maps").unwrap().lines().filter_map(parse_line).collect()
}

/// The total size of the mapped files in `directory`, each rounded up to whole pages.
pub fn sum_file_sizes(directory: impl AsRef<Path>) -> u64 {
    list_mappings(directory).iter().map(|file| file.addresses.end - file.addresses.start).sum()
}
