//! Closing a server's month.

use super::record::{Finish, Purpose, lock_scope};
use super::standings::Entrant;
use crate::calendar::Calendar;
use crate::engine::{Mark, Score, Seat};
use crate::games::connect_four::ConnectFour;
use crate::ids::{MatchId, ScopeId, UserId};
use crate::scores::Window;
use crate::scores::bulletins::CHAMPION_OPPONENTS;
use crate::store::{Conn, Ladder, Result, Store, Task, sql};
use crate::time::{Day, Timestamp};

impl Store {
    /// The best of a month at Connect Four who beat enough different people.
    pub async fn champion(
        &self,
        scope: ScopeId,
        month: Day,
        calendar: &Calendar,
    ) -> Result<Option<UserId>> {
        let ladder =
            Ladder { scope, leaderboard: ConnectFour::RATED, window: Window::Month(month) };
        let leaders = ladder.query(
            "SELECT user_id FROM standings WHERE scope_id = $1 AND leaderboard = $2 AND period = $3
            AND sort_key <= $4 ORDER BY sort_key, reached_at, user_id LIMIT 1000",
        );
        for user in leaders
            .bind(-CHAMPION_OPPONENTS)
            .column::<UserId>(&mut self.db.scan(), "user_id")
            .await?
        {
            let beaten = sql("SELECT COUNT(DISTINCT opponent_id) AS beaten FROM results
                WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND recorded_at >= $4 AND recorded_at < $5 AND counted = 1");
            let beaten = beaten.bind(user).bind(scope).bind(ladder.leaderboard.key);
            let beaten = beaten
                .bind(calendar.start(month))
                .bind(calendar.start(month.first_of_next_month()));
            if beaten.one(&mut self.db.scan()).await?.get::<i64>("beaten")? >= CHAMPION_OPPONENTS {
                return Ok(Some(user));
            }
        }
        Ok(None)
    }

    /// Gives the champion their title, and owes them the role.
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
        let entrant = Entrant { user, scope, leaderboard: ConnectFour::RATED };
        champion = entrant.standing(conn, Window::Month(month)).await?.map(|_| user);
    }

    let title =
        Score { seat: Seat::HOST, leaderboard: ConnectFour::CHAMPIONS, mark: Mark::Title(month) };
    // A title comes from no match, so its month stands in for one.
    let result = Finish {
        id: MatchId(month.0),
        users: vec![champion],
        scores: vec![title],
        is_early: false,
        at: now,
    };
    result.record(conn, scope).await?;
    let update = sql("UPDATE setups SET champion_id = $2 WHERE scope_id = $1");
    update.bind(scope).bind(champion).execute(conn).await?;
    Task::Crown(scope).insert(scope, scope.guild().shard_key(), now).execute(conn).await.map(drop)
}
