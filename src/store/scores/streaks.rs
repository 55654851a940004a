//! A streak is the person's: it is counted from their solves in every scope, and copied to the
//! standings of each scope in which they have solved a puzzle.

use super::record::{Purpose, lock_scope};
use super::standings::Entrant;
use crate::games::STREAKS;
use crate::ids::{ScopeId, UserId};
use crate::scores::{Standing, Streak, Window};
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

impl Store {
    /// A person's streak as it stands on `today`.
    pub async fn streak(&self, user: UserId, today: Day) -> Result<Option<Standing>> {
        let entrant = Entrant { user, scope: ScopeId::person(user), leaderboard: &STREAKS };
        entrant.standing(&mut self.db.look_up(), Window::Day(today)).await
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
