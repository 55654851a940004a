//! Matches, with their seats, boards and timers.

pub mod boards;
pub mod load;
mod puzzles;
pub mod recent;
pub mod saves;
pub mod seats;
pub mod timers;
