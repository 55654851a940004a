//! Reading leaderboards, a player's stats, and a server's results.

use super::matches::name;
use super::results::{Entrant, outcome_points, read_record, read_standing};
use super::{Result, Store, sql};
use crate::clock::Day;
use crate::games::{self, Leaderboard, Name, Outcome, Ranking};
use crate::ids::{GuildId, UserId};
use crate::scores::leaderboard::{Entry, Places};
use crate::scores::stats::{RECENT_GAMES, Stats};
use crate::scores::{Record, Window};

const RESULTS_PER_READ: i64 = 2000;

impl Store {
    /// Up to `count` places, after skipping `skip`.
    pub async fn places(
        &self,
        guild: GuildId,
        leaderboard: &'static Leaderboard,
        window: Window,
        skip: i64,
        count: i64,
    ) -> Result<Places> {
        // The inner query skips along the index alone; only the places shown are looked up.
        let rows = sql("SELECT s.*, (SELECT name FROM members WHERE user_id = s.user_id AND guild_id = $1) AS name
             FROM (SELECT user_id FROM standings WHERE guild_id = $1 AND leaderboard = $2 AND period = $3
                   ORDER BY sort_key, reached_at, user_id LIMIT $4 OFFSET $5) AS page
             CROSS JOIN standings s
             WHERE s.user_id = page.user_id AND s.guild_id = $1 AND s.leaderboard = $2 AND s.period = $3
             ORDER BY s.sort_key + 0, s.reached_at, s.user_id")
        .bind(guild)
        .bind(leaderboard.key)
        .bind(window.to_string())
        .bind(count + 1)
        .bind(skip)
        .all(&mut self.read().await?)
        .await?;
        let entry = |(row, rank)| {
            Ok(Entry { rank, name: name(row, "name")?, standing: read_standing(row)? })
        };
        let entries = rows.iter().zip(skip + 1..=skip + count).map(entry).collect::<Result<_>>()?;
        Ok(Places { leaderboard, window, entries, has_more: rows.len() as i64 > count })
    }

    /// One player's place, wherever it is.
    pub async fn place_of(
        &self,
        guild: GuildId,
        leaderboard: &'static Leaderboard,
        window: Window,
        (user, name): (UserId, &Name),
    ) -> Result<Option<Entry>> {
        let mut conn = self.read().await?;
        let entrant = Entrant { user, guild, leaderboard };
        let Some(standing) = entrant.standing(&mut conn, window).await? else { return Ok(None) };
        // Two plain ranges of the index are counted faster than one comparison of rows.
        let ahead = entrant.query(
            "SELECT (SELECT COUNT(*) FROM standings WHERE guild_id = $2 AND leaderboard = $3 AND period = $4 AND sort_key < $5)
                  + (SELECT COUNT(*) FROM standings WHERE guild_id = $2 AND leaderboard = $3 AND period = $4 AND sort_key = $5
                     AND (reached_at, user_id) < ($6, $1)) AS ahead",
        );
        let ahead = ahead
            .bind(window.to_string())
            .bind(standing.sort_key)
            .bind(standing.reached_at)
            .one(&mut conn)
            .await?;
        Ok(Some(Entry { rank: ahead.get::<i64>("ahead")? + 1, name: name.clone(), standing }))
    }

    pub async fn stats(
        &self,
        guild: GuildId,
        user: UserId,
        asker: UserId,
        today: Day,
    ) -> Result<Stats> {
        let mut conn = self.read().await?;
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

    /// The next of a server's results, game by game and oldest first. Empty after the last.
    pub async fn results_after(
        &self,
        guild: GuildId,
        last: Option<&Record>,
    ) -> Result<Vec<(Record, Name)>> {
        let (key, match_id, user) =
            last.map_or(("", 0, 0), |last| (last.leaderboard.key, last.match_id.0, last.user.0));
        let rows = sql("SELECT r.*, (SELECT name FROM members WHERE user_id = r.user_id AND guild_id = $1) AS name
             FROM results r WHERE guild_id = $1 AND (leaderboard, match_id, user_id) > ($2, $3, $4)
             ORDER BY leaderboard, match_id, user_id LIMIT $5")
        .bind(guild)
        .bind(key)
        .bind(match_id)
        .bind(user)
        .bind(RESULTS_PER_READ)
        .all(&mut self.read().await?)
        .await?;
        rows.iter().map(|row| Ok((read_record(row)?, name(row, "name")?))).collect()
    }

    /// The players whose last known name, or whose id, is `wanted`. At most ten.
    pub async fn members_called(
        &self,
        guild: GuildId,
        wanted: &str,
    ) -> Result<Vec<(UserId, Name)>> {
        let rows = sql("SELECT user_id, name FROM members
             WHERE guild_id = $1 AND (LOWER(name) = LOWER($2) OR user_id = $3) ORDER BY user_id LIMIT 10")
        .bind(guild)
        .bind(Name::new(wanted).unescaped())
        .bind(wanted.trim_matches(|symbol| "<@!>'".contains(symbol)).parse::<i64>().ok())
        .all(&mut self.read().await?)
        .await?;
        rows.iter().map(|row| Ok((row.get("user_id")?, name(row, "name")?))).collect()
    }
}
