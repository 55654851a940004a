//! The results: recording them so that the standings stay equal to their sum, and reading them back.

use super::Row;
use super::members::read_name;
use super::standings::{Entrant, read_run};
use super::{Conn, Error, Match, Result, Sql, Store, sql};
use crate::clock::{Day, Timestamp};
use crate::games::{self, Mark, Name, Outcome, Ranking, Run, Score, Seat, Summary};
use crate::ids::{GuildId, MatchId, UserId};
use crate::scores::{Duel, Rating, Record, Standing, WINS_A_DAY_OVER_ONE_OPPONENT, Window};

const RESULTS_PER_READ: i64 = 2000;

pub(super) async fn record(
    conn: &mut Conn<'_>,
    guild: GuildId,
    match_id: MatchId,
    players: [Option<UserId>; 2],
    scores: &[Score],
    at: Timestamp,
) -> Result<()> {
    let entrant = |score: &Score| {
        Some(Entrant { user: players[score.seat.index()]?, guild, leaderboard: score.leaderboard })
    };
    let mut entries: Vec<(Entrant, Score)> =
        scores.iter().filter_map(|score| Some((entrant(score)?, *score))).collect();
    // Locking in one order means that two matches of the same players queue, and never deadlock.
    entries.sort_by_key(|(entrant, _)| entrant.user);
    let mut before = [Standing::default(); 2];
    for (entrant, score) in &entries {
        before[score.seat.index()] = entrant.lock(conn, Window::AllTime).await?;
    }

    for (entrant, Score { seat, leaderboard, mark }) in entries {
        let own = before[seat.index()];
        let mut record = Record { leaderboard, match_id, user: entrant.user, at, mark, duel: None };
        if let (Ranking::Rating, Mark::Outcome(outcome)) = (leaderboard.ranking, mark) {
            let (opponent, opponent_rating) =
                (players[seat.other().index()], before[seat.other().index()].rating);
            record.duel = Some(Duel {
                ordinal: own.games() + 1,
                counted: outcome == Outcome::Win
                    && counted_wins_today(conn, entrant, opponent, at).await?
                        < WINS_A_DAY_OVER_ONE_OPPONENT,
                rating_before: own.rating.rating,
                rating_after: own.rating_after(outcome, &opponent_rating).rating,
                opponent,
                opponent_rating,
            });
        }
        if upsert(entrant, &record).execute(conn).await? == 0 {
            continue;
        }
        if leaderboard.ranking == Ranking::Streak {
            entrant.recount_streak(conn).await?;
            continue;
        }
        entrant.put(conn, Window::AllTime, own.with(&record, Window::AllTime)).await?;
        for window in Window::shorter(leaderboard.ranking, at.day()) {
            let standing = entrant.standing(conn, window).await?.unwrap_or_default();
            entrant.put(conn, window, standing.with(&record, window)).await?;
        }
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
        "SELECT COUNT(*) AS wins FROM results WHERE user_id = $1 AND guild_id = $2 AND leaderboard = $3
         AND recorded_at >= $4 AND recorded_at < $5 AND opponent_id = $6 AND counted = 1",
    );
    count
        .bind(now.day().start())
        .bind(now.day().next().start())
        .bind(opponent)
        .one(conn)
        .await?
        .get("wins")
}

/// Changes nothing if the result is there already, unless it is a run that has gone further.
fn upsert(entrant: Entrant, record: &Record) -> Sql {
    let run = match record.mark {
        Mark::Run(run) => run,
        Mark::Outcome(outcome) => Run { points: outcome_points(outcome), ..Run::default() },
        Mark::Solved(day) => Run { points: day.0, ..Run::default() },
    };
    let duel = record.duel;
    let upsert = entrant.query(
        "INSERT INTO results (user_id, guild_id, leaderboard, match_id, recorded_at, points, hints, millis,
            ordinal, counted, rating_before, rating_after, opponent_id, opponent_rating, opponent_deviation)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
         ON CONFLICT (guild_id, leaderboard, match_id, user_id)
         DO UPDATE SET recorded_at = $5, points = $6, hints = $7, millis = $8 WHERE results.points < $6",
    );
    (upsert.bind(record.match_id).bind(record.at).bind(run.points).bind(run.hints).bind(run.millis))
        .bind(duel.map(|duel| duel.ordinal))
        .bind(duel.map(|duel| duel.counted))
        .bind(duel.map(|duel| duel.rating_before))
        .bind(duel.map(|duel| duel.rating_after))
        .bind(duel.and_then(|duel| duel.opponent))
        .bind(duel.map(|duel| duel.opponent_rating.rating))
        .bind(duel.map(|duel| duel.opponent_rating.deviation))
}

