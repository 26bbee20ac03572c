//! The eviction policy, for keys of any type.

use std::borrow::Borrow;
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use super::EntryId;
use super::queue::{DEFAULT_PRIORITY, EvictionQueue};

/// The cache remembers this many evicted keys for each resident one, and at least the minimum.
const HISTORY_RATIO: usize = 8;
const MIN_HISTORY_CAPACITY: usize = 4096;

/// Whether a texture was resident when it was bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "after a miss, the caller must load the texture"]
pub enum Lookup {
    /// It was resident.
    Hit,
    /// It was not resident. It now counts as resident, and the caller must load it.
    Miss,
}

/// Decides which textures stay within a budget. It holds no textures and calls no graphics API, so
/// it can manage a pool in wgpu, a GL driver or anything else.
///
/// The victim is never bound, and always has the lowest priority of those that are not. Among
/// equals, the cache predicts each texture's next use from its past ones, so a frame that cycles
/// through a little more than fits misses only a little. The same calls always give the same
/// victims. Every operation takes amortized O(log n) time.
///
/// Memory is bounded: the cache remembers the past uses of eight evicted keys for each resident
/// one, or of 4,096 if that is more. Only a key whose priority is not 1 is kept until it is
/// [removed](Self::remove).
///
/// ```
/// use gl_runtime::{Lookup, ResidencyCache};
/// use std::collections::HashMap;
///
/// let mut cache = ResidencyCache::new(2048);
/// let mut loaded = HashMap::new();
/// cache.set_priority("sky", 0.25);
///
/// for name in ["grass", "sky", "rock"] {
///     let lookup = cache.bind(name, 1024);
///     while let Some(victim) = cache.evict() {
///         loaded.remove(victim);
///     }
///     if lookup == Lookup::Miss {
///         loaded.insert(name, vec![0u8; 1024]);
///     }
///     // Draw with it here.
///     cache.unbind(&name);
/// }
/// assert!(loaded.contains_key("grass") && !loaded.contains_key("sky"));
/// ```
#[derive(Clone, Debug)]
pub struct ResidencyCache<K> {
    ids: HashMap<K, EntryId>,
    queue: EvictionQueue<Record<K>>,
    /// The entries that are not resident and have the default priority, by sequence number.
    history: BTreeMap<u64, EntryId>,
    next_sequence_number: u64,
    resident_count: usize,
    budget: u64,
}

#[derive(Clone, Debug)]
struct Record<K> {
    key: K,
    /// Its key in [`ResidencyCache::history`].
    sequence_number: Option<u64>,
}

impl<K: Clone + Eq + Hash> ResidencyCache<K> {
    /// An empty cache with a budget in bytes.
    pub fn new(budget: u64) -> Self {
        Self {
            ids: HashMap::new(),
            queue: EvictionQueue::new(),
            history: BTreeMap::new(),
            next_sequence_number: 0,
            resident_count: 0,
            budget,
        }
    }

    /// Records a use of the texture, whose size is now `bytes`, and makes it resident. It is no
    /// victim until each `bind` has had its [`unbind`](Self::unbind). A new key has priority 1.
    pub fn bind(&mut self, key: K, bytes: u64) -> Lookup {
        let id = self.get_or_insert(key);
        self.queue.bind(id);
        self.queue.set_bytes(id, bytes);
        if self.queue.is_resident(id) {
            return Lookup::Hit;
        }
        self.queue.set_resident(id, true);
        self.resident_count += 1;
        self.remove_from_history(id);
        Lookup::Miss
    }

    /// Undoes one [`bind`](Self::bind). A key that is not bound is ignored.
    pub fn unbind<Q: Eq + Hash + ?Sized>(&mut self, key: &Q)
    where
        K: Borrow<Q>,
    {
        if let Some(&id) = self.ids.get(key) {
            self.queue.unbind(id);
        }
    }

