//! Ways in which programs bind textures, scaled to the size of the cache.

use fastrand::Rng;

const FRAME_COUNT: u32 = 60;

/// A family of traces.
pub struct Pattern {
    /// What the program does. A size such as 1.5x is relative to the budget.
    pub name: &'static str,
    /// The binds of one frame.
    frame: fn(&mut Frame) -> Vec<u32>,
}

impl Pattern {
    /// A trace for a cache that holds `capacity` textures.
    pub fn trace(&self, capacity: u32, seed: u64) -> Vec<u32> {
        let mut random = Rng::with_seed(seed);
        let frame =
            |number| (self.frame)(&mut Frame { number, capacity, seed, random: &mut random });
        (0..FRAME_COUNT).flat_map(frame).collect()
    }
}

struct Frame<'a> {
    number: u32,
    capacity: u32,
    seed: u64,
    random: &'a mut Rng,
}

impl Frame<'_> {
    /// How many textures fill this share of the budget.
    fn count_textures(&self, percent: u32) -> u32 {
        (self.capacity * percent).div_ceil(100)
    }

    fn bind_range(&self, first: u32, percent: u32) -> Vec<u32> {
        (first..first + self.count_textures(percent)).collect()
    }

    fn bind_window(&self, percent: u32) -> Vec<u32> {
        self.bind_range(self.number * self.count_textures(3), percent)
    }

    /// Visits three levels, and then the first two again.
    fn bind_level(&self, percent: u32) -> Vec<u32> {
        self.bind_range(self.number / 12 % 3 * self.count_textures(percent), percent)
    }

    fn cull(&mut self, mut binds: Vec<u32>) -> Vec<u32> {
        binds.retain(|_| self.random.f32() < 0.8);
        binds
    }

    fn shuffle(&mut self, mut binds: Vec<u32>) -> Vec<u32> {
        self.random.shuffle(&mut binds);
        binds
    }
}

/// The textbook cases.
pub const CLASSIC: [Pattern; 11] = [
    Pattern { name: "loop, 1.1x", frame: |frame| frame.bind_range(0, 110) },
    Pattern { name: "loop, 1.5x", frame: |frame| frame.bind_range(0, 150) },
    Pattern { name: "loop, 3x", frame: |frame| frame.bind_range(0, 300) },
    Pattern { name: "sliding window, 0.8x", frame: |frame| frame.bind_window(80) },
    Pattern { name: "sliding window, 1.3x", frame: |frame| frame.bind_window(130) },
    Pattern { name: "level changes, 0.9x", frame: |frame| frame.bind_level(90) },
    Pattern { name: "level changes, 1.2x", frame: |frame| frame.bind_level(120) },
    Pattern { name: "random culling, 1.5x", frame: |frame| frame.cull(frame.bind_range(0, 150)) },
    Pattern {
        name: "shuffled order, 1.3x",
        frame: |frame| frame.shuffle(frame.bind_range(0, 130)),
    },
    Pattern { name: "hot among cold", frame: bind_hot_among_cold },
    Pattern { name: "Zipf, 5x", frame: bind_zipf },
];

/// Imitations of programs. The policy's constants were chosen without looking at these.
pub const SCENES: [Pattern; 6] = [
    Pattern { name: "city, nearest first", frame: |frame| bind_city(frame, 0.0) },
    Pattern {
        name: "city, split screen",
        frame: |frame| [bind_city(frame, 0.0), bind_city(frame, 2.0)].concat(),
    },
    Pattern { name: "shadow cascades", frame: bind_shadow_cascades },
    Pattern { name: "scrolling list", frame: bind_scrolling_list },
    Pattern { name: "animated sprites", frame: bind_animated_sprites },
    Pattern { name: "growing scene", frame: |frame| frame.bind_range(0, 50 + 3 * frame.number) },
];

/// Four binds in five go to a few textures, and the rest to any of many.
fn bind_hot_among_cold(frame: &mut Frame) -> Vec<u32> {
    let (hot, all) = (frame.count_textures(20), frame.count_textures(500));
    let random = &mut *frame.random;
    let bind = |_| if random.f32() < 0.8 { random.u32(..hot) } else { random.u32(hot..all) };
    (0..2 * frame.capacity).map(bind).collect()
}

/// The texture of rank n is bound in proportion to 1/n.
fn bind_zipf(frame: &mut Frame) -> Vec<u32> {
    let mut total = 0.0;
    let accumulate = |rank| {
        total += 1.0 / f64::from(rank);
        total
    };
    let sums: Vec<f64> = (1..=frame.count_textures(500)).map(accumulate).collect();
    let bind = |_| {
        let point = frame.random.f64() * total;
        sums.partition_point(|&sum| sum < point) as u32
    };
    (0..2 * frame.capacity).map(bind).collect()
}

/// A camera circles among scattered buildings, and draws those near it from front to back.
fn bind_city(frame: &mut Frame, first_angle: f32) -> Vec<u32> {
    let (sin, cos) = libm::sincosf(first_angle + frame.number as f32 * 0.03);
    let mut rng = Rng::with_seed(frame.seed);
    let distance = |building| {
        let (x, y) = (rng.f32() - 0.5 - 0.3 * cos, rng.f32() - 0.5 - 0.3 * sin);
        (libm::hypotf(x, y), building)
    };
    let mut near: Vec<_> =
        (0..frame.count_textures(900)).map(distance).filter(|it| it.0 < 0.2).collect();
    near.sort_by(|a, b| a.0.total_cmp(&b.0));
    near.into_iter().map(|(_, building)| building).collect()
}

/// Three shadow passes over more and more of the scene, the widest on alternate frames only.
fn bind_shadow_cascades(frame: &mut Frame) -> Vec<u32> {
    let passes = [20, 60, 160 * (frame.number % 2), 110];
    passes.into_iter().flat_map(|percent| frame.bind_range(0, percent)).collect()
}

/// Thumbnails scroll down and up again, each drawn on a shared frame.
fn bind_scrolling_list(frame: &mut Frame) -> Vec<u32> {
    let top = 1 + (frame.number % 40).abs_diff(20) * frame.count_textures(10);
    frame.bind_range(top, 60).into_iter().flat_map(|thumbnail| [0, thumbnail]).collect()
}

/// Each sprite steps through a few images of its own, at its own rate.
fn bind_animated_sprites(frame: &mut Frame) -> Vec<u32> {
    let mut rng = Rng::with_seed(frame.seed);
    let image = |sprite| sprite * 8 + frame.number / rng.u32(1..4) % rng.u32(2..8);
    (0..frame.count_textures(35)).map(image).collect()
}
