//! Selects one of two eviction candidates, by learning which has recently been the better victim.
//!
//! The *oldest* candidate, the least recently used, is right when the working set moves. The
//! *furthest*, whose next use is predicted latest, is right when frames loop over more than fits.
//! No fixed rule serves both: one tuned for a shuffled loop had up to 2.6 times the misses of plain
//! LRU at changes of game level. But later accesses show which candidate was required first. So,
//! like a branch predictor, this keeps a saturating score for each class of eviction.

use super::EntryId;
use super::history::{AccessHistory, Clock};

/// The boundaries of the buckets for the oldest candidate's normalized age.
const AGE_THRESHOLDS: [f32; 3] = [1.0, 2.0, 4.0];
/// Scores saturate here, which bounds the time to adapt to a new access pattern.
const MAX_SCORE: i8 = 32;
/// The furthest candidate is evicted only above this score, because LRU is the safer default.
const SCORE_THRESHOLD: i8 = 2;
/// The maximum number of unresolved trials for each score.
const MAX_TRIAL_COUNT: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Candidate {
    Live(EntryId),
    /// Its ID may now belong to another entry, whose accesses say nothing about this trial.
    Removed {
        last_use: u64,
    },
}

/// A past selection whose outcome is not yet known.
#[derive(Clone, Copy, Debug)]
struct Trial {
    /// The oldest and the furthest.
    candidates: [Candidate; 2],
    start: u64,
    /// The oldest candidate was the right victim unless it is used by this time.
    deadline: u64,
}

#[derive(Clone, Debug, Default)]
struct SelectorEntry {
    /// How much more often the furthest candidate was the right victim than the oldest.
    score: i8,
    trials: Vec<Trial>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct PolicySelector {
    /// Indexed by the kind of the last access, by whether the oldest candidate has recurred, and
    /// by its age bucket.
    entries: [[[SelectorEntry; AGE_THRESHOLDS.len() + 1]; 2]; 3],
}

impl PolicySelector {
    pub fn select_victim(
        &mut self,
        [oldest, furthest]: [EntryId; 2],
        clock: &Clock,
        get_history: impl Fn(EntryId) -> AccessHistory,
    ) -> EntryId {
        for entry in self.entries_mut() {
            entry.update_score(clock.now, |id| get_history(id).last_use);
        }
        let history = get_history(oldest);
        let bucket = AGE_THRESHOLDS.partition_point(|&age| age < clock.normalized_age(&history));
        let entry = &mut self.entries[clock.last_access as usize]
            [usize::from(history.has_recurred())][bucket];
        if oldest != furthest && entry.trials.len() < MAX_TRIAL_COUNT {
            entry.trials.push(Trial {
                candidates: [oldest, furthest].map(Candidate::Live),
                start: clock.now,
                deadline: clock.predict_deadline(&get_history(furthest)),
            });
        }
        if entry.score > SCORE_THRESHOLD { furthest } else { oldest }
    }

    /// Detaches all trials from `id`, so that the queue can reuse it.
    pub fn remove_candidate(&mut self, id: EntryId, last_use: u64) {
        let trials = self.entries_mut().iter_mut().flat_map(|entry| &mut entry.trials);
        for candidate in trials.flat_map(|trial| &mut trial.candidates) {
            if matches!(*candidate, Candidate::Live(live_id) if live_id == id) {
                *candidate = Candidate::Removed { last_use };
            }
        }
    }

    fn entries_mut(&mut self) -> &mut [SelectorEntry] {
        self.entries.as_flattened_mut().as_flattened_mut()
    }
}

impl SelectorEntry {
    /// Scores and removes the trials whose outcome is known.
    fn update_score(&mut self, now: u64, get_last_use: impl Fn(EntryId) -> u64) {
        self.trials.retain(|trial| {
            let was_used = trial.candidates.map(|candidate| match candidate {
                Candidate::Live(id) => get_last_use(id) > trial.start,
                Candidate::Removed { last_use } => last_use > trial.start,
            });
            let increment = match was_used {
                [false, false] if now < trial.deadline => return true,
                [true, false] => 1,
                // Only the last uses are recorded, so the order of the first uses is unknown.
                [true, true] => 0,
                [false, _] => -1,
            };
            self.score = (self.score + increment).clamp(-MAX_SCORE, MAX_SCORE);
            false
        });
    }
}
