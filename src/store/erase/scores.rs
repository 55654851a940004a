//! Erasing scores: one player's in a scope, or a whole leaderboard.

use super::ERASE_ROWS;
use crate::engine::Leaderboard;
use crate::ids::{ScopeId, UserId};
use crate::store::scores::record::{Purpose, lock_scope};
use crate::store::scores::standings::Entrant;
use crate::store::{Conn, Result, Store, Task, sql};
use crate::text::Name;

use crate::time::Timestamp;

impl Store {
    /// Whether there is anything for [`Self::remove_scores`] to remove.
    pub async fn has_scores(&self, scope: ScopeId, user: UserId) -> Result<bool> {
        let select =
            sql("SELECT 1 AS found FROM standings WHERE user_id = $1 AND scope_id + 0 = $2
                          UNION SELECT 1 FROM champions WHERE user_id = $1 AND scope_id = $2");
        Ok(select.bind(user).bind(scope).optional(&mut self.db.look_up()).await?.is_some())
    }

    /// Takes a player off one scope's leaderboards. Their opponents keep their own results. Their name is
    /// forgotten there until they next play, and the daily post is redrawn.
    pub async fn remove_scores(&self, scope: ScopeId, user: UserId, now: Timestamp) -> Result<()> {
        let entrant = |leaderboard| Entrant { user, scope, leaderboard };
        let entrants: Vec<Entrant> = self.games.leaderboards().map(entrant).collect();
        while !self.erase_some(scope, entrants.clone()).await? {}
        let days = sql("DELETE FROM days_played WHERE user_id = $1 AND scope_id + 0 = $2");
        let titles = sql("DELETE FROM champions WHERE user_id = $1 AND scope_id = $2");
        let name =
            sql("UPDATE members SET name = '' WHERE user_id = $1 AND scope_id = $2 AND name <> $3");
        let name = name.bind(user).bind(scope).bind(Name::hidden().unescaped());
        self.db
            .execute_all(vec![
                days.bind(user).bind(scope),
                titles.bind(user).bind(scope),
                name,
                Task::DailyPost(scope).hasten(now),
            ])
            .await?;
        self.depose(scope, user, now).await?;
        loop {
            let unlink = sql("UPDATE results SET opponent_id = NULL WHERE (scope_id, leaderboard, match_id, user_id) IN
                (SELECT scope_id, leaderboard, match_id, user_id FROM results WHERE opponent_id = $1 AND scope_id + 0 = $2 LIMIT $3)");
            let _turn = self.erasing.lock().await;
            let unlinking = self.db.write(
                (scope, unlink.bind(user).bind(scope).bind(ERASE_ROWS)),
                |conn, (scope, unlink)| {
                    Box::pin(async move {
                        lock_scope(conn, *scope, Purpose::Erasing).await?;
                        unlink.execute(conn).await
                    })
                },
            );
            if unlinking.await? == 0 {
                return Ok(());
            }
        }
    }

    /// Empties one leaderboard.
    pub async fn reset_scores(
        &self,
        scope: ScopeId,
        leaderboard: &'static Leaderboard,
    ) -> Result<()> {
        loop {
            let select = sql(
                "SELECT user_id FROM standings WHERE scope_id = $1 AND leaderboard = $2 LIMIT 25",
            );
            let select = select.bind(scope).bind(leaderboard.key);
            let users: Vec<UserId> = select.column(&mut self.db.scan(), "user_id").await?;
            if users.is_empty() {
                return Ok(());
            }
            let entrants = users.into_iter().map(|user| Entrant { user, scope, leaderboard });
            self.erase_some(scope, entrants.collect()).await?;
        }
    }

    /// Erases as many of `entrants` as make one short transaction. Returns whether that was all.
    async fn erase_some(&self, scope: ScopeId, entrants: Vec<Entrant>) -> Result<bool> {
        let _turn = self.erasing.lock().await;
        let step = (scope, entrants);
        self.db.write(step, |conn, (scope, entrants)| Box::pin(erase(conn, *scope, entrants))).await
    }
}

/// A player's standings go with the last of their results, so the two agree if a game ends meanwhile.
async fn erase(conn: &mut Conn<'_>, scope: ScopeId, entrants: &[Entrant]) -> Result<bool> {
    lock_scope(conn, scope, Purpose::Erasing).await?;
    let mut room = ERASE_ROWS;
    for entrant in entrants {
        let results = entrant.query(
            "DELETE FROM results WHERE scope_id = $2 AND leaderboard = $3 AND user_id + 0 = $1 AND match_id IN
                (SELECT match_id FROM results WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3
                 AND recorded_at >= 0 ORDER BY recorded_at LIMIT $4)",
        );
        room -= results.bind(room).execute(conn).await?.cast_signed();
        if room == 0 {
            return Ok(false);
        }
        let standings = entrant.query(
            "DELETE FROM standings WHERE user_id = $1 AND scope_id + 0 = $2 AND leaderboard = $3",
        );
        standings.execute(conn).await?;
    }
    Ok(true)
}
