//! Reading leaderboards.

use super::standings::{Entrant, read_standing};
use crate::engine::Leaderboard;
use crate::ids::{ScopeId, UserId};
use crate::scores::leaderboard::{Entry, LeaderboardPage, PODIUM_LINES};
use crate::scores::{PROVISIONAL_OFFSET, Period, Standing, Window};
use crate::store::servers::members::read_name;
use crate::store::{Conn, Result, Sql, Store, sql};
use crate::text::Name;
use crate::time::{Day, Timestamp};

/// One leaderboard of one scope, in one window.
#[derive(Clone, Copy)]
pub struct Ladder {
    pub scope: ScopeId,
    pub leaderboard: &'static Leaderboard,
    pub window: Window,
}

impl Ladder {
    /// Binds `$1` to `$3`.
    pub(in crate::store) fn query(self, text: &'static str) -> Sql {
        sql(text).bind(self.scope).bind(self.leaderboard.key).bind(self.window.to_string())
    }

    /// A rank is a count of everyone ahead, so its cost grows with the rank.
    pub(in crate::store) async fn rank(
        self,
        conn: &mut Conn<'_>,
        user: UserId,
        standing: Standing,
    ) -> Result<i64> {
        Ok(self.count_ahead(conn, user, standing, i64::MAX).await? + 1)
    }

    /// How many are ranked above `user`, up to `most`.
    pub(super) async fn count_ahead(
        self,
        conn: &mut Conn<'_>,
        user: UserId,
        standing: Standing,
        most: i64,
    ) -> Result<i64> {
        let count = self.query(
            "SELECT COUNT(*) AS ahead FROM (SELECT 1 FROM standings WHERE scope_id = $1 AND leaderboard = $2 AND period = $3
             AND (sort_key, reached_at, user_id) < ($4, $5, $6) ORDER BY sort_key, reached_at, user_id LIMIT $7) AS above",
        );
        let count = count.bind(standing.sort_key).bind(standing.reached_at).bind(user).bind(most);
        count.one(conn).await?.get("ahead")
    }
}

impl Store {
    /// Makes provisional the ratings in `scope` whose owners have been idle for long enough. Call this
    /// before reading them.
    pub async fn expire_ratings(&self, scope: ScopeId, now: Timestamp) -> Result<()> {
        let due = sql(
            "SELECT 1 AS found FROM standings WHERE scope_id = $1 AND provisional_at <= $2 LIMIT 1",
        );
        while due.clone().bind(scope).bind(now).optional(&mut self.db.look_up()).await?.is_some() {
            let update = sql("UPDATE standings SET sort_key = sort_key + $3, provisional_at = NULL
                              WHERE provisional_at + 0 <= $2 AND (user_id, scope_id, leaderboard, period) IN
                              (SELECT user_id, scope_id, leaderboard, period FROM standings
                               WHERE scope_id = $1 AND provisional_at <= $2 LIMIT 250)");
            self.db.execute(update.bind(scope).bind(now).bind(PROVISIONAL_OFFSET)).await?;
        }
        Ok(())
    }

    /// Up to `count` places, after skipping `skip`.
    pub async fn leaderboard_page(
        &self,
        ladder: Ladder,
        skip: i64,
        count: i64,
    ) -> Result<LeaderboardPage> {
        let mut conn = self.db.scan();
        // The inner query skips along the index alone; only the places shown are looked up.
        let page = "SELECT s.*, (SELECT name FROM members WHERE user_id = s.user_id AND scope_id = $1) AS name
             FROM (SELECT user_id FROM standings WHERE scope_id = $1 AND leaderboard = $2 AND period = $3
                   ORDER BY sort_key, reached_at, user_id LIMIT $4 OFFSET $5) AS page
             CROSS JOIN standings s
             WHERE s.user_id = page.user_id AND s.scope_id = $1 AND s.leaderboard = $2 AND s.period = $3
             ORDER BY s.sort_key + 0, s.reached_at, s.user_id";
        let page = ladder.query(page).bind(count + 1).bind(skip);
        let rows = page.all(&mut conn).await?;
        let entry = |(row, rank)| {
            let name = read_name(row, "name")?;
            Ok(Entry { rank, user: row.get("user_id")?, name, standing: read_standing(row)? })
        };
        let Ladder { leaderboard, window, .. } = ladder;
        let mut entries = rows.iter().zip(skip + 1..).map(entry).collect::<Result<Vec<Entry>>>()?;
        // Those who have scored nothing sort last, so leaving them out changes no rank.
        entries.retain(|entry| entry.standing.is_listed(window));
        let has_more = entries.len() as i64 > count;
        entries.truncate(count as usize);
        Ok(LeaderboardPage { leaderboard, window, entries, has_more })
    }

    /// The top of every leaderboard.
    pub async fn podiums(
        &self,
        scope: ScopeId,
        period: Period,
        today: Day,
    ) -> Result<Vec<LeaderboardPage>> {
        let mut podiums = Vec::new();
        for leaderboard in self.games.ranked() {
            let ladder =
                Ladder { scope, leaderboard, window: period.window(leaderboard.ranking, today) };
            podiums.push(self.leaderboard_page(ladder, 0, PODIUM_LINES).await?);
        }
        Ok(podiums)
    }

    /// One player's place, wherever it is.
    pub async fn rank_of(
        &self,
        ladder: Ladder,
        user: UserId,
        name: &Name,
    ) -> Result<Option<Entry>> {
        let mut conn = self.db.scan();
        let entrant = Entrant { user, scope: ladder.scope, leaderboard: ladder.leaderboard };
        let standing = entrant.standing(&mut conn, ladder.window).await?;
        let Some(standing) = standing.filter(|standing| standing.is_listed(ladder.window)) else {
            return Ok(None);
        };
        Ok(Some(Entry {
            rank: ladder.rank(&mut conn, user, standing).await?,
            user,
            name: name.clone(),
            standing,
        }))
    }
}
