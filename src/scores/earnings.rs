//! What a match earns its players: ratings, the daily cap on wins, and what an early ending is worth.
//!
//! The store asks [`Finish::records`] whose results there are, fetches the [`Facts`] about each,
//! and writes what [`rate`] returns into each of its [`windows`].

use std::collections::BTreeSet;

use super::{Duel, Period, Record, Standing, Window};
use crate::engine::{Feat, Leaderboard, Mark, OVERALL, Outcome, Ranking, Score, Seat, Status};
use crate::ids::{MatchId, Tables, UserId};
use crate::time::{Day, Timestamp};

/// More wins than this count for the rating but not for the week or month, so that they cannot be farmed.
pub const WINS_A_DAY_OVER_ONE_OPPONENT: usize = 3;

/// On a leaderboard of wins that have no one opponent, such as a party's.
pub const WINS_A_DAY: usize = 3;

/// The scores that a match has to record.
pub struct Finish {
    pub match_id: MatchId,
    /// Each seat's player. None for one who has been erased.
    pub users: Vec<Option<UserId>>,
    pub scores: Vec<Score>,
    /// What the match had scored before. If such a result has been erased since, it does not come back.
    pub earlier_scores: Vec<Score>,
    pub feats: Vec<(Seat, Feat)>,
    pub earlier_feats: Vec<(Seat, Feat)>,
    /// The match has been cancelled, and gives back what it had earned.
    pub is_retraction: bool,
    pub ended_early: bool,
    /// The date of a daily puzzle or of the day's question.
    pub puzzle_day: Option<Day>,
    pub at: Timestamp,
}

/// One result, and what was known of its player before it.
pub struct Facts {
    pub record: Record,
    pub all_time: Standing,
    /// The player's results on the same day with the same opponent, if the result [`has_daily_limit`].
    pub meetings_today: Vec<Record>,
}

impl Finish {
    /// Keeps the scores and feats of `status` that are new since `earlier`.
    pub fn note_change(&mut self, status: &Status, earlier: &Status) {
        let has_earned = |status: &Status| !status.scores.is_empty() || !status.feats.is_empty();
        self.scores =
            status.scores.iter().filter(|score| !earlier.scores.contains(score)).copied().collect();
        self.feats =
            status.feats.iter().filter(|feat| !earlier.feats.contains(feat)).copied().collect();
        self.earlier_scores = earlier.scores.clone();
        self.earlier_feats = earlier.feats.clone();
        self.is_retraction = has_earned(earlier) && !has_earned(status);
    }

    /// Whether there is nothing to record or to take back.
    pub fn is_empty(&self) -> bool {
        self.scores.is_empty() && self.feats.is_empty() && !self.is_retraction
    }

    /// Each player and leaderboard on which the match had earned something before.
    pub fn earlier_earners(&self) -> Vec<(UserId, &'static Leaderboard)> {
        let scores = self.earlier_scores.iter().map(|score| (score.seat, score.leaderboard));
        let stars = self.earlier_feats.iter().map(|&(seat, _)| (seat, &OVERALL));
        let known =
            |(seat, leaderboard): (Seat, _)| Some(((*self.users.get(seat.index())?)?, leaderboard));
        scores.chain(stars).filter_map(known).collect()
    }

    /// A result, not yet rated, for each score whose player is still known.
    pub fn records(&self, today: Day) -> Vec<Record> {
        let user = |seat: Seat| *self.users.get(seat.index())?;
        let record = |score: &Score| {
            Some(Record {
                leaderboard: score.leaderboard,
                match_id: self.match_id,
                user: user(score.seat)?,
                at: self.at,
                mark: if score.mark == Mark::Title(None) {
                    Mark::Title(Some(today))
                } else {
                    score.mark
                },
                opponent: score.opponent.and_then(user),
                is_early: self.ended_early && score.opponent.is_some(),
                is_capped: false,
                duel: None,
            })
        };
        self.scores.iter().filter_map(record).collect()
    }

