//! Reading one player's record.

use std::collections::HashMap;

use super::results::read_record;
use super::standings::Entrant;
use crate::engine::pictures::CALENDAR_WEEKS;
use crate::engine::{OVERALL, Ranking};
use crate::ids::{Tables, UserId};
use crate::scores::Window;
use crate::scores::stats::{RECENT_GAMES, RECENT_WEEKS, Stats};
use crate::store::{Ladder, Result, Store, sql};
use crate::time::Day;

impl Store {
    pub async fn stats(
        &self,
        tables: Tables,
        user: UserId,
        asker: UserId,
        today: Day,
    ) -> Result<Stats> {
        let (mut conn, scope) = (self.db.scan(), tables.scope_of(user));
        let months =
            sql("SELECT month FROM champions WHERE user_id = $1 AND scope_id = $2 ORDER BY month");
        let championships = months.bind(user).bind(scope).column(&mut conn, "month").await?;
        let mut stats =
            Stats { is_rated: tables.is_shared(), championships, today, ..Stats::default() };
        // Levels are the person's own, so others see them only where that person plays.
        if user == asker || (tables.is_shared() && self.member(scope, user).await?.is_some()) {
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
            if standing.games() > 0 && user != asker {
                let tally = entrant.head_to_head(&mut conn, asker).await?;
                stats.head_to_head.extend((tally != [0; 3]).then_some((leaderboard, tally)));
            }
            if leaderboard.ranking == Ranking::Streak {
                // A streak counts its player's solves in every scope.
                let days = sql(
                    "SELECT DISTINCT r.day FROM standings s CROSS JOIN results r
                     WHERE s.user_id = $1 AND s.leaderboard = $2 AND s.streak_days > 0 AND s.period = 'all'
                     AND r.user_id = $1 AND r.scope_id = s.scope_id AND r.leaderboard = $2 AND r.recorded_at >= $5
                     AND r.day >= $3 AND r.day <= $4 ORDER BY r.day",
                );
                let first = today.monday().weeks_earlier(CALENDAR_WEEKS - 1);
                // In the east, a date begins up to a day before it does in UTC.
                let days = days
                    .bind(user)
                    .bind(leaderboard.key)
                    .bind(first)
                    .bind(today)
                    .bind(first.previous().start());
                stats.solved_days = days.column(&mut conn, "day").await?;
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
        let (overall, window) =
            (Entrant { user, scope, leaderboard: &OVERALL }, Window::Week(today.monday()));
        if let Some(week) = overall.standing(&mut conn, window).await? {
            stats.stars_this_week = week.stars;
            if tables.is_shared() {
                stats.rank_this_week = Some(
                    Ladder { scope, leaderboard: &OVERALL, window }
                        .rank(&mut conn, user, week)
                        .await?,
                );
            }
        }
        let week = |ago: i64| Window::Week(today.monday().weeks_earlier(ago)).to_string();
        let select = overall.query("SELECT period, stars FROM standings WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND period > $4");
        let earned: Result<HashMap<String, i64>> = select
            .bind(week(RECENT_WEEKS))
            .all(&mut conn)
            .await?
            .iter()
            .map(|row| Ok((row.get("period")?, row.get("stars")?)))
            .collect();
        let earned = earned?;
        stats.weekly_stars = (0..RECENT_WEEKS)
            .rev()
            .map(|ago| earned.get(&week(ago)).copied().unwrap_or(0))
            .collect();
        // Only the ⭐ of a daily puzzle have both tries and points. Those of the day's question took 0 tries.
        let dailies = sql(
            "SELECT points, COUNT(*) AS times FROM results
             WHERE user_id = $1 AND scope_id = $2 AND tries IS NOT NULL AND points IS NOT NULL AND tries > 0 GROUP BY points",
        );
        for row in dailies.bind(user).bind(scope).all(&mut conn).await? {
            stats.dailies.push((row.get::<i64>("points")? as u8, row.get("times")?));
        }
        stats.recent.sort_by_key(|record| (record.duel.map(|duel| duel.ordinal), record.at));
        Ok(stats)
    }
}
