//! Turns notes into sound, and sound into WAV files.
//!
//! Each pitch is a sum of harmonics that stops short of the Nyquist frequency, so nothing aliases.

use std::f64::consts::{PI, SQRT_2, TAU};
use std::io::Cursor;
use std::sync::LazyLock;

use super::tune::{Notes, Row, STEPS};
use super::voice::{AUDIBLE_BASE, Instrument, Key, MIDDLE_C, Patch, Scale, Voice, Waveform};

const STEP_SECONDS: f64 = 0.125;

/// The RMS of every waveform. The loudest note, a low accented sine, then peaks at 0.9.
const LOUDNESS: f64 = 0.15;
const LOW_SINE_GAIN: f64 = 3.0;
/// 3 dB.
const ACCENT_GAIN: f64 = SQRT_2;
const ATTACK_SECONDS: f64 = 0.004;
/// The parts of its step at which a note starts to fade, and has fallen silent.
const FADE: (f64, f64) = (0.45, 0.94);

/// Melody's voice: a few soft harmonics, which die away like a struck bar's.
const WARM_HARMONICS: [f64; 5] = [1.0, 0.45, 0.2, 0.09, 0.04];
const WARM_FADE: (f64, f64) = (0.85, 0.98);
/// Its level at the start of a column, and how many times quieter it is by the end.
const WARM_RING: (f64, f64) = (1.6, 2.5);
/// The instruments that a composer can choose hold their notes.
const HELD_RING: (f64, f64) = (1.2, 1.25);
const FLUTE_HARMONICS: [f64; 3] = [1.0, 0.12, 0.06];
const TRUMPET_HARMONICS: [f64; 8] = [1.0, 0.55, 0.38, 0.28, 0.2, 0.14, 0.09, 0.05];
const HARMONICS_MAX: usize = 96;
const HARMONIC_HERTZ_MAX: f64 = 18_000.0;
/// Enough samples in a cycle that interpolating between them adds nothing audible.
const CYCLE_SAMPLES: usize = 2048;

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
        Voice::Melody(_) => {
            let seconds = match notes.columns() {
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

/// One note in Melody's voice, or with no pitch a rest. It ends in a moment of silence, so that two of
/// the same pitch are heard as two.
pub fn lone_note(hertz: Option<f64>, seconds: f64, rate: u32) -> Vec<i16> {
    const GAP_SECONDS: f64 = 0.025;
    let (voice, rate) = (Voice::Melody(Key::new(MIDDLE_C, Scale::Major)), f64::from(rate));
    let levels =
        hertz.map(|hertz| note(voice, hertz, &envelope(voice, seconds - GAP_SECONDS, rate), rate));
    let mut samples = Vec::from_iter(
        levels.into_iter().flatten().map(|level| (level * f64::from(i16::MAX)) as i16),
    );
    samples.resize((seconds * rate) as usize, 0);
    samples
}

fn render(steps: &[Option<(Row, f64)>], voice: Voice, step_seconds: f64, rate: f64) -> Vec<i16> {
    // A step is not a whole number of samples, so each start is rounded by itself.
    let start = |step: usize| (step as f64 * step_seconds * rate).round() as usize;
    let envelope = envelope(voice, step_seconds, rate);
    let mut notes: [Option<Vec<f64>>; 5] = Default::default();
    let mut samples = vec![0; start(steps.len())];
    for (step, sounding) in steps.iter().enumerate() {
        let Some((row, gain)) = *sounding else { continue };
        let note = notes[row.index()]
            .get_or_insert_with(|| note(voice, voice.hertz(row), &envelope, rate));
        for (sample, level) in samples[start(step)..].iter_mut().zip(note.iter()) {
            *sample = (level * gain * f64::from(i16::MAX)) as i16;
        }
    }
    samples
}

/// Rises and falls along half cosines, which have no corners to click.
fn envelope(voice: Voice, step_seconds: f64, rate: f64) -> Vec<f64> {
    let (fade, (gain, decay)) = match voice {
        Voice::Classic(Patch { waveform: Waveform::Sine, base: ..AUDIBLE_BASE, .. }) => {
            (FADE, (LOW_SINE_GAIN, 1.0))
        }
        Voice::Classic(_) => (FADE, (1.0, 1.0)),
        Voice::Melody(Key { instrument: Instrument::Chimes, .. }) => (WARM_FADE, WARM_RING),
        Voice::Melody(_) => (WARM_FADE, HELD_RING),
    };
    let ease = |part: f64| if part >= 1.0 { 1.0 } else { 0.5 - 0.5 * (PI * part).cos() };
    let (fading, silent) = (fade.0 * step_seconds, fade.1 * step_seconds);
    let level = |seconds: f64| {
        let ring = gain / decay.powf(seconds / step_seconds);
        ring * ease(seconds / ATTACK_SECONDS) * ease((silent - seconds) / (silent - fading))
    };
    (0..(silent * rate) as u32).map(|sample| level(f64::from(sample) / rate)).collect()
}

fn note(voice: Voice, hertz: f64, envelope: &[f64], rate: f64) -> Vec<f64> {
    let cycle = cycle(voice, (HARMONIC_HERTZ_MAX.min(0.48 * rate) / hertz) as usize);
    let stride = hertz * CYCLE_SAMPLES as f64 / rate;
    let shaped = |(sample, level): (usize, &f64)| {
        let place = sample as f64 * stride;
        let index = place as usize;
        let (here, next) = (cycle[index % CYCLE_SAMPLES], cycle[(index + 1) % CYCLE_SAMPLES]);
        (here + (next - here) * (place - index as f64)) * level
    };
    envelope.iter().enumerate().map(shaped).collect()
}

fn cycle(voice: Voice, harmonics: usize) -> Vec<f64> {
    static SINE: LazyLock<[f64; CYCLE_SAMPLES]> = LazyLock::new(|| {
        std::array::from_fn(|sample| (TAU * sample as f64 / CYCLE_SAMPLES as f64).sin())
    });
    let sine = &*SINE;
    let mut cycle = vec![0.0; CYCLE_SAMPLES];
    let mut power = 0.0;
    for harmonic in 1..=harmonics.min(HARMONICS_MAX) {
        let amplitude = match voice {
            Voice::Classic(patch) => amplitude(patch.waveform, harmonic),
            Voice::Melody(Key { instrument, .. }) => match instrument {
                Instrument::Chimes => WARM_HARMONICS.get(harmonic - 1).copied(),
                Instrument::Flute => FLUTE_HARMONICS.get(harmonic - 1).copied(),
                Instrument::Arcade => amplitude(Waveform::Square, harmonic),
                Instrument::Trumpet => TRUMPET_HARMONICS.get(harmonic - 1).copied(),
            },
        };
        let Some(amplitude) = amplitude else { continue };
        power += amplitude * amplitude / 2.0;
        for (sample, level) in cycle.iter_mut().enumerate() {
            *level += amplitude * sine[sample * harmonic % CYCLE_SAMPLES];
        }
    }
    cycle.into_iter().map(|level| level * LOUDNESS / power.sqrt()).collect()
}

/// A term of the waveform's Fourier series.
fn amplitude(waveform: Waveform, harmonic: usize) -> Option<f64> {
    let inverse = 1.0 / harmonic as f64;
    match (waveform, harmonic % 4) {
        (Waveform::Sine, _) => (harmonic == 1).then_some(1.0),
        (Waveform::Triangle, 1) => Some(inverse * inverse),
        (Waveform::Triangle, 3) => Some(-inverse * inverse),
        (Waveform::Square | Waveform::Sawtooth, 1 | 3) => Some(inverse),
        (Waveform::Sawtooth, _) => Some(-inverse),
        (Waveform::Triangle | Waveform::Square, _) => None,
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
