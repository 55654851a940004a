//! Points and tie-breaks, which are always counted afresh from the games.

use super::state::{Pairing, Plan, Tournament};
use crate::engine::{Ending, Outcome, Seat};
use crate::games::podium::{self, Ranked};
use crate::text::Text;

/// The greater ranks higher.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tally {
    /// A win is 2 and a draw 1, so a Swiss shows half of this.
    pub points: u32,
    /// Sonneborn–Berger, in quarters. An arena has none.
    pub tie_break: u32,
}

impl Pairing {
    /// None while it is open, or if it was void.
    fn outcome_for(&self, seat: Seat) -> Option<Outcome> {
        let side = self.side_of(seat)?;
        Some(match self.end?.0 {
            Ending::Won(winner) if winner == side => Outcome::Win,
            Ending::Absent(loser) if loser != side => Outcome::Win,
            Ending::Won(_) | Ending::Absent(_) => Outcome::Loss,
            Ending::Drawn => Outcome::Draw,
            Ending::Void => return None,
        })
    }

    /// A Swiss game cannot be played again, so a void one is halved.
    fn swiss_points(&self, seat: Seat) -> u32 {
        self.end.map_or(0, |_| points(self.outcome_for(seat).unwrap_or(Outcome::Draw)))
    }
}

fn points(outcome: Outcome) -> u32 {
    match outcome {
        Outcome::Win => 2,
        Outcome::Draw => 1,
        Outcome::Loss => 0,
    }
}

impl Tournament {
    /// An arena player's points, and their wins in a row.
    fn arena_run(&self, seat: Seat) -> (u32, u32) {
        self.games_of(seat).filter_map(|game| game.outcome_for(seat)).fold(
            (0, 0),
            |(sum, streak), outcome| {
                (
                    sum + points(outcome) * if streak >= 2 { 2 } else { 1 },
                    if outcome == Outcome::Win { streak + 1 } else { 0 },
                )
            },
        )
    }

    pub(super) fn is_on_fire(&self, seat: Seat) -> bool {
        matches!(self.plan, Plan::Arena { .. }) && self.arena_run(seat).1 >= 2
    }

    pub(super) fn points(&self, seat: Seat) -> u32 {
        match self.plan {
            Plan::Arena { .. } => self.arena_run(seat).0,
            Plan::Swiss { .. } => {
                self.games_of(seat).map(|game| game.swiss_points(seat)).sum::<u32>()
                    + 2 * u32::from(self.byes.contains(&seat))
            }
        }
    }

    pub(super) fn standings(&self) -> Vec<Ranked<Tally>> {
        let tie_break = |seat: Seat| match self.plan {
            Plan::Arena { .. } => 0,
            Plan::Swiss { .. } => self
                .games_of(seat)
                .map(|game| game.swiss_points(seat) * self.points(game.opponent_of(seat)))
                .sum(),
        };
        podium::rank(
            self.entered().map(|seat| {
                (seat, Tally { points: self.points(seat), tie_break: tie_break(seat) })
            }),
        )
    }

    pub(super) fn describe(&self, Tally { points, .. }: Tally) -> Text {
        match self.plan {
            Plan::Arena { .. } => points.into(),
            Plan::Swiss { .. } => in_quarters(2 * points),
        }
    }
}

pub fn in_quarters(quarters: u32) -> Text {
    let whole = (quarters == 0 || quarters >= 4).then(|| (quarters / 4).to_string());
    (whole.unwrap_or_default() + ["", "¼", "½", "¾"][quarters as usize % 4]).into()
}
