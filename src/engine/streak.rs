//! A player's days in a row at the daily puzzles, as screens show them.

use super::{Leaderboard, Ranking};
use crate::text::{Text, text};

/// A person has one streak, which every daily puzzle that reports [`super::Mark::Solved`] keeps up.
pub const STREAKS: Leaderboard =
    Leaderboard { key: "daily", name: || text!(daily_streaks), ranking: Ranking::Streak };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyStreak {
    pub days: i64,
    /// A missed day of the last seven has been forgiven.
    pub is_forgiven: bool,
    pub outlook: Outlook,
}

/// Whether a streak will be there tomorrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Safe,
    NeedsASolve,
    /// It needs a solve, and the player has no puzzle left today.
    EndsToday,
}

impl DailyStreak {
    pub fn line(self) -> Text {
        let forgiven = self.is_forgiven.then(|| text!(daily_forgiven));
        Text::joined([text!(daily_streak, days = self.days)].into_iter().chain(forgiven), " · ")
    }

    pub fn warning(self) -> Option<Text> {
        match self.outlook {
            Outlook::Safe => None,
            Outlook::NeedsASolve => Some(text!(daily_streak_needs_a_solve)),
            Outlook::EndsToday => Some(text!(daily_streak_ends_today)),
        }
    }
}
