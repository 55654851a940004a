//! Reading the [`Figures`] that a match's screens show. Each costs the same however long a history is.

use super::results::read_outcome;
use super::standings::Entrant;
use super::streaks;
use crate::engine::{Figures, Mark, Outcome, Ranking, STREAKS, Seat, SeatResult, Stakes};
use crate::scores::{Record, Window};
use crate::store::{Conn, Match, Result, Store};
use crate::time::Timestamp;

impl Store {
    /// All the figures but the parent's lines and the streak's outlook, which depend on other matches.
    pub async fn figures(
        &self,
        stored: &Match,
        viewer: Option<Seat>,
        now: Timestamp,
    ) -> Result<Figures> {
        let (status, conn) = (stored.status(), &mut self.db.look_up());
        let (mut figures, hosts_record) = self.results_and_hosts_record(stored).await?;
        if status.is_over() {
            let seats = if stored.users.len() > 2 {
                Vec::from_iter(viewer)
            } else {
                vec![Seat::HOST, Seat::GUEST]
            };
            for seat in seats.into_iter().filter(|&seat| stored.user(seat).is_some()) {
                figures.results[seat.index()].week = self.week_standing(stored, seat).await?;
            }
        }
        if status.puzzle_day.is_some() || figures.results.iter().any(|result| result.week.is_some())
        {
            let calendar = self.calendar(stored.seen_from).await?;
            figures.today = calendar.today(now);
            figures.midnight = calendar.start(figures.today.next());
        }

        let Some(user) = stored.user(Seat::HOST) else { return Ok(figures) };
        let ranked =
            |leaderboard| Entrant { user, scope: stored.tables.scope_of(user), leaderboard };
        let own = |leaderboard| Entrant {
            user,
            scope: stored.seen_from.for_scores_of(user),
            leaderboard,
        };
        if let (Some(leaderboard), &[_, Some(guest)]) = (status.rivalry, &stored.users[..]) {
            figures.head_to_head = ranked(leaderboard).head_to_head(conn, guest).await?;
        }
        if let Some(day) = status.puzzle_day {
            // A later day's puzzle may have been solved first.
            figures.streak = match streaks::on(conn, own(&STREAKS), day).await? {
                None => streaks::on(conn, own(&STREAKS), day.next()).await?,
                found => found,
            };
        }
        if !status.is_over() {
            return Ok(figures);
        }
        if status.needs_levels {
            figures.levels = self.levels(user).await?;
        }
        let Some(score) = status.scores.iter().find(|score| score.seat == Seat::HOST) else {
            return Ok(figures);
        };
        if let Mark::Run(_) = score.mark {
            let standing = own(score.leaderboard).standing(conn, Window::AllTime).await?;
            figures.best = standing.map(|standing| standing.best);
        }
        match hosts_record {
            Some(run @ Record { mark: Mark::Run(_), .. }) if stored.tables.is_shared() => {
                figures.took_record_from =
                    ranked(run.leaderboard).last_record_holder(conn, &run).await?;
            }
            Some(record) if record.leaderboard.ranking == Ranking::Unranked => {
                figures.form = own(record.leaderboard).form_until(conn, record.at).await?;
            }
            _ => {}
        }
        Ok(figures)
    }

    /// Only what was recorded for each seat, which is all that a list of finished matches shows.
    pub async fn results(&self, stored: &Match) -> Result<Figures> {
        Ok(self.results_and_hosts_record(stored).await?.0)
    }

    async fn results_and_hosts_record(&self, stored: &Match) -> Result<(Figures, Option<Record>)> {
        let (status, conn) = (stored.status(), &mut self.db.look_up());
        let (mut results, mut hosts_record) =
            (vec![SeatResult::default(); stored.users.len()], None);
        for (seat, user) in
            stored.seated().filter(|_| status.is_over() && status.puzzle_day.is_none())
        {
            let Some(score) = status.scores.iter().find(|score| score.seat == seat) else {
                continue;
            };
            let in_scope = |scope| Entrant { user, scope, leaderboard: score.leaderboard };
            let record = in_scope(stored.tables.scope_of(user)).result_of(conn, stored.id).await?;
            // A group DM has no result of a game that ended before it had leaderboards.
            let own = in_scope(stored.seen_from.for_scores_of(user));
            results[seat.index()] = SeatResult {
                is_uncounted: record.is_none() && own.result_of(conn, stored.id).await?.is_none(),
                is_capped: record.as_ref().is_some_and(|record| record.is_capped),
                rating: record
                    .as_ref()
                    .and_then(|record| record.duel)
                    .map(|duel| (duel.rating_before, duel.rating_after)),
                week: None,
            };
            if seat == Seat::HOST {
                hosts_record = record;
            }
        }
        Ok((Figures { results, ..Figures::default() }, hosts_record))
    }

    /// What a result in `stored` would count for, if it came `now`.
    pub async fn stakes(&self, stored: &Match, now: Timestamp) -> Result<Stakes> {
        let rated =
            stored.play.listing().leaderboards.iter().find(|each| each.ranking == Ranking::Rating);
        let Some(leaderboard) = rated.filter(|_| stored.tables.is_shared()) else {
            return Ok(Stakes::Unrated);
        };
        let [Some(user), opponent @ Some(_)] = stored.users[..] else { return Ok(Stakes::Rated) };
        let calendar = self.calendar(stored.scope).await?;
        let host = Entrant { user, scope: stored.scope, leaderboard };
        let today =
            host.results_since(&mut self.db.scan(), calendar.start(calendar.today(now))).await?;
        let had_early_ending =
            today.iter().any(|earlier| earlier.is_early && earlier.opponent == opponent);
        Ok(if had_early_ending { Stakes::RatedUnlessEarly } else { Stakes::Rated })
    }
}

impl Entrant {
    /// The player's last three outcomes up to `moment`, oldest first.
    async fn form_until(self, conn: &mut Conn<'_>, moment: Timestamp) -> Result<Vec<Outcome>> {
        let latest = self.query(
            "SELECT outcome FROM results WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3
             AND recorded_at <= $4 ORDER BY recorded_at DESC LIMIT 3",
        );
        latest.bind(moment).all(conn).await?.iter().rev().map(read_outcome).collect()
    }
}
