//! The games: rules and views with no Discord, SQL, time or ambient randomness in them.

pub mod connect_four;
pub mod party;
pub mod simon;
pub mod tournament;
pub mod tune_sleuth;

mod daily;
mod launch;
mod podium;
mod shares;

pub use daily::{Daily, DailyGame, STREAKS, describe_streak};
pub use launch::Launch;

use crate::engine::{Listing, Registry};

/// Every game, in the order in which `/leaderboard` lists them. Discord knows a choice by
/// its position, so a new game goes last.
pub const GAMES: Registry = Registry(&[
    Listing::of::<connect_four::ConnectFour>(),
    Listing::of::<simon::Simon>(),
    Listing::of::<tune_sleuth::Classic>(),
    Listing::of::<tune_sleuth::DailyTune>(),
    Listing::of::<connect_four::Puzzle>(),
    Listing::of::<tune_sleuth::Melody>(),
    Listing::of::<connect_four::PuzzleStreak>(),
    Listing::of::<party::Party>(),
    Listing::of::<tournament::Tournament>(),
]);

#[cfg(test)]
mod tests;
