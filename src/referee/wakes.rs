//! Everything that happens to a match other than a press on its board.

use super::draft::{Draft, wake_at};
use super::{Referee, Result, retrying};
use crate::clock::{Span, Timestamp};
use crate::games::{Event, Finding, Refusal, Seat, Stage};
use crate::ids::{MatchId, UserId};
use crate::store::{self, Match};

impl Referee {
    /// Applies whatever is due. `life` is the gateway's current, unbroken span of life.
    ///
    /// A deadline is judged only once `life` has outlasted it, since until then a move made in
    /// time could still be on its way; and only the time for which the bot was up counts.
    pub async fn wake(&self, id: MatchId, life: Span, now: Timestamp) -> Result<Match> {
        retrying(|| async {
            let game = self.load(id, None).await?;
            let mut uptime = None;
            if let Some(deadline) =
                game.play.deadline().filter(|deadline| deadline.until <= life.until)
            {
                let mut lives = self.store.lives_since(game.guild, deadline.from).await?;
                lives.push(life);
                uptime = Some(Span { from: deadline.from, until: now }.covered_by(lives));
            }
            let mut game = self.apply(game, Event::Wake { uptime }, now).await?;
            let next = wake_at(&*game.play, now);
            if next != game.wake_at {
                self.store.reschedule(id, game.version, next).await?;
                game.wake_at = next;
            }
            Ok(game)
        })
        .await
    }

    /// Tells a game that its view at `look` has reached the players.
    pub async fn shown(&self, id: MatchId, look: i64, now: Timestamp) -> Result<Match> {
        retrying(|| async {
            let game = self.load(id, None).await?;
            if game.look == look { self.apply(game, Event::Shown, now).await } else { Ok(game) }
        })
        .await
    }

    /// Applies what a job found, if the match is still at the `version` that asked for it.
    pub async fn deliver(
        &self,
        id: MatchId,
        version: i64,
        finding: Finding,
        now: Timestamp,
    ) -> Result<Match> {
        let game = self.load(id, None).await?;
        if game.version != version {
            return Ok(game);
        }
        match self.apply(game, Event::Finding(finding), now).await {
            Err(super::Error::Store(store::Error::Conflict)) => self.load(id, None).await,
            applied => applied,
        }
    }

    /// Gives up on behalf of a player who has confirmed it away from the board.
    pub async fn give_up(&self, id: MatchId, user: UserId, now: Timestamp) -> Result<Match> {
        retrying(|| async {
            let game = self.load(id, None).await?;
            let seat = game.seat_of(user).ok_or(Refusal::NotYourGame)?;
            self.apply(game, Event::GiveUp(seat), now).await
        })
        .await
    }

    /// Ends a match whose board could not be posted. Nobody has moved, so nothing is scored.
    pub async fn abandon(&self, id: MatchId, now: Timestamp) -> Result<Match> {
        retrying(|| async {
            let game = self.load(id, None).await?;
            if game.message.is_some() || game.is_private() || game.play.stage() == Stage::Over {
                return Ok(game);
            }
            self.apply(game, Event::GiveUp(Seat::Host), now).await
        })
        .await
    }

    async fn apply(&self, game: Match, event: Event, now: Timestamp) -> Result<Match> {
        let mut draft = Draft::new(game);
        draft.game.play.step(event, &mut self.step(now))?;
        if draft.is_changed() {
            self.store.save(vec![draft.revise(now)]).await?;
        }
        draft.saved(self, None).await
    }
}
