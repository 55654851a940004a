//! Sums of harmonics. They stop short of the Nyquist frequency, so nothing aliases.

use std::f64::consts::{PI, TAU};
use std::sync::LazyLock;

pub const HARMONICS_MAX: usize = 96;
const HERTZ_MAX: f64 = 18_000.0;
/// Enough samples in a cycle that interpolating between them adds nothing audible.
const CYCLE_SAMPLES: usize = 2048;

/// How many harmonics of `hertz` a file with this `rate` can carry.
pub fn harmonics_of(hertz: f64, rate: f64) -> usize {
    ((HERTZ_MAX.min(0.48 * rate) / hertz) as usize).min(HARMONICS_MAX)
}

/// The RMS of a wave's first `harmonics`. It is never quite 0.
pub fn rms(amplitude: impl Fn(usize) -> f64, harmonics: usize) -> f64 {
    let power: f64 = (1..=harmonics).map(|harmonic| amplitude(harmonic).powi(2) / 2.0).sum();
    power.max(f64::MIN_POSITIVE).sqrt()
}

/// Endless samples at `hertz`. `amplitude` gives each harmonic's, from the first.
pub fn wave(amplitude: impl Fn(usize) -> f64, hertz: f64, rate: f64) -> impl Iterator<Item = f64> {
    let cycle = cycle(amplitude, harmonics_of(hertz, rate));
    let stride = hertz * CYCLE_SAMPLES as f64 / rate;
    (0u32..).map(move |sample| {
        let place = f64::from(sample) * stride;
        let index = place as usize;
        let (here, next) = (cycle[index % CYCLE_SAMPLES], cycle[(index + 1) % CYCLE_SAMPLES]);
        here + (next - here) * (place - index as f64)
    })
}

fn cycle(amplitude: impl Fn(usize) -> f64, harmonics: usize) -> Vec<f64> {
    static SINE: LazyLock<[f64; CYCLE_SAMPLES]> = LazyLock::new(|| {
        std::array::from_fn(|sample| (TAU * sample as f64 / CYCLE_SAMPLES as f64).sin())
    });
    let (sine, mut cycle) = (&*SINE, vec![0.0; CYCLE_SAMPLES]);
    let amplitudes = (1..=harmonics).map(|harmonic| (harmonic, amplitude(harmonic)));
    for (harmonic, amplitude) in amplitudes.filter(|&(_, amplitude)| amplitude != 0.0) {
        for (sample, level) in cycle.iter_mut().enumerate() {
            *level += amplitude * sine[sample * harmonic % CYCLE_SAMPLES];
        }
    }
    cycle
}

/// Rises from 0 to 1 as `part` does, along a half cosine, which has no corners to click.
pub fn ease(part: f64) -> f64 {
    if part >= 1.0 { 1.0 } else { 0.5 - 0.5 * (PI * part).cos() }
}
