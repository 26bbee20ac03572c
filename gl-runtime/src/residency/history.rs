//! Records the accesses to each entry, and predicts the next one. Time is counted in binds.

/// Accesses at most this far apart form one burst, as when adjacent meshes share a few materials.
/// Only the interval between bursts predicts the next access.
pub(super) const BURST_INTERVAL: u64 = 8;
/// An entry's period is the moving average of about this many intervals.
const INTERVAL_WINDOW: u8 = 8;
/// The mean period is the moving average of about this many entries' periods.
const PERIOD_WINDOW: f32 = 32.0;
/// An interval of more than this many periods is an outlier.
const OUTLIER_INTERVAL_RATIO: f32 = 3.0;

/// The access statistics of one entry, which outlive its eviction.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct AccessHistory {
    /// 0 before the first access.
    pub last_use: u64,
    /// The average interval between accesses. Before the second one, that of the other entries.
    period: f32,
    last_interval: f32,
    /// How many intervals `period` averages.
    interval_count: u8,
    /// Whether it was ever accessed again within `BURST_INTERVAL`, with other entries in between.
    pub has_bursts: bool,
}

impl AccessHistory {
    pub fn predict_next_use(&self) -> u64 {
        self.last_use + self.period as u64
    }

    pub fn has_recurred(&self) -> bool {
        self.interval_count > 0
    }

    #[inline]
    fn add_interval(&mut self, interval: f32) -> AccessKind {
        let is_outlier = self.has_recurred() && interval > OUTLIER_INTERVAL_RATIO * self.period;
        // One outlier, such as a visit to another game level, must not distort the period. Two may.
        let clamped_interval = match self.interval_count {
            0 => interval,
            _ => interval.min(2.0 * self.period.max(self.last_interval)),
        };
        self.interval_count = (self.interval_count + 1).min(INTERVAL_WINDOW);
        self.period += (clamped_interval - self.period) / f32::from(self.interval_count);
        self.last_interval = interval;
        if is_outlier { AccessKind::Outlier } else { AccessKind::Periodic }
    }
}

/// How an access fits its entry's history. All but `Periodic` suggest a changing working set.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum AccessKind {
    Periodic,
    Outlier,
    #[default]
    First,
}

/// The logical time, and the statistics of all entries together.
#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    pub now: u64,
    pub last_access: AccessKind,
    mean_period: f32,
}

impl Clock {
    #[inline]
    pub fn record_use(&mut self, history: &mut AccessHistory) {
        self.now += 1;
        let interval = self.age(history);
        self.last_access = if history.last_use == 0 {
            history.period = self.mean_period;
            AccessKind::First
        } else if interval <= BURST_INTERVAL {
            history.has_bursts |= interval > 1;
            AccessKind::Periodic
        } else {
            let kind = history.add_interval(interval as f32);
            self.mean_period += (history.period - self.mean_period) / PERIOD_WINDOW;
            kind
        };
        history.last_use = self.now;
    }

    /// The time since the last access.
    pub fn age(&self, history: &AccessHistory) -> u64 {
        self.now - history.last_use
    }

    /// The time since the last access, in periods.
    pub fn normalized_age(&self, history: &AccessHistory) -> f32 {
        self.age(history) as f32 / history.period.max(1.0)
    }

    /// The time by which an entry that is still in the working set will be accessed again.
    pub fn predict_deadline(&self, history: &AccessHistory) -> u64 {
        self.now + 2 * BURST_INTERVAL.max(history.period.max(self.mean_period) as u64)
    }
}
