//! Recording ⭐, and reading where they have left a player. What each feat earns is decided in `crate::scores`.

use std::collections::BTreeSet;
use std::time::Duration;

use super::days_played;
use super::results::read_stars;
use super::standings::{Entrant, put_all};
use crate::calendar::Calendar;
use crate::engine::{Feat, Mark, OVERALL, Seat, Stars, WeekStanding};
use crate::ids::{ScopeId, Tables, UserId};
use crate::scores::bulletins::Mention;
use crate::scores::earnings::{self, Finish};
use crate::scores::leaderboard::Entry;
use crate::scores::{Record, Window, stars};
use crate::store::db::{ROWS_MAX, Value, sql_for_rows};
use crate::store::servers::members::read_name;

use crate::store::{Conn, Ladder, Match, Result, Row, Store};
use crate::time::{DAY, Day};

/// No date lasts longer, even across a change of zone.
const LONGEST_DAY: Duration = DAY.saturating_mul(3);

/// An end screen gives no place below this one, since a place costs a count of everyone above it.
const END_SCREEN_RANK_MAX: i64 = 1000;

/// The most improved player of a week is sought among so many of its best.
const IMPROVED_RANK_MAX: i64 = 1000;

/// Returns how many of the `records` of ⭐ were new.
pub(super) async fn insert(conn: &mut Conn<'_>, records: &[(ScopeId, Record)]) -> Result<u64> {
    let insert = "WITH new (scope_id, leaderboard, match_id, user_id, recorded_at, points, day, tries) AS (VALUES {rows})
                  INSERT INTO results (scope_id, leaderboard, match_id, user_id, recorded_at, points, day, tries)
                  SELECT * FROM new WHERE TRUE ON CONFLICT DO NOTHING";
    let values = |(scope, record): &(ScopeId, Record)| -> Option<Vec<Value>> {
        let Mark::Stars(stars) = record.mark else { return None };
        let ids = [(*scope).into(), OVERALL.key.into(), record.match_id.into(), record.user.into()];
        let figures = [
            record.at.into(),
            i64::from(stars.count).into(),
            stars.day.into(),
            stars.tries.map(i64::from).into(),
        ];
        Some([ids, figures].concat())
    };
    let mut inserted = 0;
    for rows in Vec::from_iter(records.iter().filter_map(values)).chunks(ROWS_MAX) {
        inserted += sql_for_rows(insert, rows).execute(conn).await?;
    }
    Ok(inserted)
}

