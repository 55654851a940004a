//! Rate limits. A bucket allows a few uses, and refills whole a fixed time after the first.

use std::time::Duration;

use tokio::time::Instant;

use super::faults::Refusal;

const USES_MAX: usize = 5;

#[derive(Clone, Debug)]
pub(super) struct Bucket {
    name: String,
    window: Duration,
    uses_max: usize,
    uses: usize,
    refills: Instant,
}

impl Bucket {
    pub fn new(name: &str, window: Duration) -> Self {
        Self { name: name.into(), window, uses_max: USES_MAX, uses: 0, refills: Instant::now() }
    }

    /// The limit on a channel's edits of messages that are over an hour old.
    pub fn for_old_messages() -> Self {
        Self { uses_max: 3, ..Self::new("old", Duration::from_secs(6)) }
    }

    /// Counts a use, and returns the bucket as it then stands.
    pub fn take(&mut self) -> Result<Self, Refusal> {
        if self.refills <= Instant::now() {
            self.uses = 0;
            self.refills = Instant::now() + self.window;
        }
        if self.uses == self.uses_max {
            return Err(Refusal::RateLimit { wait: self.refills - Instant::now(), global: false });
        }
        self.uses += 1;
        Ok(self.clone())
    }

    pub fn headers(&self) -> [(&'static str, String); 4] {
        [
            ("x-ratelimit-bucket", self.name.clone()),
            ("x-ratelimit-limit", self.uses_max.to_string()),
            ("x-ratelimit-remaining", (self.uses_max - self.uses).to_string()),
            ("x-ratelimit-reset-after", (self.refills - Instant::now()).as_secs_f64().to_string()),
        ]
    }
}
