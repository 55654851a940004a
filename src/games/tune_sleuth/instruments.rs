//! Melody's instruments. Each is a few layers of sound that swell and fade at their own pace, so its tone
//! changes through a note. The fundamental is always the strongest partial, which keeps the pitch plain.

use std::f64::consts::{PI, TAU};

use rand::{RngExt, SeedableRng};

use super::oscillator::{HARMONICS_MAX, ease, rms, wave};
use super::voice::Instrument;
use crate::engine::Dice;

/// The parts of its column at which a note starts to fade, and has fallen silent.
const FADE: (f64, f64) = (0.85, 0.98);

struct Layer {
    /// Its fundamental, as a multiple of the note's.
    ratio: f64,
    harmonic: fn(usize) -> f64,
    /// From the seconds since the note began, and the part of its column that has gone.
    level: fn(f64, f64) -> f64,
    /// The layer is air: its level flutters at random, which smears each harmonic into a band of noise.
    is_breath: bool,
}

const fn layer(harmonic: fn(usize) -> f64, level: fn(f64, f64) -> f64) -> Layer {
    Layer { ratio: 1.0, harmonic, level, is_breath: false }
}

/// A struck metal bar. Its overtones are no harmonics, and the highest die first.
const CHIMES: [Layer; 4] = [
    layer(|n| listed(&[1.0, 0.3], n), |time, part| ease(time / 0.003) * (-1.5 * part).exp()),
    Layer {
        ratio: 2.756,
        ..layer(pure, |time, _| 0.4 * ease(time / 0.003) * (-time / 0.11).exp())
    },
    Layer {
        ratio: 5.404,
        ..layer(pure, |time, _| 0.3 * ease(time / 0.003) * (-time / 0.05).exp())
    },
    Layer {
        ratio: 8.933,
        ..layer(pure, |time, _| 0.2 * ease(time / 0.003) * (-time / 0.02).exp())
    },
];

/// A puff of air, and then a nearly pure tone, whose overtones come later and waver with the breath.
const FLUTE: [Layer; 3] = [
    layer(pure, |time, part| ease(time / 0.05) * (1.0 - 0.3 * part) * (1.0 + 0.06 * vibrato(time))),
    layer(
        |n| listed(&[0.0, 1.0, 0.5, 0.18, 0.08], n),
        |time, part| 0.55 * ease(time / 0.08) * (1.0 - 0.85 * part) * (1.0 + 0.25 * vibrato(time)),
    ),
    Layer {
        is_breath: true,
        ..layer(
            |n| listed(&[0.6, 1.0, 0.8, 0.6, 0.5, 0.4, 0.3, 0.2], n),
            |time, _| ease(time / 0.008) * (0.025 + 0.2 * (-time / 0.03).exp()),
        )
    },
];

/// A sound chip: a thin pulse that opens into a square wave, at a volume that falls in steps.
const ARCADE: [Layer; 2] = [
    layer(|n| pulse(0.3, n), |time, part| chip_volume(time, part) * (1.0 - opening(part))),
    layer(|n| pulse(0.5, n), |time, part| chip_volume(time, part) * opening(part)),
];

/// Brass is brighter the harder it is blown, so the blare comes just after the tone, and goes before it.
const TRUMPET: [Layer; 2] = [
    layer(
        |n| listed(&[1.0, 0.42, 0.16, 0.05], n),
        |time, part| ease(time / 0.018) * (1.0 - 0.3 * part),
    ),
    layer(
        |n| listed(&[0.0, 0.25, 0.75, 0.9, 0.85, 0.72, 0.58, 0.44, 0.32, 0.22, 0.15, 0.1, 0.06], n),
        |time, part| {
            ease(time / 0.04) * (0.85 * (1.0 - 0.8 * part * part) + 0.4 * (-time / 0.06).exp())
        },
    ),
];

fn listed(amplitudes: &[f64], harmonic: usize) -> f64 {
    amplitudes.get(harmonic - 1).copied().unwrap_or(0.0)
}

fn pure(harmonic: usize) -> f64 {
    listed(&[1.0], harmonic)
}

/// The harmonics of a wave that is high for the part `duty` of its cycle.
fn pulse(duty: f64, harmonic: usize) -> f64 {
    (PI * duty * harmonic as f64).sin().abs() / harmonic as f64
}

fn vibrato(time: f64) -> f64 {
    ease(time / 0.2) * (TAU * 5.5 * time).sin()
}

fn opening(part: f64) -> f64 {
    ease(((part - 0.2) / 0.2).max(0.0))
}

fn chip_volume(time: f64, part: f64) -> f64 {
    let steps = 6.0 * part;
    ease(time / 0.003) * (1.0 - 0.1 * (steps.floor() + ease((10.0 * steps.fract() - 9.0).max(0.0))))
}

/// An instrument, ready to play notes of one length.
pub struct Player {
    /// Each layer, and its level at every sample.
    layers: Vec<(&'static Layer, Vec<f64>)>,
    rate: f64,
}

impl Player {
    pub fn new(instrument: Instrument, seconds: f64, rate: f64) -> Self {
        let layers: &[Layer] = match instrument {
            Instrument::Chimes => &CHIMES,
            Instrument::Flute => &FLUTE,
            Instrument::Arcade => &ARCADE,
            Instrument::Trumpet => &TRUMPET,
        };
        let envelope = |layer: &'static Layer| {
            let mut flutter = flutter(rate);
            let level = |sample| {
                let time = f64::from(sample) / rate;
                let fade = ease((FADE.1 - time / seconds) / (FADE.1 - FADE.0));
                (layer.level)(time, time / seconds)
                    * fade
                    * if layer.is_breath { flutter() } else { 1.0 }
            };
            (layer, (0..(FADE.1 * seconds * rate) as u32).map(level).collect())
        };
        Self { layers: layers.iter().map(envelope).collect(), rate }
    }

    /// Its RMS is 1, whatever the instrument and the pitch.
    pub fn note(&self, hertz: f64) -> Vec<f64> {
        let mut samples = vec![0.0; self.layers[0].1.len()];
        for (layer, levels) in &self.layers {
            // What the file cannot carry is lost, and makes the rest of the layer no louder.
            let rms = rms(layer.harmonic, HARMONICS_MAX);
            let wave = wave(|n| (layer.harmonic)(n) / rms, layer.ratio * hertz, self.rate);
            for ((sample, level), swing) in samples.iter_mut().zip(levels).zip(wave) {
                *sample += level * swing;
            }
        }
        let power =
            samples.iter().map(|sample| sample * sample).sum::<f64>() / samples.len() as f64;
        let gain = power.max(f64::MIN_POSITIVE).sqrt().recip();
        samples.into_iter().map(|sample| sample * gain).collect()
    }
}

/// Noise below about 200 Hz, whose RMS is 1. It is the same each time, so a file depends only on its notes.
fn flutter(rate: f64) -> impl FnMut() -> f64 {
    let (mut dice, mut level, speed) = (Dice::seed_from_u64(0), 0.0, (TAU * 200.0 / rate).min(1.0));
    move || {
        level += speed * (dice.random_range(-1.0..1.0) - level);
        level * (6.0 / speed).sqrt()
    }
}
