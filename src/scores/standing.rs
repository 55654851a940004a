//! A player's results, and the totals that they add up to.

use std::time::Duration;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2};

use super::Window;
use crate::engine::{Leaderboard, Mark, Outcome, Ranking, Run};
use crate::ids::{MatchId, UserId};
use crate::text::{Text, text};
use crate::time::{DAY, Timestamp};

pub type Rating = skillratings::glicko2::Glicko2Rating;

const ESTABLISHED_DEVIATION: f64 = 110.0;
/// Glicko-2's rating period. At this length, an idle player's rating is provisional again within about a year.
const RATING_PERIOD: Duration = DAY.saturating_mul(4);
/// Converts Glicko-2's own units to rating points.
const GLICKO_SCALE: f64 = 173.7178;
/// Added to the sort key of a provisional rating, so that it ranks below the settled ones.
pub const PROVISIONAL_OFFSET: i64 = 1 << 32;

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
    /// The win is past a daily limit, so it counts in no table of wins.
    pub is_capped: bool,
    pub duel: Option<Duel>,
}

impl Record {
    /// Whether this is a win that counts for its week and month.
    pub fn is_counted_win(&self) -> bool {
        self.mark == Mark::Outcome(Outcome::Win) && !self.is_early && !self.is_capped
    }
}

/// What a rated result has besides its outcome.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duel {
    pub ordinal: i64,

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
    pub stars: i64,
    /// The tries that the daily puzzles have taken, which break a tie on ⭐.
    pub tries: i64,
    pub streak_days: i64,
    /// The streak has had a missed day forgiven in the last seven.
    pub is_forgiven: bool,
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    /// The rating as it stood after the player's last rated game.
    pub rating: Rating,
    pub played_at: Timestamp,
}

impl Default for Standing {
    fn default() -> Self {
        Self {
            sort_key: i64::MAX,
            reached_at: Timestamp(0),
            best: Run::default(),
            counted_wins: 0,
            stars: 0,
            tries: 0,
            streak_days: 0,
            is_forgiven: false,
            wins: 0,
            draws: 0,
            losses: 0,
            rating: Rating::default(),
            played_at: Timestamp(0),
        }
    }
}

impl Standing {
    pub fn of_streak(days: i64, is_forgiven: bool, reached_at: Timestamp) -> Self {
        Self { sort_key: -days, reached_at, streak_days: days, is_forgiven, ..Self::default() }
    }

    /// Whether the standing deserves a medal, if it ranks high enough.
    pub fn has_scored(&self, window: Window) -> bool {
        self.best.points + self.counted_wins + self.streak_days + self.stars > 0
            || (window == Window::AllTime && self.wins + self.draws > 0)
    }

    /// Nobody is listed for a score of nothing. A rating is always a score.
    pub fn is_listed(&self, window: Window) -> bool {
        self.has_scored(window) || (window == Window::AllTime && self.games() > 0)
    }

    pub fn games(&self) -> i64 {
        self.wins + self.draws + self.losses
    }

    pub fn is_provisional(&self) -> bool {
        self.sort_key > PROVISIONAL_OFFSET / 2
    }

    /// The rating, with the deviation that it has gained since the player's last game.
    pub fn rating_at(&self, now: Timestamp) -> Rating {
        let periods = now.since(self.played_at).div_duration_f64(RATING_PERIOD);
        let deviation =
            (self.rating.deviation.powi(2) + periods * self.variance_per_period()).sqrt();
        Rating { deviation: deviation.min(Rating::default().deviation), ..self.rating }
    }

    /// When a settled rating becomes provisional, if its owner plays no more.
    pub fn provisional_at(&self) -> Option<Timestamp> {
        let room = ESTABLISHED_DEVIATION.powi(2) - self.rating.deviation.powi(2);
        let seconds = RATING_PERIOD.as_secs_f64() * room / self.variance_per_period();
        Some(self.played_at + Duration::try_from_secs_f64(seconds).ok()?)
    }

    fn variance_per_period(&self) -> f64 {
        (self.rating.volatility * GLICKO_SCALE).powi(2)
    }

    pub fn rating_after(&self, outcome: Outcome, opponent: &Rating, at: Timestamp) -> Rating {
        let outcome = match outcome {
            Outcome::Win => Outcomes::WIN,
            Outcome::Draw => Outcomes::DRAW,
            Outcome::Loss => Outcomes::LOSS,
        };
        glicko2(&self.rating_at(at), opponent, &outcome, &Glicko2Config::new()).0
    }

    /// These totals with one more result. Streaks are not sums, and are worked out by [`super::Streak`].
    pub fn with(mut self, record: &Record, window: Window) -> Self {
        match record.mark {
            Mark::Run(run) if (run_key(run), record.at) < (self.sort_key, self.reached_at) => {
                self.best = run;
                self.sort_key = run_key(run);
                self.reached_at = record.at;
            }
            Mark::Stars(stars) if stars.count > 0 => {
                self.stars += i64::from(stars.count);
                self.tries += i64::from(stars.tries.unwrap_or(0));
                self.sort_key = (-self.stars << 24) + self.tries;
                self.reached_at = self.reached_at.max(record.at);
            }
            Mark::Run(_) | Mark::Solved(..) | Mark::Stars(_) => {}
            Mark::Title(_) => self.wins += 1,
            Mark::Outcome(outcome) => {
                *match outcome {
                    Outcome::Win => &mut self.wins,
                    Outcome::Draw => &mut self.draws,
                    Outcome::Loss => &mut self.losses,
                } += 1;
                if let Some(duel) = record.duel {
                    self.counted_wins += i64::from(record.is_counted_win());
                    self.add_duel(outcome, duel, window, record.at);
                } else if record.leaderboard.ranking == Ranking::Wins && record.is_counted_win() {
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
        let sort_key = if window == Window::AllTime {
            self.rating = self.rating_after(outcome, &duel.opponent_rating, at);
            self.played_at = self.played_at.max(at);
            let is_provisional = self.rating.deviation > ESTABLISHED_DEVIATION;
            i64::from(is_provisional) * PROVISIONAL_OFFSET - self.rating.rating.round() as i64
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
            (Ranking::Stars, _) => text!(stars, stars = self.stars),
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
