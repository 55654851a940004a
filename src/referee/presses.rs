//! Applying a player's press to a stored match.

use std::time::Duration;

use super::draft::{Draft, REDRAW_AFTER};
use super::{Caller, Permit, Referee, Response, Result, Ruling};
use crate::engine::{
    Again, Context, Levels, Press, Refusal, Reply, Step, Tap, Typed, UptimeRecord,
};
use crate::house_rules::{Act, Switch};
use crate::ids::{MessageId, Place, ScopeId};
use crate::store::{Match, Target};
use crate::text::text;
use crate::time::Timestamp;

/// A press cannot take longer than this to arrive, so a larger gap means that the host's clock is wrong.
const SKEW_MAX: Duration = Duration::from_secs(5);

/// A press of one of a match's buttons, or the submission of one of its forms.
#[derive(Clone, Debug)]
pub struct Request {
    pub press: Press,
    pub tap: Tap,
    pub typed: String,
    /// The message that was pressed, if everyone can see it.
    pub public_message: Option<MessageId>,
}

impl Referee {
    pub(super) async fn press(
        &self,
        mut stored: Match,
        caller: &Caller,
        request: &Request,
        (uptime, arrived): (&UptimeRecord, Timestamp),
        now: Timestamp,
    ) -> Result<Ruling> {
        if ![caller.scope, ScopeId::person(caller.user)].contains(&stored.scope) {
            return Err(Refusal::Gone.into());
        }
        if stored.recent.covers(caller.interaction) {
            return Ok(Ruling::unchanged(stored, Response::Reply(Reply::Ignore)));
        }
        // An unreadable button may be on a message that is no board, and must not make it one.
        let is_elsewhere = request.public_message.is_some()
            && request.public_message != stored.place().map(|place| place.message);
        if request.press == Press::Unreadable && is_elsewhere {
            return Ok(Ruling::unchanged(stored, Response::Reply(Reply::Open(None))));
        }
        if let Some(newer) = self.locate(&mut stored, caller, request.public_message, now).await? {
            return Ok(Ruling::unchanged(stored, Response::Moved(newer)));
        }
        let actor = stored.seat_of(caller.user);
        let is_on_board = request.public_message.is_some()
            || (stored.board.is_none() && request.press == Press::Again);
        let may_play = actor.is_some() || stored.play.listing().is_group_game;
        let is_players_own_press = may_play && matches!(request.tap, Tap::Single);
        if let Some(successor) = stored.successor.filter(|_| is_on_board && is_players_own_press) {
            return Ok(Ruling::unchanged(stored, Response::Superseded(successor)));
        }

        let levels = if stored.status().needs_levels {
            self.store.levels(caller.user).await?
        } else {
            Levels::default()
        };
        let board_language = stored.board.as_ref().map_or(caller.language, |board| board.language);
        let mut draft = Draft::new(stored);
        let cx = Context {
            levels,
            uptime: uptime.clone(),
            typed: Typed { text: &request.typed, language: caller.language, board_language },
            pressed_at: pressed_at(caller, arrived),
            channel: Some(caller.channel),
            is_moderator: caller.is_moderator,
            ..self.context_for(&draft.stored, now)
        };
        let reply = match draft
            .step(Step::Press(actor, request.press.clone(), request.tap.clone()), cx)
        {
            Ok(reply) => reply,
            Err(refusal) => return Ok(Ruling::unchanged(draft.stored, Response::Refused(refusal))),
        };
        // A private child is someone's one attempt, and erasing themself must not give them another.
        if draft.effects.children.iter().any(|child| child.is_private)
            && self.store.has_erased_since(caller.user, draft.stored.id.created_at()).await?
        {
            return Err(Refusal::Rule(text!(dare_sat_out)).into());
        }
        match std::mem::take(&mut draft.effects.again) {
            Again::Fresh(play) => Box::pin(self.play_again(draft, play, caller, now)).await,
            Again::Rematch(play) => Box::pin(self.rematch(draft, play, None, caller, now)).await,
            Again::Regroup(play, guests) => {
                Box::pin(self.rematch(draft, play, Some(guests), caller, now)).await
            }
            Again::Wait if draft.effects.has_changed => {
                let permit = self.admit_press(&draft, caller, &request.press, &reply, now).await?;
                let response = match draft.declined() {
                    Some(invitation) if reply == Reply::Board => {
                        Response::Declined(invitation.host)
                    }
                    _ => Response::Reply(reply),
                };
                let revision = draft.revise_by(caller, now);
                self.save_for(caller, draft.with_children(revision, self, now)).await?;
                permit.into_iter().for_each(Permit::keep);
                draft.saved(self, response).await
            }
            Again::Wait => Ok(Ruling::unchanged(draft.stored, Response::Reply(reply))),
        }
    }

