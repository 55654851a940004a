//! Simon: a memory game for one, in three modes.

mod notation;
mod pace;
mod rules;
mod view;

pub use rules::{Mode, Pad, Simon};

#[cfg(test)]
mod tests;
