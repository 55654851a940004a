//! What 🔁 starts: a rematch that both players have asked for, or a new game for one.

use super::state::{Colour, ConnectFour, OFFER_TIME, Phase, Rematch, Rival, TimeControl};
use crate::engine::{Actor, Again, Context, Outcome, Refusal, Seat};
use crate::text::text;
use crate::time::Timestamp;

impl ConnectFour {
    pub(super) fn offer_expires(&self) -> Option<Timestamp> {
        match self.phase {
            Phase::Finished { rematch: Rematch::Asked { at, .. }, .. } => Some(at + OFFER_TIME),
            _ => None,
        }
    }

    pub(super) fn expire_offer(&mut self) {
        if let Phase::Finished { rematch: offer @ Rematch::Asked { .. }, .. } = &mut self.phase {
            *offer = Rematch::Expired;
        }
    }

    /// The host's and the guest's wins in this run of rematches, with this game's.
    fn wins(&self) -> [u32; 2] {
        let [host, guest] = self.earlier_wins.unwrap_or_default();
        let add =
            |wins: u32, outcome| wins.saturating_add((self.outcome() == Some(outcome)).into());
        [add(host, Outcome::Win), add(guest, Outcome::Loss)]
    }
    pub(super) fn play_again(
        &mut self,
        actor: Actor,
        cx: &mut Context,
    ) -> Result<Again<Self>, Refusal> {
        if self.offers_a_day(cx.players) {
            actor.ok_or(Refusal::NotYourGame)?;
            return Ok(Again::Fresh(Self::challenge(true, TimeControl::Day, cx)));
        }
        let swapped = Self::new(self.rival, self.red.other(), Phase::AT_ONCE);
        let earlier_wins = Some(self.wins());
        let Phase::Finished { rematch, .. } = &mut self.phase else { return Err(Refusal::Over) };
        let seat = match (self.rival, actor) {
            (Rival::Computer(_), _) if self.coaching.is_practice() => {
                return Self::retry(self.moves.first(self.coaching.given))
                    .map(Again::Fresh)
                    .ok_or(Refusal::Over);
            }
            (Rival::Computer(level), _) if self.coaching.keeps_colour => {
                let colour = if self.red == Seat::HOST { Colour::Red } else { Colour::Yellow };
                return Ok(Again::Fresh(Self::against_computer(level, Some(colour), cx)));
            }
            (Rival::Computer(level), _) => {
                return Ok(Again::Fresh(Self {
                    red: swapped.red,
                    ..Self::against_computer(level, None, cx)
                }));
            }
            (Rival::Person(clock), None) => {
                return Ok(Again::Fresh(Self::challenge(true, clock, cx)));
            }
            (Rival::Person(_), Some(seat)) => seat,
        };
        match *rematch {
            Rematch::Started | Rematch::Never => {}
            _ if !cx.is_present(seat.other()) => {
                return Err(Refusal::Rule(text!(rematch_with_nobody)));
            }
            Rematch::Asked { by, at } if by != seat && cx.now.since(at) <= OFFER_TIME => {
                *rematch = Rematch::Started;
                return Ok(Again::Rematch(Self {
                    phase: Phase::accepted(by, at, cx.now),
                    earlier_wins,
                    ..swapped
                }));
            }
            _ => *rematch = Rematch::Asked { by: seat, at: cx.now },
        }
        Ok(Again::Wait)
    }
}
