//! What 🔁 starts: a fresh game, or a rematch.

use super::draft::Draft;
use super::starts::first_revision;
use super::{Caller, Referee, Response, Result, Ruling};
use crate::engine::{Play, Refusal, Reply, Seat};
use crate::text::text;
use crate::time::Timestamp;

impl Referee {
    pub(super) async fn play_again(
        &self,
        mut old: Draft,
        play: Box<dyn Play>,
        caller: &Caller,
        now: Timestamp,
    ) -> Result<Ruling> {
        let in_place = old.stored.users == [Some(caller.user)] && old.stored.successor.is_none();
        let origin = caller.interaction.to_string();
        if in_place {
            self.admit_start(caller, now)?;
        } else if !self.admit_copy(caller, old.stored.id, now)?
            || self.store.started_by(caller.scope, &origin).await?.is_some()
        {
            return Ok(Ruling::unchanged(old.stored, Response::Reply(Reply::Ignore)));
        }
        let caller = &Caller {
            is_private: caller.is_private || old.stored.board.is_none(),
            ..caller.clone()
        };
        let mut new = self.new_match(caller, play, now).await?;
        let mut revisions = Vec::new();
        if in_place {
            if let (Some(board), Some(old_board)) = (&mut new.board, &old.stored.board) {
                board.message = old_board.message;
                board.language = old_board.language;
            }
            old.stored.successor = Some(new.id);
            let mut revision = old.revise_by(caller, now);
            revision.hand_over(new.id);
            revisions.push(revision);
        }
        revisions.push(first_revision(&mut new, caller, &origin, now));
        self.save_for(caller, revisions).await?;
        Ok(Ruling {
            changed: in_place,
            ..Ruling::changed(old.stored, Response::Started { id: new.id, in_place })
        })
    }

    /// With no `guests`, everyone keeps their seat.
    pub(super) async fn rematch(
        &self,
        mut old: Draft,
        play: Box<dyn Play>,
        guests: Option<Vec<Seat>>,
        caller: &Caller,
        now: Timestamp,
    ) -> Result<Ruling> {
        self.admit_start(caller, now)?;
        if caller.is_private {
            return Err(Refusal::Rule(text!(replies_are_private)).into());
        }
        if let (true, Some(slot)) = (play.listing().is_group_game, &play.status().slot)
            && !self.store.in_slot(caller.channel, slot).await?.is_empty()
        {
            return Err(Refusal::Rule(text!(event_is_running)).into());
        }
        let revision = old.revise_by(caller, now);
        let mut new = self.new_match(caller, play, now).await?;
        if let (Some(board), Some(old_board)) = (&mut new.board, &old.stored.board) {
            board.language = old_board.language;
        }
        if let Some(guests) = guests {
            new.users.extend(guests.iter().map(|&seat| old.stored.user(seat)));
            new.players.extend(
                guests
                    .iter()
                    .map(|&seat| old.stored.players.get(seat.index()).cloned().unwrap_or_default()),
            );
        } else {
            new.users = old.stored.users.clone();
            new.players = old.stored.players.clone();
        }
        let first = first_revision(&mut new, caller, &caller.interaction.to_string(), now);
        self.save_for(caller, vec![revision, first]).await?;
        Ok(Ruling::changed(old.stored, Response::Started { id: new.id, in_place: false }))
    }
}
