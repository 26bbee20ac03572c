//! The priority queue of eviction candidates.
//!
//! A bind only marks its entry's sort key as stale. The order is updated when a victim is required,
//! so a hit is O(1), and each mark costs at most one O(push_event n) update later. The marks are batched
//! too: among many entries each is a processor cache miss, and a batch overlaps those.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::EntryId;
use super::history::{AccessHistory, BURST_INTERVAL, Clock};
use super::selector::PolicySelector;

/// The priority of a new entry.
pub(super) const DEFAULT_PRIORITY: f32 = 1.0;
/// The maximum number of binds and unbinds that are buffered.
const EVENT_BATCH_SIZE: usize = 128;

#[derive(Clone, Copy, Debug)]
enum Event {
    Bind,
    Unbind,
}

/// All that a bind changes, in half a cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Usage {
    history: AccessHistory,
    binding_count: u32,
    /// Whether the id is in [`EvictionQueue::stale_ids`].
    is_stale: bool,
}

#[derive(Clone, Debug)]
struct Entry<T> {
    value: T,
    bytes: u64,
    priority: f32,
    /// Whether evicting it requires no write.
    is_clean: bool,
    sort_key: Option<SortKey>,
}

/// An entry's position in the sorted sets.
#[derive(Clone, Copy, Debug)]
struct SortKey {
    /// The bits of a non-negative float have the same order as its value.
    priority: u32,
    last_use: u64,
    next_use: u64,
}

/// Entries with a value each, and the eviction order of those that are resident and unbound.
#[derive(Clone, Debug)]
pub(crate) struct EvictionQueue<T> {
    /// Call `flush_events` before reading a history or a binding count.
    usages: Vec<Usage>,
    events: Vec<(EntryId, Event)>,
    resident: Vec<bool>,
    entries: Vec<Option<Entry<T>>>,
    free_ids: Vec<EntryId>,
    /// Entries whose sort key may be stale.
    stale_ids: Vec<EntryId>,
    by_last_use: BTreeSet<(u32, u64, EntryId)>,
    by_next_use: BTreeSet<(u32, Reverse<u64>, EntryId)>,
    /// The clean entries of `by_last_use`.
    clean_by_last_use: BTreeSet<(u32, u64, EntryId)>,
    clock: Clock,
    selector: PolicySelector,
    /// A sum of `u64` sizes, which must not overflow.
    resident_bytes: u128,
}

impl<T> EvictionQueue<T> {
    pub fn new() -> Self {
        Self {
            usages: Vec::new(),
            events: Vec::new(),
            resident: Vec::new(),
            entries: Vec::new(),
            free_ids: Vec::new(),
            stale_ids: Vec::new(),
            by_last_use: BTreeSet::new(),
            by_next_use: BTreeSet::new(),
            clean_by_last_use: BTreeSet::new(),
            clock: Clock::default(),
            selector: PolicySelector::default(),
            resident_bytes: 0,
        }
    }

    /// Adds an entry of size 0 and priority 1, neither resident nor bound.
    pub fn insert(&mut self, value: T) -> EntryId {
        let id = self.free_ids.pop().unwrap_or_else(|| {
            self.usages.push(Usage::default());
            self.resident.push(false);
            self.entries.push(None);
            EntryId(u32::try_from(self.entries.len() - 1).expect("the entry count fits in 32 bits"))
        });
        self.entries[id.index()] = Some(Entry {
            value,
            bytes: 0,
            priority: DEFAULT_PRIORITY,
            is_clean: false,
            sort_key: None,
        });
        id
    }

    pub fn remove(&mut self, id: EntryId) -> T {
        self.flush_events();
        self.set_resident(id, false);
        self.dequeue(id);
        self.selector.remove_candidate(id, self.usages[id.index()].history.last_use);
        // `set_resident` has put the ID in `stale_ids`.
        self.usages[id.index()] = Usage { is_stale: true, ..Usage::default() };
        self.free_ids.push(id);
        self.entries[id.index()].take().expect("the id is in use").value
    }

    pub fn value(&self, id: EntryId) -> &T {
        &self.entry(id).value
    }

    pub fn value_mut(&mut self, id: EntryId) -> &mut T {
        &mut self.entry_mut(id).value
    }

    /// Records a use, and protects the entry from eviction until the matching `unbind`.
    #[inline]
    pub fn bind(&mut self, id: EntryId) {
        self.push_event(id, Event::Bind);
    }

    #[inline]
    pub fn unbind(&mut self, id: EntryId) {
        self.push_event(id, Event::Unbind);
    }

    pub fn is_bound(&mut self, id: EntryId) -> bool {
        self.flush_events();
        self.usages[id.index()].binding_count > 0
    }

    pub fn is_resident(&self, id: EntryId) -> bool {
        self.resident[id.index()]
    }

    pub fn set_resident(&mut self, id: EntryId, resident: bool) {
        self.update(id, resident, self.bytes(id));
    }

    pub fn bytes(&self, id: EntryId) -> u64 {
        self.entry(id).bytes
    }

    pub fn set_bytes(&mut self, id: EntryId, bytes: u64) {
        self.update(id, self.is_resident(id), bytes);
    }

    pub fn resident_bytes(&self) -> u64 {
        self.resident_bytes.try_into().unwrap_or(u64::MAX)
    }

    pub fn priority(&self, id: EntryId) -> f32 {
        self.entry(id).priority
    }

