//! Timings, summed up by their percentiles.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    /// Times `work` once for each seed below `count`.
    pub fn of<T>(count: u64, mut work: impl FnMut(u64) -> T) -> Self {
        let time = |seed| {
            let start = Instant::now();
            black_box(work(seed));
            start.elapsed()
        };
        Self((0..count).map(time).collect())
    }

    pub fn percentile(&self, percent: usize) -> Duration {
        let mut sorted = self.0.clone();
        sorted.sort();
        sorted
            .get((sorted.len() * percent).div_ceil(100).saturating_sub(1))
            .copied()
            .unwrap_or_default()
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, high, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(
            f,
            "median {median:.1?}, 99th percentile {high:.1?}, worst {worst:.1?} (of {})",
            self.0.len()
        )
    }
}
