//! Checks each reason on a plain grid, with none of the bitboards' code.

use std::collections::HashMap;

use super::super::strategies::easy;
use super::*;
use crate::engine::testing::dice;

/// A column and a row.
type Cell = (usize, usize);

/// For each column, its discs' sides from the bottom up.
#[derive(Clone, Default)]
struct Grid([Vec<usize>; 7]);

impl Grid {
    fn landings(&self) -> Vec<Cell> {
        (0..7).map(|column| (column, self.0[column].len())).filter(|&(_, row)| row < 6).collect()
    }

    fn with(&self, (column, _): Cell, side: usize) -> Self {
        let mut after = self.clone();
        after.0[column].push(side);
        after
    }

    fn completes(&self, (column, row): Cell, side: usize) -> bool {
        let run = |right: isize, up: isize| {
            let at = |step| {
                self.0
                    .get(column.checked_add_signed(right * step)?)?
                    .get(row.checked_add_signed(up * step)?)
            };
            (1..4).take_while(|&step| at(step) == Some(&side)).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(|(right, up)| run(right, up) + run(-right, -up) >= 3)
    }

    fn wins(&self, side: usize) -> Vec<Cell> {
        self.landings().into_iter().filter(|&cell| self.completes(cell, side)).collect()
    }

    /// Whether `side` threatens to win after playing `cell`, and does win whatever the reply.
    fn is_fork(&self, cell: Cell, side: usize) -> bool {
        let after = self.with(cell, side);
        let is_hopeless = |reply| !after.with(reply, 1 - side).wins(side).is_empty();
        !after.wins(side).is_empty()
            && after.wins(1 - side).is_empty()
            && after.landings().into_iter().all(is_hopeless)
    }
}

fn is_true(Reason { point, cells }: Reason, grid: &Grid, played: Cell, own: usize) -> bool {
    let cells =
        Vec::from_iter((0..64).filter(|bit| cells >> bit & 1 == 1).map(|bit| (bit / 8, bit % 8)));
    let (after, other) = (grid.with(played, own), 1 - own);
    let are_empty = !cells.is_empty()
        && cells.iter().all(|&(column, row)| (grid.0[column].len()..6).contains(&row));
    let all = |holds: &dyn Fn(Cell) -> bool| cells.iter().all(|&cell| holds(cell));
    are_empty
        && match point {
            Point::Wins => cells == [played] && grid.completes(played, own),
            Point::Blocks => cells == [played] && grid.completes(played, other),
            Point::TwoThreats => {
                grid.is_fork(played, own) && cells.len() >= 2 && after.wins(own) == cells
            }
            Point::StackedThreats => {
                let (column, row) = after.wins(own)[0];
                grid.is_fork(played, own)
                    && cells == [(column, row), (column, row + 1)]
                    && all(&|cell| after.completes(cell, own))
            }
            Point::StopsTwoThreats => {
                all(&|cell| grid.is_fork(cell, other))
                    && !after.landings().into_iter().any(|cell| after.is_fork(cell, other))
            }
            Point::ForcesBlock => after.wins(own) == cells && after.wins(other).is_empty(),
            Point::OnlySafeColumn => grid
                .landings()
                .into_iter()
                .all(|cell| grid.with(cell, own).wins(other).is_empty() == (cell == played)),
            Point::ThreatForLater => all(&|cell| {
                after.completes(cell, own)
                    && !grid.completes(cell, own)
                    && !after.landings().contains(&cell)
            }),
            Point::MissesWin => grid.wins(own) == cells && !cells.contains(&played),
            Point::MissesBlock => {
                all(&|cell| grid.wins(other).contains(&cell) && after.wins(other).contains(&cell))
            }
            Point::LetsWinOnTop => {
                cells == [(played.0, played.1 + 1)] && after.wins(other) == cells
            }
            Point::AllowsTwoThreats => all(&|cell| after.is_fork(cell, other)),
        }
}

#[test]
fn every_reason_for_and_against_every_move_of_a_thousand_games_is_true() {
    let (mut dice, mut seen) = (dice(1), HashMap::<Point, u32>::new());
    for _ in 0..1000 {
        let (mut moves, mut grid) = (Moves::default(), Grid::default());
        while !moves.position().is_over() {
            let (position, side) = (moves.position(), moves.count() % 2);
            for cell in grid.landings() {
                let column = Column::try_from(cell.0 as u8 + 1).unwrap();
                for reason in
                    [Reason::in_favour(position, column), Reason::against(position, column)]
                        .into_iter()
                        .flatten()
                {
                    assert!(
                        is_true(reason, &grid, cell, side),
                        "{reason:?} for {column} after {}",
                        String::from(moves)
                    );
                    *seen.entry(reason.point).or_default() += 1;
                }
            }
            let column = easy(position, &mut dice);
            grid.0[usize::from(column.number() - 1)].push(side);
            moves.play(column).unwrap();
        }
    }
    assert_eq!(seen.len(), 12, "{seen:?}");
}

#[test]
fn a_drill_is_explained_by_its_win_or_its_trap() {
    use super::super::Drill;
    fn forces_win(grid: &Grid, cell: Cell, side: usize, moves: usize) -> bool {
        let after = grid.with(cell, side);
        let loses = |reply| {
            let next = after.with(reply, 1 - side);
            !after.completes(reply, 1 - side)
                && next.landings().into_iter().any(|cell| forces_win(&next, cell, side, moves - 1))
        };
        grid.completes(cell, side) || (moves > 1 && after.landings().into_iter().all(loses))
    }
    let (mut dice, mut traps) = (dice(3), 0);
    for difficulty in (1..=10).cycle().take(60) {
        let win = Drill::win(difficulty, &mut dice).explanation(Discs::new(false));
        let why = win[0].to_string();
        assert!(
            ["makes four", "two threats at once", "the one above", "whatever the reply"]
                .iter()
                .any(|true_reason| why.contains(true_reason)),
            "{why}"
        );

        let drill = Drill::escape(difficulty, &mut dice);
        let mut grid = Grid::default();
        for (count, column) in drill.moves.columns().iter().enumerate() {
            grid.0[usize::from(column.number() - 1)].push(count % 2);
        }
        let Some((cells, moves)) = trap(drill.moves.position(), 3) else { continue };
        traps += 1;
        assert!(
            drill.explanation(Discs::new(false))[0]
                .to_string()
                .contains(&format!("win in {moves} moves"))
        );
        for bit in (0..64).filter(|bit| cells >> bit & 1 == 1) {
            assert!(forces_win(
                &grid,
                (bit / 8, bit % 8),
                1 - drill.moves.count() % 2,
                moves.into()
            ));
        }
    }
    assert!(traps > 50, "{traps}");
}
