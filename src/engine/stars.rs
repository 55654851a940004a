//! ⭐, which every game earns towards one leaderboard. A game reports feats, and `scores` prices them.

use super::{Leaderboard, Ranking};
use crate::text::{Text, text};
use crate::time::Day;

pub const OVERALL: Leaderboard =
    Leaderboard { key: "overall", name: || text!(overall), ranking: Ranking::Stars };

/// Something that a player has done in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// The player has played a game out, or cleared something in a run.
    Finished,
    Won,
    /// A win by someone who has had their ⭐ for finishing already.
    WonLater,
    Daily {
        tries: u8,
        is_solved: bool,
    },
    /// The player has answered the day's question.
    Answered {
        is_right: bool,
    },
}

/// What one feat has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stars {
    /// 0 if the day's limit had been reached, or for a wrong answer.
    pub count: u8,
    /// The day on which they were recorded, which decides their week and month.
    pub day: Day,
    /// The tries that a daily puzzle took, and 0 for the day's question. None for any game that the day's
    /// limit covers.
    pub tries: Option<u8>,
}

/// What a match has earned a player, and where that has left them in its week.
#[derive(Clone, Copy, Debug)]
pub struct WeekStanding {
    pub earned: Stars,
    pub total: i64,
    /// None where nobody is ranked, and for a place too far down to be worth counting.
    pub rank: Option<i64>,
    /// The ⭐ by which the player one place higher leads.
    pub gap: i64,
}

impl Feat {
    pub fn won_if(has_won: bool) -> Self {
        if has_won { Self::Won } else { Self::Finished }
    }
}

impl WeekStanding {
    pub(super) fn line(self, today: Day) -> Text {
        let (earned, gap) = (self.earned.count, self.gap);
        match self.rank {
            _ if today.monday() > self.earned.day.monday() => text!(stars_earned, earned),
            None if earned == 0 => text!(stars_at_limit),
            Some(rank) if earned == 0 => text!(stars_at_limit_ranked, rank),
            None => text!(stars_unranked, earned, total = self.total),
            Some(1) => text!(stars_leading, earned),
            Some(rank) if gap == 0 => text!(stars_level, earned, rank, next = rank - 1),
            Some(rank) => text!(stars_behind, earned, rank, gap, next = rank - 1),
        }
    }
}