    /// Clamps to [0, 1]. NaN and -0 become 0.
    pub fn set_priority(&mut self, id: EntryId, priority: f32) {
        self.entry_mut(id).priority = if priority > 0.0 { priority.min(1.0) } else { 0.0 };
        self.mark_stale(id);
    }

    /// Returns the next entry to evict: one of the lowest priority that is resident and not bound.
    pub fn select_victim(&mut self) -> Option<EntryId> {
        self.update_order();
        let &(priority, _, oldest) = self.by_last_use.first()?;
        let furthest = self.find_furthest(priority).unwrap_or(oldest);
        let history = |id: EntryId| self.usages[id.index()].history;
        Some(self.selector.select_victim([oldest, furthest], &self.clock, history))
    }

    /// Records whether the entry can be evicted without a write.
    #[cfg(feature = "software")]
    pub fn set_clean(&mut self, id: EntryId, is_clean: bool) {
        self.entry_mut(id).is_clean = is_clean;
        self.mark_stale(id);
    }

    /// Like `select_victim`, but among the clean entries, and always the least recently used.
    #[cfg(feature = "software")]
    pub fn select_clean_victim(&mut self) -> Option<EntryId> {
        self.update_order();
        self.clean_by_last_use.first().map(|&(_, _, id)| id)
    }

    /// The value and size of each resident entry, in ID order.
    pub fn iter_resident(&self) -> impl Iterator<Item = (&T, u64)> {
        let resident = self.entries.iter().zip(&self.resident).filter(|(_, resident)| **resident);
        resident.filter_map(|(entry, _)| entry.as_ref()).map(|entry| (&entry.value, entry.bytes))
    }

    fn update_order(&mut self) {
        self.flush_events();
        while let Some(id) = self.stale_ids.pop() {
            self.usages[id.index()].is_stale = false;
            self.requeue(id);
        }
    }

    /// Returns the entry whose next use is predicted latest, skipping those that may be in a burst.
    fn find_furthest(&self, priority: u32) -> Option<EntryId> {
        // Skipping more than an eighth of the candidates increases the misses of a small cache.
        let burst = BURST_INTERVAL.min(self.by_next_use.len() as u64 / 8);
        let same_priority = self.by_next_use.iter().take_while(|sort_key| sort_key.0 == priority);
        same_priority.map(|sort_key| sort_key.2).find(|id| {
            let history = &self.usages[id.index()].history;
            !history.has_bursts || self.clock.age(history) > burst
        })
    }

    fn entry(&self, id: EntryId) -> &Entry<T> {
        self.entries[id.index()].as_ref().expect("the id is in use")
    }

    fn entry_mut(&mut self, id: EntryId) -> &mut Entry<T> {
        self.entries[id.index()].as_mut().expect("the id is in use")
    }

    fn update(&mut self, id: EntryId, resident: bool, bytes: u64) {
        let resident_size = |resident, bytes| if resident { u128::from(bytes) } else { 0 };
        self.resident_bytes -= resident_size(self.is_resident(id), self.bytes(id));
        self.resident_bytes += resident_size(resident, bytes);
        self.resident[id.index()] = resident;
        self.entry_mut(id).bytes = bytes;
        self.mark_stale(id);
    }

    #[inline]
    fn push_event(&mut self, id: EntryId, event: Event) {
        self.events.push((id, event));
        if self.events.len() == EVENT_BATCH_SIZE {
            self.flush_events();
        }
    }

    fn flush_events(&mut self) {
        // Prefetches the usages: this short loop has all of its cache misses in flight at once.
        let count = |&(id, _): &(EntryId, Event)| self.usages[id.index()].binding_count;
        std::hint::black_box(self.events.iter().map(count).fold(0, u32::wrapping_add));
        for index in 0..self.events.len() {
            let (id, event) = self.events[index];
            let usage = &mut self.usages[id.index()];
            usage.binding_count = match event {
                Event::Bind => {
                    self.clock.record_use(&mut usage.history);
                    usage.binding_count.saturating_add(1)
                }
                Event::Unbind => usage.binding_count.saturating_sub(1),
            };
            self.mark_stale(id);
        }
        self.events.clear();
    }

    #[inline]
    fn mark_stale(&mut self, id: EntryId) {
        if !std::mem::replace(&mut self.usages[id.index()].is_stale, true) {
            self.stale_ids.push(id);
        }
    }

    fn dequeue(&mut self, id: EntryId) {
        let entry = self.entries[id.index()].as_mut();
        if let Some(sort_key) = entry.and_then(|entry| entry.sort_key.take()) {
            self.by_last_use.remove(&(sort_key.priority, sort_key.last_use, id));
            self.clean_by_last_use.remove(&(sort_key.priority, sort_key.last_use, id));
            self.by_next_use.remove(&(sort_key.priority, Reverse(sort_key.next_use), id));
        }
    }

    fn requeue(&mut self, id: EntryId) {
        self.dequeue(id);
        if !self.is_resident(id) || self.is_bound(id) || self.bytes(id) == 0 {
            return;
        }
        let history = self.usages[id.index()].history;
        let sort_key = SortKey {
            priority: self.priority(id).to_bits(),
            last_use: history.last_use,
            next_use: history.predict_next_use(),
        };
        self.by_last_use.insert((sort_key.priority, sort_key.last_use, id));
        self.by_next_use.insert((sort_key.priority, Reverse(sort_key.next_use), id));
        if self.entry(id).is_clean {
            self.clean_by_last_use.insert((sort_key.priority, sort_key.last_use, id));
        }
        self.entry_mut(id).sort_key = Some(sort_key);
    }
}
