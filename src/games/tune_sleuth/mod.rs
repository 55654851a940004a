//! Tune Sleuth: hear a short tune, and rebuild it on a sequencer board.

mod classic;
mod daily;
mod lineup;
mod melody;
mod modes;
mod notation;
mod opus;
mod run;
mod sequencer;
mod sounds;
mod synth;
mod tune;
mod view;
mod voice;

pub use daily::DailyTune;
pub use lineup::Lineup;
pub use modes::{Launch, choice_of_mode};
pub use run::{Classic, Melody};
pub use sequencer::Sequencer;

#[cfg(test)]
mod tests;