/// Records what the feats of `finish` earn in `tables`, whose scopes are locked already.
pub(super) async fn record(
    conn: &mut Conn<'_>,
    finish: &Finish,
    barred: &BTreeSet<UserId>,
    tables: Tables,
    calendar: &Calendar,
) -> Result<()> {
    let today = calendar.today(finish.at);
    let mut feats = finish.feats_by_user();
    feats.retain(|(user, _)| !barred.contains(user));
    for &(user, feat) in &feats {
        let entrant = Entrant { user, scope: tables.scope_of(user), leaderboard: &OVERALL };
        let all_time = entrant.lock(conn, Window::AllTime).await?;
        let lately = entrant.query("SELECT points, day, tries FROM results
                                    WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND recorded_at >= $4 AND points > 0");
        let earlier: Result<Vec<_>> =
            lately.bind(finish.at - LONGEST_DAY).all(conn).await?.iter().map(read_stars).collect();
        let earned = stars::earn(feat, today, &earlier?);
        let record =
            stars::record(stars::result_id(finish.match_id, feat), user, finish.at, earned);
        if insert(conn, &[(entrant.scope, record.clone())]).await? == 0 || earned.count == 0 {
            continue;
        }
        let mut standings =
            vec![(entrant, Window::AllTime, all_time.with(&record, Window::AllTime))];
        for window in earnings::windows(&record, tables, today) {
            standings.push((
                entrant,
                window,
                entrant.standing(conn, window).await?.unwrap_or_default().with(&record, window),
            ));
        }
        put_all(conn, &standings).await?;
    }
    match tables {
        Tables::Shared(scope) if scope.is_server() => {
            days_played::record(conn, scope, today, finish, &feats).await
        }
        _ => Ok(()),
    }
}

impl Store {
    /// What a seat of a finished match has earned, and where that has left its player in the week.
    pub(super) async fn week_standing(
        &self,
        stored: &Match,
        seat: Seat,
    ) -> Result<Option<WeekStanding>> {
        let has_feat = stored.status().feats.iter().any(|&(finisher, _)| finisher == seat);
        let Some(user) = stored.user(seat).filter(|_| has_feat) else { return Ok(None) };
        let (mut conn, scope) = (self.db.look_up(), stored.tables.scope_of(user));
        let entrant = Entrant { user, scope, leaderboard: &OVERALL };
        let select = entrant.query(
            "SELECT points, day, tries FROM results
    WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND match_id IN ($4, $5)",
        );
        let select = select.bind(stored.id).bind(stars::result_id(stored.id, Feat::WonLater));
        let awards: Result<Vec<Stars>> =
            select.all(&mut conn).await?.iter().map(read_stars).collect();
        let sum = |first: Stars, second: Stars| Stars {
            count: first.count + second.count,
            day: first.day.max(second.day),
            ..first
        };
        let Some(earned) = awards?.into_iter().reduce(sum) else { return Ok(None) };
        let ladder =
            Ladder { scope, leaderboard: &OVERALL, window: Window::Week(earned.day.monday()) };
        let own = entrant.standing(&mut conn, ladder.window).await?.unwrap_or_default();
        let mut week = WeekStanding { earned, total: own.stars, rank: None, gap: 0 };
        if !stored.tables.is_shared() {
            return Ok(Some(week));
        }
        let ahead = ladder.count_ahead(&mut conn, user, own, END_SCREEN_RANK_MAX).await?;
        if ahead < END_SCREEN_RANK_MAX {
            week.rank = Some(ahead + 1);
            let next = ladder.query(
                "SELECT stars FROM standings WHERE scope_id = $1 AND leaderboard = $2 AND period = $3
                 AND (sort_key, reached_at, user_id) < ($4, $5, $6) ORDER BY sort_key DESC, reached_at DESC, user_id DESC LIMIT 1",
            );
            let next: Vec<i64> = next
                .bind(own.sort_key)
                .bind(own.reached_at)
                .bind(user)
                .column(&mut conn, "stars")
                .await?;
            week.gap = next.first().map_or(0, |stars| stars - own.stars);
        }
        Ok(Some(week))
    }

    /// Someone to name beside the `leaders` of the week from `monday`: the best of those who earned their
    /// first ⭐ here in it, or else whoever has gained most on their week before.
    pub async fn mention(
        &self,
        scope: ScopeId,
        monday: Day,
        leaders: &[Entry],
    ) -> Result<Option<Mention>> {
        let (mut conn, ladder) =
            (self.db.scan(), Ladder { scope, leaderboard: &OVERALL, window: Window::Week(monday) });
        // A week's name sorts by its date, and after the names of months and of all time.
        let newcomers = ladder.query("SELECT user_id, stars, (SELECT name FROM members WHERE user_id = s.user_id AND scope_id = $1) AS name FROM standings s
             WHERE scope_id = $1 AND leaderboard = $2 AND period = $3 AND NOT EXISTS (SELECT 1 FROM standings earlier
                 WHERE earlier.user_id = s.user_id AND earlier.scope_id = $1 AND earlier.leaderboard = $2 AND earlier.period > 'w' AND earlier.period < $3)
             ORDER BY sort_key, reached_at, user_id LIMIT $4");
        let is_leader = |row: &Row| {
            row.get("user_id").is_ok_and(|user| leaders.iter().any(|leader| leader.user == user))
        };
        let newcomers = newcomers.bind(leaders.len() as i64 + 1).all(&mut conn).await?;
        if let Some(row) = newcomers.iter().find(|row| !is_leader(row)) {
            return Ok(Some(Mention::Newcomer(read_name(row, "name")?, row.get("stars")?)));
        }
        let improved = ladder.query("SELECT (SELECT name FROM members WHERE user_id = best.user_id AND scope_id = $1) AS name,
                 stars - COALESCE((SELECT stars FROM standings WHERE user_id = best.user_id AND scope_id = $1 AND leaderboard = $2 AND period = $4), 0) AS gain
             FROM (SELECT user_id, stars, reached_at FROM standings WHERE scope_id = $1 AND leaderboard = $2 AND period = $3
                   ORDER BY sort_key, reached_at, user_id LIMIT $5 OFFSET $6) AS best
             ORDER BY gain DESC, reached_at, user_id LIMIT 1");
        let improved = improved.bind(Window::Week(monday.weeks_earlier(1)).to_string());
        let Some(row) =
            improved.bind(IMPROVED_RANK_MAX).bind(leaders.len() as i64).optional(&mut conn).await?
        else {
            return Ok(None);
        };
        let (name, gain) = (read_name(&row, "name")?, row.get("gain")?);
        Ok((gain > 0).then_some(Mention::Improved(name, gain)))
    }
}