pub(super) fn outcome_points(outcome: Outcome) -> i64 {
    match outcome {
        Outcome::Win => 2,
        Outcome::Draw => 1,
        Outcome::Loss => 0,
    }
}

pub(super) fn read_record(row: &Row) -> Result<Record> {
    let key: String = row.get("leaderboard")?;
    let leaderboard = games::leaderboard(&key)
        .ok_or_else(|| Error::Damaged(format!("no leaderboard is called {key}")))?;
    let run = read_run(row)?;
    let mark = match (leaderboard.ranking, run.points) {
        (Ranking::Points | Ranking::Levels, _) => Mark::Run(run),
        (Ranking::Streak, day) => Mark::Solved(Day(day)),
        (Ranking::Rating | Ranking::Unranked, 2) => Mark::Outcome(Outcome::Win),
        (Ranking::Rating | Ranking::Unranked, 1) => Mark::Outcome(Outcome::Draw),
        (Ranking::Rating | Ranking::Unranked, _) => Mark::Outcome(Outcome::Loss),
    };
    let duel = |ordinal| -> Result<Duel> {
        let (rating, deviation) = (row.get("opponent_rating")?, row.get("opponent_deviation")?);
        Ok(Duel {
            ordinal,
            counted: row.get("counted")?,
            rating_before: row.get("rating_before")?,
            rating_after: row.get("rating_after")?,
            opponent: row.get("opponent_id")?,
            opponent_rating: Rating { rating, deviation, ..Rating::default() },
        })
    };
    Ok(Record {
        leaderboard,
        match_id: row.get("match_id")?,
        user: row.get("user_id")?,
        at: row.get("recorded_at")?,
        mark,
        duel: row.get::<Option<i64>>("ordinal")?.map(duel).transpose()?,
    })
}

/// Where a finished match has left its players in `guild`.
pub(super) async fn summary(conn: &mut Conn<'_>, game: &Match, guild: GuildId) -> Result<Summary> {
    let mut summary = Summary::default();
    for Score { seat, leaderboard, mark } in game.play.scores() {
        let Some(user) = game.player(seat) else { continue };
        let entrant = Entrant { user, guild, leaderboard };
        match (mark, seat) {
            (Mark::Outcome(_), _) => {
                let select = entrant.query("SELECT * FROM results WHERE user_id = $1 AND guild_id = $2 AND leaderboard = $3 AND match_id = $4");
                let record = select
                    .bind(game.id)
                    .optional(conn)
                    .await?
                    .as_ref()
                    .map(read_record)
                    .transpose()?;
                summary.ratings[seat.index()] = record
                    .and_then(|record| record.duel)
                    .map(|duel| (duel.rating_before, duel.rating_after));
            }
            (Mark::Run(_), Seat::Host) => {
                summary.best =
                    entrant.standing(conn, Window::AllTime).await?.map(|standing| standing.best);
            }
            (Mark::Solved(day), Seat::Host) => {
                summary.streak = entrant
                    .standing(conn, Window::Day(day.next()))
                    .await?
                    .map(|standing| standing.best.points);
            }
            (_, Seat::Guest) => {}
        }
    }
    Ok(summary)
}

impl Store {
    /// The next of a server's results, game by game and oldest first. Empty after the last.
    pub async fn results_after(
        &self,
        guild: GuildId,
        last: Option<&Record>,
    ) -> Result<Vec<(Record, Name)>> {
        let (key, match_id, user) =
            last.map_or(("", 0, 0), |last| (last.leaderboard.key, last.match_id.0, last.user.0));
        let rows = sql("SELECT r.*, (SELECT name FROM members WHERE user_id = r.user_id AND guild_id = $1) AS name
             FROM results r WHERE guild_id = $1 AND (leaderboard, match_id, user_id) > ($2, $3, $4)
             ORDER BY leaderboard, match_id, user_id LIMIT $5")
        .bind(guild)
        .bind(key)
        .bind(match_id)
        .bind(user)
        .bind(RESULTS_PER_READ)
        .all(&mut self.db.scan())
        .await?;
        rows.iter().map(|row| Ok((read_record(row)?, read_name(row, "name")?))).collect()
    }
}
