//! Simon: a memory game for one, in three modes.

mod notation;
mod pace;
mod pad;
mod pieces;
mod rules;
mod state;
mod view;

pub use pad::Pad;
pub use pieces::drawings;
pub use state::{Mode, Simon};

#[cfg(test)]
mod tests;
