//! Days in a row on which a player solved a daily puzzle. One missed day in any seven is forgiven.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Standing, Window};
use crate::time::{Day, Timestamp};

/// A streak as it stands after its last solve. The default is that of someone who has solved nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    last: Day,
    days: i64,
    longest: i64,
    /// When the first puzzle of the `last` day was solved.
    reached_at: Timestamp,
    /// The latest day that the player missed.
    forgiven: Option<Day>,
    /// The days that can be missed at no cost.
    excused: BTreeSet<Day>,
}

impl Streak {
    /// From each solved puzzle's day and the time of solving, in any order.
    pub fn of(solves: impl IntoIterator<Item = (Day, Timestamp)>, excused: BTreeSet<Day>) -> Self {
        let mut firsts = BTreeMap::new();
        for (day, at) in solves {
            firsts.entry(day).and_modify(|first| *first = at.min(*first)).or_insert(at);
        }
        let none = Self { excused, ..Self::default() };
        firsts.into_iter().fold(none, |streak, (day, at)| streak.with_later_solve(day, at))
    }

    /// The streak after one more solve. None if it has to be counted again from every solve, because
    /// this one is of an earlier day, or because the excused days have changed.
    pub fn step(self, day: Day, at: Timestamp, excused: &BTreeSet<Day>) -> Option<Self> {
        if day < self.last || *excused != self.excused {
            None
        } else if day == self.last {
            Some(Self { reached_at: self.reached_at.min(at), ..self })
        } else {
            Some(self.with_later_solve(day, at))
        }
    }

    fn with_later_solve(self, day: Day, at: Timestamp) -> Self {
        let (days, forgiven) =
            self.on(day).map_or((1, None), |alive| (alive.days + 1, alive.forgiven));
        Self { last: day, days, longest: self.longest.max(days), reached_at: at, forgiven, ..self }
    }

    /// The streak as it stands on `day`, if a solve then would keep it up.
    fn on(&self, day: Day) -> Option<Self> {
        let since_last = (self.last.0.saturating_add(1)..day.0).map(Day);
        let mut missed = since_last.filter(|day| !self.excused.contains(day));
        match (missed.next(), missed.next()) {
            _ if self.days == 0 => None,
            (None, _) => Some(self.clone()),
            (Some(miss), None) if !self.has_forgiven_near(miss) => {
                Some(Self { forgiven: Some(miss), ..self.clone() })
            }
            _ => None,
        }
    }

    fn has_forgiven_near(&self, day: Day) -> bool {
        self.forgiven.is_some_and(|forgiven| day.0 - forgiven.0 < 7)
    }

    /// The all-time standing, which is the longest, and one for each day on which the streak is
    /// alive. So a broken one leaves the leaderboard with no sweep. They start a day early, for
    /// wherever its last day has yet to begin.
    pub fn standings(&self) -> Vec<(Window, Standing)> {
        let alive = (self.last.previous().0..).map(Day).map_while(|day| {
            let is_forgiven = self.on(day)?.has_forgiven_near(day);
            Some((Window::Day(day), Standing::of_streak(self.days, is_forgiven, self.reached_at)))
        });
        [(Window::AllTime, Standing::of_streak(self.longest, false, self.reached_at))]
            .into_iter()
            .chain(alive)
            .collect()
    }
}
