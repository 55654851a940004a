//! Gives the results from before the Overall leaderboard their ⭐. It runs at a start, before any game.
//!
//! Each step is one transaction that also notes how far it has got, so a kill loses only time.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::results::read_record;
use super::standings::{Entrant, put_all};
use crate::engine::OVERALL;
use crate::ids::{ScopeId, Tables, UserId};
use crate::scores::{Record, Standing, Window, earnings, stars};
use crate::store::{Conn, Error, Result, Store, sql};

/// A step also takes the rest of its last player's results.
const RESULTS_PER_STEP: i64 = 2000;
const PROGRESS_EVERY: Duration = Duration::from_secs(3);

struct Step {
    after: UserId,
    /// The last player whom the step covers. None in the final step.
    last: Option<UserId>,
    records: Vec<(ScopeId, Record)>,
    standings: Vec<(Entrant, Window, Standing)>,
}

impl Store {
    pub(in crate::store) async fn fill_overall(&self) -> Result<()> {
        let (mut done, mut logged) = (0, None::<Instant>);
        while let Some(after) = sql("SELECT last_user_id FROM overall_fill")
            .column(&mut self.db.look_up(), "last_user_id")
            .await?
            .pop()
        {
            if logged.is_none_or(|at| at.elapsed() >= PROGRESS_EVERY) {
                tracing::info!(
                    "filling in the Overall leaderboard from stored results: {done} done"
                );
                logged = Some(Instant::now());
            }
            let (step, results) = self.plan_step(after).await?;
            match self.db.write(step, |conn, step| Box::pin(take_step(conn, step))).await {
                // Another process that is starting has taken that step.
                Ok(()) | Err(Error::Conflict) => done += results,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Works out the next step, and how many results it covers.
    async fn plan_step(&self, after: UserId) -> Result<(Step, usize)> {
        let mut conn = self.db.scan();
        let last = sql(
            "SELECT user_id AS last_of_step FROM results WHERE user_id > $1 ORDER BY user_id LIMIT 1 OFFSET $2",
        );
        let last: Option<UserId> =
            last.bind(after).bind(RESULTS_PER_STEP).column(&mut conn, "last_of_step").await?.pop();
        let select = sql("SELECT results.* FROM results WHERE user_id > $1 AND user_id <= $2");
        let rows = select.bind(after).bind(last.unwrap_or(UserId(i64::MAX))).all(&mut conn).await?;

        let mut by_player: HashMap<(ScopeId, UserId), Vec<Record>> = HashMap::new();
        for row in &rows {
            let Some(leaderboard) = self.games.leaderboard(&row.get::<String>("leaderboard")?)
            else {
                continue;
            };
            let result = read_record(row, leaderboard)?;
            by_player.entry((row.get("scope_id")?, result.user)).or_default().push(result);
        }
        let (mut step, mut calendars) =
            (Step { after, last, records: Vec::new(), standings: Vec::new() }, HashMap::new());
        for ((scope, user), mut results) in by_player {
            if scope.is_server() && !calendars.contains_key(&scope) {
                calendars.insert(scope, self.calendar(scope).await?);
            }
            let calendar = calendars.get(&scope).cloned().unwrap_or_default();
            results.sort_by_key(|result| (result.at, result.match_id));
            let mut totals: HashMap<Window, Standing> = HashMap::new();
            for record in stars::of_results(&results, &calendar) {
                for window in earnings::windows(&record, Tables::of(scope, false), record.at.day())
                    .into_iter()
                    .chain([Window::AllTime])
                {
                    let total = totals.entry(window).or_default();
                    *total = total.with(&record, window);
                }
                step.records.push((scope, record));
            }
            let entrant = Entrant { user, scope, leaderboard: &OVERALL };
            step.standings
                .extend(totals.into_iter().map(|(window, standing)| (entrant, window, standing)));
        }
        Ok((step, rows.len()))
    }
}

async fn take_step(conn: &mut Conn<'_>, step: &Step) -> Result<()> {
    let advance = match step.last {
        Some(last) => sql("UPDATE overall_fill SET last_user_id = $2 WHERE last_user_id = $1")
            .bind(step.after)
            .bind(last),
        None => sql("DELETE FROM overall_fill WHERE last_user_id = $1").bind(step.after),
    };
    if advance.execute(conn).await? == 0 {
        return Err(Error::Conflict);
    }
    super::stars::insert(conn, &step.records).await?;
    put_all(conn, &step.standings).await
}
