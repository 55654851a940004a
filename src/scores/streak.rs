//! Days in a row on which a player solved a daily puzzle. One missed day in any seven is forgiven.

use std::collections::BTreeMap;

use super::{Standing, Window};
use crate::time::{Day, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    last: Day,
    days: i64,
    longest: i64,
    reached_at: Timestamp,
    /// The latest day that the player missed.
    forgiven: Option<Day>,
}

impl Streak {
    /// From each solved puzzle's day and the time of solving, in any order. Missing one of the
    /// `excused` days costs nothing.
    pub fn of(solves: impl IntoIterator<Item = (Day, Timestamp)>, excused: &[Day]) -> Option<Self> {
        let mut firsts = BTreeMap::new();
        for (day, at) in solves {
            firsts.entry(day).and_modify(|first| *first = at.min(*first)).or_insert(at);
        }
        firsts.into_iter().fold(None, |before: Option<Self>, (last, reached_at)| {
            let alive = before.and_then(|before| before.on(last, excused));
            let (days, forgiven) =
                alive.map_or((1, None), |alive| (alive.days + 1, alive.forgiven));
            Some(Self {
                last,
                days,
                longest: before.map_or(days, |before| before.longest.max(days)),
                reached_at,
                forgiven,
            })
        })
    }

    /// The streak as it stands on `day`, if a solve then would keep it up.
    fn on(self, day: Day, excused: &[Day]) -> Option<Self> {
        let mut missed =
            (self.last.0.saturating_add(1)..day.0).map(Day).filter(|day| !excused.contains(day));
        match (missed.next(), missed.next()) {
            (None, _) => Some(self),
            (Some(miss), None) if !self.has_forgiven_near(miss) => {
                Some(Self { forgiven: Some(miss), ..self })
            }
            _ => None,
        }
    }

    fn has_forgiven_near(self, day: Day) -> bool {
        self.forgiven.is_some_and(|forgiven| day.0 - forgiven.0 < 7)
    }

    /// The all-time standing, which is the longest, and one for each day on which the streak is
    /// alive. So a broken one leaves the leaderboard with no sweep. They start a day early, for
    /// wherever its last day has yet to begin.
    pub fn standings(self, excused: &[Day]) -> Vec<(Window, Standing)> {
        let alive = (self.last.previous().0..).map(Day).map_while(|day| {
            let is_forgiven = self.on(day, excused)?.has_forgiven_near(day);
            Some((Window::Day(day), Standing::of_streak(self.days, is_forgiven, self.reached_at)))
        });
        [(Window::AllTime, Standing::of_streak(self.longest, false, self.reached_at))]
            .into_iter()
            .chain(alive)
            .collect()
    }
}
