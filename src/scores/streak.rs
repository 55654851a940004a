//! Days in a row on which a player solved a daily puzzle.

use std::collections::BTreeMap;

use super::{Standing, Window};
use crate::time::{Day, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    last: Day,
    days: i64,
    longest: i64,
    reached_at: Timestamp,
}

impl Streak {
    /// From each solved puzzle's day and the time of solving, in any order.
    pub fn of(solves: impl IntoIterator<Item = (Day, Timestamp)>) -> Option<Self> {
        let mut firsts = BTreeMap::new();
        for (day, at) in solves {
            firsts.entry(day).and_modify(|first| *first = at.min(*first)).or_insert(at);
        }
        firsts.into_iter().fold(None, |before: Option<Self>, (day, reached_at)| {
            let days = before
                .filter(|before| before.last.next() == day)
                .map_or(1, |before| before.days + 1);
            Some(Self {
                last: day,
                days,
                longest: before.map_or(days, |before| before.longest.max(days)),
                reached_at,
            })
        })
    }

    /// A streak stands on its last day and on the next, when it can still be kept up. So a missed
    /// day drops it from the leaderboard with no sweep. The all-time standing is the longest.
    pub fn standings(self) -> [(Window, Standing); 3] {
        let current = Standing::of_streak(self.days, self.reached_at);
        [
            (Window::Day(self.last), current),
            (Window::Day(self.last.next()), current),
            (Window::AllTime, Standing::of_streak(self.longest, self.reached_at)),
        ]
    }
}
