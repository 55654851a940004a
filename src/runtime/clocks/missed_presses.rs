//! When a match's presses were turned away, because it was crowded or could not be saved. That time
//! counts against none of its players, and is no outage for any other match.

use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;

use crate::ids::MatchId;
use crate::time::Span;

const MATCHES_MAX: usize = 8192;
/// Past so many, a match's last span grows instead, which can only give its players more time.
const SPANS_MAX: usize = 16;
/// A player needs about this long to read the refusal and press again.
const RETRY_TIME: Duration = Duration::from_secs(1);

pub struct MissedPresses(Mutex<LruCache<MatchId, Vec<Span>>>);

impl Default for MissedPresses {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(MATCHES_MAX)))
    }
}

impl MissedPresses {
    /// `waited` is from the press's arrival until it was turned away.
    pub fn record(&self, id: MatchId, waited: Span) {
        let missed = Span { until: waited.until + RETRY_TIME, ..waited };
        let mut matches = self.0.lock();
        let mut spans = matches.remove(&id).unwrap_or_default();
        let is_full = spans.len() >= SPANS_MAX;
        match spans.last_mut() {
            Some(last) if is_full || missed.from <= last.until => {
                *last =
                    Span { from: last.from.min(missed.from), until: last.until.max(missed.until) };
            }
            _ => spans.push(missed),
        }
        matches.insert(id, spans);
    }

    /// The parts of `uptime` in which the match took every press.
    pub(super) fn subtract_from(&self, mut uptime: Vec<Span>, id: MatchId) -> Vec<Span> {
        for &missed in self.0.lock().peek(&id).into_iter().flatten() {
            uptime = uptime.into_iter().flat_map(|span| span.without(missed)).collect();
        }
        uptime
    }
}
