//! The games: rules and views with no Discord, SQL, time or ambient randomness in them.

pub mod connect_four;
pub mod dare;
pub mod party;
pub mod questions;
pub mod simon;
pub mod tournament;
pub mod training;
pub mod tune_sleuth;

mod daily;
mod dare_button;
mod podium;
mod shares;

pub use daily::{Daily, DailyGame, Launch, STREAKS, describe_streak};

#[cfg(test)]
mod tests;
