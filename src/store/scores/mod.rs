//! Results and standings. What a match earns is decided in `crate::scores`.

mod fill;
pub mod levels;
pub mod players;
pub mod rankings;
pub mod record;
mod results;
pub mod rivalry;
mod seasons;
mod solves;
pub mod standings;
pub mod stars;
mod stats;
mod streaks;