    /// Puts a press that shares, asks for a rematch or joins a game to the house rules. A move reads nothing.
    async fn admit_press(
        &self,
        draft: &Draft,
        caller: &Caller,
        press: &Press,
        reply: &Reply,
        now: Timestamp,
    ) -> Result<Option<Permit<'_>>> {
        let stored = &draft.stored;
        let act = match (press, reply) {
            (_, Reply::Announce(_)) => Act::Post(Some(Switch::Shares)),
            (Press::Again, _) if stored.users.len() > 1 => Act::Prepare(None),
            _ if self.is_joining(draft, caller).await? => Act::Join,
            _ => return Ok(None),
        };
        let permit = Box::pin(self.permit(caller, act, now)).await?;
        if *press == Press::Again
            && let Some((seat, rival)) = stored.seated().find(|&(_, user)| user != caller.user)
        {
            Box::pin(self.require_welcome(caller, rival, &stored.players[seat.index()].name))
                .await?;
        }
        Ok(Some(permit))
    }

    /// Whether a press takes its player into a public game. Of those who have a seat already, only someone
    /// whose name is hidden can be barred, and so is worth asking about.
    async fn is_joining(&self, draft: &Draft, caller: &Caller) -> Result<bool> {
        let stored = &draft.stored;
        let Some(seat) = stored.seat_of(caller.user) else {
            return Ok(draft.effects.seated.is_some());
        };
        if !stored.players[seat.index()].name.is_hidden() || stored.status().is_over() {
            return Ok(false);
        }
        if draft.has_begun() || draft.effects.children.iter().any(|child| child.is_private) {
            return Ok(true);
        }
        // A group game's sequel has a seat for everyone who was in the last one.
        let sanction =
            Box::pin(self.store.sanction(stored.scope, Target::Member(caller.user))).await?;
        let is_since_sanction =
            sanction.is_some_and(|sanction| sanction.imposed_at <= stored.id.created_at());
        Ok(stored.play.listing().is_group_game && is_since_sanction)
    }

    /// Returns where the board is, if an older copy was pressed. Learns the place of a newer one.
    async fn locate(
        &self,
        stored: &mut Match,
        caller: &Caller,
        pressed: Option<MessageId>,
        now: Timestamp,
    ) -> Result<Option<Place>> {
        let (Some(message), Some(board)) = (pressed, &mut stored.board) else { return Ok(None) };
        if board.message > pressed {
            return Ok(board.place());
        }
        if board.message < pressed {
            // It may have fallen behind while it was lost, and this press may never draw it.
            if stored.successor.is_none() {
                self.store.postpone_redraw(stored.id, stored.version, now + REDRAW_AFTER).await?;
            }
            self.store.set_place(stored.id, Place { channel: caller.channel, message }).await?;
            board.channel = caller.channel;
            board.message = pressed;
        }
        Ok(None)
    }
}

fn pressed_at(caller: &Caller, arrived: Timestamp) -> Timestamp {
    let at = caller.interaction.created_at();
    if at.distance_from(arrived) <= SKEW_MAX { at } else { arrived }
}
