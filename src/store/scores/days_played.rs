//! Who has played in a server on each of its last days. A member has played once they have a feat.

use std::ops::Range;

use crate::engine::Feat;
use crate::ids::{ScopeId, UserId};
use crate::scores::bulletins::{Activity, Answers, Players};
use crate::scores::earnings::Finish;
use crate::scores::goal::WEEKS_COMPARED;
use crate::store::servers::members::read_name;
use crate::store::{Conn, Result, Store, Task, sql};
use crate::time::Day;

/// Notes the players of `feats` as having played `today`, and has the daily post say so.
pub(super) async fn record(
    conn: &mut Conn<'_>,
    scope: ScopeId,
    today: Day,
    finish: &Finish,
    feats: &[(UserId, Feat)],
) -> Result<()> {
    let daily_at = (finish.puzzle_day == Some(today)).then_some(finish.at);
    // A win that comes when a dare closes is nothing that its winner did that day.
    let played = feats.iter().filter(|(_, feat)| *feat != Feat::WonLater);
    let mut is_news = false;
    for (index, &(user, feat)) in played.enumerate() {
        let answer = if let Feat::Answered { is_right } = feat { Some(is_right) } else { None };
        let games = i64::from(index == 0 && answer.is_none());
        let upsert = sql("INSERT INTO days_played (scope_id, day, user_id, games, daily_at, is_right) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (scope_id, day, user_id) DO UPDATE SET games = days_played.games + $4,
                 daily_at = COALESCE(days_played.daily_at, $5), is_right = COALESCE(days_played.is_right, $6)
             RETURNING games");
        let upsert = upsert.bind(scope).bind(today).bind(user).bind(games).bind(daily_at);
        let row = upsert.bind(answer.filter(|_| daily_at.is_some())).one(conn).await?;
        is_news |= daily_at.is_some() || row.get::<i64>("games")? == games;
    }
    if is_news {
        Task::DailyPost(scope).hasten(finish.at).execute(conn).await?;
    }
    Ok(())
}

impl Store {
    /// The sum over `days` of the members who played on each.
    pub async fn count_days_played(&self, scope: ScopeId, days: Range<Day>) -> Result<i64> {
        let select = sql(
            "SELECT COUNT(*) AS played FROM days_played WHERE scope_id = $1 AND day >= $2 AND day < $3",
        );
        select
            .bind(scope)
            .bind(days.start)
            .bind(days.end)
            .one(&mut self.db.scan())
            .await?
            .get("played")
    }

    pub async fn activity(&self, scope: ScopeId, days: Range<Day>) -> Result<Activity> {
        let select = sql("SELECT COUNT(DISTINCT user_id) AS players, CAST(COALESCE(SUM(games), 0) AS BIGINT) AS games
             FROM days_played WHERE scope_id = $1 AND day >= $2 AND day < $3");
        let row =
            select.bind(scope).bind(days.start).bind(days.end).one(&mut self.db.scan()).await?;
        Ok(Activity { players: row.get("players")?, games: row.get("games")? })
    }

    /// Those who have played a day's question or puzzles, with the names of the latest `named` of them.
    pub async fn daily_players(&self, scope: ScopeId, day: Day, named: i64) -> Result<Players> {
        let select = sql("SELECT total, (SELECT name FROM members WHERE user_id = latest.user_id AND scope_id = $1) AS name
             FROM (SELECT user_id, daily_at, COUNT(*) OVER () AS total FROM days_played
                   WHERE scope_id = $1 AND day = $2 AND daily_at IS NOT NULL ORDER BY daily_at DESC, user_id LIMIT $3) AS latest
             ORDER BY daily_at DESC, user_id");
        let rows = select.bind(scope).bind(day).bind(named).all(&mut self.db.scan()).await?;
        Ok(Players {
            total: rows.first().map_or(Ok(0), |row| row.get("total"))?,
            latest: rows.iter().map(|row| read_name(row, "name")).collect::<Result<_>>()?,
        })
    }

    pub async fn answers(&self, scope: ScopeId, day: Day) -> Result<Answers> {
        let select = sql("SELECT COUNT(is_right) AS total, COUNT(NULLIF(is_right, 0)) AS correct
             FROM days_played WHERE scope_id = $1 AND day = $2");
        let row = select.bind(scope).bind(day).one(&mut self.db.scan()).await?;
        Ok(Answers { right: row.get("correct")?, total: row.get("total")? })
    }

    /// Deletes the days that are too old for this week's goal, a few rows at a time.
    pub async fn forget_old_days(&self, scope: ScopeId, today: Day) -> Result<()> {
        let delete = sql("DELETE FROM days_played WHERE scope_id = $1 AND (day, user_id) IN
             (SELECT day, user_id FROM days_played WHERE scope_id = $1 AND day < $2 LIMIT 250)");
        let delete = delete.bind(scope).bind(today.monday().weeks_earlier(WEEKS_COMPARED));
        while self.db.execute(delete.clone()).await? > 0 {}
        Ok(())
    }
}
