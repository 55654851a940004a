//! Measures the synthesiser at the lowest, a middle and the highest base pitch, in every voice.

use std::f64::consts::TAU;

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

use super::super::notation::read;
use super::super::voice::{Key, Meter, Scale};
use super::*;
use crate::text::Language;

const FULL: Playback = Playback { is_slow: false, rate: 44_100 };
const RATE: f64 = FULL.rate as f64;
const FFT_SIZE: usize = 1 << 17;

fn patches() -> impl Iterator<Item = Patch> {
    Waveform::ALL.into_iter().flat_map(|waveform| {
        [0, 31, 60].map(|base| Patch { base, spacing: 5, waveform, meter: Meter::TwoTwo })
    })
}

/// From middle C, and up to the highest note that can be typed.
fn keys() -> impl Iterator<Item = Voice> {
    Instrument::ALL.into_iter().flat_map(|instrument| {
        [27, 36, 54]
            .map(|base| Voice::Melody(Key { instrument, ..Key::new(base, Scale::Pentatonic) }))
    })
}

/// What a phone's speaker leaves: a Butterworth high-pass filter of the second order, at 300 Hz.
fn through_a_phone(samples: &[i16], rate: u32) -> Vec<i16> {
    let warped = (std::f64::consts::PI * 300.0 / f64::from(rate)).tan();
    let scale = 1.0 / (1.0 + SQRT_2 * warped + warped * warped);
    let feedback = [2.0 * (warped * warped - 1.0), 1.0 - SQRT_2 * warped + warped * warped];
    let (mut inputs, mut outputs) = ([0.0; 2], [0.0; 2]);
    let filter = |&sample: &i16| {
        let input = f64::from(sample);
        let output = scale
            * (input - 2.0 * inputs[0] + inputs[1]
                - feedback[0] * outputs[0]
                - feedback[1] * outputs[1]);
        (inputs, outputs) = ([input, inputs[0]], [output, outputs[0]]);
        output as i16
    };
    samples.iter().map(filter).collect()
}

#[test]
fn every_instrument_is_solved_from_its_files_through_a_phones_speaker() {
    for voice in keys() {
        let notes = read("15.21543", 8, voice, Language::ENGLISH).unwrap();
        let sequencer = super::super::Sequencer::new(
            notes.clone(),
            voice,
            &mut crate::engine::testing::dice(1),
        );
        for [tune, _] in [sequencer.sounds(""), sequencer.slow_sounds("")] {
            let bytes = tune.render();
            let reader = hound::WavReader::new(&bytes[..]).unwrap();
            let rate = reader.spec().sample_rate;
            let heard =
                through_a_phone(&Vec::from_iter(reader.into_samples().map(Result::unwrap)), rate);
            for (column, sound) in heard.chunks_exact(heard.len() / 8).enumerate() {
                let hertz = (decibels(sound) > 40.0)
                    .then(|| peak(&spectrum(sound)).0 * f64::from(rate) / RATE);
                let is_heard = |row: &Row| {
                    hertz.is_some_and(|hertz| {
                        (1200.0 * (hertz / voice.hertz(*row)).log2()).abs() < 5.0
                    })
                };
                assert_eq!(
                    Row::ALL.into_iter().find(is_heard),
                    notes.at(column),
                    "{voice:?} {column}"
                );
            }
        }
    }
}

#[test]
fn each_instrument_has_its_own_attack_and_grows_duller_as_it_dies_away() {
    let brightness = |samples: &[i16]| {
        let powers = spectrum(samples).into_iter().map(|(hertz, level)| (hertz, level * level));
        let (sum, power) = powers
            .fold((0.0, 0.0), |sums, (hertz, power)| (sums.0 + hertz * power, sums.1 + power));
        sum / power
    };
    for (instrument, attack_millis) in
        Instrument::ALL.into_iter().zip([0..10, 30..70, 0..10, 15..40])
    {
        let voice = Voice::Melody(Key { instrument, ..Key::new(36, Scale::Major) });
        let note = &steps("1", voice)[0];
        // Two cycles of 440 Hz, and about 5 ms.
        let levels = Vec::from_iter(note.chunks(200).map(decibels));
        let loudest = levels.iter().copied().fold(0.0, f64::max);
        let attack = levels.iter().position(|&level| level > loudest - 2.0).unwrap() * 200 / 44;
        let [early, late] = [2, 12].map(|part| brightness(&note[part * note.len() / 16..][..2000]));
        println!("{instrument:?}: {attack} ms, {early:.0} Hz and then {late:.0} Hz");
        assert!(attack_millis.contains(&attack) && late < 0.95 * early, "{instrument:?}");
    }
}

