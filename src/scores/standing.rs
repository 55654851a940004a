//! A player's results, and the totals that they add up to.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2};

use super::Window;
use crate::engine::{Leaderboard, Mark, Outcome, Ranking, Run};
use crate::ids::{MatchId, UserId};
use crate::text::{Text, text};
use crate::time::Timestamp;

pub type Rating = skillratings::glicko2::Glicko2Rating;

const ESTABLISHED_DEVIATION: f64 = 110.0;

/// One seat's result in one match.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub leaderboard: &'static Leaderboard,
    pub match_id: MatchId,
    pub user: UserId,
    pub at: Timestamp,
    pub mark: Mark,
    /// None once the opponent has been erased, or if there was none.
    pub opponent: Option<UserId>,
    /// The game ended so soon that it counts for no week or month.
    pub is_early: bool,
    pub duel: Option<Duel>,
}

impl Record {
    /// Whether this is a rated win that counts for its week and month.
    pub fn is_counted_win(&self) -> bool {
        self.duel.is_some_and(|duel| duel.counted)
    }
}

/// What a rated result has besides its outcome.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duel {
    pub ordinal: i64,
    pub counted: bool,
    pub rating_before: f64,
    pub rating_after: f64,
    pub opponent_rating: Rating,
}

/// A player's totals on one leaderboard, in one window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// Lower ranks higher.
    pub sort_key: i64,
    /// Breaks ties: when the sort key last changed.
    pub reached_at: Timestamp,
    pub best: Run,
    /// The wins that the daily cap has let through.
    pub counted_wins: i64,
    pub streak_days: i64,
    /// The streak has had a missed day forgiven in the last seven.
    pub is_forgiven: bool,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    pub rating: Rating,
}

impl Default for Standing {
    fn default() -> Self {
        Self {
            sort_key: i64::MAX,
            reached_at: Timestamp(0),
            best: Run::default(),
            counted_wins: 0,
            streak_days: 0,
            is_forgiven: false,
            wins: 0,
            draws: 0,
            losses: 0,
            rating: Rating::default(),
        }
    }
}

impl Standing {
    pub fn of_streak(days: i64, is_forgiven: bool, reached_at: Timestamp) -> Self {
        Self { sort_key: -days, reached_at, streak_days: days, is_forgiven, ..Self::default() }
    }

    /// Whether the standing deserves a medal, if it ranks high enough.
    pub fn has_scored(&self, window: Window) -> bool {
        self.best.points + self.counted_wins + self.streak_days > 0
            || (window == Window::AllTime && self.wins + self.draws > 0)
    }

    pub fn games(&self) -> i64 {
        self.wins + self.draws + self.losses
    }

    pub fn is_provisional(&self) -> bool {
        self.rating.deviation > ESTABLISHED_DEVIATION
    }

    pub fn rating_after(&self, outcome: Outcome, opponent: &Rating) -> Rating {
        let outcome = match outcome {
            Outcome::Win => Outcomes::WIN,
            Outcome::Draw => Outcomes::DRAW,
            Outcome::Loss => Outcomes::LOSS,
        };
        glicko2(&self.rating, opponent, &outcome, &Glicko2Config::new()).0
    }

    /// These totals with one more result. Streaks are not sums, and are worked out by [`super::Streak`].
    pub fn with(mut self, record: &Record, window: Window) -> Self {
        match record.mark {
            Mark::Run(run) if (run_key(run), record.at) < (self.sort_key, self.reached_at) => {
                self.best = run;
                self.sort_key = run_key(run);
                self.reached_at = record.at;
            }
            Mark::Run(_) | Mark::Solved(..) => {}
            Mark::Title(_) => self.wins += 1,
            Mark::Outcome(outcome) => {
                *match outcome {
                    Outcome::Win => &mut self.wins,
                    Outcome::Draw => &mut self.draws,
                    Outcome::Loss => &mut self.losses,
                } += 1;
                if let Some(duel) = record.duel {
                    self.add_duel(outcome, duel, window, record.at);
                } else if record.leaderboard.ranking == Ranking::Wins && outcome == Outcome::Win {
                    self.counted_wins += 1;
                    self.sort_key = -self.counted_wins;
                    // Results arrive out of order if the host's clock is put back.
                    self.reached_at = self.reached_at.max(record.at);
                }
            }
        }
        self
    }

    fn add_duel(&mut self, outcome: Outcome, duel: Duel, window: Window, at: Timestamp) {
        self.counted_wins += i64::from(duel.counted);
        let sort_key = if window == Window::AllTime {
            self.rating = self.rating_after(outcome, &duel.opponent_rating);
            (i64::from(self.is_provisional()) << 32) - self.rating.rating.round() as i64
        } else {
            -self.counted_wins
        };
        if sort_key != self.sort_key {
            self.sort_key = sort_key;
            self.reached_at = at;
        }
    }

    /// What a leaderboard says of the standing.
    pub fn describe(&self, ranking: Ranking, window: Window) -> Text {
        let tally = text!(tally, wins = self.wins, losses = self.losses, draws = self.draws);
        match (ranking, window) {
            (Ranking::Rating, Window::AllTime) => {
                let doubt = if self.is_provisional() { "?" } else { "" };
                Text::joined(
                    [format!("**{:.0}{doubt}**", self.rating.rating.round()).into(), tally],
                    " · ",
                )
            }
            (Ranking::Rating | Ranking::Wins, _) => text!(wins, wins = self.counted_wins),
            (Ranking::Titles, _) => Text::from(self.wins).bold(),
            (Ranking::Streak, _) => text!(days, days = self.streak_days),
            (Ranking::Points | Ranking::Levels, _) => ranking.describe(self.best),
            (Ranking::Unranked, _) => tally,
        }
    }
}

/// Most points, then fewest hints, then least time, as one number.
fn run_key(run: Run) -> i64 {
    (-run.points.clamp(0, 1 << 20) << 42)
        + (run.hints.clamp(0, 15) << 38)
        + run.millis.clamp(0, (1 << 38) - 1)
}
