//! Records a match's scores, so that the standings stay equal to the sum of the results.
//!
//! Locks are always taken in one order: the match, the scope, and then standings by player.

use super::results::upsert;
use super::standings::Entrant;
use super::{Conn, Result, sql};
use crate::engine::{Mark, Ranking, Score};
use crate::ids::{MatchId, ScopeId, UserId};
use crate::scores::{Record, Standing, Window};
use crate::time::Timestamp;

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// Any number of matches may do this at once.
    Recording,
    Erasing,
}

/// Holds a scope's scores until the commit. SQLite has one writer, and needs no lock.
pub(super) async fn lock_scope(
    conn: &mut Conn<'_>,
    scope: ScopeId,
    purpose: Purpose,
) -> Result<()> {
    if let Conn::Postgres(_) = conn {
        let lock = match purpose {
            Purpose::Recording => sql("SELECT pg_advisory_xact_lock_shared($1)"),
            Purpose::Erasing => sql("SELECT pg_advisory_xact_lock($1)"),
        };
        lock.bind(scope).execute(conn).await?;
    }
    Ok(())
}

/// A score, and its player's standing before it.
struct Entry {
    entrant: Entrant,
    mark: Mark,
    before: Standing,
}

pub(super) async fn scores(
    conn: &mut Conn<'_>,
    scope: ScopeId,
    match_id: MatchId,
    users: &[Option<UserId>],
    scores: &[Score],
    at: Timestamp,
) -> Result<()> {
    let entry = |&Score { seat, leaderboard, mark }: &Score| {
        let entrant = Entrant { user: (*users.get(seat.index())?)?, scope, leaderboard };
        Some(Entry { entrant, mark, before: Standing::default() })
    };
    let mut entries: Vec<Entry> = scores.iter().filter_map(entry).collect();
    entries.sort_by_key(|entry| (entry.entrant.user, entry.entrant.leaderboard.key));
    lock_scope(conn, scope, Purpose::Recording).await?;
    for entry in &mut entries {
        entry.before = entry.entrant.lock(conn, Window::AllTime).await?;
    }

    for &Entry { entrant, mark, before } in &entries {
        let Entrant { user, leaderboard, .. } = entrant;
        let mut record = Record { leaderboard, match_id, user, at, mark, duel: None };
        if let (Ranking::Rating, Mark::Outcome(outcome)) = (leaderboard.ranking, mark) {
            let is_opponent = |other: &&Entry| {
                other.entrant.leaderboard == leaderboard && other.entrant.user != user
            };
            let opponent = entries.iter().find(is_opponent);
            let rating = opponent.map(|opponent| opponent.before.rating).unwrap_or_default();
            let opponent = opponent.map(|opponent| opponent.entrant.user);
            let wins_today = counted_wins_today(conn, entrant, opponent, at).await?;
            record.duel = Some(before.duel(outcome, opponent, rating, wins_today));
        }
        if upsert(entrant, &record).execute(conn).await? > 0 {
            add_to_standings(conn, entrant, before, &record).await?;
        }
    }
    Ok(())
}

async fn add_to_standings(
    conn: &mut Conn<'_>,
    entrant: Entrant,
    before: Standing,
    record: &Record,
) -> Result<()> {
    let ranking = entrant.leaderboard.ranking;
    if ranking == Ranking::Streak {
        return entrant.recount_streak(conn).await;
    }
    entrant.put(conn, Window::AllTime, before.with(record, Window::AllTime)).await?;
    for window in Window::shorter(ranking, record.at.day()) {
        let standing = entrant.standing(conn, window).await?.unwrap_or_default();
        entrant.put(conn, window, standing.with(record, window)).await?;
    }
    Ok(())
}

async fn counted_wins_today(
    conn: &mut Conn<'_>,
    entrant: Entrant,
    opponent: Option<UserId>,
    now: Timestamp,
) -> Result<i64> {
    let count = entrant.query(
        "SELECT COUNT(*) AS wins FROM results WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3
         AND recorded_at >= $4 AND recorded_at < $5 AND opponent_id + 0 = $6 AND counted = 1",
    );
    let count = count.bind(now.day().start()).bind(now.day().next().start()).bind(opponent);
    count.one(conn).await?.get("wins")
}
