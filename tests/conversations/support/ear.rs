//! Works out a tune from a message's WAV files and nothing else.

use super::Message;

pub fn samples(message: &Message, prefix: &str) -> Vec<f64> {
    let named = |name: &str| name.starts_with(prefix) && name.ends_with(".wav");
    let file = message
        .attachments
        .iter()
        .find(|file| named(&file.filename))
        .unwrap_or_else(|| panic!("no {prefix} file"));
    hound::WavReader::new(&file.bytes[..])
        .unwrap()
        .into_samples::<i16>()
        .map(|sample| sample.unwrap().into())
        .collect()
}

/// From the times at which a note swings from well below zero to well above it. None for a rest.
pub fn pitch(note: &[f64]) -> Option<f64> {
    let steady = &note[220..2800];
    let threshold = 0.3 * steady.iter().copied().fold(0.0, f64::max);
    let mut was_low = false;
    let mut rises = Vec::new();
    for (index, &sample) in steady.iter().enumerate() {
        if was_low && sample > threshold {
            rises.push(index);
        }
        was_low = sample < -threshold || (was_low && sample <= threshold);
    }
    Some(44_100.0 * (rises.len().checked_sub(1)?) as f64 / (rises.last()? - rises[0]) as f64)
}

/// The row (1 to 5) that sounds in each column, or 0 for a rest.
pub fn transcribe(tune: &[f64], scale: &[f64], columns: usize) -> Vec<usize> {
    let rows: Vec<f64> = scale.chunks(scale.len() / 5).map(|note| pitch(note).unwrap()).collect();
    let nearest = |hertz: f64| {
        (1..=5).min_by_key(|row| ((hertz / rows[row - 1]).ln().abs() * 1e6) as u64).unwrap()
    };
    (0..columns)
        .map(|column| pitch(&tune[column * tune.len() / columns..]).map_or(0, nearest))
        .collect()
}

pub fn listen(message: &Message, columns: usize) -> Vec<usize> {
    transcribe(&samples(message, "tune-"), &samples(message, "scale-"), columns)
}

pub fn typed(rows: &[usize]) -> String {
    rows.iter().map(usize::to_string).collect()
}
