//! The opening book: a best move for each early position that Perfect can meet.
//!
//! `book.bin` is a sorted list of 9-byte entries: the position's shared key (7 bytes, big-endian),
//! the column (1 to 7) in the orientation that has that key, and the score (signed).

use std::collections::BTreeMap;

use super::board::{Column, Position};
use super::solver::{Limit, Score, Solver, win_in};

type Entry = [u8; 9];

static BOOK: &[Entry] = include_bytes!("book.bin").as_chunks().0;

/// The book reaches the move that is played on a board with this many discs.
const DISCS_MAX: u8 = 13;

fn key(position: Position) -> [u8; 7] {
    let [_, key @ ..] = position.shared_key().to_be_bytes();
    key
}

/// Converts a column between the position's orientation and the book's, in either direction.
fn oriented(position: Position, column: Column) -> Column {
    if position.key() == position.shared_key() { column } else { column.mirrored() }
}

fn read(position: Position, &[.., column, score]: &Entry) -> Option<(Column, Score)> {
    Some((oriented(position, Column::try_from(column).ok()?), score.cast_signed().into()))
}

/// A best move and the exact score, if the book has the position.
pub fn look_up(position: Position) -> Option<(Column, Score)> {
    let index = BOOK.binary_search_by(|entry| entry[..7].cmp(&key(position))).ok()?;
    read(position, &BOOK[index])
}

/// As [`look_up`], and also for the positions in between, where the book has every reply.
pub fn look_ahead(position: Position) -> Option<(Column, Score)> {
    if position.is_over() || position.wins() != 0 {
        return None;
    }
    look_up(position).or_else(|| {
        let judged = position.open_columns().map(|column| {
            let next = position.after(column);
            let reply = if next.wins() == 0 { look_up(next)?.1 } else { win_in(next, 1) };
            Some((column, -reply))
        });
        // The first of equals, which is the nearest to the centre.
        judged.collect::<Option<Vec<_>>>()?.into_iter().min_by_key(|&(_, score)| -score)
    })
}

/// Makes the contents of `book.bin` from nothing, and reports the number of entries as it goes.
pub fn generate(progress: impl FnMut(usize)) -> Vec<u8> {
    generate_from(Position::default(), DISCS_MAX, progress)
}

fn generate_from(start: Position, discs_max: u8, progress: impl FnMut(usize)) -> Vec<u8> {
    let mut generator =
        Generator { solver: Solver::default(), entries: BTreeMap::new(), discs_max, progress };
    generator.add(start);
    generator.add_replies_to(start);
    generator.entries.into_values().flatten().collect()
}

struct Generator<P> {
    solver: Solver,
    entries: BTreeMap<[u8; 7], Entry>,
    discs_max: u8,
    progress: P,
}

impl<P: FnMut(usize)> Generator<P> {
    /// Depth first, so that the solver's table still holds the neighbouring positions.
    fn add(&mut self, position: Position) {
        if position.discs() > self.discs_max
            || position.wins() != 0
            || self.entries.contains_key(&key(position))
        {
            return;
        }
        let columns: Vec<Column> = position
            .forced_move()
            .map_or_else(|| position.open_columns().collect(), |only| vec![only]);
        let (column, score) = self
            .solver
            .best_move(position, &columns, &Limit::default())
            .expect("nothing stops a search without a limit");
        let mut entry = [0; 9];
        entry[..7].copy_from_slice(&key(position));
        entry[7..]
            .copy_from_slice(&[oriented(position, column).number(), (score as i8).cast_unsigned()]);
        self.entries.insert(key(position), entry);
        (self.progress)(self.entries.len());
        self.add_replies_to(position.after(column));
    }

    fn add_replies_to(&mut self, position: Position) {
        for next in position
            .open_columns()
            .map(|column| position.after(column))
            .filter(|next| !next.is_over())
        {
            self.add(next);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_book_has_every_position_that_following_it_can_lead_to() {
        let start = Position::default();
        let mut waiting: Vec<Position> =
            start.open_columns().map(|column| start.after(column)).chain([start]).collect();
        let mut met = HashSet::new();
        while let Some(position) = waiting.pop() {
            if position.discs() > DISCS_MAX
                || position.wins() != 0
                || !met.insert(position.shared_key())
            {
                continue;
            }
            let (column, score) = look_up(position).expect("a position is missing");
            let after = position.after(column);
            if after.discs() < DISCS_MAX && after.wins() == 0 {
                assert_eq!(look_ahead(after).map(|(_, score)| score), Some(-score));
            }
            let replies: Vec<Position> =
                after.open_columns().map(|reply| after.after(reply)).collect();
            // No reply may leave the book worse off than it claimed to be.
            assert!(
                replies.iter().filter_map(|&next| look_up(next)).all(|(_, next)| next >= score)
            );
            waiting.extend(replies.into_iter().filter(|next| !next.is_over()));
        }
        assert_eq!(met.len(), BOOK.len());
        assert_eq!(look_up(start), Some((Column::try_from(4).unwrap(), 1)));
        assert!(size_of_val(BOOK) < 1_000_000);
    }

    #[test]
    fn the_generator_agrees_with_an_independent_solver() {
        let line = "5554224333234511764415115";
        let book = generate_from(line.parse().unwrap(), 27, |_| {});
        let entries: &[Entry] = book.as_chunks().0;
        assert!(entries.is_sorted() && entries.len() > 3);
        let position: Position = line.parse().unwrap();
        let (column, score) =
            read(position, entries.iter().find(|entry| entry[..7] == key(position)).unwrap())
                .unwrap();
        let yardstick = connect_four_ai::Position::from_moves(line).unwrap();
        let scores = connect_four_ai::Solver::empty().get_all_move_scores(&yardstick);
        assert_eq!(scores[usize::from(column.number() - 1)], Some(score as i8));
        assert_eq!(scores.iter().max(), Some(&Some(score as i8)));
    }
}
