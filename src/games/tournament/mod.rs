//! A tournament of Connect Four, which pairs its players and keeps their standings by itself.

mod format_1;
mod matching;
mod pairing;
mod removal;
mod rules;
mod standings;
mod state;
mod view;

pub use state::{Action, Format, Plan, Start, Tournament};

#[cfg(test)]
mod tests;
