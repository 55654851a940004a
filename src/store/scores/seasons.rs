//! Closing a server's month, and its champions.

use super::record::{Purpose, lock_scope};
use crate::engine::OVERALL;
use crate::ids::{ScopeId, UserId};
use crate::scores::{Champion, Window};
use crate::store::servers::members::read_name;
use crate::store::{Conn, Ladder, Result, Row, Store, Task, sql};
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

    /// Closes each month up to `last`. Each champion gets their title, and the last one the role.
    pub async fn close_seasons(&self, scope: ScopeId, last: Day, now: Timestamp) -> Result<()> {
        let closing = self.db.write((scope, last, now), |conn, &(scope, last, now)| {
            Box::pin(close(conn, scope, last, now))
        });
        closing.await
    }
}

/// The champions are found under the lock, so no late result and no erasure can come in between.
async fn close(conn: &mut Conn<'_>, scope: ScopeId, last: Day, now: Timestamp) -> Result<()> {
    let lock = sql(
        "UPDATE setups SET season = season WHERE scope_id = $1 AND season < $2 RETURNING season",
    );
    let Some(mut month) = lock.bind(scope).bind(last).column::<Day>(conn, "season").await?.pop()
    else {
        return Ok(());
    };
    lock_scope(conn, scope, Purpose::Closing).await?;
    let mut champion: Option<UserId> = None;
    while month < last {
        month = month.first_of_next_month();
        let leader = Ladder { scope, leaderboard: &OVERALL, window: Window::Month(month) }.query(
            "SELECT user_id FROM standings WHERE scope_id = $1 AND leaderboard = $2 AND period = $3
                AND sort_key < 0 ORDER BY sort_key, reached_at, user_id LIMIT 1",
        );
        champion = leader.column(conn, "user_id").await?.pop();
        if let Some(user) = champion {
            let insert = sql("INSERT INTO champions (scope_id, month, user_id, recorded_at)
                VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING");
            insert.bind(scope).bind(month).bind(user).bind(now).execute(conn).await?;
        }
    }
    let update =
        sql("UPDATE setups SET season = $2, champion_id = $3, role_given = 0 WHERE scope_id = $1");
    update.bind(scope).bind(last).bind(champion).execute(conn).await?;
    Task::Crown(scope).insert_for_server(scope, now).execute(conn).await.map(drop)
}
