//! Turns notes into sound, and sound into WAV files.

use std::f64::consts::SQRT_2;
use std::io::Cursor;

use super::instruments::Player;
use super::oscillator::{ease, harmonics_of, rms, wave};
use super::tune::{Notes, Row, STEPS};
use super::voice::{AUDIBLE_BASE, Instrument, Patch, Voice, Waveform};

const STEP_SECONDS: f64 = 0.125;

/// The RMS of every waveform and instrument. The loudest note, a low accented sine, then peaks at 0.9.
const LOUDNESS: f64 = 0.15;
const LOW_SINE_GAIN: f64 = 3.0;
/// 3 dB.
const ACCENT_GAIN: f64 = SQRT_2;
const ATTACK_SECONDS: f64 = 0.004;
/// The parts of its step at which a note starts to fade, and has fallen silent.
const FADE: (f64, f64) = (0.45, 0.94);

#[derive(Clone, Copy)]
pub struct Playback {
    pub is_slow: bool,
    /// Samples a second.
    pub rate: u32,
}

impl Playback {
    fn seconds(self, voice: Voice, at_full_speed: f64) -> f64 {
        match voice {
            _ if !self.is_slow => at_full_speed,
            Voice::Classic(_) => at_full_speed * 2.0,
            Voice::Melody(_) => at_full_speed * 1.5,
        }
    }
}

pub fn tune(notes: &Notes, voice: Voice, playback: Playback) -> Vec<i16> {
    let (steps, seconds): (Vec<_>, f64) = match voice {
        Voice::Classic(Patch { meter, .. }) => {
            let gain = |step| if meter.accents(step) { ACCENT_GAIN } else { 1.0 };
            (
                (0..STEPS).map(|step| notes.at_step(step).map(|row| (row, gain(step)))).collect(),
                STEP_SECONDS,
            )
        }
        Voice::Melody(key) => {
            let seconds = key.tempo.stretch()
                * match notes.columns() {
                    ..=4 => 0.5,
                    5..=8 => 0.4,
                    9.. => 0.32,
                };
            (notes.0.iter().map(|note| note.map(|row| (row, 1.0))).collect(), seconds)
        }
    };
    render(&steps, voice, playback.seconds(voice, seconds), playback.rate.into())
}

pub fn scale(voice: Voice, playback: Playback) -> Vec<i16> {
    let seconds = if matches!(voice, Voice::Classic(_)) { 0.25 } else { 0.4 };
    let notes = Row::ALL.map(|row| Some((row, 1.0)));
    render(&notes, voice, playback.seconds(voice, seconds), playback.rate.into())
}

/// One note on the chimes, or with no pitch a rest. It ends in a moment of silence, so that two of
/// the same pitch are heard as two.
pub fn lone_note(hertz: Option<f64>, seconds: f64, rate: u32) -> Vec<i16> {
    const GAP_SECONDS: f64 = 0.025;
    let rate = f64::from(rate);
    let note =
        hertz.map(|hertz| Player::new(Instrument::Chimes, seconds - GAP_SECONDS, rate).note(hertz));
    let mut samples = Vec::from_iter(note.into_iter().flatten().map(quantised));
    samples.resize((seconds * rate) as usize, 0);
    samples
}

fn render(steps: &[Option<(Row, f64)>], voice: Voice, step_seconds: f64, rate: f64) -> Vec<i16> {
    // A step is not a whole number of samples, so each start is rounded by itself.
    let start = |step: usize| (step as f64 * step_seconds * rate).round() as usize;
    let play: Box<dyn Fn(f64) -> Vec<f64>> = match voice {
        Voice::Classic(patch) => Box::new(bare_waveform(patch, step_seconds, rate)),
        Voice::Melody(key) => {
            let player = Player::new(key.instrument, step_seconds, rate);
            Box::new(move |hertz| player.note(hertz))
        }
    };
    let mut notes: [Option<Vec<f64>>; 5] = Default::default();
    let mut samples = vec![0; start(steps.len())];
    for (step, sounding) in steps.iter().enumerate() {
        let Some((row, gain)) = *sounding else { continue };
        let note = notes[row.index()].get_or_insert_with(|| play(voice.hertz(row)));
        for (sample, level) in samples[start(step)..].iter_mut().zip(note.iter()) {
            *sample = quantised(level * gain);
        }
    }
    samples
}

fn quantised(level: f64) -> i16 {
    (level * LOUDNESS * f64::from(i16::MAX)) as i16
}

/// Plays Classic's note at any frequency.
fn bare_waveform(patch: Patch, step_seconds: f64, rate: f64) -> impl Fn(f64) -> Vec<f64> {
    let is_low_sine = patch.waveform == Waveform::Sine && patch.base < AUDIBLE_BASE;
    let gain = if is_low_sine { LOW_SINE_GAIN } else { 1.0 };
    let (fading, silent) = (FADE.0 * step_seconds, FADE.1 * step_seconds);
    let level = |seconds: f64| {
        gain * ease(seconds / ATTACK_SECONDS) * ease((silent - seconds) / (silent - fading))
    };
    let envelope =
        Vec::from_iter((0..(silent * rate) as u32).map(|sample| level(f64::from(sample) / rate)));
    move |hertz| {
        let amplitude = |harmonic| amplitude(patch.waveform, harmonic);
        let rms = rms(amplitude, harmonics_of(hertz, rate));
        let wave = wave(|harmonic| amplitude(harmonic) / rms, hertz, rate);
        envelope.iter().zip(wave).map(|(level, swing)| level * swing).collect()
    }
}

/// A term of the waveform's Fourier series.
fn amplitude(waveform: Waveform, harmonic: usize) -> f64 {
    let inverse = 1.0 / harmonic as f64;
    match (waveform, harmonic % 4) {
        (Waveform::Sine, _) if harmonic == 1 => 1.0,
        (Waveform::Triangle, 1) => inverse * inverse,
        (Waveform::Triangle, 3) => -inverse * inverse,
        (Waveform::Square | Waveform::Sawtooth, 1 | 3) => inverse,
        (Waveform::Sawtooth, _) => -inverse,
        (Waveform::Sine | Waveform::Triangle | Waveform::Square, _) => 0.0,
    }
}

pub fn wav(samples: &[i16], rate: u32) -> Vec<u8> {
    let write = || -> hound::Result<Vec<u8>> {
        let sample_format = hound::SampleFormat::Int;
        let spec =
            hound::WavSpec { channels: 1, sample_rate: rate, bits_per_sample: 16, sample_format };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec)?;
        let mut block = writer.get_i16_writer(samples.len() as u32);
        samples.iter().for_each(|&sample| block.write_sample(sample));
        block.flush()?;
        writer.finalize()?;
        Ok(file.into_inner())
    };
    write().expect("writing to memory cannot fail")
}

#[cfg(test)]
mod tests;