    /// Evicts one texture, which the caller must then free. `None` means that the resident
    /// textures fit the budget, or that all of them are bound. The key keeps its priority.
    #[must_use = "the caller must free the victim"]
    pub fn evict(&mut self) -> Option<K> {
        if self.resident_bytes() <= self.budget {
            return None;
        }
        let victim = self.queue.select_victim()?;
        let key = self.queue.value(victim).key.clone();
        self.queue.set_resident(victim, false);
        self.resident_count -= 1;
        self.update_history(victim);
        Some(key)
    }

    /// Removes a texture that was deleted or failed to load, even if it is bound, with its priority
    /// and past uses. Don't remove a victim that may be used again: its past uses predict the next.
    pub fn remove<Q: Eq + Hash + ?Sized>(&mut self, key: &Q)
    where
        K: Borrow<Q>,
    {
        if let Some(id) = self.ids.remove(key) {
            self.resident_count -= usize::from(self.queue.is_resident(id));
            self.remove_from_history(id);
            self.queue.remove(id);
        }
    }

    /// Removes every key, as [`remove`](Self::remove) does. The budget stays.
    pub fn clear(&mut self) {
        *self = Self::new(self.budget);
    }

    /// Sets the priority, which may be done before the first use. It is clamped to [0, 1], and NaN
    /// counts as 0.
    pub fn set_priority(&mut self, key: K, priority: f32) {
        let id = self.get_or_insert(key);
        self.queue.set_priority(id, priority);
        self.update_history(id);
    }

    /// The priority, or `None` for a key that the cache has no record of.
    pub fn priority<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<f32>
    where
        K: Borrow<Q>,
    {
        self.ids.get(key).map(|&id| self.queue.priority(id))
    }

    /// Whether the texture has been bound since it was last evicted.
    pub fn is_resident<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> bool
    where
        K: Borrow<Q>,
    {
        self.ids.get(key).is_some_and(|&id| self.queue.is_resident(id))
    }

    /// The number of resident textures.
    pub fn len(&self) -> usize {
        self.resident_count
    }

    /// Whether no texture is resident.
    pub fn is_empty(&self) -> bool {
        self.resident_count == 0
    }

    /// The key and the size in bytes of each resident texture. The order is unspecified, but the
    /// same calls always give the same order.
    pub fn iter(&self) -> impl Iterator<Item = (&K, u64)> {
        self.queue.iter_resident().map(|(record, bytes)| (&record.key, bytes))
    }

    /// The total size of the resident textures.
    pub fn resident_bytes(&self) -> u64 {
        self.queue.resident_bytes()
    }

    /// The budget in bytes.
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// Changes the budget. After lowering it, call [`evict`](Self::evict) until it returns `None`.
    pub fn set_budget(&mut self, budget: u64) {
        self.budget = budget;
    }

    fn get_or_insert(&mut self, key: K) -> EntryId {
        let insert =
            |key: &K| self.queue.insert(Record { key: key.clone(), sequence_number: None });
        *self.ids.entry(key).or_insert_with_key(insert)
    }

    fn remove_from_history(&mut self, id: EntryId) {
        if let Some(sequence_number) = self.queue.value_mut(id).sequence_number.take() {
            self.history.remove(&sequence_number);
        }
    }

    /// Appends `id` to the history if it belongs there, and drops the oldest entries over capacity.
    fn update_history(&mut self, id: EntryId) {
        self.remove_from_history(id);
        if self.queue.is_resident(id) || self.queue.priority(id) != DEFAULT_PRIORITY {
            return;
        }
        self.queue.value_mut(id).sequence_number = Some(self.next_sequence_number);
        self.history.insert(self.next_sequence_number, id);
        self.next_sequence_number += 1;
        while self.history.len() > MIN_HISTORY_CAPACITY.max(HISTORY_RATIO * self.resident_count)
            && let Some((_, oldest)) = self.history.pop_first()
        {
            self.ids.remove(&self.queue.remove(oldest).key);
        }
    }
}
