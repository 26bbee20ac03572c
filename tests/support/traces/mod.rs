//! Sequences of binds of equal-sized textures, and how often three policies miss on them.

mod patterns;

use std::collections::{BTreeSet, HashMap};

use gl_runtime::{Lookup, ResidencyCache};
pub use patterns::{CLASSIC, Pattern, SCENES};

/// How many binds of a trace miss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Misses {
    /// With [`ResidencyCache`].
    pub adaptive: usize,
    /// Evicting the least recently used.
    pub lru: usize,
    /// Evicting the one that will be used last, which no policy can beat (Belady).
    pub optimum: usize,
}

impl Misses {
    /// Plays `trace` on caches that hold `capacity` textures.
    pub fn count(trace: &[u32], capacity: u32) -> Self {
        let mut next_uses = vec![0; trace.len()];
        let mut upcoming = HashMap::new();
        for (time, texture) in trace.iter().enumerate().rev() {
            next_uses[time] = upcoming.insert(texture, time).unwrap_or(usize::MAX);
        }
        Self {
            adaptive: count_adaptive_misses(trace, capacity),
            lru: count_misses_by_rank(trace, capacity, |time| time),
            optimum: count_misses_by_rank(trace, capacity, |time| usize::MAX - next_uses[time]),
        }
    }

    /// The adaptive policy's misses as a multiple of the optimum.
    pub fn ratio_to_optimum(self) -> f64 {
        self.adaptive as f64 / self.optimum as f64
    }

    /// The adaptive policy's misses as a multiple of LRU's.
    pub fn ratio_to_lru(self) -> f64 {
        self.adaptive as f64 / self.lru as f64
    }
}

/// The geometric mean of some ratios.
pub fn compute_geometric_mean(ratios: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = ratios.len() as f64;
    libm::exp(ratios.map(libm::log).sum::<f64>() / count)
}

fn count_adaptive_misses(trace: &[u32], capacity: u32) -> usize {
    let mut cache = ResidencyCache::new(capacity.into());
    let misses = |&&texture: &&u32| {
        let lookup = cache.bind(texture, 1);
        while cache.evict().is_some() {}
        cache.unbind(&texture);
        lookup == Lookup::Miss
    };
    trace.iter().filter(misses).count()
}

/// Evicts the texture whose latest use, given by its time, has the lowest rank.
fn count_misses_by_rank(trace: &[u32], capacity: u32, rank: impl Fn(usize) -> usize) -> usize {
    let mut ranks = HashMap::new();
    let mut resident = BTreeSet::new();
    let mut misses = 0;
    for (time, &texture) in trace.iter().enumerate() {
        let hit =
            ranks.insert(texture, rank(time)).is_some_and(|old| resident.remove(&(old, texture)));
        misses += usize::from(!hit);
        if resident.len() == capacity as usize {
            resident.pop_first();
        }
        resident.insert((rank(time), texture));
    }
    misses
}
