//! Closing a server's month, and its champions.

use super::record::{Purpose, lock_scope};
use super::standings::Entrant;
use crate::engine::OVERALL;
use crate::ids::{ScopeId, UserId};
use crate::scores::Champion;
use crate::scores::Window;
use crate::store::servers::members::read_name;
use crate::store::{Conn, Result, Row, Store, Task, sql};
use crate::text::Name;
use crate::time::{Day, Timestamp};

impl Store {
    /// Every champion that a server has had, oldest first.
    pub async fn champions(&self, scope: ScopeId) -> Result<Vec<(Champion, Name)>> {
        let select = sql("SELECT c.*, (SELECT name FROM members WHERE user_id = c.user_id AND scope_id = $1) AS name
             FROM champions c WHERE scope_id = $1 ORDER BY month");
        let read = |row: &Row| {
            let (user, month, at) =
                (row.get("user_id")?, row.get("month")?, row.get("recorded_at")?);
            Ok((Champion { user, month, at }, read_name(row, "name")?))
        };
        select.bind(scope).all(&mut self.db.scan()).await?.iter().map(read).collect()
    }

    /// Gives the champion their title, and queues the task that gives them the role.
    pub async fn close_season(
        &self,
        scope: ScopeId,
        month: Day,
        champion: Option<UserId>,
        now: Timestamp,
    ) -> Result<()> {
        let closing =
            self.db.write((scope, month, champion, now), |conn, &(scope, month, champion, now)| {
                Box::pin(close(conn, scope, month, champion, now))
            });
        closing.await
    }
}

/// The server or its champion may have been erased since the month was read, and must stay so.
async fn close(
    conn: &mut Conn<'_>,
    scope: ScopeId,
    month: Day,
    mut champion: Option<UserId>,
    now: Timestamp,
) -> Result<()> {
    let update = sql("UPDATE setups SET season = $2 WHERE scope_id = $1");
    if update.bind(scope).bind(month).execute(conn).await? == 0 {
        return Ok(());
    }
    lock_scope(conn, scope, Purpose::Recording).await?;
    if let Some(user) = champion {
        let entrant = Entrant { user, scope, leaderboard: &OVERALL };
        champion = entrant.standing(conn, Window::Month(month)).await?.map(|_| user);
    }
    if let Some(user) = champion {
        let insert = sql("INSERT INTO champions (scope_id, month, user_id, recorded_at)
             VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
        insert.bind(scope).bind(month).bind(user).bind(now).execute(conn).await?;
    }
    let update = sql("UPDATE setups SET champion_id = $2, role_given = 0 WHERE scope_id = $1");
    update.bind(scope).bind(champion).execute(conn).await?;
    Task::Crown(scope).insert(scope, scope.guild().shard_key(), now).execute(conn).await.map(drop)
}
