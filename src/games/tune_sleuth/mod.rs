//! Tune Sleuth: hear a short tune, and rebuild it on a sequencer board.

mod classic;
mod compose;
mod daily;
mod daily_tunes;
mod instruments;
mod known;
mod melody;
mod modes;
mod notation;
mod opus;
mod oscillator;
mod overview;
mod phrase;
mod pieces;
mod roll;
mod run;
mod sequencer;
mod single;
mod sounds;
mod synth;
mod tune;
mod typed_rows;
mod view;
mod voice;

pub use compose::Composition;
pub use daily::DailyTune;
pub use known::KnownTune;
pub use modes::{Launch, choice_of_mode};
pub use phrase::{Note, Phrase};
pub use pieces::drawings;
pub use roll::piano_roll;
pub use run::{Classic, Melody};
pub use sequencer::Sequencer;
pub use single::SingleTune;

#[cfg(test)]
mod tests;
