//! Why a move is good or bad, in words that a beginner can check on the board. A reason is read off
//! the position. Where none applies there is none, and nothing is guessed.

use super::board::{Cells, Column, Position, completions};
use super::drawing::Discs;
use super::moves::Moves;
use crate::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub point: Point,
    /// The empty cells that it is about.
    pub cells: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Point {
    Wins,
    Blocks,
    /// The mover could then win in either of two columns.
    TwoThreats,
    /// The mover could then win in a cell, and also in the one above it.
    StackedThreats,
    /// The opponent was about to make two threats, and no longer can.
    StopsTwoThreats,
    /// The opponent has to block.
    ForcesBlock,
    /// Every other column lets the opponent win at once.
    OnlySafeColumn,
    /// The mover's three need a cell that cannot be played yet.
    ThreatForLater,
    MissesWin,
    MissesBlock,
    LetsWinOnTop,
    AllowsTwoThreats,
}

/// The same discs, with the other player to move.
fn passed(position: Position) -> Position {
    Position { mine: position.theirs(), taken: position.taken }
}

/// The two threats of whoever has just moved, if the other player can neither stop both nor win first.
fn two_threats(after: Position) -> Option<Reason> {
    let (now, above) = (after.blocks(), completions(after.theirs()) & (after.blocks() << 1));
    let reason = match (now.count_ones(), above) {
        (2.., _) => Reason { point: Point::TwoThreats, cells: now },
        (1, 1..) => Reason { point: Point::StackedThreats, cells: now | above },
        _ => return None,
    };
    (after.wins() == 0).then_some(reason)
}

/// The landings with which the player to move would make two threats.
fn forks(position: Position) -> Cells {
    let forking =
        position.open_columns().filter(|&column| two_threats(position.after(column)).is_some());
    forking.map(|column| position.landing(column)).sum()
}

impl Reason {
    /// What speaks for playing `column`.
    pub fn in_favour(position: Position, column: Column) -> Option<Self> {
        let (landing, after) = (position.landing(column), position.after(column));
        let of = |point, cells| (cells != 0).then_some(Self { point, cells });
        if landing & position.wins() != 0 || after.wins() != 0 {
            return of(Point::Wins, landing & position.wins())
                .or(of(Point::Blocks, landing & position.blocks()));
        }
        let stopped = if forks(after) == 0 { forks(passed(position)) } else { 0 };
        let is_only_safe = position.safe_landings() == landing && position.landings() != landing;
        let new_threats = completions(after.theirs()) & !completions(position.mine) & !after.taken;
        two_threats(after)
            .or(of(Point::Blocks, landing & position.blocks()))
            .or(of(Point::ForcesBlock, after.blocks()))
            .or(of(Point::StopsTwoThreats, stopped))
            .or(of(Point::OnlySafeColumn, landing * Cells::from(is_only_safe)))
            .or(of(Point::ThreatForLater, new_threats))
    }

    /// What speaks against playing `column`.
    pub fn against(position: Position, column: Column) -> Option<Self> {
        let (landing, after) = (position.landing(column), position.after(column));
        let of = |point, cells| (cells != 0).then_some(Self { point, cells });
        if landing & position.wins() != 0 {
            return None;
        }
        of(Point::MissesWin, position.wins())
            .or(of(Point::MissesBlock, position.blocks() & !landing))
            .or(of(Point::LetsWinOnTop, after.wins()))
            .or(of(Point::AllowsTwoThreats, forks(after)))
    }

    /// Whether the move wins, at once or whatever the reply.
    pub fn is_decisive(&self) -> bool {
        matches!(self.point, Point::Wins | Point::TwoThreats | Point::StackedThreats)
    }

    /// A sentence about the move that comes after `moves`. A ring in it stands for the marked cells.
    pub fn text(self, moves: &Moves, discs: Discs) -> Text {
        let (other, ring) = (discs.of_mover_after(moves.count() + 1), discs.ring());
        match self.point {
            Point::Wins => text!(reason_wins, ring),
            Point::Blocks => text!(reason_blocks, other, ring),
            Point::TwoThreats => text!(reason_two_threats, ring),
            Point::StackedThreats => text!(reason_stacked_threats, ring),
            Point::StopsTwoThreats => text!(reason_stops_two_threats, other, ring),
            Point::ForcesBlock => text!(reason_forces_block, other, ring),
            Point::OnlySafeColumn => text!(reason_only_safe, other, ring),
            Point::ThreatForLater => text!(reason_threat_for_later, ring),
            Point::MissesWin => text!(reason_misses_win, ring),
            Point::MissesBlock => text!(reason_misses_block, other, ring),
            Point::LetsWinOnTop => text!(reason_lets_win_on_top, other, ring),
            Point::AllowsTwoThreats => text!(reason_allows_two_threats, other, ring),
        }
    }
}

/// What the opponent would do if the player to move did nothing: the cells from which they would force a
/// win soonest, and in how many moves, if that is at most `moves_max`.
pub fn trap(position: Position, moves_max: u8) -> Option<(Cells, u8)> {
    let keys = |moves| Some((forcing_landings(passed(position), moves), moves));
    (1..=moves_max).filter_map(keys).find(|&(cells, _)| cells != 0)
}

/// The landings with which the player to move wins within `moves`. It tries every line of play, since the
/// solver assumes that nobody has passed.
fn forcing_landings(position: Position, moves: u8) -> Cells {
    if position.wins() != 0 || moves <= 1 {
        return position.wins();
    }
    let is_hopeless = |after: Position| {
        let loses = |reply| forcing_landings(after.after(reply), moves - 1) != 0;
        !after.is_over() && after.wins() == 0 && after.open_columns().all(loses)
    };
    let forcing = position.open_columns().filter(|&column| is_hopeless(position.after(column)));
    forcing.map(|column| position.landing(column)).sum()
}

#[cfg(test)]
mod tests;
