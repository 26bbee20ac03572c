//! Allocates and frees ranges of a file of fixed size.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A best-fit allocator that merges adjacent holes.
#[derive(Clone, Debug)]
pub(super) struct FreeSpace {
    /// From each hole's start to its end.
    holes: BTreeMap<usize, usize>,
    /// The length and start of each hole.
    by_length: BTreeSet<(usize, usize)>,
    size: usize,
}

impl FreeSpace {
    pub fn new(size: usize) -> Self {
        Self { holes: [(0, size)].into(), by_length: [(size, 0)].into(), size }
    }

    pub fn allocate(&mut self, length: usize) -> Option<Range<usize>> {
        let &(hole_length, start) = self.by_length.range((length, 0)..).next()?;
        self.take_hole(start);
        if hole_length > length {
            self.add_hole(start + length..start + hole_length);
        }
        Some(start..start + length)
    }

    pub fn free(&mut self, mut range: Range<usize>) {
        range.end = self.take_hole(range.end).unwrap_or(range.end);
        if let Some((&start, &end)) = self.holes.range(..range.start).next_back()
            && end == range.start
        {
            self.take_hole(start);
            range.start = start;
        }
        self.add_hole(range);
    }

    /// The ranges between the holes, in ascending order.
    pub fn iter_allocated(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = [0].into_iter().chain(self.holes.values().copied());
        let ends = self.holes.keys().copied().chain([self.size]);
        starts.zip(ends).map(|(start, end)| start..end).filter(|range| !range.is_empty())
    }

    fn add_hole(&mut self, hole: Range<usize>) {
        self.holes.insert(hole.start, hole.end);
        self.by_length.insert((hole.len(), hole.start));
    }

    /// Removes the hole that starts at `start`, if there is one, and returns its end.
    fn take_hole(&mut self, start: usize) -> Option<usize> {
        let end = self.holes.remove(&start)?;
        self.by_length.remove(&(end - start, start));
        Some(end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_never_overlap_and_all_space_is_reusable() {
        const SIZE: usize = 100 * 1000;
        let mut random = fastrand::Rng::with_seed(1);
        let mut space = FreeSpace::new(SIZE);
        let mut used: Vec<Range<usize>> = Vec::new();
        for _ in 0..20_000 {
            if used.len() == 100 {
                space.free(used.swap_remove(random.usize(..100)));
            }
            let length = random.usize(1..1000);
            let new = space.allocate(length).expect("holes are reused");
            assert_eq!(new.len(), length);
            assert!(used.iter().all(|old| old.end <= new.start || new.end <= old.start));
            used.push(new);
        }
        used.sort_by_key(|range| range.start);
        assert!(space.iter_allocated().flatten().eq(used.iter().cloned().flatten()));
        used.into_iter().for_each(|range| space.free(range));
        assert_eq!((space.allocate(SIZE), space.allocate(1)), (Some(0..SIZE), None));
    }
}
