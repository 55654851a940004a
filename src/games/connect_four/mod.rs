//! Connect Four: between two people, against the computer, and as puzzles.

pub mod book;
pub mod replay;
pub mod solver;

pub mod adaptive;
mod board;
mod challenge;
mod coaching;
mod computer;
mod drawing;
mod drills;
mod moves;

mod pieces;
mod play;
mod puzzles;
mod reasons;
mod rematch;
mod review;
mod rules;
mod state;
mod strategies;
mod summary;
mod view;

pub use board::{Column, Position};
pub use computer::Level;
pub use drawing::Discs;
pub use drills::{Drill, Goal, TRAP_MOVES};
pub use moves::Moves;
pub use pieces::{draw_disc, drawings};
pub use puzzles::{Problem, Puzzle, PuzzleStreak};
pub use state::{Action, Colour, ConnectFour, Launch, TimeControl};

#[cfg(test)]
mod tests;
