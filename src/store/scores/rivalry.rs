//! How players stand against each other: their head-to-head, and the records that they take.

use super::results::{read_outcome, read_record};
use super::standings::{Entrant, read_standing};
use crate::engine::{Mark, Outcome};
use crate::ids::UserId;
use crate::scores::{Record, Standing, Window};
use crate::store::servers::members::read_name;
use crate::store::{Conn, Result, sql};
use crate::text::Name;

impl Entrant {
    /// The player's wins, losses and draws against `opponent`.
    pub async fn head_to_head(self, conn: &mut Conn<'_>, opponent: UserId) -> Result<[i64; 3]> {
        let select = self.query(
            "SELECT outcome, COUNT(*) AS games FROM results
             WHERE opponent_id = $4 AND user_id = $1 AND scope_id = $2 AND leaderboard = $3 GROUP BY outcome",
        );
        let [mut wins, mut losses, mut draws] = [0; 3];
        for row in select.bind(opponent).all(conn).await? {
            match read_outcome(&row)? {
                Outcome::Win => wins = row.get("games")?,
                Outcome::Loss => losses = row.get("games")?,
                Outcome::Draw => draws = row.get("games")?,
            }
        }
        Ok([wins, losses, draws])
    }

    /// Who led the leaderboard until `run` did, unless that was the same player.
    pub async fn last_record_holder(
        self,
        conn: &mut Conn<'_>,
        run: &Record,
    ) -> Result<Option<Name>> {
        let select = sql("SELECT *, (SELECT name FROM members WHERE user_id = standings.user_id AND scope_id = $1) AS name
                          FROM standings WHERE scope_id = $1 AND leaderboard = $2 AND period = 'all'
                          ORDER BY sort_key, reached_at, user_id LIMIT 2");
        let leaders = select.bind(self.scope).bind(self.leaderboard.key).all(conn).await?;
        let [first, second] = &leaders[..] else { return Ok(None) };
        let (best, rival) = (read_standing(first)?, read_standing(second)?);
        let leads = first.get::<UserId>("user_id")? == self.user
            && Mark::Run(best.best) == run.mark
            && best.reached_at == run.at;
        if !leads || rival.reached_at > run.at || rival.sort_key == best.sort_key {
            return Ok(None);
        }
        let select = self.query(
            "SELECT * FROM results WHERE user_id = $1 AND scope_id = $2 AND leaderboard = $3 AND recorded_at < $4
             ORDER BY points DESC, hints, millis, recorded_at LIMIT 1",
        );
        if let Some(row) = select.bind(run.at).optional(conn).await? {
            let before =
                Standing::default().with(&read_record(&row, self.leaderboard)?, Window::AllTime);
            if (before.sort_key, before.reached_at) < (rival.sort_key, rival.reached_at) {
                return Ok(None);
            }
        }
        read_name(second, "name").map(Some)
    }
}
