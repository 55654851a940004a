//! Where a finished match has left its players: their ratings, bests and streaks.

use super::standings::Entrant;
use super::streaks;
use crate::engine::{Mark, Outcome, Ranking, Score};
use crate::ids::ScopeId;
use crate::scores::Window;
use crate::store::servers::setups;
use crate::store::{Conn, Match, Result};

/// A seat that scores on several leaderboards gets the figures of the first.
pub(in crate::store) async fn add_standings(
    conn: &mut Conn<'_>,
    stored: &mut Match,
    scope: ScopeId,
) -> Result<()> {
    let status = stored.status();
    let scores = status.scores.iter().rev().chain(&status.pending_daily_score);
    for Score { seat, leaderboard, mark, .. } in Vec::from_iter(scores.copied()) {
        let Some(user) = stored.user(seat) else { continue };
        let (entrant, player) = (
            Entrant { user, scope: scope.for_scores_of(user), leaderboard },
            &mut stored.players[seat.index()],
        );
        let ranked = Entrant { scope: stored.tables.scope_of(user), ..entrant };
        let mut record = None;
        if !matches!(mark, Mark::Solved(..)) {
            record = ranked.result_of(conn, stored.id).await?;
            // A group DM has no result of a game that ended before it had leaderboards.
            player.is_uncounted =
                record.is_none() && entrant.result_of(conn, stored.id).await?.is_none();
            player.is_capped = record.as_ref().is_some_and(|record| record.is_capped);
            let duel = record.as_ref().and_then(|record| record.duel);
            player.rating = duel.map(|duel| (duel.rating_before, duel.rating_after));
        }
        match mark {
            Mark::Outcome(Outcome::Loss) if leaderboard.ranking == Ranking::Unranked => {
                let latest = entrant.query(
                    "SELECT outcome FROM results WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3
                     AND recorded_at <= $4 ORDER BY recorded_at DESC LIMIT 3",
                );
                let outcomes: Vec<String> =
                    latest.bind(record.map(|record| record.at)).column(conn, "outcome").await?;
                player.has_lost_three = outcomes == [Outcome::Loss.key(); 3];
            }
            Mark::Outcome(_) | Mark::Title(_) | Mark::Stars(_) => {}
            Mark::Run(_) => {
                player.best =
                    entrant.standing(conn, Window::AllTime).await?.map(|standing| standing.best);
                if let (Some(run), true) = (record, stored.tables.is_shared()) {
                    player.took_record_from = ranked.last_record_holder(conn, &run).await?;
                }
            }
            Mark::Solved(day, _) => {
                stored.calendar = setups::calendar(conn, scope).await?;
                // A later day's puzzle may have been solved first.
                player.streak = match streaks::on(conn, entrant, day).await? {
                    None => streaks::on(conn, entrant, day.next()).await?,
                    found => found,
                };
            }
        }
    }
    Ok(())
}
