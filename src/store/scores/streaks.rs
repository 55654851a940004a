//! A streak is the person's: it is counted from their solves in every scope, and copied to the
//! standings of each scope in which they have solved a puzzle.

use std::collections::BTreeSet;

use super::record::{Purpose, lock_scope};
use super::standings::{Entrant, put_all};
use crate::calendar::Calendar;
use crate::engine::{DailyStreak, Outlook, STREAKS};
use crate::ids::{ScopeId, UserId};
use crate::scores::{Streak, Window};
use crate::store::db::{Conn, sql};
use crate::store::servers::setups::{json, read_json};
use crate::store::{Result, Store};
use crate::time::{Day, Timestamp};

/// A person's stored streak, which no other transaction can change until this one ends.
pub(super) struct LockedStreak {
    user: UserId,
    /// None if it has to be counted from their solves.
    stored: Option<Streak>,
}

impl LockedStreak {
    pub async fn take(conn: &mut Conn<'_>, user: UserId) -> Result<Self> {
        let upsert = sql("INSERT INTO streaks (user_id) VALUES ($1)
                          ON CONFLICT (user_id) DO UPDATE SET state = streaks.state RETURNING state");
        Ok(Self { user, stored: read_json(&upsert.bind(user).one(conn).await?, "state")? })
    }

    /// Brings the streak up to date after `solve` has been recorded, or with none after days have been excused.
    pub async fn update(self, conn: &mut Conn<'_>, solve: Option<(Day, Timestamp)>) -> Result<()> {
        let (scopes, excused) = self.lock_scopes(conn).await?;
        if scopes.is_empty() {
            // The person has been erased since they were picked for a recount.
            return sql("DELETE FROM streaks WHERE user_id = $1")
                .bind(self.user)
                .execute(conn)
                .await
                .map(drop);
        }
        let stepped = self
            .stored
            .clone()
            .zip(solve)
            .and_then(|(streak, (day, at))| streak.step(day, at, &excused));
        let streak = match stepped {
            Some(streak) => streak,
            None => Streak::of(self.solves(conn).await?, excused),
        };
        let update = sql("UPDATE streaks SET state = $2 WHERE user_id = $1");
        update.bind(self.user).bind(json(&streak)).execute(conn).await?;

        let delete = sql(
            "DELETE FROM standings WHERE user_id = $1 AND leaderboard = $2 AND streak_days > 0 AND period <> 'all'",
        );
        delete.bind(self.user).bind(STREAKS.key).execute(conn).await?;
        let mut copies = Vec::new();
        for (window, standing) in streak.standings() {
            let entrant = |&scope| Entrant { user: self.user, scope, leaderboard: &STREAKS };
            copies.extend(scopes.iter().map(|scope| (entrant(scope), window, standing)));
        }
        put_all(conn, &copies).await
    }

    /// The scopes that show the streak and have not barred its owner, and the days that any of them excuses.
    async fn lock_scopes(&self, conn: &mut Conn<'_>) -> Result<(Vec<ScopeId>, BTreeSet<Day>)> {
        let select = sql("SELECT scope_id, (SELECT calendar FROM setups WHERE scope_id = standings.scope_id) AS calendar FROM standings
                          WHERE user_id = $1 AND leaderboard = $2 AND streak_days > 0 AND period = 'all'
                          AND scope_id + 0 NOT IN (SELECT scope_id FROM sanctions WHERE user_id = $1 AND barred = 1) ORDER BY scope_id + 0");
        let select = select.bind(self.user).bind(STREAKS.key);
        for scope in select.column(conn, "scope_id").await? {
            lock_scope(conn, scope, Purpose::Recording).await?;
        }
        // A scope's scores may have been erased while this waited for its lock.
        let (mut scopes, mut excused) = (Vec::new(), BTreeSet::new());
        for row in select.all(conn).await? {
            scopes.push(row.get("scope_id")?);
            excused.extend(read_json::<Calendar>(&row, "calendar")?.unwrap_or_default().excused);
        }
        Ok((scopes, excused))
    }

    async fn solves(&self, conn: &mut Conn<'_>) -> Result<Vec<(Day, Timestamp)>> {
        let select = sql(
            "SELECT day, MIN(recorded_at) AS at FROM results WHERE user_id = $1 AND leaderboard = $2 GROUP BY day",
        );
        let rows = select.bind(self.user).bind(STREAKS.key).all(conn).await?;
        rows.iter().map(|row| Ok((row.get("day")?, row.get("at")?))).collect()
    }
}

/// A streak as it stands on `day`, if it is alive then. It does not know what is left to play.
pub(super) async fn on(
    conn: &mut Conn<'_>,
    entrant: Entrant,
    day: Day,
) -> Result<Option<DailyStreak>> {
    let Some(standing) = entrant.standing(conn, Window::Day(day)).await? else { return Ok(None) };
    let lasts = entrant.standing(conn, Window::Day(day.next())).await?.is_some();
    Ok(Some(DailyStreak {
        days: standing.streak_days,
        is_forgiven: standing.is_forgiven,
        outlook: if lasts { Outlook::Safe } else { Outlook::NeedsASolve },
    }))
}

impl Store {
    /// A person's streak as it stands on `today`.
    pub async fn streak(&self, user: UserId, today: Day) -> Result<Option<DailyStreak>> {
        let entrant = Entrant { user, scope: ScopeId::person(user), leaderboard: &STREAKS };
        on(&mut self.db.look_up(), entrant, today).await
    }

    /// Counts again the streaks that were alive in `scope` on `day`, since days have been excused.
    pub async fn recount_streaks(&self, scope: ScopeId, day: Day) -> Result<()> {
        let select = sql(
            "SELECT user_id AS alive FROM standings WHERE scope_id = $1 AND leaderboard = $2 AND period = $3",
        );
        let select = select.bind(scope).bind(STREAKS.key).bind(Window::Day(day).to_string());
        for user in select.column::<UserId>(&mut self.db.scan(), "alive").await? {
            let _turn = self.erasing.lock().await;
            let recounting = self.db.write(user, |conn, &user| {
                Box::pin(
                    async move { LockedStreak::take(conn, user).await?.update(conn, None).await },
                )
            });
            recounting.await?;
        }
        Ok(())
    }
}
