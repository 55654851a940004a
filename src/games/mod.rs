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
mod endings;
mod podium;
mod rules_page;
mod shares;
mod showcase;

pub use daily::Launch;
pub use showcase::{Samples, icon};

use crate::engine::pictures::Drawing;
use crate::engine::{Listing, Registry};

/// Each of these draws one game's own emoji. A game is shown with them only once Discord has them all.
pub const EMOJI_SETS: [fn() -> Vec<Drawing>; 3] =
    [connect_four::drawings, simon::drawings, tune_sleuth::drawings];

/// Every game that can be stored. `/leaderboard` and `/schedule` list their choices in this order,
/// and Discord knows a choice by its position, so a new game goes last.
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
    Listing::of::<training::Training>(),
    Listing::of::<dare::Dare>(),
    Listing::of::<dare::Attempt<simon::Simon>>(),
    Listing::of::<dare::Attempt<tune_sleuth::SingleTune>>(),
    Listing::of::<dare::Attempt<connect_four::PuzzleStreak>>(),
    Listing::of::<tune_sleuth::Composition>(),
    Listing::of::<dare::Attempt<questions::Quiz>>(),
    Listing::of::<questions::DailyQuestion>(),
]);

#[cfg(test)]
mod tests;
