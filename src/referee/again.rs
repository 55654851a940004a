//! The match that follows another: the fresh game or the rematch that 🔁 starts, or one that takes its place.

use super::draft::{Draft, set_timers};
use super::permits::NoPing;
use super::starts::first_revision;
use super::{Caller, Referee, Response, Result, Ruling};
use crate::engine::{Context, Event, Play, Refusal, Reply, Seat, Step};
use crate::store::{Match, Revision, StoredBoard};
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
        let is_own = old.stored.users == [Some(caller.user)] && old.stored.successor.is_none();
        let caller = &Caller {
            is_private: caller.is_private || old.stored.board.is_none(),
            ..caller.clone()
        };
        let mut new = self.new_match(caller, play, now);
        let permit = self.admit_match(&mut new, caller, Some(&old.stored), is_own, now).await?;
        // A game that the house rules make private cannot take over a public message.
        let in_place = is_own && permit.is_private == caller.is_private;
        let origin = caller.interaction.to_string();
        let mut revisions = Vec::new();
        if in_place {
            self.admit_start(caller, now)?;
            if let (Some(board), Some(old_board)) = (&mut new.board, &old.stored.board) {
                board.message = old_board.message;
                board.language = old_board.language;
            }
            old.stored.successor = Some(new.id);
            let mut revision = old.revise_by(caller, now);
            revision.hand_over(new.id);
            revisions.push(revision);
        } else if !self.admit_copy(caller, old.stored.id, now)?
            || self.store.started_by(caller.scope, &origin).await?.is_some()
        {
            return Ok(Ruling::unchanged(old.stored, Response::Reply(Reply::Ignore)));
        }
        revisions.push(first_revision(&mut new, caller, &origin, now));
        self.save_for(caller, revisions).await?;
        permit.keep();
        Ok(Ruling {
            changed: in_place,
            ..Ruling::changed(old.stored, Response::Started { id: new.id, in_place })
        })
    }

    /// Saves a match that has just ended, and the game with no host that takes over its message.
    pub(super) async fn hand_over(
        &self,
        mut old: Draft,
        play: Box<dyn Play>,
        now: Timestamp,
    ) -> Result<Ruling> {
        let Match { id, scope, shard_key, board, .. } = &old.stored;
        let same_message = |board: &StoredBoard| StoredBoard {
            message: board.message,
            ..StoredBoard::new(board.channel, board.language)
        };
        let mut new = self.match_without_host(
            *scope,
            *shard_key,
            play,
            board.as_ref().map(same_message),
            now,
        );
        set_timers(&mut new, now);
        // No press is about to draw it.
        new.redraw_at = new.redraw_at.and(Some(now));
        let first = Revision::first(&new, &format!("after {id}"), now);
        old.stored.successor = Some(new.id);
        let mut revision = old.revise(now);
        revision.hand_over(new.id);
        self.store.save(vec![revision, first]).await?;
        old.saved(self, Response::Reply(Reply::Board)).await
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
        let revision = old.revise_by(caller, now);
        let mut new = self.new_match(caller, play, now);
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
        let permit = self.admit_match(&mut new, caller, Some(&old.stored), false, now).await?;
        if let (true, Some(slot)) = (new.play.listing().is_group_game, &new.status().slot)
            && !self.store.in_slot(caller.channel, slot).await?.is_empty()
        {
            return Err(Refusal::Rule(text!(event_is_running)).into());
        }
        self.leave_out_barred(&mut new, now).await?;
        // The guest of this invitation hears of it by a turn notice, which always pings.
        if let Some(invitation) = new.invitation()
            && let Err(why @ NoPing::TooMany(_)) = self.admit_ping(caller, invitation.guest, now)
        {
            return Err(Refusal::Rule(why.text(&new.players[Seat::GUEST.index()].name)).into());
        }
        if let (Some(board), Some(old_board)) = (&mut new.board, &old.stored.board) {
            board.language = old_board.language;
        }
        let first = first_revision(&mut new, caller, &caller.interaction.to_string(), now);
        self.save_for(caller, vec![revision, first]).await?;
        permit.keep();
        Ok(Ruling::changed(old.stored, Response::Started { id: new.id, in_place: false }))
    }

    /// Whoever has been barred since the last game leaves a group game at once, and any other is refused.
    async fn leave_out_barred(&self, new: &mut Match, now: Timestamp) -> Result<()> {
        for (seat, user) in Vec::from_iter(new.seated()) {
            let name = &new.players[seat.index()].name;
            if !name.is_hidden() || !self.store.is_barred(new.scope, user).await? {
                continue;
            }
            if !new.play.listing().is_group_game {
                return Err(Refusal::Rule(text!(rules_not_invitable, guest = name)).into());
            }
            let mut cx = Context { players: &new.players, ..self.context(now) };
            new.play.step(Step::Event(Event::GaveUp(seat)), &mut cx)?;
        }
        Ok(())
    }
}
