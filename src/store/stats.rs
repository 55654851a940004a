//! Reading one player's record.

use super::results::{outcome_points, read_record};
use super::standings::Entrant;
use super::{Result, Store, sql};
use crate::clock::Day;
use crate::games::{self, Outcome, Ranking};
use crate::ids::{GuildId, UserId};
use crate::scores::Window;
use crate::scores::stats::{RECENT_GAMES, Stats};

impl Store {
    pub async fn stats(
        &self,
        guild: GuildId,
        user: UserId,
        asker: UserId,
        today: Day,
    ) -> Result<Stats> {
        let mut conn = self.db.scan();
        let mut stats =
            Stats { standings: Vec::new(), recent: Vec::new(), streak: 0, head_to_head: [0; 3] };
        for leaderboard in games::leaderboards() {
            let entrant = Entrant { user, guild, leaderboard };
            let Some(standing) = entrant.standing(&mut conn, Window::AllTime).await? else {
                continue;
            };
            stats.standings.push((leaderboard, standing));
            if leaderboard.ranking == Ranking::Streak {
                stats.streak = entrant
                    .standing(&mut conn, Window::Day(today))
                    .await?
                    .map_or(0, |streak| streak.best.points);
            } else if leaderboard.ranking == Ranking::Rating {
                let latest = entrant.query(
                    "SELECT * FROM results WHERE user_id = $1 AND guild_id = $2 AND leaderboard = $3
                     ORDER BY recorded_at DESC LIMIT $4",
                );
                let rows = latest.bind(RECENT_GAMES).all(&mut conn).await?;
                stats.recent.extend(rows.iter().map(read_record).collect::<Result<Vec<_>>>()?);
            }
        }
        stats.recent.sort_by_key(|record| record.duel.map(|duel| duel.ordinal));
        let meetings = sql(
            "SELECT points FROM results WHERE opponent_id = $1 AND user_id = $2 AND guild_id + 0 = $3",
        );
        let points: Vec<i64> =
            meetings.bind(asker).bind(user).bind(guild).column(&mut conn, "points").await?;
        stats.head_to_head = [Outcome::Win, Outcome::Loss, Outcome::Draw].map(|outcome| {
            points.iter().filter(|&&points| points == outcome_points(outcome)).count() as i64
        });
        Ok(stats)
    }
}
