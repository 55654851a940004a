//! Tune Sleuth's audio: rendering alone, and as a player meets it.

use std::hint::black_box;
use std::time::Instant;

use parlor::sandbox::Person;

use crate::Result;
use crate::rig::Rig;
use crate::times::Times;

pub async fn run() -> Result<()> {
    let mut times = Times::default();
    for seed in 0..1200 {
        let start = Instant::now();
        black_box(parlor::bench::level_audio((seed % 12) as u8 + 1, seed));
        times.0.push(start.elapsed());
    }
    println!("a level's tune and scale, over all 12 levels: {times}");

    let rig = Rig::parlor().await?;
    let mut times = Times::default();
    for player in 1..=200 {
        times.0.push(rig.command(&Person::new(player, "Ada"), "tunesleuth", &[]).await?.1);
    }
    println!("/tunesleuth, stored, rendered and uploaded: {times}");
    Ok(())
}
