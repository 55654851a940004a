//! Reading one player's record.

use super::results::{outcome_points, read_record};
use super::standings::Entrant;
use crate::engine::{Outcome, Ranking};
use crate::ids::{ScopeId, UserId};
use crate::scores::Window;
use crate::scores::stats::{RECENT_GAMES, Stats};
use crate::store::{Result, Store, sql};
use crate::time::Day;

impl Store {
    pub async fn stats(
        &self,
        scope: ScopeId,
        user: UserId,
        asker: UserId,
        today: Day,
    ) -> Result<Stats> {
        let mut conn = self.db.scan();
        let mut stats = Stats {
            is_rated: scope.is_server(),
            standings: Vec::new(),
            recent: Vec::new(),
            streak: 0,
            head_to_head: [0; 3],
        };
        for leaderboard in self.games.leaderboards() {
            let entrant = Entrant { user, scope, leaderboard };
            let Some(standing) = entrant.standing(&mut conn, Window::AllTime).await? else {
                continue;
            };
            stats.standings.push((leaderboard, standing));
            if leaderboard.ranking == Ranking::Streak {
                stats.streak = entrant
                    .standing(&mut conn, Window::Day(today))
                    .await?
                    .map_or(0, |streak| streak.best.points);
            } else if matches!(
                leaderboard.ranking,
                Ranking::Rating | Ranking::Titles | Ranking::Crowns
            ) {
                let latest = entrant.query(
                    "SELECT * FROM results WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3
                     ORDER BY recorded_at DESC LIMIT $4",
                );
                let rows = latest.bind(RECENT_GAMES).all(&mut conn).await?;
                stats.recent.extend(
                    rows.iter()
                        .map(|row| read_record(row, leaderboard))
                        .collect::<Result<Vec<_>>>()?,
                );
            }
        }
        stats.recent.sort_by_key(|record| (record.duel.map(|duel| duel.ordinal), record.at));
        let meetings = sql("SELECT points, COUNT(*) AS games FROM results
             WHERE opponent_id = $1 AND user_id = $2 AND scope_id + 0 = $3 GROUP BY points");
        for row in meetings.bind(asker).bind(user).bind(scope).all(&mut conn).await? {
            let outcomes = [Outcome::Win, Outcome::Loss, Outcome::Draw];
            for (outcome, games) in outcomes.into_iter().zip(&mut stats.head_to_head) {
                if row.get::<i64>("points")? == outcome_points(outcome) {
                    *games = row.get("games")?;
                }
            }
        }
        Ok(stats)
    }
}
