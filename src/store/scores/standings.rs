//! Each player's totals on a leaderboard, kept beside the results for quick ranking.

use crate::engine::{Leaderboard, Run};
use crate::ids::{ScopeId, UserId};
use crate::scores::{Rating, Standing, Window};
use crate::store::Row;
use crate::store::{Conn, Result, Sql, sql};

/// One player on one leaderboard of one server.
#[derive(Clone, Copy)]
pub(in crate::store) struct Entrant {
    pub user: UserId,
    pub scope: ScopeId,
    pub leaderboard: &'static Leaderboard,
}

impl Entrant {
    /// Binds `$1` to `$3`.
    pub fn query(self, text: &'static str) -> Sql {
        sql(text).bind(self.user).bind(self.scope).bind(self.leaderboard.key)
    }

    pub async fn standing(self, conn: &mut Conn<'_>, window: Window) -> Result<Option<Standing>> {
        let select = self.query("SELECT * FROM standings WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND period = $4");
        let row = select.bind(window.to_string()).optional(conn).await?;
        row.as_ref().map(read_standing).transpose()
    }

    /// Reads a standing, and holds it until the commit. An upsert does that in both dialects.
    pub async fn lock(self, conn: &mut Conn<'_>, window: Window) -> Result<Standing> {
        let upsert = self.query(
            "INSERT INTO standings VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)
             ON CONFLICT (user_id, scope_id, leaderboard, period) DO UPDATE SET wins = standings.wins RETURNING *",
        );
        read_standing(&bind_standing(upsert, window, Standing::default()).one(conn).await?)
    }

    pub async fn put(self, conn: &mut Conn<'_>, window: Window, standing: Standing) -> Result<()> {
        let upsert = self.query(
            "INSERT INTO standings VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)
             ON CONFLICT (user_id, scope_id, leaderboard, period) DO UPDATE SET sort_key = $5, reached_at = $6, points = $7,
                hints = $8, millis = $9, wins = $10, draws = $11, losses = $12, rating = $13, deviation = $14, volatility = $15,
             counted_wins = $16, streak_days = $17, forgiven = $18,
                 played_at = $19, provisional_at = $20",
        );
        bind_standing(upsert, window, standing).execute(conn).await.map(drop)
    }

    pub async fn remove(self, conn: &mut Conn<'_>, window: Window) -> Result<()> {
        let delete = self.query("DELETE FROM standings WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND period = $4");
        delete.bind(window.to_string()).execute(conn).await.map(drop)
    }
}

/// Binds `$4` to `$20`.
fn bind_standing(statement: Sql, window: Window, standing: Standing) -> Sql {
    let Standing { sort_key, reached_at, best, wins, draws, losses, rating, .. } = standing;
    let statement = statement.bind(window.to_string()).bind(sort_key).bind(reached_at);
    let statement = [best.points, best.hints, best.millis, wins, draws, losses]
        .into_iter()
        .fold(statement, Sql::bind);
    let statement = statement.bind(rating.rating).bind(rating.deviation).bind(rating.volatility);
    let statement = statement.bind(standing.counted_wins).bind(standing.streak_days);
    statement.bind(standing.is_forgiven).bind(standing.played_at).bind(standing.provisional_at())
}

pub(super) fn read_standing(row: &Row) -> Result<Standing> {
    Ok(Standing {
        sort_key: row.get("sort_key")?,
        reached_at: row.get("reached_at")?,
        best: read_run(row)?,
        counted_wins: row.get("counted_wins")?,
        streak_days: row.get("streak_days")?,
        is_forgiven: row.get("forgiven")?,
        played_at: row.get("played_at")?,
        wins: row.get("wins")?,
        draws: row.get("draws")?,
        losses: row.get("losses")?,
        rating: Rating {
            rating: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
    })
}

pub(super) fn read_run(row: &Row) -> Result<Run> {
    Ok(Run { points: row.get("points")?, hints: row.get("hints")?, millis: row.get("millis")? })
}