fn voices() -> impl Iterator<Item = Voice> {
    patches().map(Voice::Classic).chain(keys())
}

fn decode(samples: &[i16]) -> Vec<i16> {
    let wav = wav(samples, FULL.rate);
    let reader = hound::WavReader::new(&wav[..]).unwrap();
    let spec = reader.spec();
    assert_eq!((spec.channels, spec.sample_rate, spec.bits_per_sample), (1, 44_100, 16));
    assert_eq!(wav.len(), 44 + 2 * reader.len() as usize, "there is no room for metadata");
    reader.into_samples().map(Result::unwrap).collect()
}

fn steps(text: &str, voice: Voice) -> Vec<Vec<i16>> {
    let samples = decode(&tune(&read(text, 16, voice, Language::ENGLISH).unwrap(), voice, FULL));
    assert!(matches!(voice, Voice::Melody(_)) || samples.len() == 88_200);
    let start = |step: usize| (step as f64 * samples.len() as f64 / 16.0).round() as usize;
    (0..16).map(|step| samples[start(step)..start(step + 1)].to_vec()).collect()
}

/// Each bin's frequency and magnitude, under a Blackman-Harris window, whose own leakage is below -92 dB.
fn spectrum(samples: &[i16]) -> Vec<(f64, f64)> {
    let window = |index: usize| {
        let angle = TAU * index as f64 / samples.len() as f64;
        0.35875 - 0.48829 * angle.cos() + 0.14128 * (2.0 * angle).cos()
            - 0.01168 * (3.0 * angle).cos()
    };
    let windowed = samples.iter().enumerate().map(|(at, &sample)| f64::from(sample) * window(at));
    let mut bins: Vec<Complex<f64>> = windowed.map(Complex::from).collect();
    bins.resize(FFT_SIZE, 0.0.into());
    FftPlanner::new().plan_fft_forward(FFT_SIZE).process(&mut bins);
    let audible = bins[..FFT_SIZE / 2].iter().enumerate();
    audible.map(|(index, bin)| (index as f64 * RATE / FFT_SIZE as f64, bin.norm())).collect()
}

/// The strongest frequency, refined by a parabola through its neighbours, and its magnitude.
fn peak(spectrum: &[(f64, f64)]) -> (f64, f64) {
    let top =
        (1..spectrum.len() - 1).max_by(|&a, &b| spectrum[a].1.total_cmp(&spectrum[b].1)).unwrap();
    let [before, at, after] = [top - 1, top, top + 1].map(|index| spectrum[index].1.ln());
    (
        spectrum[top].0 + spectrum[1].0 * (before - after) / (2.0 * (before - 2.0 * at + after)),
        spectrum[top].1,
    )
}

fn decibels(samples: &[i16]) -> f64 {
    10.0 * (samples.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>()
        / samples.len() as f64)
        .log10()
}

#[test]
fn pitch_is_within_five_cents() {
    let mut worst: f64 = 0.0;
    for voice in voices() {
        let (steps, scale) = (steps("15", voice), decode(&scale(voice, FULL)));
        let scale: Vec<&[i16]> = scale.chunks(scale.len() / 5).collect();
        for (note, row) in [(&steps[0][..], 0), (&steps[1], 4), (scale[0], 0), (scale[2], 2)] {
            let semitones = match voice {
                Voice::Classic(patch) => patch.base + 5 * row,
                Voice::Melody(key) => key.base + [0, 2, 4, 7, 9][usize::from(row)],
            };
            let expected = 55.0 * 2f64.powf(f64::from(semitones) / 12.0);
            worst = worst.max((1200.0 * (peak(&spectrum(note)).0 / expected).log2()).abs());
        }
    }
    println!("worst pitch error: {worst:.2} cents");
    assert!(worst < 5.0);
}

