//! Ratings, rankings and streaks, and how they look. Pure, as the games are.

pub mod bulletins;
pub mod export;
pub mod leaderboard;
pub mod stats;

mod period;
mod standing;
mod streak;

pub use period::{Period, Window};
pub use standing::{Duel, Rating, Record, Standing, WINS_A_DAY_OVER_ONE_OPPONENT};
pub use streak::Streak;

#[cfg(test)]
mod tests;
