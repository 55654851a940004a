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

pub use connect_four::first_games;
pub use entry::Topic;

/// The commands that start games. `/help` lists them in this order.
pub const ENTRIES: &[entry::Entry] = &[
    connect_four::ENTRY,
    simon::ENTRY,
    daily::ENTRY,
    tune_sleuth::ENTRY,
    puzzle::ENTRY,
    party::ENTRY,
    tournament::ENTRY,
    training::ENTRY,
    dare::DARE,
    dare::COMPOSITION,
];
