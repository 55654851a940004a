//! Works out a tune from a message's WAV files and nothing else.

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

    /// Of the note that starts one of `count` equal parts, or none for a rest. It is found from the
    /// times at which the note swings from well below zero to well above it.
    fn pitch(&self, part: usize, count: usize) -> Option<f64> {
        let steady =
            &self.samples[part * self.samples.len() / count..][self.rate / 200..self.rate / 16];
        let peak = |samples: &[f64]| samples.iter().copied().fold(0.0, f64::max);
        let threshold = (0.3 * peak(steady)).max(0.02 * peak(&self.samples));
        let mut was_low = false;
        let mut rises = Vec::new();
        for (index, &sample) in steady.iter().enumerate() {
            if was_low && sample > threshold {
                rises.push(index);
            }
            was_low = sample < -threshold || (was_low && sample <= threshold);
        }
        Some((self.rate * rises.len().checked_sub(1)?) as f64 / (rises.last()? - rises[0]) as f64)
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
