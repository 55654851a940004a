//! A streak is the person's: it is counted from their solves in every scope, and copied to the
//! standings of each scope in which they have solved a puzzle.

use super::record::{Purpose, lock_scope};
use super::standings::Entrant;
use crate::engine::{DailyStreak, Outlook};
use crate::games::STREAKS;
use crate::ids::{ScopeId, UserId};
use crate::scores::{Streak, Window};
use crate::store::db::{Conn, sql};
use crate::store::servers::setups;
use crate::store::{Result, Store};
use crate::time::Day;

pub(super) async fn recount(conn: &mut Conn<'_>, user: UserId) -> Result<()> {
    let select = sql(
        "SELECT scope_id FROM standings WHERE user_id = $1 AND leaderboard = $2 AND period = 'all'
                      ORDER BY scope_id + 0",
    );
    let (mut entrants, mut excused) = (Vec::new(), Vec::new());
    for scope in select.bind(user).bind(STREAKS.key).column::<ScopeId>(conn, "scope_id").await? {
        lock_scope(conn, scope, Purpose::Recording).await?;
        let entrant = Entrant { user, scope, leaderboard: &STREAKS };
        // The scope's scores may have been erased while this waited for its lock.
        if entrant.standing(conn, Window::AllTime).await?.is_some() {
            entrant.lock(conn, Window::AllTime).await?;
            excused.extend(setups::calendar(conn, scope).await?.excused);
            entrants.push(entrant);
        }
    }

    let select =
        sql("SELECT day, recorded_at FROM results WHERE user_id = $1 AND leaderboard = $2");
    let rows = select.bind(user).bind(STREAKS.key).all(conn).await?;
    let solves: Result<Vec<_>> =
        rows.iter().map(|row| Ok((row.get("day")?, row.get("recorded_at")?))).collect();
    let standings = Streak::of(solves?, &excused).map(|streak| streak.standings(&excused));
    for entrant in entrants {
        let forget_old = "DELETE FROM standings WHERE user_id = $1 AND scope_id + 0 = $2 AND leaderboard = $3 AND period <> 'all'";
        entrant.query(forget_old).execute(conn).await?;
        for &(window, standing) in standings.iter().flatten() {
            entrant.put(conn, window, standing).await?;
        }
    }
    Ok(())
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
            self.db.write(user, |conn, &user| Box::pin(recount(conn, user))).await?;
        }
        Ok(())
    }
}
