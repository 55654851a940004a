//! Where the runtime gets the time.

use std::time::{Duration, Instant, SystemTime};

use futures_util::future::BoxFuture;

use crate::time::Timestamp;

pub trait TimeSource: Send + Sync {
    /// The time of day, which jumps whenever the host's clock is set, and the steady time since
    /// some fixed moment, which never jumps.
    fn read(&self) -> (Timestamp, Duration);

    /// Completes when time is next skipped, as only a rehearsal's is. Whatever waits for the time to come
    /// round should then look again at once.
    fn next_skip(&self) -> BoxFuture<'static, ()> {
        Box::pin(std::future::pending())
    }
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
