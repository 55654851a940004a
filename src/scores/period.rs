//! The stretches of time for which players are ranked.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::Ranking;
use crate::text::{Text, text};
use crate::time::Day;

/// What a player asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    #[default]
    AllTime,
    Month,
    Week,
    LastMonth,
    LastWeek,
}

/// One particular period. Its text names it in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Window {
    AllTime,
    Month(Day),
    Week(Day),
    /// Holds the streaks that are alive on that day.
    Day(Day),
}

impl Period {
    pub const ALL: [Self; 5] =
        [Self::Week, Self::LastWeek, Self::Month, Self::LastMonth, Self::AllTime];

    pub fn name(self) -> Text {
        match self {
            Self::AllTime => text!(period_all_time),
            Self::Month => text!(period_month),
            Self::Week => text!(period_week),
            Self::LastMonth => text!(period_last_month),
            Self::LastWeek => text!(period_last_week),
        }
    }

    pub fn window(self, ranking: Ranking, today: Day) -> Window {
        match (self, ranking) {
            (_, Ranking::Streak) => Window::Day(today),
            (Self::AllTime, _) => Window::AllTime,
            (Self::Month, _) => Window::Month(today.first_of_month()),
            (Self::Week, _) => Window::Week(today.monday()),
            (Self::LastMonth, _) => Window::Month(today.first_of_last_month()),
            (Self::LastWeek, _) => Window::Week(today.monday().weeks_earlier(1)),
        }
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AllTime => f.write_str("all"),
            Self::Month(first) => write!(f, "m{}", first.iso()),
            Self::Week(monday) => write!(f, "w{}", monday.iso()),
            Self::Day(day) => write!(f, "d{}", day.iso()),
        }
    }
}
