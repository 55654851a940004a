//! Connect Four: between two people, against the computer, and as a daily puzzle.

pub mod book;
pub mod solver;

mod board;
mod computer;
mod drawing;
mod moves;
mod puzzle;
mod review;
mod rules;
mod view;

pub use board::Position;
pub use computer::Level;
pub use puzzle::Puzzle;
pub use rules::{ConnectFour, TimeControl};

#[cfg(test)]
mod tests;
