//! The table of results: one row for each seat and leaderboard of a match.

use super::standings::{Entrant, read_run};
use crate::engine::{Leaderboard, Mark, Outcome, Ranking, Run, Stars};
use crate::ids::{MatchId, ScopeId};
use crate::scores::export::NamedRecord;
use crate::scores::{Duel, Rating, Record};
use crate::store::db::Conn;
use crate::store::servers::members::read_name;
use crate::store::{Error, Result, Row, Sql, Store, sql};

use crate::time::Timestamp;

const RESULTS_PER_READ: i64 = 1000;

/// Changes nothing if the result is there already, unless it is a run whose score has changed.
pub(super) fn upsert(entrant: Entrant, record: &Record) -> Sql {
    let (outcome, run, day, tries) = match record.mark {
        Mark::Outcome(outcome) => (Some(outcome.key().to_owned()), None, None, None),
        Mark::Run(run) => (None, Some(run), None, None),
        Mark::Solved(day, tries) => {
            (None, None, Some(day), (tries > 0).then_some(i64::from(tries)))
        }
        Mark::Title(day) => (None, None, day, None),
        Mark::Stars(stars) => (
            None,
            Some(Run { points: stars.count.into(), ..Run::default() }),
            Some(stars.day),
            stars.tries.map(i64::from),
        ),
    };
    let duel = record.duel;
    let upsert = entrant.query(
        "INSERT INTO results (user_id, scope_id, leaderboard, match_id, recorded_at, points, hints, millis, outcome, day, tries,
             ordinal, counted, rating_before, rating_after, opponent_id, opponent_rating, opponent_deviation, early)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)
         ON CONFLICT (scope_id, leaderboard, match_id, user_id)
         DO UPDATE SET recorded_at = $5, points = $6, hints = $7, millis = $8 WHERE results.points <> $6",
    );
    (upsert.bind(record.match_id).bind(record.at))
        .bind(run.map(|run| run.points))
        .bind(run.map(|run| run.hints))
        .bind(run.map(|run| run.millis))
        .bind(outcome)
        .bind(day)
        .bind(tries)
        .bind(duel.map(|duel| duel.ordinal))
        .bind((duel.is_some() || record.is_capped).then(|| record.is_counted_win()))
        .bind(duel.map(|duel| duel.rating_before))
        .bind(duel.map(|duel| duel.rating_after))
        .bind(record.opponent)
        .bind(duel.map(|duel| duel.opponent_rating.rating))
        .bind(duel.map(|duel| duel.opponent_rating.deviation))
        .bind(record.is_early.then_some(true))
}

pub(super) fn read_outcome(row: &Row) -> Result<Outcome> {
    let key: String = row.get("outcome")?;
    let outcome =
        [Outcome::Win, Outcome::Draw, Outcome::Loss].into_iter().find(|each| each.key() == key);
    outcome.ok_or_else(|| Error::Damaged(format!("no outcome is called {key}")))
}

pub(super) fn read_tries(row: &Row) -> Result<u8> {
    Ok(row.get::<Option<i64>>("tries")?.unwrap_or(0) as u8)
}

pub(super) fn read_stars(row: &Row) -> Result<Stars> {
    let tries = row.get::<Option<i64>>("tries")?.map(|tries| tries as u8);
    Ok(Stars { count: row.get::<i64>("points")? as u8, day: row.get("day")?, tries })
}

pub(super) fn read_record(row: &Row, leaderboard: &'static Leaderboard) -> Result<Record> {
    let mark = match leaderboard.ranking {
        Ranking::Points | Ranking::Levels => Mark::Run(read_run(row)?),
        Ranking::Streak => Mark::Solved(row.get("day")?, read_tries(row)?),
        Ranking::Titles => Mark::Title(row.get("day")?),
        Ranking::Stars => Mark::Stars(read_stars(row)?),
        Ranking::Rating | Ranking::Wins | Ranking::Unranked => Mark::Outcome(read_outcome(row)?),
    };
    let duel = |ordinal| -> Result<Duel> {
        let (rating, deviation) = (row.get("opponent_rating")?, row.get("opponent_deviation")?);
        Ok(Duel {
            ordinal,

            rating_before: row.get("rating_before")?,
            rating_after: row.get("rating_after")?,
            opponent_rating: Rating { rating, deviation, ..Rating::default() },
        })
    };
    let is_early = row.get::<Option<bool>>("early")?.is_some();
    let is_whole_win = mark == Mark::Outcome(Outcome::Win) && !is_early;
    Ok(Record {
        leaderboard,
        match_id: row.get("match_id")?,
        user: row.get("user_id")?,
        at: row.get("recorded_at")?,
        mark,
        opponent: row.get("opponent_id")?,
        is_early,
        is_capped: is_whole_win && row.get::<Option<bool>>("counted")? == Some(false),
        duel: row.get::<Option<i64>>("ordinal")?.map(duel).transpose()?,
    })
}

impl Entrant {
    pub async fn result_of(self, conn: &mut Conn<'_>, id: MatchId) -> Result<Option<Record>> {
        let select = self.query(
            "SELECT * FROM results WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND match_id = $4",
        );
        let row = select.bind(id).optional(conn).await?;
        row.map(|row| read_record(&row, self.leaderboard)).transpose()
    }

    /// Oldest first.
    pub async fn results_since(self, conn: &mut Conn<'_>, since: Timestamp) -> Result<Vec<Record>> {
        let select = self.query(
            "SELECT * FROM results WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND recorded_at >= $4
             ORDER BY recorded_at",
        );
        let rows = select.bind(since).all(conn).await?;
        rows.iter().map(|row| read_record(row, self.leaderboard)).collect()
    }
}

impl Store {
    /// The next of a server's results, game by game and oldest first. Empty after the last.
    pub async fn results_after(
        &self,
        scope: ScopeId,
        last: Option<&Record>,
    ) -> Result<Vec<NamedRecord>> {
        let (key, match_id, user) =
            last.map_or(("", 0, 0), |last| (last.leaderboard.key, last.match_id.0, last.user.0));
        let rows = sql("SELECT r.*, (SELECT name FROM members WHERE user_id = r.user_id AND scope_id = $1) AS name,
            (SELECT game FROM matches WHERE id = ABS(r.match_id)) AS game
             FROM results r WHERE scope_id = $1 AND (leaderboard, match_id, user_id) > ($2, $3, $4)
             ORDER BY leaderboard, match_id, user_id LIMIT $5")
        .bind(scope)
        .bind(key)
        .bind(match_id)
        .bind(user)
        .bind(RESULTS_PER_READ)
        .all(&mut self.db.scan())
        .await?;
        let read = |row: &Row| {
            let key: String = row.get("leaderboard")?;
            let leaderboard = self.games.leaderboard(&key);
            let leaderboard = leaderboard
                .ok_or_else(|| Error::Damaged(format!("no leaderboard is called {key}")))?;
            let game =
                row.get::<Option<String>>("game")?.and_then(|kind| self.games.listing(&kind));
            Ok(NamedRecord {
                record: read_record(row, leaderboard)?,
                player: read_name(row, "name")?,
                game: game.map(|game| (game.name)()),
            })
        };
        rows.iter().map(read).collect()
    }
}
