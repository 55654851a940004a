//! Works out a tune from a message's WAV files and nothing else.

use rustfft::FftPlanner;
use rustfft::num_complex::Complex;

use super::Message;

pub struct Sound {
    pub samples: Vec<f64>,
    pub rate: usize,
}

impl Sound {
    pub fn of_wav(bytes: &[u8]) -> Self {
        let reader = hound::WavReader::new(bytes).unwrap();
        let rate = reader.spec().sample_rate as usize;
        Self {
            samples: reader.into_samples::<i16>().map(|sample| sample.unwrap().into()).collect(),
            rate,
        }
    }

    /// The WAV file of `message` whose name starts with `prefix`.
    pub fn named(message: &Message, prefix: &str) -> Self {
        let named = |name: &str| name.starts_with(prefix) && name.ends_with(".wav");
        let file = message.attachments.iter().find(|file| named(&file.filename));
        Self::of_wav(&file.unwrap_or_else(|| panic!("no {prefix} file")).bytes)
    }

    pub fn seconds(&self) -> f64 {
        self.samples.len() as f64 / self.rate as f64
    }

    pub fn between(&self, from: f64, until: f64) -> Self {
        let [from, until] = [from, until].map(|seconds| (seconds * self.rate as f64) as usize);
        Self { samples: self.samples[from..until.min(self.samples.len())].into(), ..*self }
    }

    /// The strongest frequency of the note that starts one of `count` equal parts, or none for a rest.
    fn pitch(&self, part: usize, count: usize) -> Option<f64> {
        const BINS: usize = 1 << 13;
        let steady =
            &self.samples[part * self.samples.len() / count..][self.rate / 200..self.rate / 16];
        let peak = |samples: &[f64]| samples.iter().copied().fold(0.0, f64::max);
        if peak(steady) < 0.02 * peak(&self.samples) {
            return None;
        }
        let window = |at: usize| (std::f64::consts::PI * at as f64 / steady.len() as f64).sin();
        let mut bins = Vec::from_iter(
            steady.iter().enumerate().map(|(at, sample)| Complex::from(sample * window(at))),
        );
        bins.resize(BINS, 0.0.into());
        FftPlanner::new().plan_fft_forward(BINS).process(&mut bins);
        let top =
            (1..BINS / 2).max_by(|&a, &b| bins[a].norm_sqr().total_cmp(&bins[b].norm_sqr()))?;
        let [before, at, after] = [top - 1, top, top + 1].map(|index| bins[index].norm().ln());
        let between = (before - after) / (2.0 * (before - 2.0 * at + after));
        Some((top as f64 + between) * self.rate as f64 / BINS as f64)
    }
}

/// The row (1 to 5) that sounds in each column, or 0 for a rest.
pub fn transcribe(tune: &Sound, scale: &Sound, columns: usize) -> Vec<usize> {
    let rows: Vec<f64> = (0..5).map(|row| scale.pitch(row, 5).unwrap()).collect();
    let nearest = |hertz: f64| {
        (1..=5).min_by_key(|row| ((hertz / rows[row - 1]).ln().abs() * 1e6) as u64).unwrap()
    };
    (0..columns).map(|column| tune.pitch(column, columns).map_or(0, nearest)).collect()
}

pub fn listen(message: &Message, columns: usize) -> Vec<usize> {
    transcribe(&Sound::named(message, "tune-"), &Sound::named(message, "scale-"), columns)
}

pub fn typed(rows: &[usize]) -> String {
    rows.iter().map(usize::to_string).collect()
}
