//! Every game as Discord offers it: its command, its page in `/help` and the buttons that start it.

mod connect_four;
pub mod daily;
mod dare;
mod entry;
mod party;
mod puzzle;
mod simon;
mod tournament;
mod training;
mod tune_sleuth;

pub use entry::Topic;

use crate::engine::Registry;

/// The one place where a game is registered. `/help` and `/leaderboard` list games in this order,
/// and Discord knows a choice by its position, so a new game goes last.
pub const ENTRIES: &[entry::Entry] = &[
    connect_four::ENTRY,
    simon::ENTRY,
    tune_sleuth::CLASSIC,
    daily::TUNE,
    daily::PUZZLE,
    tune_sleuth::MELODY,
    puzzle::ENTRY,
    party::ENTRY,
    tournament::ENTRY,
    training::ENTRY,
    dare::DARE,
    dare::SIMON_ATTEMPT,
    dare::TUNE_ATTEMPT,
    dare::PUZZLE_ATTEMPT,
    dare::COMPOSITION,
];

/// The same games, for the layers that know nothing of Discord.
pub const GAMES: Registry = Registry(&{
    let mut listings = [ENTRIES[0].listing; ENTRIES.len()];
    let mut index = 0;
    while index < ENTRIES.len() {
        listings[index] = ENTRIES[index].listing;
        index += 1;
    }
    listings
});
