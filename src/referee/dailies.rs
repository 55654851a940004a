//! Opening a player's one attempt at a daily puzzle.

use rand::RngExt;

use super::draft::Draft;
use super::starts::{first_revision, new_match};
use super::{Caller, Referee, Result, retrying};
use crate::clock::{Day, Timestamp};
use crate::games::{self, Daily};
use crate::store::{self, Match};

impl Referee {
    /// Starts or resumes today's attempt, and makes it count in the caller's server.
    pub async fn daily<G: Daily>(&self, caller: &Caller, now: Timestamp) -> Result<Match> {
        self.admit_start(caller, now)?;
        let attempt = format!("{} {}", G::KIND, now.day().iso());
        retrying(|| async {
            let (id, scores, mut revision) = match self.store.attempt(caller.user, &attempt).await?
            {
                Some(id) => {
                    let mut draft = Draft::new(self.load(id, Some(caller.guild)).await?);
                    (id, draft.game.play.scores(), draft.revise(now))
                }
                None => {
                    let mut game = new_match(
                        caller,
                        games::start(self.puzzle::<G>(now.day()).await?, now),
                        now,
                    );
                    game.attempt = Some(attempt.clone());
                    (game.id, Vec::new(), first_revision(&game, now))
                }
            };
            revision.name(caller.guild, caller.user, &caller.name);
            revision.open_in(caller.guild, scores);
            self.store.save(vec![revision]).await?;
            self.load(id, Some(caller.guild)).await
        })
        .await
    }

    async fn puzzle<G: Daily>(&self, day: Day) -> store::Result<G> {
        let damaged = |why: &dyn ToString| {
            store::Error::Damaged(format!("the puzzle for {}: {}", day.iso(), why.to_string()))
        };
        let state = match self.store.puzzle(day, G::KIND).await? {
            Some(state) => state,
            None => {
                let candidate = self.dice.lock().random();
                let mut dice = G::dice(self.store.daily_secret(candidate).await?, day);
                let puzzle = tokio::task::spawn_blocking(move || G::set(day, &mut dice))
                    .await
                    .map_err(|why| damaged(&why))?;
                let state = serde_json::to_string(&puzzle).map_err(|why| damaged(&why))?;
                self.store.set_puzzle(day, G::KIND, state).await?
            }
        };
        serde_json::from_str(&state).map_err(|why| damaged(&why))
    }
}
