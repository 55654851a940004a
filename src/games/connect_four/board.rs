//! The Connect Four grid as bitboards: where a disc lands and what makes a line.
//!
//! A set of cells is a `u64` with one byte a column, the bottom row in the lowest bit. The two
//! spare bits of each byte stay clear, so that no line can wrap round an edge.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const COLUMNS: u8 = 7;
pub const ROWS: u8 = 6;
pub const CELLS: u8 = COLUMNS * ROWS;

pub type Cells = u64;

pub const BOTTOM_ROW: Cells = 0x0001_0101_0101_0101;
pub const GRID: Cells = BOTTOM_ROW * 0x3f;

/// The distance in bits to the next cell of a column, a row and each diagonal.
const DIRECTIONS: [u32; 4] = [1, 8, 7, 9];

/// One of the seven columns. Players, buttons and stored games count them from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Column(u8);

impl Column {
    /// The middle columns lie on the most lines, so searches try them first.
    pub const CENTRE_FIRST: [Self; 7] =
        [Self(3), Self(2), Self(4), Self(1), Self(5), Self(0), Self(6)];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..COLUMNS).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub fn mirrored(self) -> Self {
        Self(COLUMNS - 1 - self.0)
    }

    pub const fn cells(self) -> Cells {
        0x3f << (8 * self.0)
    }

    /// The cell in `row`, counted from 0 at the bottom.
    pub fn cell(self, row: u8) -> Cells {
        1 << (8 * self.0 + row)
    }
}

impl TryFrom<u8> for Column {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            1..=COLUMNS => Ok(Self(number - 1)),
            _ => Err("columns are 1 to 7"),
        }
    }
}

impl From<Column> for u8 {
    fn from(column: Column) -> u8 {
        column.number()
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// The discs on the grid, seen by the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub(super) mine: Cells,
    pub(super) taken: Cells,
}

impl Position {
    #[inline(always)]
    pub(crate) fn discs(self) -> u8 {
        self.taken.count_ones() as u8
    }

    #[inline(always)]
    pub(super) fn theirs(self) -> Cells {
        self.mine ^ self.taken
    }

    /// The cells in which a disc can land now.
    #[inline(always)]
    pub(super) fn landings(self) -> Cells {
        (self.taken + BOTTOM_ROW) & GRID
    }

    pub(super) fn landing(self, column: Column) -> Cells {
        self.landings() & column.cells()
    }

    pub(super) fn has_room(self, column: Column) -> bool {
        self.landing(column) != 0
    }

    /// The columns that hold any of `cells`, centre first.
    pub(super) fn columns_of(cells: Cells) -> impl Iterator<Item = Column> {
        Column::CENTRE_FIRST.into_iter().filter(move |column| column.cells() & cells != 0)
    }

    pub(super) fn open_columns(self) -> impl Iterator<Item = Column> {
        Self::columns_of(self.landings())
    }

    #[inline(always)]
    pub(super) fn with_disc_in(self, cell: Cells) -> Self {
        Self { mine: self.theirs(), taken: self.taken | cell }
    }

    /// The position after a move in `column`, which must have room.
    pub(super) fn after(self, column: Column) -> Self {
        self.with_disc_in(self.landing(column))
    }

    /// Whether the player who has just moved has four in a line.
    pub(super) fn is_won(self) -> bool {
        has_line(self.theirs())
    }

    pub(super) fn is_over(self) -> bool {
        self.is_won() || self.taken == GRID
    }

    /// The landings that win on the spot.
    pub(super) fn wins(self) -> Cells {
        completions(self.mine) & self.landings()
    }

    /// The landings with which the opponent would win on the spot.
    pub(super) fn blocks(self) -> Cells {
        completions(self.theirs()) & self.landings()
    }

    /// The move, if there is nothing to think about: a win, the one safe move, or a last stand.
    pub(super) fn forced_move(self) -> Option<Column> {
        let safe = self.safe_landings();
        let cells = match (self.wins(), safe.count_ones()) {
            (0, 0) => first_of([self.blocks(), self.landings()]),
            (0, 1) => safe,
            (wins, _) => wins,
        };
        Self::columns_of(cells).next()
    }

    /// The landings after which the opponent cannot win on the spot.
    pub(super) fn safe_landings(self) -> Cells {
        self.safe_landings_given(completions(self.theirs()) & !self.taken)
    }

    #[inline(always)]
    pub(super) fn safe_landings_given(self, their_threats: Cells) -> Cells {
        let landings = self.landings();
        let blocks = landings & their_threats;
        let candidates = match blocks {
            0 => landings,
            _ if blocks & (blocks - 1) == 0 => blocks,
            _ => 0,
        };
        candidates & !(their_threats >> 1)
    }

    /// A number that no other position has.
    #[inline(always)]
    pub(super) fn key(self) -> u64 {
        self.mine + self.taken
    }

    #[inline(always)]
    pub(super) fn mirrored_key(self) -> u64 {
        self.key().swap_bytes() >> 8
    }

    /// A number that only this position and its mirror image have.
    #[inline(always)]
    pub(super) fn shared_key(self) -> u64 {
        self.key().min(self.mirrored_key())
    }
}

/// The first of `choices` that is not empty.
pub fn first_of<const N: usize>(choices: [Cells; N]) -> Cells {
    choices.into_iter().find(|&cells| cells != 0).unwrap_or(0)
}

/// The cells, taken or not, that would complete a line for the owner of `discs`.
#[inline(always)]
pub fn completions(discs: Cells) -> Cells {
    let mut found = (discs << 1) & (discs << 2) & (discs << 3);
    for step in [8, 7, 9] {
        let two_before = (discs << step) & (discs << (2 * step));
        let two_after = (discs >> step) & (discs >> (2 * step));
        found |= two_before & ((discs << (3 * step)) | (discs >> step));
        found |= two_after & ((discs >> (3 * step)) | (discs << step));
    }
    found & GRID
}

#[inline(always)]
fn line_starts(discs: Cells, step: u32) -> Cells {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

#[inline(always)]
pub fn has_line(discs: Cells) -> bool {
    DIRECTIONS.iter().fold(0, |starts, &step| starts | line_starts(discs, step)) != 0
}

/// Every one of `discs` that lies in a line of four.
pub fn lined_up(discs: Cells) -> Cells {
    DIRECTIONS.iter().fold(0, |cells, &step| {
        let starts = line_starts(discs, step);
        cells | starts | starts << step | starts << (2 * step) | starts << (3 * step)
    })
}
