//! What a finished match earns, and how ratings, rankings and streaks look. Pure, as the games are.

pub mod bulletins;
pub mod earnings;
pub mod export;
pub mod goal;
pub mod leaderboard;
pub mod stars;
pub mod stats;

mod period;
mod season;
mod standing;
mod streak;

pub use period::{Period, Window};
pub use season::Champion;
pub use standing::{Duel, PROVISIONAL_OFFSET, Rating, Record, Standing};
pub use streak::Streak;

#[cfg(test)]
mod tests;
