//! Turns notes into WAV files.
//!
//! Each pitch is a sum of harmonics that stops short of the Nyquist frequency, so nothing aliases.

use std::f64::consts::{PI, SQRT_2, TAU};
use std::io::Cursor;
use std::sync::LazyLock;

use super::tune::{AUDIBLE_BASE, Notes, Row, STEPS, Voice, Waveform};

const SAMPLE_RATE: u32 = 44_100;
const STEP_SECONDS: f64 = 0.125;
const SCALE_NOTE_SECONDS: f64 = 0.25;

/// The RMS of every waveform. The loudest note, a low accented sine, then peaks at 0.9.
const LOUDNESS: f64 = 0.15;
const LOW_SINE_GAIN: f64 = 3.0;
/// 3 dB.
const ACCENT_GAIN: f64 = SQRT_2;
const ATTACK_SECONDS: f64 = 0.004;
/// The parts of its step at which a note starts to fade, and has fallen silent.
const FADE: (f64, f64) = (0.45, 0.94);

const HARMONICS_MAX: usize = 96;
const HARMONIC_HERTZ_MAX: f64 = 18_000.0;
/// Enough samples in a cycle that interpolating between them adds nothing audible.
const CYCLE_SAMPLES: usize = 2048;

#[derive(Clone, Copy)]
pub enum Speed {
    Full = 1,
    Half = 2,
}

pub fn tune(notes: &Notes, voice: Voice, speed: Speed) -> Vec<u8> {
    let gain = |step| if voice.meter.accents(step) { ACCENT_GAIN } else { 1.0 };
    let steps: Vec<_> =
        (0..STEPS).map(|step| notes.at_step(step).map(|row| (row, gain(step)))).collect();
    wav(&render(&steps, voice, STEP_SECONDS * f64::from(speed as u8)))
}

pub fn scale(voice: Voice, speed: Speed) -> Vec<u8> {
    wav(&render(
        &Row::ALL.map(|row| Some((row, 1.0))),
        voice,
        SCALE_NOTE_SECONDS * f64::from(speed as u8),
    ))
}

fn render(steps: &[Option<(Row, f64)>], voice: Voice, step_seconds: f64) -> Vec<i16> {
    // A step is not a whole number of samples, so each start is rounded by itself.
    let start =
        |step: usize| (step as f64 * step_seconds * f64::from(SAMPLE_RATE)).round() as usize;
    let envelope = envelope(step_seconds);
    let mut notes: [Option<Vec<f64>>; 5] = Default::default();
    let mut samples = vec![0; start(steps.len())];
    for (step, sounding) in steps.iter().enumerate() {
        let Some((row, gain)) = *sounding else { continue };
        let note = notes[row.index()].get_or_insert_with(|| note(voice, row, &envelope));
        for (sample, level) in samples[start(step)..].iter_mut().zip(note.iter()) {
            *sample = (level * gain * f64::from(i16::MAX)) as i16;
        }
    }
    samples
}

/// Rises and falls along half cosines, which have no corners to click.
fn envelope(step_seconds: f64) -> Vec<f64> {
    let ease = |part: f64| if part >= 1.0 { 1.0 } else { 0.5 - 0.5 * (PI * part).cos() };
    let (fading, silent) = (FADE.0 * step_seconds, FADE.1 * step_seconds);
    (0..(silent * f64::from(SAMPLE_RATE)) as u32)
        .map(|sample| f64::from(sample) / f64::from(SAMPLE_RATE))
        .map(|seconds| {
            ease(seconds / ATTACK_SECONDS) * ease((silent - seconds) / (silent - fading))
        })
        .collect()
}

fn note(voice: Voice, row: Row, envelope: &[f64]) -> Vec<f64> {
    let hertz = voice.hertz(row);
    let cycle = cycle(voice.waveform, hertz);
    let is_low_sine = voice.waveform == Waveform::Sine && voice.base < AUDIBLE_BASE;
    let gain = if is_low_sine { LOW_SINE_GAIN } else { 1.0 };
    let stride = hertz * CYCLE_SAMPLES as f64 / f64::from(SAMPLE_RATE);
    let shaped = |(sample, level): (usize, &f64)| {
        let place = sample as f64 * stride;
        let index = place as usize;
        let (here, next) = (cycle[index % CYCLE_SAMPLES], cycle[(index + 1) % CYCLE_SAMPLES]);
        (here + (next - here) * (place - index as f64)) * level * gain
    };
    envelope.iter().enumerate().map(shaped).collect()
}

fn cycle(waveform: Waveform, hertz: f64) -> Vec<f64> {
    static SINE: LazyLock<[f64; CYCLE_SAMPLES]> = LazyLock::new(|| {
        std::array::from_fn(|sample| (TAU * sample as f64 / CYCLE_SAMPLES as f64).sin())
    });
    let sine = &*SINE;
    let mut cycle = vec![0.0; CYCLE_SAMPLES];
    let mut power = 0.0;
    for harmonic in 1..=HARMONICS_MAX.min((HARMONIC_HERTZ_MAX / hertz) as usize) {
        let Some(amplitude) = amplitude(waveform, harmonic) else { continue };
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

fn wav(samples: &[i16]) -> Vec<u8> {
    let write = || -> hound::Result<Vec<u8>> {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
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
