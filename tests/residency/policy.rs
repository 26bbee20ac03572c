//! The policy on its own, through `ResidencyCache`.

use std::collections::HashMap;

use fastrand::Rng;
use gl_layout::traces::{CLASSIC, Misses, SCENES, compute_geometric_mean};
use gl_runtime::{Lookup, ResidencyCache};

#[derive(Clone, Copy)]
struct ModelEntry {
    priority: f32,
    bytes: u64,
    binding_count: u32,
    resident: bool,
}

const NEW_ENTRY: ModelEntry =
    ModelEntry { priority: 1.0, bytes: 0, binding_count: 0, resident: false };

#[test]
fn random_calls_agree_with_a_model() {
    let mut random = Rng::with_seed(1);
    let mut cache = ResidencyCache::new(1000);
    let mut model: HashMap<u8, ModelEntry> = HashMap::new();
    let mut eviction_count = 0;
    for _ in 0..20_000 {
        let key = random.u8(..40);
        match random.u8(..20) {
            0 => {
                cache.remove(&key);
                model.remove(&key);
            }
            1 => cache.set_budget(random.u64(..2000)),
            2..5 => {
                let priority = f32::from(random.u8(..4)) / 4.0;
                cache.set_priority(key, priority);
                model.entry(key).or_insert(NEW_ENTRY).priority = priority;
            }
            5..10 => {
                let (entry, bytes) = (model.entry(key).or_insert(NEW_ENTRY), random.u64(1..200));
                assert_eq!(cache.bind(key, bytes) == Lookup::Hit, entry.resident);
                *entry = ModelEntry {
                    bytes,
                    binding_count: entry.binding_count + 1,
                    resident: true,
                    ..*entry
                };
            }
            _ => {
                cache.unbind(&key);
                model
                    .entry(key)
                    .and_modify(|it| it.binding_count = it.binding_count.saturating_sub(1));
            }
        }
        loop {
            let resident = model.values().filter(|entry| entry.resident);
            let bytes: u64 = resident.clone().map(|entry| entry.bytes).sum();
            let unbound = resident.filter(|entry| entry.binding_count == 0);
            let lowest = unbound.map(|entry| entry.priority).reduce(f32::min);
            assert_eq!(cache.resident_bytes(), bytes);
            let Some(victim) = cache.evict() else {
                assert!(bytes <= cache.budget() || lowest.is_none());
                break;
            };
            let victim = model.get_mut(&victim).unwrap();
            assert!(bytes > cache.budget() && victim.resident && victim.binding_count == 0);
            assert_eq!(Some(victim.priority), lowest);
            victim.resident = false;
            eviction_count += 1;
        }
        let resident = model.iter().filter(|(_, entry)| entry.resident);
        let expected: HashMap<_, _> = resident.map(|(key, entry)| (key, entry.bytes)).collect();
        assert_eq!(cache.len(), expected.len());
        assert_eq!(cache.iter().collect::<HashMap<_, _>>(), expected);
        assert_eq!(cache.priority(&key), model.get(&key).map(|entry| entry.priority));
        assert_eq!(cache.is_resident(&key), model.get(&key).is_some_and(|entry| entry.resident));
    }
    assert!(eviction_count > 1000, "only {eviction_count} evictions were checked");
}

#[test]
fn huge_sizes_do_not_overflow() {
    let mut cache = ResidencyCache::new(10);
    for key in 0..3 {
        assert_eq!(cache.bind(key, u64::MAX), Lookup::Miss);
        cache.unbind(&key);
    }
    assert_eq!(std::iter::from_fn(|| cache.evict()).count(), 3);
    assert_eq!(cache.resident_bytes(), 0);
}

#[test]
fn lru_and_the_optimum_are_counted_correctly() {
    // The textbook example of page replacement.
    let trace = [7, 0, 1, 2, 0, 3, 0, 4, 2, 3, 0, 3, 2, 1, 2, 0, 1, 7, 0, 1];
    let misses = Misses::count(&trace, 3);
    assert_eq!((misses.optimum, misses.lru), (9, 12));
}

#[test]
fn misses_stay_near_the_optimum_and_never_far_above_lru() {
    for patterns in [&CLASSIC[..], &SCENES] {
        let ratio_to_optimum = patterns.iter().map(|pattern| {
            let misses = Misses::count(&pattern.trace(50, 7), 50);
            assert!(misses.ratio_to_lru() <= 1.05, "{}: {misses:?}", pattern.name);
            misses.ratio_to_optimum()
        });
        let mean = compute_geometric_mean(ratio_to_optimum);
        assert!((1.0..=1.25).contains(&mean), "{mean}");
    }
}

#[test]
fn removing_each_victim_does_not_mislead_the_policy() {
    // A view of 40 tiles scrolls by 5 every 10 frames, so each tile must miss exactly once.
    let mut cache = ResidencyCache::new(256);
    let mut miss_count = 0;
    for tile in (0..10_000).flat_map(|frame| (0..40).map(move |index| frame / 10 * 5 + index)) {
        miss_count += u32::from(cache.bind(tile, 1) == Lookup::Miss);
        while let Some(victim) = cache.evict() {
            cache.remove(&victim);
        }
        cache.unbind(&tile);
    }
    assert_eq!(miss_count, 40 + 999 * 5);
}

#[test]
fn the_history_is_bounded_but_priorities_are_kept() {
    let mut cache = ResidencyCache::new(10);
    cache.set_priority(0, 0.5);
    for key in 0..10_000 {
        let _ = cache.bind(key, 1);
        cache.unbind(&key);
        while cache.evict().is_some() {}
    }
    let known_count = (1..10_000).filter(|key| cache.priority(key).is_some()).count();
    assert_eq!((cache.priority(&0), known_count), (Some(0.5), 4096 + 10));
}

#[test]
fn lookups_take_borrowed_keys_and_clear_keeps_the_budget() {
    let mut cache = ResidencyCache::<String>::new(5);
    assert_eq!(["grass", "sky"].map(|name| cache.bind(name.into(), 3)), [Lookup::Miss; 2]);
    cache.unbind("sky");
    assert_eq!(cache.evict().as_deref(), Some("sky"));
    assert!(cache.is_resident("grass") && cache.priority("sky") == Some(1.0));
    cache.remove("sky");
    assert_eq!((cache.priority("sky"), cache.len()), (None, 1));
    cache.clear();
    assert!(cache.is_empty() && !cache.is_resident("grass"));
    assert_eq!((cache.resident_bytes(), cache.budget()), (0, 5));
}
