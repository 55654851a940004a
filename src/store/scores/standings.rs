//! Each player's totals on a leaderboard, kept beside the results for quick ranking.

use crate::engine::{Leaderboard, Run};
use crate::ids::{ScopeId, UserId};
use crate::scores::{Rating, Standing, Window};
use crate::store::db::{ROWS_MAX, Value, sql_for_rows};
use crate::store::{Conn, Result, Row, Sql, sql};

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
        let upsert = "WITH new (user_id, scope_id, leaderboard, period, sort_key, reached_at, points, hints, millis, wins, draws, losses,
                                rating, deviation, volatility, counted_wins, streak_days, forgiven, played_at, provisional_at, stars, tries)
                      AS (VALUES {rows}) INSERT INTO standings SELECT * FROM new WHERE TRUE
                      ON CONFLICT (user_id, scope_id, leaderboard, period) DO UPDATE SET wins = standings.wins RETURNING *";
        read_standing(
            &sql_for_rows(upsert, &[self.values(window, Standing::default())]).one(conn).await?,
        )
    }

    pub async fn put(self, conn: &mut Conn<'_>, window: Window, standing: Standing) -> Result<()> {
        put_all(conn, &[(self, window, standing)]).await
    }

    /// A standing's values, in the order of the table's columns.
    fn values(self, window: Window, standing: Standing) -> Vec<Value> {
        let Standing { best, rating, .. } = standing;
        let mut values: Vec<Value> = vec![
            self.user.into(),
            self.scope.into(),
            self.leaderboard.key.into(),
            window.to_string().into(),
        ];
        values.extend([standing.sort_key.into(), standing.reached_at.into()]);
        values.extend(
            [best.points, best.hints, best.millis, standing.wins, standing.draws, standing.losses]
                .map(Value::from),
        );
        values.extend([rating.rating, rating.deviation, rating.volatility].map(Value::from));
        values.extend([
            standing.counted_wins.into(),
            standing.streak_days.into(),
            standing.is_forgiven.into(),
        ]);
        values.extend([
            standing.played_at.into(),
            standing.provisional_at().into(),
            standing.stars.into(),
            standing.tries.into(),
        ]);
        values
    }

    pub async fn remove(self, conn: &mut Conn<'_>, window: Window) -> Result<()> {
        let delete = self.query("DELETE FROM standings WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND period = $4");
        delete.bind(window.to_string()).execute(conn).await.map(drop)
    }
}

pub(super) async fn put_all(
    conn: &mut Conn<'_>,
    standings: &[(Entrant, Window, Standing)],
) -> Result<()> {
    let upsert = "WITH new (user_id, scope_id, leaderboard, period, sort_key, reached_at, points, hints, millis, wins, draws, losses,
                            rating, deviation, volatility, counted_wins, streak_days, forgiven, played_at, provisional_at, stars, tries)
                  AS (VALUES {rows}) INSERT INTO standings SELECT * FROM new WHERE TRUE
                  ON CONFLICT (user_id, scope_id, leaderboard, period) DO UPDATE SET
                  sort_key = excluded.sort_key, reached_at = excluded.reached_at, points = excluded.points, hints = excluded.hints,
                  millis = excluded.millis, wins = excluded.wins, draws = excluded.draws, losses = excluded.losses,
                  rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
                  counted_wins = excluded.counted_wins, streak_days = excluded.streak_days, forgiven = excluded.forgiven,
                  played_at = excluded.played_at, provisional_at = excluded.provisional_at, stars = excluded.stars, tries = excluded.tries";
    for some in standings.chunks(ROWS_MAX) {
        let rows = Vec::from_iter(
            some.iter().map(|&(entrant, window, standing)| entrant.values(window, standing)),
        );
        sql_for_rows(upsert, &rows).execute(conn).await?;
    }
    Ok(())
}

pub(super) fn read_standing(row: &Row) -> Result<Standing> {
    Ok(Standing {
        sort_key: row.get("sort_key")?,
        reached_at: row.get("reached_at")?,
        best: read_run(row)?,
        counted_wins: row.get("counted_wins")?,
        stars: row.get("stars")?,
        tries: row.get("tries")?,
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