    /// The players who have a new score or feat.
    pub fn earners(&self) -> BTreeSet<UserId> {
        let seats = self
            .scores
            .iter()
            .map(|score| score.seat)
            .chain(self.feats.iter().map(|&(seat, _)| seat));
        seats.filter_map(|seat| *self.users.get(seat.index())?).collect()
    }

    /// Who has solved a daily puzzle, and of which day.
    pub fn solve(&self) -> Option<(UserId, Day)> {
        self.scores.iter().find_map(|score| match score.mark {
            Mark::Solved(day, _) => Some(((*self.users.get(score.seat.index())?)?, day)),
            _ => None,
        })
    }

    /// The feats whose players are still known, in the order of their ids.
    pub fn feats_by_user(&self) -> Vec<(UserId, Feat)> {
        let known = |&(seat, feat): &(Seat, Feat)| Some(((*self.users.get(seat.index())?)?, feat));
        let mut feats = Vec::from_iter(self.feats.iter().filter_map(known));
        feats.sort_by_key(|&(user, _)| user);
        feats
    }

    /// Whether `record` only raises a score that the match had recorded before.
    pub fn replaces_earlier(&self, record: &Record) -> bool {
        self.earlier_scores.iter().any(|earlier| {
            earlier.leaderboard == record.leaderboard
                && self.users.get(earlier.seat.index()) == Some(&Some(record.user))
        })
    }
}

/// A result in its player's own tables is not rated.
pub fn is_rated(record: &Record, tables: Tables) -> bool {
    tables.is_shared() && record.leaderboard.ranking == Ranking::Rating
}

pub fn has_daily_limit(record: &Record, tables: Tables) -> bool {
    is_rated(record, tables) || record.leaderboard.ranking == Ranking::Wins
}

/// The results to store, in the order of `all`. Two people have one early ending rated in a day,
/// and a second leaves no result for either of them.
pub fn rate(all: &[Facts], tables: Tables) -> Vec<Record> {
    let is_second_early_ending = |facts: &Facts| {
        facts.record.is_early && facts.meetings_today.iter().any(|earlier| earlier.is_early)
    };
    if all.iter().any(is_second_early_ending) {
        return Vec::new();
    }
    let rated = |facts: &Facts| {
        let mut record = facts.record.clone();
        let limit =
            if record.opponent.is_some() { WINS_A_DAY_OVER_ONE_OPPONENT } else { WINS_A_DAY };
        let wins_today = facts.meetings_today.iter().filter(|earlier| earlier.is_counted_win());
        record.is_capped = record.is_counted_win() && wins_today.count() >= limit;
        if let (Mark::Outcome(outcome), true) = (record.mark, is_rated(&record, tables)) {
            record.duel = Some(duel(facts, outcome, all));
        }
        record
    };
    all.iter().map(rated).collect()
}

fn duel(Facts { record, all_time, .. }: &Facts, outcome: Outcome, all: &[Facts]) -> Duel {
    let opponent = all.iter().find(|other| {
        Some(other.record.user) == record.opponent && other.record.leaderboard == record.leaderboard
    });
    let opponent_rating =
        opponent.map(|opponent| opponent.all_time.rating_at(record.at)).unwrap_or_default();

    Duel {
        ordinal: all_time.games() + 1,

        rating_before: all_time.rating.rating,
        rating_after: all_time.rating_after(outcome, &opponent_rating, record.at).rating,
        opponent_rating,
    }
}

/// The windows, besides all time, in which a result of the server's `day` counts.
pub fn windows(record: &Record, tables: Tables, day: Day) -> Vec<Window> {
    let ranking = record.leaderboard.ranking;
    if let Mark::Stars(stars) = record.mark {
        return vec![
            Period::Month.window(ranking, stars.day),
            Period::Week.window(ranking, stars.day),
        ];
    }
    if record.is_early || !tables.is_shared() || !ranking.is_ranked() || ranking == Ranking::Streak
    {
        return Vec::new();
    }
    vec![Period::Month.window(ranking, day), Period::Week.window(ranking, day)]
}
