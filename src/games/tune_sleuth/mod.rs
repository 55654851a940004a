//! Tune Sleuth: hear a two-second tune, and rebuild it on a sequencer board.

mod compose;
mod daily;
mod notation;
mod run;
mod sequencer;
mod synth;
mod tune;
mod view;

pub use daily::DailyTune;
pub use run::TuneSleuth;
pub use sequencer::Sequencer;

#[cfg(test)]
mod tests;
