//! Where the runtime gets the time.

use std::time::{Duration, Instant, SystemTime};

use crate::time::Timestamp;

pub trait TimeSource: Send + Sync {
    /// The time of day, which jumps whenever the host's clock is set, and the steady time since
    /// some fixed moment, which never jumps.
    fn read(&self) -> (Timestamp, Duration);
}

pub struct HostTime(Instant);

impl Default for HostTime {
    fn default() -> Self {
        Self(Instant::now())
    }
}

impl TimeSource for HostTime {
    fn read(&self) -> (Timestamp, Duration) {
        (Timestamp(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), self.0.elapsed())
    }
}
