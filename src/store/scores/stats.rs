//! Reading one player's record.

use super::results::{read_outcome, read_record};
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
        let months =
            sql("SELECT month FROM champions WHERE user_id = $1 AND scope_id = $2 ORDER BY month");
        let championships = months.bind(user).bind(scope).column(&mut conn, "month").await?;
        let mut stats = Stats { is_rated: scope.is_server(), championships, ..Stats::default() };
        // Levels are the person's own, so others see them only where that person plays.
        if user == asker || (scope.is_server() && self.member(scope, user).await?.is_some()) {
            let levels = self.levels(user).await?;
            let played = self.games.skills().filter(|skill| levels.0.contains_key(skill.key));
            stats.levels = played.map(|skill| (skill, levels.of(skill))).collect();
        }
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
                    .map_or(0, |streak| streak.streak_days);
            } else if matches!(leaderboard.ranking, Ranking::Rating | Ranking::Titles) {
                let latest = entrant.query(
                    "SELECT * FROM results WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3
                     ORDER BY recorded_at DESC LIMIT $4",
                );
                let rows = latest.bind(RECENT_GAMES).all(&mut conn).await?;
                for row in &rows {
                    stats.recent.push(read_record(row, leaderboard)?);
                }
            }
        }
        stats.recent.sort_by_key(|record| (record.duel.map(|duel| duel.ordinal), record.at));
        let meetings = sql("SELECT leaderboard, outcome, COUNT(*) AS games FROM results
             WHERE opponent_id = $1 AND user_id = $2 AND scope_id + 0 = $3 GROUP BY leaderboard, outcome");
        let meetings = meetings.bind(asker).bind(user).bind(scope).all(&mut conn).await?;
        for leaderboard in self.games.leaderboards() {
            let [mut wins, mut losses, mut draws] = [0; 3];
            for row in &meetings {
                if row.get::<String>("leaderboard")? == leaderboard.key {
                    match read_outcome(row)? {
                        Outcome::Win => wins = row.get("games")?,
                        Outcome::Loss => losses = row.get("games")?,
                        Outcome::Draw => draws = row.get("games")?,
                    }
                }
            }
            if wins + losses + draws > 0 {
                stats.head_to_head.push((leaderboard, [wins, losses, draws]));
            }
        }
        Ok(stats)
    }
}
