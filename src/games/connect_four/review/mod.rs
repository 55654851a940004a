//! Works out who was winning after each move of a finished game, and which moves were mistakes.
//!
//! It goes backwards from the end, where positions are easy and where games are usually decided.

mod columns;
mod haste;
mod proofs;
mod view;

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::board::{Column, Position};
use super::book;
use super::moves::Moves;
use super::reasons::Reason;
use super::solver::{Limit, Score, Solver, Stopped};
use super::state::{ConnectFour, End, Phase};
use crate::engine::{Effort, Job, Page, Seat};
use columns::Worths;
use proofs::ForcedWin;

pub(super) use view::screen;

/// The board at which a review opens. A lower page is the number of moves on its board.
pub(super) const FRONT: Page = 100;
/// So many viewers can wait at once for the columns of different boards.
const ASKED_MAX: usize = 4;
/// The positions that a whole review may search. Whatever is left then is marked unsolved.
const NODES_MAX: u64 = 56_000_000;
/// A job reports back after this many, so that the player sees progress and other reviews get a
/// turn. What it had proved of an unfinished position is still in the solver's table for the next.
const NODES_PER_JOB: u64 = 2_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// A note for each position, from the last back to the empty board.
    notes: Vec<Note>,
    nodes: u64,
    /// One for each move, from the last: a column that held out much longer than it.
    #[serde(default)]
    longer: Vec<Option<Column>>,
    /// What each column was worth in each position, keyed by the position's count of moves.
    #[serde(default)]
    worths: BTreeMap<usize, Worths>,
    /// The boards whose worths viewers are waiting for, newest last.
    #[serde(default)]
    asked: Vec<usize>,
    /// The reason for each mistake that fits no pattern, keyed by the count of moves before it.
    #[serde(default)]
    proofs: BTreeMap<usize, ForcedWin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mistake {
    kind: MistakeKind,
    better: Column,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MistakeKind {
    MissedWin,
    MissedDraw,
    LostSooner,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Note {
    /// The prospect of the player to move; none if the position could not be solved.
    prospect: Option<Prospect>,
    /// A column that would have kept the prospect, if the move played did not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    better: Option<Column>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Prospect {
    Loss = -1,
    Draw = 0,
    Win = 1,
}

impl Prospect {
    fn of(score: Score) -> Self {
        match score.cmp(&0) {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Win,
        }
    }

    fn for_opponent(self) -> Self {
        Self::of(-(self as Score))
    }
}

impl Review {
    fn has_every_note(&self, moves: &Moves) -> bool {
        self.notes.len() > moves.count()
    }

    fn has_every_mistake(&self, moves: &Moves) -> bool {
        self.longer.len() >= moves.count()
    }

    fn is_finished(&self, moves: &Moves) -> bool {
        self.has_every_mistake(moves) && self.unexplained(moves).is_none()
    }

    /// A mistake that still needs a proof, and the number of moves before it.
    fn unexplained(&self, moves: &Moves) -> Option<(usize, Mistake)> {
        let unproved = (0..moves.count()).rev().filter(|count| !self.proofs.contains_key(count));
        let mut mistakes = unproved.filter_map(|count| Some((count, self.mistake(moves, count)?)));
        mistakes.find(|&(count, _)| self.pattern(moves, count).is_none())
    }

    /// If the move after `count` moves was a mistake: what the board shows against it, or else for a
    /// column that would have won.
    fn pattern(&self, moves: &Moves, count: usize) -> Option<(Reason, Column)> {
        let (better, played) = (self.mistake(moves, count)?.better, *moves.columns().get(count)?);
        let position = moves.first(count).position();
        let against = Reason::against(position, played).map(|reason| (reason, played));
        against.or_else(|| {
            Some((Reason::in_favour(position, better).filter(Reason::is_decisive)?, better))
        })
    }

    /// The note on the position after `count` moves, once the review has got back that far.
    fn note(&self, moves: &Moves, count: usize) -> Option<Note> {
        self.notes.get(moves.count().checked_sub(count)?).copied()
    }

    /// The number of the last move that changed who was winning.
    fn deciding_move(&self, moves: &Moves) -> Option<usize> {
        let mut solved = self.notes.iter().take_while(|note| note.prospect.is_some());
        (moves.count() + 1).checked_sub(solved.position(|note| note.better.is_some())?)
    }

    /// What was wrong with the move that was played after `count` moves.
    fn mistake(&self, moves: &Moves, count: usize) -> Option<Mistake> {
        let (kind, better) = match self.note(moves, count)? {
            Note { prospect: Some(Prospect::Win), better: Some(better) } => {
                (MistakeKind::MissedWin, better)
            }
            Note { better: Some(better), .. } => (MistakeKind::MissedDraw, better),
            _ => (
                MistakeKind::LostSooner,
                (*self.longer.get(moves.count().checked_sub(count + 1)?)?)?,
            ),
        };
        Some(Mistake { kind, better })
    }

    /// The number of moves before each mistake.
    fn mistakes(&self, moves: &Moves) -> Vec<usize> {
        (0..moves.count()).filter(|&count| self.mistake(moves, count).is_some()).collect()
    }

    /// The next of [`Self::mistakes`] after `count`, or else the first.
    pub(super) fn mistake_after(&self, moves: &Moves, count: usize) -> Option<usize> {
        let mistakes = self.mistakes(moves);
        mistakes.iter().find(|&&each| each > count).or(mistakes.first()).copied()
    }

    /// How things stood after `count` moves, for the player who moved first.
    fn prospect_of_first(&self, moves: &Moves, count: usize) -> Option<Prospect> {
        let prospect = self.note(moves, count)?.prospect?;
        Some(if count.is_multiple_of(2) { prospect } else { prospect.for_opponent() })
    }

    /// Whoever gave up or ran out of time, and how things stood for them.
    fn stopper(&self, game: &ConnectFour) -> Option<(Seat, Prospect)> {
        let Phase::Finished { end: End::GaveUp { loser } | End::OutOfTime { loser }, .. } =
            game.phase
        else {
            return None;
        };
        let first = self.prospect_of_first(&game.moves, game.moves.count())?;
        Some((loser, if loser == game.red { first } else { first.for_opponent() }))
    }

    /// The number of moves on the front page's board, once that is settled. For a player who stopped
    /// while not losing, that is their last turn.
    pub(super) fn front(&self, game: &ConnectFour) -> Option<usize> {
        match self.stopper(game) {
            Some((loser, Prospect::Win | Prospect::Draw)) => {
                game.moves.count().checked_sub(usize::from(loser != game.to_move()))
            }
            _ => self.turning_point(&game.moves),
        }
    }

    /// The number of moves before the mistake that the loser can best understand from the board: the one
    /// that decided the game if it fits a pattern, or their last that does, or the one with the shortest proof.
    fn turning_point(&self, moves: &Moves) -> Option<usize> {
        let fits_pattern = |count: &usize| self.pattern(moves, *count).is_some();
        let deciding = self.deciding_move(moves).and_then(|number| number.checked_sub(1));
        if deciding.as_ref().is_some_and(fits_pattern) || !self.is_finished(moves) {
            return deciding.filter(fits_pattern);
        }
        let is_losers = |count: &usize| match self.prospect_of_first(moves, moves.count()) {
            Some(Prospect::Win) => !count.is_multiple_of(2),
            Some(Prospect::Loss) => count.is_multiple_of(2),
            _ => true,
        };
        let mistakes = self.mistakes(moves);
        let own = || mistakes.iter().rev().copied().filter(is_losers);
        let shortest = || own().min_by_key(|count| self.proofs.get(count).map(|proof| proof.moves));
        own()
            .find(fits_pattern)
            .or_else(shortest)
            .or(mistakes.first().copied())
            .or(Some(moves.count()))
    }

    /// Has the columns of the board after `count` moves worked out next.
    pub(super) fn ask_about(&mut self, count: usize) {
        if !self.worths.contains_key(&count) && !self.asked.contains(&count) {
            self.asked.push(count);
            self.asked.drain(..self.asked.len().saturating_sub(ASKED_MAX));
        }
    }

    /// The columns of the boards that were asked about, and of the `front` one, come first.
    pub(super) fn job(&self, moves: &Moves, front: Option<usize>) -> Option<Job<Self>> {
        let mut wanted = self.asked.iter().rev().copied().chain(front);
        let asked = wanted.find(|count| !self.worths.contains_key(count));
        if asked.is_none() && self.is_finished(moves) {
            return None;
        }
        let (mut review, moves) = (self.clone(), moves.clone());
        Some(Job::new(
            if asked.is_some() { Effort::Deep } else { Effort::Background },
            move |workspace| {
                let limit = Limit::of(workspace);
                let solver = workspace.tool();
                if let Some(count) = asked {
                    let worths = columns::weigh(&review, &moves, count, solver, &limit)?;
                    review.worths.insert(count, worths);
                    review.asked.retain(|&other| other != count);
                    Ok(review)
                } else if !review.has_every_note(&moves) {
                    review.advance(&moves, solver, limit)
                } else if !review.has_every_mistake(&moves) {
                    haste::advance(review, &moves, solver, &limit)
                } else {
                    while let Some((count, mistake)) = review.unexplained(&moves) {
                        let proof = proofs::prove(&review, &moves, count, mistake, solver, &limit)?;
                        review.proofs.insert(count, proof);
                    }
                    Ok(review)
                }
            },
        ))
    }

    fn advance(
        mut self,
        moves: &Moves,
        solver: &mut Solver,
        limit: Limit,
    ) -> Result<Self, Stopped> {
        let (start, decided) = (solver.nodes(), self.deciding_move(moves));
        let budget = NODES_MAX.saturating_sub(self.nodes);
        let limit = Limit { nodes: start + budget.min(NODES_PER_JOB), ..limit };
        while !self.has_every_note(moves) && self.deciding_move(moves) == decided {
            let position = moves.first(moves.count() - self.notes.len()).position();
            let achieved =
                self.notes.last().and_then(|next| next.prospect).map(Prospect::for_opponent);
            self.notes.push(match examine(position, achieved, solver, &limit) {
                Err(Stopped) if limit.is_cancelled() => return Err(Stopped),
                Err(Stopped) if budget > NODES_PER_JOB => break,
                examined => examined.unwrap_or_default(),
            });
        }
        self.nodes = self.nodes.saturating_add(solver.nodes() - start);
        Ok(self)
    }
}

/// `achieved` is what the move that was played led to. The position is at least that good.
fn examine(
    position: Position,
    achieved: Option<Prospect>,
    solver: &mut Solver,
    limit: &Limit,
) -> Result<Note, Stopped> {
    let booked = book::look_ahead(position);
    let prospect = match booked {
        Some((_, score)) => Prospect::of(score),
        None if achieved == Some(Prospect::Win) || solver.reaches(position, 1, limit)? => {
            Prospect::Win
        }
        None if achieved == Some(Prospect::Draw) || solver.reaches(position, 0, limit)? => {
            Prospect::Draw
        }
        None => Prospect::Loss,
    };
    let better = match booked {
        _ if achieved.is_none_or(|achieved| achieved >= prospect) => None,
        Some((column, _)) => Some(column),
        None => {
            // Winning on the spot is the advice that a player expects, when there is such a move.
            let columns: Vec<Column> =
                Position::columns_of(position.wins()).chain(position.open_columns()).collect();
            solver.easiest_reaching(position, &columns, prospect as Score, limit)?
        }
    };
    Ok(Note { prospect: Some(prospect), better })
}

#[cfg(test)]
mod tests;
