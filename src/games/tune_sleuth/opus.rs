//! Turns sound into a voice message: Opus in Ogg, as RFC 7845 lays it out.

use std::time::Duration;

use ogg::{PacketWriteEndInfo, PacketWriter};
use opus_rs::{Application, OpusEncoder};

use crate::engine::Recording;

pub const RATE: u32 = 48_000;
/// 20 ms.
const FRAME: usize = 960;
/// The encoder's delay, in samples, which a player skips.
const PRE_SKIP: u16 = 120;
const WAVEFORM_POINTS: usize = 256;
const STREAM: u32 = 1;

pub fn record(samples: &[i16]) -> Recording {
    let peak = |samples: &[i16]| {
        u32::from(samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0))
    };
    let loudest = peak(samples).max(1);
    let stretches = samples.chunks(samples.len().div_ceil(WAVEFORM_POINTS).max(1));
    Recording {
        ogg: encode(samples).expect("the settings are fixed, and writing to memory cannot fail"),
        length: Duration::from_secs_f64(samples.len() as f64 / f64::from(RATE)),
        waveform: stretches.map(|stretch| (peak(stretch) * 255 / loudest) as u8).collect(),
    }
}

fn encode(samples: &[i16]) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let mut encoder = OpusEncoder::new(RATE.cast_signed(), 1, Application::RestrictedLowDelay)?;
    // A few steady tones need neither many bits nor a careful search.
    encoder.bitrate_bps = 32_000;
    encoder.complexity = 0;

    let mut writer = PacketWriter::new(Vec::new());
    // Version 1 and one channel; then no gain, and no mapping of channels.
    let head =
        [b"OpusHead\x01\x01".as_slice(), &PRE_SKIP.to_le_bytes(), &RATE.to_le_bytes(), &[0; 3]]
            .concat();
    // No vendor and no comments.
    let tags = [b"OpusTags".as_slice(), &[0; 8]].concat();
    for header in [head, tags] {
        writer.write_packet(header, STREAM, PacketWriteEndInfo::EndPage, 0)?;
    }

    let end = samples.len() + usize::from(PRE_SKIP);
    let mut padded = samples.to_vec();
    padded.resize(end.next_multiple_of(FRAME), 0);
    let mut packet = [0; 1275];
    for (frame, number) in padded.chunks(FRAME).zip(1..) {
        let bytes = encoder.encode_i16(frame, FRAME, &mut packet)?;
        let boundary = match number {
            _ if number * FRAME >= end => PacketWriteEndInfo::EndStream,
            // A page a second lets a player seek.
            _ if number % 50 == 0 => PacketWriteEndInfo::EndPage,
            _ => PacketWriteEndInfo::NormalPacket,
        };
        let position = (number * FRAME).min(end) as u64;
        writer.write_packet(packet[..bytes].to_vec(), STREAM, boundary, position)?;
    }
    Ok(writer.into_inner())
}
