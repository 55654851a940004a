//! Timings, summed up by their percentiles.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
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
