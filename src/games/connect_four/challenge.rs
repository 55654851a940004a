//! Challenges: who may accept one, decline it, or turn it into a game against the computer.

use super::computer::Level;
use super::play::random_seat;
use super::state::{Action, ConnectFour, Phase, Rival, TimeControl};
use crate::engine::{Actor, Context, Player, Refusal, Seat, Stage};
use crate::text::text;

impl ConnectFour {
    /// A challenge to whoever holds the guest's seat or, if `open`, to anyone.
    pub fn challenge(open: bool, clock: TimeControl, cx: &mut Context) -> Self {
        Self::new(Rival::Person(clock), random_seat(cx), Phase::Challenge { open, made: cx.now })
    }

    /// Whether this is an open challenge that has expired, which its host may let wait for a day.
    pub(super) fn offers_a_day(&self, players: &[Player]) -> bool {
        self.phase == Phase::Unplayed { by: None } && players.len() == 1
    }

    pub(super) fn answer_challenge(
        &mut self,
        actor: Actor,
        action: Action,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let Phase::Challenge { open, made } = self.phase else {
            // An old challenge button: a player sees the board, and anyone else is told why not.
            return match (self.stage(), actor) {
                (Stage::Over, _) => Err(Refusal::Over),
                (_, None) => Err(Refusal::Rule(text!(challenge_taken))),
                (_, Some(_)) => Ok(()),
            };
        };
        match (action, actor) {
            (Action::Accept, Some(Seat::HOST)) => {
                return Err(Refusal::Rule(text!(challenge_is_own)));
            }
            (Action::Accept, None) if !open => {
                return Err(Refusal::Rule(text!(challenge_is_for_another)));
            }
            (Action::Accept, _) => {
                if actor.is_none() {
                    cx.seat_actor();
                }
                self.phase = Phase::accepted(Seat::HOST, made, cx.now);
            }
            (Action::Computer, Some(Seat::HOST)) if open => {
                *self = Self::against_computer(Level::Adaptive, None, cx)
            }
            (Action::Decline, Some(seat)) => self.give_up(seat),
            _ => return Err(Refusal::NotYourGame),
        }
        Ok(())
    }
}
