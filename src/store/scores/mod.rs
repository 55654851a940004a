//! Results and standings. What a match earns is decided in `crate::scores`.

mod days_played;
mod figures;
mod fill;
pub mod levels;

pub mod rankings;
pub mod record;
mod results;
mod rivalry;
mod seasons;
mod solves;
pub mod standings;
mod stars;
mod stats;
mod streaks;
