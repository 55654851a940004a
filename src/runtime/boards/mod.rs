//! Keeps each match's messages drawn: as the answer to a press, or in the background.

mod answers;
pub mod countdowns;
pub mod draws;
mod missing;
mod notices;
mod redraws;
mod reposts;
pub mod static_screens;
pub mod swaps;
pub mod sync;
