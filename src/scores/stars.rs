//! What each feat is worth in ⭐, and the limit on a day's.

use crate::calendar::Calendar;
use crate::engine::{Feat, Mark, OVERALL, Outcome, Stars};
use crate::games::GAMES;
use crate::ids::{MatchId, UserId};
use crate::scores::Record;
use crate::time::{Day, Timestamp};

/// The most ⭐ that a player can earn in a day, apart from the daily puzzles and the day's question.
pub const DAY_MAX: u8 = 6;
pub const FOR_A_SOLVED_DAILY: u8 = 3;
/// The tries that are assumed for a solve from before tries were recorded.
const TRIES_MAX: u8 = 4;

/// `earlier` is what the player has earned lately, in any order.
pub fn earn(feat: Feat, today: Day, earlier: &[Stars]) -> Stars {
    let worth = match feat {
        Feat::Daily { tries, is_solved } => {
            return Stars {
                count: if is_solved { FOR_A_SOLVED_DAILY } else { 1 },
                day: today,
                tries: Some(tries),
            };
        }
        Feat::Answered { is_right } => {
            return Stars { count: is_right.into(), day: today, tries: Some(0) };
        }
        Feat::Finished | Feat::WonLater => 1,
        Feat::Won => 2,
    };
    let limited = earlier.iter().filter(|stars| stars.day == today && stars.tries.is_none());
    let left = limited.fold(DAY_MAX, |left, stars| left.saturating_sub(stars.count));
    Stars { count: left.min(worth), day: today, tries: None }
}

/// What the result of `feat` is kept under. A win can come on a later day than its match's first ⭐, so
/// it is a result of its own, under the match's id negated.
pub fn result_id(match_id: MatchId, feat: Feat) -> MatchId {
    if feat == Feat::WonLater { MatchId(-match_id.0) } else { match_id }
}

pub fn record(match_id: MatchId, user: UserId, at: Timestamp, stars: Stars) -> Record {
    Record {
        leaderboard: &OVERALL,
        match_id,
        user,
        at,
        mark: Mark::Stars(stars),
        opponent: None,
        is_early: false,
        is_capped: false,
        duel: None,
    }
}

/// The feat behind a result that was stored before there were ⭐.
fn feat_of(result: &Record) -> Option<Feat> {
    match result.mark {
        _ if result.is_early => None,
        Mark::Outcome(outcome) => Some(Feat::won_if(outcome == Outcome::Win)),
        Mark::Run(run) => {
            let game =
                GAMES.0.iter().find(|game| game.leaderboards.contains(result.leaderboard))?;
            (game.feat_of_old_run)(run)
        }
        Mark::Solved(_, tries) => {
            Some(Feat::Daily { tries: if tries == 0 { TRIES_MAX } else { tries }, is_solved: true })
        }
        Mark::Title(_) | Mark::Stars(_) => None,
    }
}

/// The ⭐ that one player's `results` in one scope would have earned. They are oldest first.
pub fn of_results(results: &[Record], calendar: &Calendar) -> Vec<Record> {
    let (mut records, mut todays) = (Vec::new(), Vec::<Stars>::new());
    for result in results {
        let Some(feat) = feat_of(result) else { continue };
        let today = calendar.date_at(result.at);
        todays.retain(|stars| stars.day == today);
        let stars = earn(feat, today, &todays);
        if stars.count > 0 {
            todays.push(stars);
            records.push(record(result.match_id, result.user, result.at, stars));
        }
    }
    records
}
