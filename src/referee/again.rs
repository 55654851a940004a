//! What 🔁 starts: a fresh game, or a rematch.

use super::draft::Draft;
use super::starts::{first_revision, new_match};
use super::{Caller, Referee, Response, Result, Ruling};
use crate::clock::Timestamp;
use crate::games::{Play, Refusal};
use crate::ids::MatchId;

impl Referee {
    pub(super) async fn play_again(
        &self,
        mut old: Draft,
        play: Box<dyn Play>,
        caller: &Caller,
        now: Timestamp,
    ) -> Result<Ruling> {
        let in_place = old.game.players == [Some(caller.user), None];
        if in_place {
            self.admit_start(caller, now)?;
        } else if !self.admit_copy(caller, old.game.id, now)? {
            return Ok(Ruling { game: old.game, response: Response::Repeat });
        }
        let mut new = new_match(caller, play, now);
        if self.store.load(new.id, None).await?.is_some() {
            return Ok(Ruling { game: old.game, response: Response::Repeat });
        }
        let mut revisions = Vec::new();
        if in_place {
            (new.message, old.game.successor) = (old.game.message, Some(new.id));
            let mut revision = old.revise_by(caller, now);
            revision.hand_over(new.id);
            revisions.push(revision);
        }
        revisions.push(first_revision(&new, now));
        self.save_for(caller, revisions).await?;
        self.started(old, new.id, in_place).await
    }

    pub(super) async fn rematch(
        &self,
        mut old: Draft,
        play: Box<dyn Play>,
        caller: &Caller,
        now: Timestamp,
    ) -> Result<Ruling> {
        if old.game.players.contains(&None) {
            return Err(Refusal::rule("Your opponent is no longer playing.").into());
        }
        self.admit_start(caller, now)?;
        let revision = old.revise_by(caller, now);
        let mut new = new_match(caller, play, now);
        (new.players, new.scene.names) = (old.game.players, old.game.scene.names.clone());
        self.save_for(caller, vec![revision, first_revision(&new, now)]).await?;
        self.started(old, new.id, false).await
    }

    async fn started(&self, old: Draft, new: MatchId, in_place: bool) -> Result<Ruling> {
        Ok(Ruling {
            game: old.game,
            response: Response::Started { game: Box::new(self.load(new, None).await?), in_place },
        })
    }
}
