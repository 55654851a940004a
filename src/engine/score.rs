//! The results that games report, and the leaderboards on which they count.

use super::{Seat, Stars};
use crate::text::{Text, text};
use crate::time::Day;

#[derive(Debug)]
pub struct Leaderboard {
    /// Names the leaderboard in the database and in buttons, and so never changes.
    pub key: &'static str,
    pub name: fn() -> Text,
    pub ranking: Ranking,
}

impl PartialEq for Leaderboard {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// By Glicko-2 rating, from each seat's [`Mark::Outcome`].
    Rating,
    /// By the most points in a [`Mark::Run`].
    Points,
    /// By the most levels in a [`Mark::Run`], then the fewest hints, then the least time.
    Levels,
    /// By consecutive days of [`Mark::Solved`].
    Streak,
    /// By the number of wins among its [`Mark::Outcome`]s.
    Wins,
    /// By the sum of [`Mark::Stars`], then the fewest tries at the daily puzzles.
    Stars,
    /// Each [`Mark::Title`] is listed in `/stats` by its day, and nobody is ranked.
    Titles,
    /// Outcomes are tallied for `/stats`, and nobody is ranked.
    Unranked,
}

impl Ranking {
    pub fn is_ranked(self) -> bool {
        !matches!(self, Self::Titles | Self::Unranked)
    }

    /// A run, in the terms by which it is ranked.
    pub fn describe(self, run: Run) -> Text {
        if self != Self::Levels {
            return format!("**{}**", run.points).into();
        }
        let time = stopwatch(run.millis / 1000);
        if run.points == 0 {
            text!(run_of_levels, levels = run.points)
        } else {
            text!(run_of_levels_in_full, levels = run.points, hints = run.hints, time)
        }
    }
}

/// A time, written as `1:05` or `2:01:05`.
pub fn stopwatch(seconds: i64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub seat: Seat,
    pub leaderboard: &'static Leaderboard,
    pub mark: Mark,
    /// The person whom the seat played against.
    pub opponent: Option<Seat>,
}

impl Score {
    pub fn new(seat: Seat, leaderboard: &'static Leaderboard, mark: Mark) -> Self {
        Self { seat, leaderboard, mark, opponent: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Outcome(Outcome),
    Run(Run),
    /// A daily puzzle, and the tries that it took; 0 if those were not recorded.
    Solved(Day, u8),
    /// A game leaves out the day, and the title is dated by its server's calendar.
    Title(Option<Day>),
    /// No game reports these. They follow from its feats.
    Stars(Stars),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Outcome {
    /// Names the outcome in the database and in exports.
    pub fn key(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        }
    }

    /// The same game, from the opponent's side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub points: i64,
    pub hints: i64,
    pub millis: i64,
}
