//! Records a match's scores, so that the standings stay equal to the sum of the results.
//!
//! Locks are always taken in one order: the match, the scope, and then standings by player.

use std::collections::BTreeSet;

use super::results::upsert;
use super::standings::Entrant;
use crate::calendar::Calendar;
use crate::engine::{Mark, Ranking, Score};
use crate::ids::{MatchId, ScopeId, UserId};
use crate::scores::{Duel, Record, Standing, Window};
use crate::store::servers::setups;
use crate::store::{Conn, Result, Task, sql};
use crate::time::Timestamp;

#[derive(Clone, Copy)]
pub(in crate::store) enum Purpose {
    /// Any number of matches may do this at once.
    Recording,
    Erasing,
}

/// Holds a scope's scores until the commit. SQLite has one writer, and needs no lock.
pub(in crate::store) async fn lock_scope(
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

/// What a match has to record.
pub(in crate::store) struct Finish {
    pub id: MatchId,
    /// By seat.
    pub users: Vec<Option<UserId>>,
    pub scores: Vec<Score>,
    pub is_early: bool,
    pub at: Timestamp,
}

impl Finish {
    /// Outside a server, each player's result is their own, and is not rated.
    pub async fn record(&self, conn: &mut Conn<'_>, scope: ScopeId) -> Result<()> {
        let entry = |&Score { seat, leaderboard, mark }: &Score| {
            let user = (*self.users.get(seat.index())?)?;
            let entrant = Entrant { user, scope: scope.for_scores_of(user), leaderboard };
            Some(Entry { entrant, mark, before: Standing::default() })
        };
        let mut entries: Vec<Entry> = self.scores.iter().filter_map(entry).collect();
        entries.sort_by_key(|entry| (entry.entrant.user, entry.entrant.leaderboard.key));
        for scope in BTreeSet::from_iter(entries.iter().map(|entry| entry.entrant.scope)) {
            lock_scope(conn, scope, Purpose::Recording).await?;
        }
        for entry in &mut entries {
            entry.before = entry.entrant.lock(conn, Window::AllTime).await?;
        }

        let calendar = setups::calendar(conn, scope).await?;
        for entry in &entries {
            // Whatever keeps one side of a game off the record keeps the other off too.
            let Some(record) = self.result(conn, entry, &entries, &calendar).await? else { break };
            if upsert(entry.entrant, &record).execute(conn).await? > 0 {
                add_to_standings(conn, entry, &record, &calendar).await?;
            }
        }
        Ok(())
    }

    /// None if the same two have had an early ending rated today.
    async fn result(
        &self,
        conn: &mut Conn<'_>,
        entry: &Entry,
        all: &[Entry],
        calendar: &Calendar,
    ) -> Result<Option<Record>> {
        let Entrant { user, leaderboard, .. } = entry.entrant;
        let mut record = Record {
            leaderboard,
            match_id: self.id,
            user,
            at: self.at,
            mark: entry.mark,
            opponent: None,
            is_early: false,
            duel: None,
        };
        let (Ranking::Rating, Mark::Outcome(outcome)) = (leaderboard.ranking, entry.mark) else {
            return Ok(Some(record));
        };
        let opponent = all
            .iter()
            .find(|other| other.entrant.leaderboard == leaderboard && other.entrant.user != user);
        (record.opponent, record.is_early) =
            (opponent.map(|opponent| opponent.entrant.user), self.is_early);
        if !entry.entrant.scope.is_server() {
            return Ok(Some(record));
        }

        let today = entry.entrant.query(
            "SELECT COUNT(CASE WHEN counted = 1 THEN 1 END) AS wins, COUNT(early) AS early FROM results
            WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND recorded_at >= $4 AND opponent_id + 0 = $5",
        );
        let today = today
            .bind(calendar.start(calendar.today(self.at)))
            .bind(record.opponent)
            .one(conn)
            .await?;
        if self.is_early && today.get::<i64>("early")? > 0 {
            return Ok(None);
        }
        let duel = entry.before.duel(
            outcome,
            opponent.map(|opponent| opponent.before.rating).unwrap_or_default(),
            today.get("wins")?,
        );
        Ok(Some(Record {
            duel: Some(Duel { counted: duel.counted && !self.is_early, ..duel }),
            ..record
        }))
    }
}

async fn add_to_standings(
    conn: &mut Conn<'_>,
    &Entry { entrant, before, .. }: &Entry,
    record: &Record,
    calendar: &Calendar,
) -> Result<()> {
    let ranking = entrant.leaderboard.ranking;
    if ranking == Ranking::Streak {
        Task::DailyPost(entrant.scope).nudge(record.at).execute(conn).await?;
        return entrant.recount_streak(conn, calendar).await;
    }
    entrant.put(conn, Window::AllTime, before.with(record, Window::AllTime)).await?;
    for window in Window::shorter(ranking, calendar.today(record.at))
        .into_iter()
        .filter(|_| !record.is_early && entrant.scope.is_server())
    {
        let standing = entrant.standing(conn, window).await?.unwrap_or_default();
        entrant.put(conn, window, standing.with(record, window)).await?;
    }
    Ok(())
}