#[test]
fn aliases_are_sixty_decibels_below_the_fundamental() {
    let mut worst = f64::MIN;
    // The other instruments are meant to have more than harmonics.
    let is_harmonic = |voice: &Voice| {
        !matches!(
            voice,
            Voice::Melody(Key {
                instrument: Instrument::Chimes | Instrument::Flute | Instrument::Arcade,
                ..
            })
        )
    };
    for (voice, row) in
        voices().filter(is_harmonic).flat_map(|voice| [(voice, Row::ALL[0]), (voice, Row::ALL[4])])
    {
        // The steady part of a long note, so that the harmonics of 55 Hz stand well apart.
        let spectrum =
            spectrum(&render(&[Some((row, ACCENT_GAIN))], voice, 2.0, RATE)[1000..39_000]);
        let hertz = voice.hertz(row);
        let is_harmonic =
            |frequency: f64| (frequency - (frequency / hertz).round().max(1.0) * hertz).abs() < 6.0;
        let strays = spectrum.iter().filter(|(frequency, _)| !is_harmonic(*frequency));
        let stray = strays.map(|bin| bin.1).fold(0.0, f64::max);
        worst = worst.max(20.0 * (stray / peak(&spectrum).1).log10());
    }
    println!("worst alias: {worst:.1} dB");
    assert!(worst < -60.0);
}

#[test]
fn notes_neither_clip_nor_click_and_rests_are_silent() {
    let mut loudest = 0;
    for voice in voices() {
        for (step, symbol) in
            steps("11.5.234555..1.3", voice).iter().zip("11.5.234555..1.3".chars())
        {
            let peak =
                |samples: &[i16]| samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap();
            loudest = loudest.max(peak(step));
            assert_eq!(peak(step) == 0, symbol == '.');
            assert!(
                peak(&step[..2]) < 30 && peak(&step[step.len() * 49 / 50..]) < 30,
                "it starts from and fades to silence"
            );
            let is_sharp = peak(&step[..900]) >= peak(step) / 10 * 9;
            assert!(is_sharp || matches!(voice, Voice::Melody(_)));
        }
    }
    println!("loudest sample: {loudest}");
    assert!(loudest < 32_000);
}

#[test]
fn loudness_is_even_except_for_accents_and_low_sines() {
    let reference =
        decibels(&steps(".1", Voice::Classic(Patch { base: 24, ..patches().next().unwrap() }))[1]);
    for patch in patches() {
        let steps = steps("11", Voice::Classic(patch));
        let boost = if patch.waveform == Waveform::Sine && patch.base < 24 { 9.54 } else { 0.0 };
        assert!((decibels(&steps[1]) - reference - boost).abs() < 0.5, "{patch:?}");
        assert!((decibels(&steps[0]) - decibels(&steps[1]) - 3.0).abs() < 0.1);
    }
    let notes = keys().flat_map(|key| steps("12345", key).into_iter().take(5));
    let warm: Vec<f64> = notes.map(|note| decibels(&note)).collect();
    assert!(
        warm.iter().all(|level| (level - warm[0]).abs() < 0.5 && (level - reference).abs() < 3.0),
        "{warm:?} {reference}"
    );
}

#[test]
fn the_aid_is_twice_as_long_and_raised_by_whole_octaves() {
    let at = |base| Voice::Classic(Patch { base, ..patches().next().unwrap() });
    assert_eq!(
        [0, 11, 12, 23, 24, 60].map(|base| at(base).audible()),
        [24, 35, 24, 35, 24, 60].map(at)
    );
    let slow = Playback { is_slow: true, ..FULL };
    assert_eq!(
        tune(&read("1", 4, at(24), Language::ENGLISH).unwrap(), at(24), slow).len(),
        2 * 88_200
    );
    assert_eq!([0, 3, 36].map(|base| at(base).name(Row::ALL[0]).to_string()), ["A1", "C2", "A4"]);
}
