//! Tells an interaction that has already failed in front of its player from one that can still be answered.
//!
//! Its id says when it was made, by Discord's clock. The host's clock may be wrong by any amount, so age is
//! measured from the last live interaction, and only where there is a reason to doubt: in a replay, and just
//! after the process has stood still, as when a laptop sleeps.

use std::time::Duration;

use tokio::time::Instant;

use crate::time::Timestamp;

/// Discord's 3 s, with room for error.
const AGE_MAX: Duration = Duration::from_secs(5);
/// What has piled up while the process stood still is read within this long.
const BACKLOG_TIME: Duration = Duration::from_secs(3);
/// How often [`Freshness::tick`] is to be called.
pub const TICK: Duration = Duration::from_secs(1);

/// A reading of the host's two clocks. A sleep stops the steady one on most systems, and setting the time
/// moves only the other.
#[derive(Clone, Copy)]
pub struct Moment {
    pub wall: Timestamp,
    pub steady: Instant,
}

pub struct Freshness {
    /// Discord's time at the last live interaction, and when that arrived.
    last_live: (Timestamp, Moment),
    last_tick: Moment,
    doubt_until: Instant,
}

impl Freshness {
    pub fn new(now: Moment) -> Self {
        Self { last_live: (now.wall, now), last_tick: now, doubt_until: now.steady }
    }

    pub fn tick(&mut self, now: Moment) {
        let last = std::mem::replace(&mut self.last_tick, now);
        if now.wall.since(last.wall).max(now.steady - last.steady) > AGE_MAX {
            self.doubt_until = now.steady + BACKLOG_TIME;
        }
    }

    pub fn admits(&mut self, made_at: Timestamp, is_replayed: bool, now: Moment) -> bool {
        self.tick(now);
        let (known, then) = self.last_live;
        let (by_steady, by_wall) =
            (known + (now.steady - then.steady), known + now.wall.since(then.wall));
        let is_old = by_steady.max(by_wall).since(made_at) > AGE_MAX;
        // If it is on time by the steady clock, the host has not slept: its time has been set.
        let is_on_time = by_steady.distance_from(made_at) <= AGE_MAX;
        if is_old && (is_replayed || (now.steady < self.doubt_until && !is_on_time)) {
            return false;
        }
        if !is_replayed {
            self.last_live = (made_at, now);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::testing::START;

    #[test]
    fn a_press_from_a_sleep_is_old_and_a_wrong_clock_drops_no_live_one() {
        let (seconds, began) = (Duration::from_secs, Instant::now());
        // After a live press at 0: Discord's time of the next, the wall and steady clocks, and whether it is replayed.
        for (what, made, wall, steady, is_replayed, is_fresh) in [
            ("made during a sleep", 30, 600, 1, false, false),
            ("replayed after a sleep", 30, 620, 20, true, false),
            ("made while the process was frozen", 2, 600, 600, false, false),
            ("made on waking", 599, 600, 1, false, true),
            ("made as the clock is put forward", 1, 3600, 1, false, true),
            ("made as the clock is put back", 1, 0, 1, false, true),
            ("replayed at once", 9, 10, 10, true, true),
        ] {
            for skew in [Duration::ZERO, seconds(7200)] {
                let at = |wall, steady| Moment {
                    wall: START + skew + seconds(wall),
                    steady: began + seconds(steady),
                };
                let mut freshness = Freshness::new(at(0, 0));
                assert!(freshness.admits(START, false, at(0, 0)));
                assert_eq!(
                    freshness.admits(START + seconds(made), is_replayed, at(wall, steady)),
                    is_fresh,
                    "{what}"
                );
            }
        }
    }
}
