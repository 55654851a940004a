//! The files in which a sequencer's tune is heard. `label` goes into their names.

use super::opus;
use super::sequencer::Sequencer;
use super::synth::{self, Playback};
use super::tune::Notes;
use super::voice::Voice;
use crate::engine::{Attachment, Recording};

/// The silence between the parts of a voice message.
const PAUSE_SAMPLES: usize = opus::RATE as usize * 3 / 4;

impl Sequencer {
    /// The tune, and then the scale or the board's own notes.
    pub fn sounds(&self, label: &str) -> [Attachment; 2] {
        let (label, voice) = (format!("{label}-{:04x}", self.take), self.voice);
        // Melody's instruments have little in the top octave, and its files are longer.
        let rate = if matches!(voice, Voice::Classic(_)) { 44_100 } else { 22_050 };
        let playback = Playback { is_slow: false, rate };
        let second = if self.plays_board {
            let notes = String::from(self.board.clone()).replace('.', "0");
            tune(format!("your-notes-{label}-{notes}"), &self.board, voice.audible(), playback)
        } else {
            scale(&label, voice, playback)
        };
        [tune(format!("tune-{label}"), &self.tune, voice, playback), second]
    }

    /// The tune and the scale, slower and high enough for a phone.
    pub fn slow_sounds(&self, label: &str) -> [Attachment; 2] {
        let (label, voice) = (format!("slow-{label}-{:04x}", self.take), self.voice.audible());
        // These rates carry each voice's highest note, and keep the two files under 200 kB.
        let rate = if matches!(voice, Voice::Classic(_)) { 12_000 } else { 8_000 };
        let playback = Playback { is_slow: true, rate };
        [tune(format!("tune-{label}"), &self.tune, voice, playback), scale(&label, voice, playback)]
    }

    /// The tune, the scale and the tune slowly, for phones that only download a WAV.
    pub fn voice_message(&self, label: &str) -> Attachment<Recording> {
        let (notes, voice) = (self.tune.clone(), self.voice.audible());
        Attachment::new(format!("voice-{label}-{:04x}.ogg", self.take), "audio/ogg", move || {
            let [usual, slow] = [false, true].map(|is_slow| Playback { is_slow, rate: opus::RATE });
            let parts = [
                synth::tune(&notes, voice, usual),
                synth::scale(voice, usual),
                synth::tune(&notes, voice, slow),
            ];
            opus::record(&parts.join(&vec![0; PAUSE_SAMPLES][..]))
        })
    }
}

fn tune(name: String, notes: &Notes, voice: Voice, playback: Playback) -> Attachment {
    let notes = notes.clone();
    wav(name, playback, move || synth::tune(&notes, voice, playback))
}

fn scale(label: &str, voice: Voice, playback: Playback) -> Attachment {
    wav(format!("scale-{label}"), playback, move || synth::scale(voice, playback))
}

fn wav(
    name: String,
    playback: Playback,
    samples: impl Fn() -> Vec<i16> + Send + Sync + 'static,
) -> Attachment {
    Attachment::new(format!("{name}.wav"), "audio/wav", move || {
        synth::wav(&samples(), playback.rate)
    })
}
