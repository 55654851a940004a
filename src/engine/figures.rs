//! What a screen may show from outside its own match: ratings, bests, ranks and streaks.
//!
//! They are fetched when a screen is drawn, and never stored, since some of them are other people's names.

use std::sync::LazyLock;

use super::{DailyStreak, Levels, Outcome, Run, Seat, WeekStanding};
use crate::text::{Name, Text};
use crate::time::{Day, Timestamp};

/// A match has none until it is over, but for those that its [`super::Status`] asks for. The pages of a
/// private board, such as a review's, never have any.
#[derive(Clone, Debug, Default)]
pub struct Figures {
    /// What was recorded for each seat, in the order of the seats.
    pub results: Vec<SeatResult>,
    /// The host's wins, losses and draws against the guest, if the game has a [`super::Status::rivalry`].
    pub head_to_head: [i64; 3],
    /// What a result would count for. It is fetched only to ask whether to give up.
    pub stakes: Stakes,
    /// The host's last three outcomes on an unranked leaderboard, ending with this match's.
    pub form: Vec<Outcome>,
    /// The host's best run.
    pub best: Option<Run>,
    /// Whoever held the server's record until the host's run took it.
    pub took_record_from: Option<Name>,
    /// The host's levels, if the game [`super::Status::needs_levels`].
    pub levels: Levels,
    /// The host's streak, if the game has a [`super::Status::puzzle_day`].
    pub streak: Option<DailyStreak>,
    /// The date where the screen is shown.
    pub today: Day,
    /// When that date ends.
    pub midnight: Timestamp,
    /// What the match's parent has to say to the player of a private child.
    pub parent_lines: Vec<Text>,
}

/// What was recorded for one seat.
#[derive(Clone, Copy, Debug, Default)]
pub struct SeatResult {
    /// The player's rating before and after the match.
    pub rating: Option<(f64, f64)>,
    /// The match gave the seat a score, but that was not recorded or has been erased.
    pub is_uncounted: bool,
    /// The seat's win is past a daily limit.
    pub is_capped: bool,
    /// The ⭐ that the seat earned. Among more than two players, it is fetched only for the viewer.
    pub week: Option<WeekStanding>,
}

/// Whether a result between a match's two players would move their ratings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stakes {
    #[default]
    Unrated,
    Rated,
    /// They have had an early ending today, so another would not be recorded at all.
    RatedUnlessEarly,
}

impl Figures {
    pub fn result(&self, seat: Seat) -> SeatResult {
        self.results.get(seat.index()).copied().unwrap_or_default()
    }
}

impl Default for &Figures {
    fn default() -> Self {
        static NONE: LazyLock<Figures> = LazyLock::new(Figures::default);
        &NONE
    }
}
