//! A game under way: its moves, its clock and how it ends.

use std::time::Duration;

use rand::RngExt;

use super::board::{CELLS, Column};
use super::computer::Level;
use super::moves::Moves;
use super::state::{
    Coaching, Colour, ConnectFour, End, OFFER_TIME, Phase, Rematch, Rival, TimeControl,
};
use crate::engine::{Actor, Clock, Context, Refusal, Seat, Stage};
use crate::text::text;
use crate::time::{DAY, MINUTE};

impl ConnectFour {
    /// With no `colour`, the player's is random.
    pub fn against_computer(level: Level, colour: Option<Colour>, cx: &mut Context) -> Self {
        let red = match colour {
            Some(Colour::Red) => Seat::HOST,
            Some(Colour::Yellow) => Seat::GUEST,
            None => random_seat(cx),
        };
        let strength =
            if level == Level::Adaptive { cx.levels.of(&super::adaptive::SKILL) } else { 0 };
        let coaching = Coaching { keeps_colour: colour.is_some(), strength, ..Coaching::default() };
        Self { coaching, ..Self::new(Rival::Computer(level), red, Phase::AT_ONCE) }
    }

    /// A game that starts with no Accept. The host is red.
    pub fn paired(clock: TimeControl) -> Self {
        Self { is_paired: true, ..Self::new(Rival::Person(clock), Seat::HOST, Phase::AT_ONCE) }
    }

    /// A game against Perfect, in which the player is to move after `moves`. None if those end it.
    pub fn retry(moves: Moves) -> Option<Self> {
        let red = if moves.count().is_multiple_of(2) { Seat::HOST } else { Seat::GUEST };
        let coaching = Coaching {
            is_used: true,
            given: moves.count(),
            is_from_review: true,
            keeps_colour: true,
            ..Coaching::default()
        };
        let game = Self::new(Rival::Computer(Level::Perfect), red, Phase::AT_ONCE);
        (!moves.position().is_over()).then_some(Self { moves, coaching, ..game })
    }

    pub(super) fn drop_disc(
        &mut self,
        actor: Actor,
        drawn_for: usize,
        column: Column,
    ) -> Result<(), Refusal> {
        let seat = actor.ok_or(Refusal::NotYourGame)?;
        match self.stage() {
            Stage::Over => Err(Refusal::Over),
            Stage::Playing if drawn_for == self.moves.count() && seat == self.to_move() => {
                self.play(column)
            }
            Stage::Playing if drawn_for == self.moves.count() => Err(Refusal::NotYourTurn),
            Stage::Playing | Stage::Inviting => Ok(()),
        }
    }

    pub(super) fn play(&mut self, column: Column) -> Result<(), Refusal> {
        let mover = self.to_move();
        self.moves.play(column).map_err(|_| column_full(column))?;
        self.coaching.hint = None;
        if self.moves.position().is_won() {
            self.finish(End::Connected { winner: mover });
        } else if self.moves.count() == usize::from(CELLS) {
            self.finish(End::Full);
        }
        Ok(())
    }

    pub(super) fn give_up(&mut self, seat: Seat) {
        match self.phase {
            Phase::Challenge { .. } => self.phase = Phase::Unplayed { by: Some(seat) },
            _ => self.finish(End::GaveUp { loser: seat }),
        }
    }

    pub(super) fn finish(&mut self, end: End) {
        self.phase = Phase::Finished {
            end,
            rematch: if self.is_paired { Rematch::Never } else { Rematch::Unasked },
        };
        self.coaching.hint = None;
    }

    pub(super) fn clock(&self) -> Clock {
        let length = match (self.rival, self.phase) {
            (Rival::Person(control), Phase::Challenge { .. }) => control.duration().max(OFFER_TIME),
            (Rival::Person(control), _) => control.duration(),
            (Rival::Computer(_), _) => DAY,
        };
        let notice = self.notice_after().map(|wait| (self.to_move(), wait));
        let forfeits =
            matches!((self.rival, self.phase), (Rival::Person(_), Phase::Playing { .. }));
        Clock { notice, forfeits, ..Clock::for_phase(self.moves.count(), length) }
    }

    /// How long the player to move has before they are pinged.
    fn notice_after(&self) -> Option<Duration> {
        let (Phase::Playing { accepted_late, challenger }, Rival::Person(control)) =
            (self.phase, self.rival)
        else {
            return None;
        };
        let challenger_has_moved = self.moves.count() > usize::from(self.red != challenger);
        match control {
            // The challenger has probably looked away, and may not be the first to move.
            _ if accepted_late && !challenger_has_moved => Some(Duration::ZERO),
            TimeControl::ThirtySeconds => None,
            TimeControl::FiveMinutes => Some(control.duration() / 2),
            TimeControl::Hour | TimeControl::Day => Some(MINUTE),
        }
    }
}

pub(super) fn column_full(column: Column) -> Refusal {
    Refusal::Rule(text!(column_full, column = column.number()))
}

pub(super) fn random_seat(cx: &mut Context) -> Seat {
    if cx.dice.random() { Seat::HOST } else { Seat::GUEST }
}
