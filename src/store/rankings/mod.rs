//! Reading leaderboards.
//!
//! A place is found by walking the index of standings. The walk starts at the nearest milestone, a
//! standing whose place is kept by the database, so its length does not grow with the leaderboard.
//! PostgreSQL keeps no milestones, and walks from the top.

use super::members::read_name;
use super::standings::{Entrant, read_standing};
use super::{Conn, Result, Sql, Store, sql};
use crate::clock::Timestamp;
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

/// What standings are ordered by.
#[derive(Clone, Copy)]
struct Key(i64, Timestamp, UserId);

struct Milestone {
    key: Key,
    /// How many standings come before it.
    ahead: i64,
}

impl Board {
    /// Binds `$1` to `$3`, and then three values for each of `keys`.
    fn query(self, text: &'static str, keys: &[Key]) -> Sql {
        let query = sql(text).bind(self.guild).bind(self.leaderboard.key);
        keys.iter().fold(query.bind(self.window.to_string()), |query, key| {
            query.bind(key.0).bind(key.1).bind(key.2)
        })
    }
}

impl Milestone {
    const TOP: Self = Self { key: Key(i64::MIN, Timestamp(0), UserId(0)), ahead: 0 };

    /// The one that `select` finds, or else the top of the board.
    async fn find(select: Sql, conn: &mut Conn) -> Result<Self> {
        let Some(row) = select.optional(conn).await? else { return Ok(Self::TOP) };
        let key = Key(row.get("sort_key")?, row.get("reached_at")?, row.get("user_id")?);
        Ok(Self { key, ahead: row.get("ahead")? })
    }
}

impl Store {
    /// Up to `count` places, after skipping `skip`.
    pub async fn places(&self, board: Board, skip: i64, count: i64) -> Result<Places> {
        let mut conn = self.read().await?;
        let nearest =
            "SELECT * FROM milestones WHERE guild_id = $1 AND leaderboard = $2 AND period = $3
             AND ahead < $4 ORDER BY ahead DESC LIMIT 1";
        let start = Milestone::find(board.query(nearest, &[]).bind(skip), &mut conn).await?;
        // The inner query skips along the index alone; only the places shown are looked up.
        let page = "SELECT s.*, (SELECT name FROM members WHERE user_id = s.user_id AND guild_id = $1) AS name
             FROM (SELECT user_id FROM standings WHERE guild_id = $1 AND leaderboard = $2 AND period = $3
                   AND (sort_key, reached_at, user_id) >= ($4, $5, $6)
                   ORDER BY sort_key, reached_at, user_id LIMIT $7 OFFSET $8) AS page
             CROSS JOIN standings s
             WHERE s.user_id = page.user_id AND s.guild_id = $1 AND s.leaderboard = $2 AND s.period = $3
             ORDER BY s.sort_key + 0, s.reached_at, s.user_id";
        let page = board.query(page, &[start.key]).bind(count + 1).bind(skip - start.ahead);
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
        let mut conn = self.read().await?;
        let entrant = Entrant { user, guild: board.guild, leaderboard: board.leaderboard };
        let Some(standing) = entrant.standing(&mut conn, board.window).await? else {
            return Ok(None);
        };
        let own = Key(standing.sort_key, standing.reached_at, user);
        let nearest =
            "SELECT * FROM milestones WHERE guild_id = $1 AND leaderboard = $2 AND period = $3
             AND (sort_key, reached_at, user_id) < ($4, $5, $6) ORDER BY ahead DESC LIMIT 1";
        let start = Milestone::find(board.query(nearest, &[own]), &mut conn).await?;
        let count = "SELECT COUNT(*) AS passed FROM standings WHERE guild_id = $1 AND leaderboard = $2 AND period = $3
             AND (sort_key, reached_at, user_id) >= ($4, $5, $6) AND (sort_key, reached_at, user_id) < ($7, $8, $9)";
        let passed: i64 =
            board.query(count, &[start.key, own]).one(&mut conn).await?.get("passed")?;
        Ok(Some(Entry { rank: start.ahead + passed + 1, name: name.clone(), standing }))
    }
}

#[cfg(test)]
mod tests;
