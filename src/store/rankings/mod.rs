//! Reading leaderboards.

use super::members::read_name;
use super::standings::{Entrant, read_standing};
use super::{Result, Sql, Store, sql};
use crate::games::{Leaderboard, Name};
use crate::ids::{GuildId, UserId};
use crate::scores::Window;
use crate::scores::leaderboard::{Entry, Places};

/// One leaderboard of one server, in one window.
#[derive(Clone, Copy)]
pub struct Board {
    pub guild: GuildId,
    pub leaderboard: &'static Leaderboard,
    pub window: Window,
}

impl Board {
    /// Binds `$1` to `$3`.
    fn query(self, text: &'static str) -> Sql {
        sql(text).bind(self.guild).bind(self.leaderboard.key).bind(self.window.to_string())
    }
}

impl Store {
    /// Up to `count` places, after skipping `skip`.
    pub async fn places(&self, board: Board, skip: i64, count: i64) -> Result<Places> {
        let mut conn = self.db.scan();
        // The inner query skips along the index alone; only the places shown are looked up.
        let page = "SELECT s.*, (SELECT name FROM members WHERE user_id = s.user_id AND guild_id = $1) AS name
             FROM (SELECT user_id FROM standings WHERE guild_id = $1 AND leaderboard = $2 AND period = $3
                   ORDER BY sort_key, reached_at, user_id LIMIT $4 OFFSET $5) AS page
             CROSS JOIN standings s
             WHERE s.user_id = page.user_id AND s.guild_id = $1 AND s.leaderboard = $2 AND s.period = $3
             ORDER BY s.sort_key + 0, s.reached_at, s.user_id";
        let page = board.query(page).bind(count + 1).bind(skip);
        let rows = page.all(&mut conn).await?;
        let entry = |(row, rank)| {
            Ok(Entry { rank, name: read_name(row, "name")?, standing: read_standing(row)? })
        };
        let entries = rows.iter().zip(skip + 1..=skip + count).map(entry).collect::<Result<_>>()?;
        let Board { leaderboard, window, .. } = board;
        Ok(Places { leaderboard, window, entries, has_more: rows.len() as i64 > count })
    }

    /// One player's place, wherever it is.
    pub async fn place_of(&self, board: Board, user: UserId, name: &Name) -> Result<Option<Entry>> {
        let mut conn = self.db.scan();
        let entrant = Entrant { user, guild: board.guild, leaderboard: board.leaderboard };
        let Some(standing) = entrant.standing(&mut conn, board.window).await? else {
            return Ok(None);
        };
        let count = board.query(
            "SELECT COUNT(*) AS ahead FROM standings WHERE guild_id = $1 AND leaderboard = $2 AND period = $3
             AND (sort_key, reached_at, user_id) < ($4, $5, $6)",
        );
        let count = count.bind(standing.sort_key).bind(standing.reached_at).bind(user);
        let ahead: i64 = count.one(&mut conn).await?.get("ahead")?;
        Ok(Some(Entry { rank: ahead + 1, name: name.clone(), standing }))
    }
}

#[cfg(test)]
mod tests;
