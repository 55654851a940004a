//! Who may remove a player, so that nobody wins a tournament by removing their rivals.

use super::state::{Entrant, Phase, Presence, SEATS_MAX, Tournament};
use crate::engine::{Actor, Context, Refusal, Seat};
use crate::text::text;

impl Tournament {
    pub(super) fn may_remove(&self, actor: Actor, cx: &Context) -> Result<(), Refusal> {
        let is_playing =
            self.phase != Phase::Lobby && self.entered().any(|seat| seat == Seat::HOST);
        match actor {
            _ if cx.is_moderator => Ok(()),
            Some(Seat::HOST) if is_playing => Err(Refusal::Rule(text!(tournament_host_is_playing))),
            Some(Seat::HOST) => Ok(()),
            _ => Err(Refusal::Rule(text!(host_or_moderator_only))),
        }
    }

    /// Whether removing `seat` could help `actor` to win, now or after joining later.
    pub(super) fn is_rival(&self, seat: Seat, actor: Actor) -> bool {
        let points =
            |seat: Actor| seat.and_then(|seat| self.entrant(seat)).map_or(0, |own| own.points);
        self.phase != Phase::Lobby && Some(seat) != actor && points(Some(seat)) >= points(actor)
    }

    pub(super) fn remove(&mut self, seat: Seat, mut actor: Actor, cx: &mut Context) {
        if self.presence(seat) == Presence::Removed {
            return;
        }
        if self.is_rival(seat, actor) {
            // A moderator gets a seat, so that they are known if they join later.
            if actor.is_none() && self.entrants.len() < SEATS_MAX {
                actor = Some(cx.seat_actor());
                self.entrants.push(Entrant::default());
            }
            if let Some(remover) = actor.and_then(|own| self.entrants.get_mut(own.index())) {
                remover.has_removed_a_rival = true;
            }
        }
        self.set_presence(seat, Presence::Removed);
    }
}
