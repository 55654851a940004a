//! Find the forced win: once a day, or as many in a row as you can.

mod daily;
mod problem;
mod streak;

pub use daily::Puzzle;
pub use problem::Problem;
pub(super) use problem::{winning_columns, wins_within};
pub use streak::PuzzleStreak;

#[cfg(test)]
mod tests;
