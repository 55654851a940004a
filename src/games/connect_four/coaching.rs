//! Help in a game against the computer: 💡 and ↩️.

use super::board::Position;
use super::solver::{Limit, Solver, Stopped};
use super::state::{ConnectFour, Hint, Phase, Rival};
use super::{book, strategies};
use crate::engine::{Actor, Effort, Job, Refusal, Seat};
use crate::text::text;

/// About half a second of searching.
const HINT_NODES: u64 = 5_000_000;

impl ConnectFour {
    /// Whether a press of 💡 or ↩️ is for the board as it stands.
    fn may_coach(&self, actor: Actor, drawn_for: usize) -> Result<bool, Refusal> {
        match (actor, self.rival, self.phase) {
            (None, ..) => Err(Refusal::NotYourGame),
            (_, Rival::Person(_), _) => Err(Refusal::UnknownButton),
            (.., Phase::Playing { .. }) => Ok(drawn_for == self.moves.count()),
            _ => Err(Refusal::Over),
        }
    }

    pub(super) fn ask_for_hint(&mut self, actor: Actor, drawn_for: usize) -> Result<(), Refusal> {
        if self.may_coach(actor, drawn_for)? && self.thinker().is_none() {
            self.coaching.is_used = true;
            self.coaching.hint.get_or_insert(Hint::Wanted);
        }
        Ok(())
    }

    /// The discs that were on the board before the player's last move.
    pub(super) fn before_last_move(&self) -> Option<usize> {
        (self.coaching.given..self.moves.count())
            .rfind(|&discs| self.mover_after(discs) == Seat::HOST)
    }

    pub(super) fn take_back(&mut self, actor: Actor, drawn_for: usize) -> Result<(), Refusal> {
        if self.may_coach(actor, drawn_for)? {
            let discs =
                self.before_last_move().ok_or(Refusal::Rule(text!(nothing_to_take_back)))?;
            self.moves = self.moves.first(discs);
            self.coaching.is_used = true;
            self.coaching.hint = None;
        }
        Ok(())
    }
}

pub(super) fn hint(position: Position) -> Job<Hint> {
    Job::new(Effort::Deep, move |workspace| {
        let known = book::look_ahead(position).map(|(column, _)| column);
        if let Some(column) = position.forced_move().or(known) {
            return Ok(Hint::Best(column));
        }
        let (limit, columns) = (Limit::of(workspace), Vec::from_iter(position.open_columns()));
        let solver = workspace.tool::<Solver>();
        match solver.best_move(position, &columns, &limit.within(HINT_NODES, solver)) {
            Ok((column, _)) => Ok(Hint::Best(column)),
            Err(Stopped) => {
                strategies::hard(position, &mut workspace.dice, &limit).map(Hint::Unsolved)
            }
        }
    })
}
