//! Sums of harmonics. They stop short of the Nyquist frequency, so nothing aliases.

use std::f64::consts::{PI, TAU};
use std::sync::LazyLock;

const HARMONICS_MAX: usize = 96;
const HERTZ_MAX: f64 = 18_000.0;
/// Enough samples in a cycle that interpolating between them adds nothing audible.
const CYCLE_SAMPLES: usize = 2048;

/// Endless samples at `hertz`, whose RMS is 1. `amplitude` gives each harmonic's share, from the first.
/// They are silent if even that is too high for `rate`.
pub fn wave(amplitude: impl Fn(usize) -> f64, hertz: f64, rate: f64) -> impl Iterator<Item = f64> {
    let cycle = cycle(amplitude, (HERTZ_MAX.min(0.48 * rate) / hertz) as usize);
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
    let (sine, mut cycle, mut power) = (&*SINE, vec![0.0; CYCLE_SAMPLES], f64::MIN_POSITIVE);
    let amplitudes =
        (1..=harmonics.min(HARMONICS_MAX)).map(|harmonic| (harmonic, amplitude(harmonic)));
    for (harmonic, amplitude) in amplitudes.filter(|&(_, amplitude)| amplitude != 0.0) {
        power += amplitude * amplitude / 2.0;
        for (sample, level) in cycle.iter_mut().enumerate() {
            *level += amplitude * sine[sample * harmonic % CYCLE_SAMPLES];
        }
    }
    let gain = power.sqrt().recip();
    cycle.into_iter().map(|level| level * gain).collect()
}

/// Rises from 0 to 1 as `part` does, along a half cosine, which has no corners to click.
pub fn ease(part: f64) -> f64 {
    if part >= 1.0 { 1.0 } else { 0.5 - 0.5 * (PI * part).cos() }
}
