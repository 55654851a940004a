//! Help in a game against the computer: 💡 and ↩️.

use serde::{Deserialize, Serialize};

use super::board::{Column, Position};
use super::rules::{ConnectFour, Phase, Rival};
use super::solver::{Limit, Solver, Stopped};
use super::{book, computer};
use crate::engine::{Effort, Job, Refusal, Seat};
use crate::text::text;

/// About half a second of searching.
const HINT_NODES: u64 = 5_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Coaching {
    /// The player has had help, so the game stays out of their record.
    pub is_used: bool,
    /// For the board as it stands.
    pub hint: Option<Hint>,
    /// The moves that came from a review, which cannot be taken back.
    pub given: usize,
    /// The player chose their colour, so 🔁 keeps it.
    pub keeps_colour: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hint {
    Wanted,
    Best(Column),
    /// The position was not solved in time. This column is only known not to lose soon.
    Unsolved(Column),
}

impl Coaching {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl ConnectFour {
    /// Whether a press of 💡 or ↩️ is for the board as it stands.
    fn may_coach(&self, actor: Option<Seat>, drawn_for: usize) -> Result<bool, Refusal> {
        match (actor, self.rival, self.phase) {
            (None, ..) => Err(Refusal::NotYourGame),
            (_, Rival::Person(_), _) => Err(Refusal::UnknownButton),
            (.., Phase::Playing { .. }) => Ok(drawn_for == self.moves.count()),
            _ => Err(Refusal::Over),
        }
    }

    pub(super) fn ask_for_hint(
        &mut self,
        actor: Option<Seat>,
        drawn_for: usize,
    ) -> Result<(), Refusal> {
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

    pub(super) fn take_back(
        &mut self,
        actor: Option<Seat>,
        drawn_for: usize,
    ) -> Result<(), Refusal> {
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
                computer::hard(position, &mut workspace.dice, &limit).map(Hint::Unsolved)
            }
        }
    })
}
