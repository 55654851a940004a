//! Who solved a day's puzzles in a server.

use std::collections::HashMap;

use super::results::read_tries;
use crate::engine::STREAKS;
use crate::ids::{MatchId, ScopeId, UserId};
use crate::scores::bulletins::DailySolver;
use crate::store::servers::members::read_name;
use crate::store::{Result, Store, sql};
use crate::time::{DAY, Day};

impl Store {
    /// Everyone in `scope` who solved a puzzle of `day`, in the order in which they first did.
    pub async fn solvers(&self, scope: ScopeId, day: Day) -> Result<Vec<DailySolver>> {
        let select = "SELECT r.user_id, r.tries, r.recorded_at, (SELECT game FROM matches WHERE id = r.match_id) AS game,
            (SELECT name FROM members WHERE user_id = r.user_id AND scope_id = $1) AS name
            FROM results r WHERE scope_id = $1 AND leaderboard = $2 AND match_id >= $3 AND match_id < $4 AND day = $5 ORDER BY recorded_at + 0";
        // An attempt begins while it is that date somewhere, and its id says when.
        let [from, until] = [day.start() - DAY, day.start() + DAY * 2].map(|at| MatchId::at(at, 0));
        let select = sql(select).bind(scope).bind(STREAKS.key).bind(from).bind(until).bind(day);
        let (mut solvers, mut order) = (Vec::new(), HashMap::new());
        for row in select.all(&mut self.db.scan()).await? {
            let Some(game) = row.get("game")? else { continue };
            let index = *order.entry(row.get::<UserId>("user_id")?).or_insert(solvers.len());
            if index == solvers.len() {
                solvers.push(DailySolver { name: read_name(&row, "name")?, solves: Vec::new() });
            }
            solvers[index].solves.push((game, read_tries(&row)?));
        }
        Ok(solvers)
    }
}
