//! Records a match's scores, so that the standings stay equal to the sum of the results.
//!
//! Locks are always taken in one order: the match, the player's streak, the scope, and then standings by player.

use std::collections::BTreeSet;

use super::results::upsert;
use super::standings::Entrant;
use super::stars;
use super::streaks::LockedStreak;
use crate::calendar::Calendar;
use crate::engine::Mark;
use crate::ids::{ScopeId, Tables};
use crate::scores::earnings::{self, Facts, Finish};
use crate::scores::{Record, Standing, Window};
use crate::store::servers::{sanctions, setups};
use crate::store::{Conn, Result, sql};
use crate::time::Timestamp;

#[derive(Clone, Copy)]
pub(in crate::store) enum Purpose {
    /// Any number of matches may do this at once.
    Recording,
    Erasing,
    /// Closing a month.
    Closing,
}

/// Holds a scope's scores until the commit. SQLite has one writer, and needs no lock.
pub(in crate::store) async fn lock_scope(
    conn: &mut Conn<'_>,
    scope: ScopeId,
    purpose: Purpose,
) -> Result<()> {
    if let Conn::Postgres(_) = conn {
        let lock = match purpose {
            Purpose::Recording => sql("SELECT pg_advisory_xact_lock_shared($1)"),
            Purpose::Erasing | Purpose::Closing => sql("SELECT pg_advisory_xact_lock($1)"),
        };
        lock.bind(scope).execute(conn).await?;
    }
    Ok(())
}

/// Locks the scopes in which `finish` counts, and returns the calendar that dates its results.
async fn begin(conn: &mut Conn<'_>, finish: &Finish, tables: Tables) -> Result<Calendar> {
    let scopes = finish.users.iter().flatten().map(|&user| tables.scope_of(user));
    for scope in BTreeSet::from_iter(scopes) {
        lock_scope(conn, scope, Purpose::Recording).await?;
    }
    match tables {
        Tables::Personal => Ok(Calendar::default()),
        Tables::Shared(scope) => setups::calendar_for_results(conn, scope, finish.at).await,
    }
}

/// Records what `finish` earns in each of `all_tables`, or takes back what a void match had earned there.
pub(in crate::store) async fn record(
    conn: &mut Conn<'_>,
    finish: &Finish,
    all_tables: &[Tables],
) -> Result<()> {
    let solve = match finish.solve() {
        Some((user, day)) => Some((LockedStreak::take(conn, user).await?, day)),
        None => None,
    };
    for &tables in all_tables {
        if finish.is_retraction {
            retract(conn, finish, tables).await?;
        } else {
            record_in(conn, finish, tables).await?;
        }
    }
    match solve {
        Some((streak, day)) => streak.update(conn, Some((day, finish.at))).await,
        None => Ok(()),
    }
}

async fn record_in(conn: &mut Conn<'_>, finish: &Finish, tables: Tables) -> Result<()> {
    let calendar = begin(conn, finish, tables).await?;
    let mut records = finish.records(calendar.today(finish.at));
    records.sort_by_key(|record| (record.user, record.leaderboard.key));

    let mut barred = BTreeSet::new();
    for user in finish.earners() {
        if sanctions::is_barred(conn, tables.scope_of(user), user).await? {
            barred.insert(user);
        }
    }
    // A barred player's facts are still read, since their opponent's rating depends on them.
    let mut all = Vec::new();
    for record in records {
        if finish.replaces_earlier(&record)
            && entrant(&record, tables).result_of(conn, finish.match_id).await?.is_none()
        {
            continue;
        }
        all.push(facts(conn, record, tables, &calendar).await?);
    }
    for (record, facts) in earnings::rate(&all, tables).iter().zip(&all) {
        if !barred.contains(&record.user)
            && upsert(entrant(record, tables), record).execute(conn).await? > 0
        {
            add_to_standings(conn, record, facts.all_time, tables, &calendar).await?;
        }
    }
    stars::record(conn, finish, &barred, tables, &calendar).await
}

/// A week or month that has closed keeps what the match had earned in it.
async fn retract(conn: &mut Conn<'_>, finish: &Finish, tables: Tables) -> Result<()> {
    let calendar = begin(conn, finish, tables).await?;
    let today = calendar.today(finish.at);
    for (user, leaderboard) in finish.earlier_earners() {
        let entrant = Entrant { user, scope: tables.scope_of(user), leaderboard };
        if entrant.result_of(conn, finish.match_id).await?.is_none() {
            continue;
        }
        entrant.lock(conn, Window::AllTime).await?;
        let delete = entrant.query(
            "DELETE FROM results WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND match_id = $4",
        );
        delete.bind(finish.match_id).execute(conn).await?;

        let rest = entrant.results_since(conn, Timestamp(0)).await?;
        for window in
            [Window::AllTime, Window::Month(today.first_of_month()), Window::Week(today.monday())]
        {
            let within = rest.iter().filter(|record| {
                window == Window::AllTime
                    || earnings::windows(record, tables, calendar.date_at(record.at))
                        .contains(&window)
            });
            match within.fold(None, |sum: Option<Standing>, record| {
                Some(sum.unwrap_or_default().with(record, window))
            }) {
                Some(standing) => entrant.put(conn, window, standing).await?,
                None => entrant.remove(conn, window).await?,
            }
        }
    }
    Ok(())
}

fn entrant(&Record { user, leaderboard, .. }: &Record, tables: Tables) -> Entrant {
    Entrant { user, scope: tables.scope_of(user), leaderboard }
}

/// Reads what is known of a result's player, and locks their standing until the commit.
async fn facts(
    conn: &mut Conn<'_>,
    record: Record,
    tables: Tables,
    calendar: &Calendar,
) -> Result<Facts> {
    let entrant = entrant(&record, tables);
    let all_time = entrant.lock(conn, Window::AllTime).await?;
    let mut meetings_today = Vec::new();
    if earnings::has_daily_limit(&record, tables) {
        meetings_today =
            entrant.results_since(conn, calendar.start(calendar.today(record.at))).await?;
        meetings_today.retain(|earlier| earlier.opponent == record.opponent);
    }
    Ok(Facts { record, all_time, meetings_today })
}

async fn add_to_standings(
    conn: &mut Conn<'_>,
    record: &Record,
    all_time: Standing,
    tables: Tables,
    calendar: &Calendar,
) -> Result<()> {
    let entrant = entrant(record, tables);
    if let Mark::Solved(..) = record.mark {
        // Any standing makes this a scope that shows the streak. Its figures come once all scopes have the solve.
        return entrant.put(conn, Window::AllTime, Standing::of_streak(1, false, record.at)).await;
    }
    entrant.put(conn, Window::AllTime, all_time.with(record, Window::AllTime)).await?;
    for window in earnings::windows(record, tables, calendar.today(record.at)) {
        let standing = entrant.standing(conn, window).await?.unwrap_or_default();
        entrant.put(conn, window, standing.with(record, window)).await?;
    }
    Ok(())
}
