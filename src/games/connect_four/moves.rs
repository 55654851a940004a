//! A game as the columns that were played, which is how it is stored and typed.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::board::{Cells, Column, Position};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("move {0} is {1:?}, but columns are 1 to 7")]
    NoSuchColumn(usize, char),
    #[error("move {0} is in column {1}, which is full")]
    ColumnFull(usize, u8),
    #[error("the game is over after move {0}")]
    GameOver(usize),
}

/// A legal sequence of moves from the empty grid. Written as its column numbers, such as `4453`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moves {
    columns: Vec<Column>,
    position: Position,
}

impl Moves {
    pub fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        if self.position.is_over() {
            return Err(IllegalMove::GameOver(self.count()));
        }
        if !self.position.has_room(column) {
            return Err(IllegalMove::ColumnFull(self.count() + 1, column.number()));
        }
        self.position = self.position.after(column);
        self.columns.push(column);
        Ok(())
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub fn count(&self) -> usize {
        self.columns.len()
    }

    /// The game as it stood after `count` moves.
    pub fn first(&self, count: usize) -> Self {
        let columns: Vec<Column> = self.columns.iter().copied().take(count).collect();
        let position =
            columns.iter().fold(Position::default(), |position, &column| position.after(column));
        Self { columns, position }
    }

    /// The same game, with left and right swapped.
    pub fn mirrored(&self) -> Self {
        let columns = self.columns.iter().map(|column| column.mirrored()).collect();
        Self { columns, position: self.position }.first(self.count())
    }

    /// Whose disc is in `cell`: 0 for the first player's, and 1 for the second's.
    pub fn side_at(&self, cell: Cells) -> Option<usize> {
        (self.position.taken & cell != 0)
            .then(|| (self.count() + usize::from(self.position.mine & cell == 0)) % 2)
    }

    /// The cell of the newest disc, or none on an empty grid.
    pub fn last_cell(&self) -> Cells {
        self.columns.last().map_or(0, |column| 1 << (self.position.taken & column.cells()).ilog2())
    }
}

impl FromStr for Moves {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        let mut moves = Self::default();
        for symbol in text.chars() {
            let column = symbol.to_digit(10).and_then(|digit| Column::try_from(digit as u8).ok());
            moves.play(column.ok_or(IllegalMove::NoSuchColumn(moves.count() + 1, symbol))?)?;
        }
        Ok(moves)
    }
}

impl TryFrom<String> for Moves {
    type Error = IllegalMove;

    fn try_from(text: String) -> Result<Self, IllegalMove> {
        text.parse()
    }
}

impl From<Moves> for String {
    fn from(moves: Moves) -> String {
        moves.columns.iter().map(|column| char::from(b'0' + column.number())).collect()
    }
}

/// Reads the moves of a game that is still going on.
impl FromStr for Position {
    type Err = IllegalMove;

    fn from_str(text: &str) -> Result<Self, IllegalMove> {
        let moves: Moves = text.parse()?;
        if moves.position.is_over() {
            return Err(IllegalMove::GameOver(moves.count()));
        }
        Ok(moves.position)
    }
}
