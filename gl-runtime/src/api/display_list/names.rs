//! The display lists of a share group, by name.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::command::Command;

pub(crate) type List = Vec<Command<'static>>;

/// One past the maximum name.
const END: u64 = 1 << 32;

#[derive(Default)]
pub(crate) struct Lists {
    compiled: BTreeMap<u32, Arc<List>>,
    /// The names in use, as ranges that don't touch, so that a billion cost no more than one.
    used: BTreeMap<u64, u64>,
}

impl Lists {
    pub fn get(&self, name: u32) -> Option<Arc<List>> {
        self.compiled.get(&name).cloned()
    }

    pub fn is_used(&self, name: u32) -> bool {
        let name = u64::from(name);
        self.used.range(..=name).next_back().is_some_and(|(_, &end)| name < end)
    }

    pub fn insert(&mut self, name: u32, list: List) {
        if !self.is_used(name) {
            self.mark(name.into()..u64::from(name) + 1);
        }
        self.compiled.insert(name, Arc::new(list));
    }

    /// The first of `count` unused names in a row, which are then in use.
    pub fn generate(&mut self, count: u32) -> Option<u32> {
        let count = u64::from(count);
        let last_gap = (self.used.last_key_value().map_or(1, |(_, &end)| end), END);
        let starts = [1].into_iter().chain(self.used.values().copied());
        let mut gaps = [last_gap].into_iter().chain(starts.zip(self.used.keys().copied()));
        let (first, _) = gaps.find(|(start, end)| end - start >= count)?;
        self.mark(first..first + count);
        Some(first as u32)
    }

    pub fn delete(&mut self, first: u32, count: u32) {
        let names = u64::from(first)..(u64::from(first) + u64::from(count)).min(END);
        if names.is_empty() {
            return;
        }
        self.compiled.extract_if(first..=(names.end - 1) as u32, |_, _| true).for_each(drop);
        while let Some((&start, &end)) = self.used.range(..names.end).next_back()
            && end > names.start
        {
            self.used.remove(&start);
            let rests = [(start, names.start), (names.end, end)];
            self.used.extend(rests.into_iter().filter(|(start, end)| start < end));
        }
    }

    /// The names must be unused.
    fn mark(&mut self, names: Range<u64>) {
        let end = self.used.remove(&names.end).unwrap_or(names.end);
        let before = self.used.range(..names.start).next_back();
        let joined = before.filter(|(_, end)| **end == names.start);
        self.used.insert(joined.map_or(names.start, |(&start, _)| start), end);
    }
}
