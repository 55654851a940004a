//! Simon: a memory game for one, in three modes.

mod rules;
mod view;

pub use rules::{Mode, Simon};

#[cfg(test)]
mod tests;
