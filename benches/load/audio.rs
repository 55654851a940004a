//! Tune Sleuth's audio: rendering alone, and as a player meets it.

use parlor::sandbox::Person;

use crate::Result;
use crate::rig::Rig;
use crate::times::Times;

pub async fn run() -> Result<()> {
    for (is_melody, mode) in [(false, "Classic"), (true, "Melody")] {
        let level = |seed: u64| (seed % 12) as u8 + 1;
        let times =
            Times::of(1200, |seed| parlor::bench::level_audio(is_melody, level(seed), seed));
        println!("a {mode} level's tune and scale, over all 12 levels: {times}");
        let bytes = (0..1200)
            .map(|seed| parlor::bench::level_audio(is_melody, level(seed), seed).concat().len());
        println!("  at most {} kB", bytes.max().unwrap_or(0) / 1000);
        let times =
            Times::of(120, |seed| parlor::bench::voice_message(is_melody, level(seed), seed));
        println!("  its voice message: {times}");
    }

    for year in [0, 10] {
        let times = Times::of(365, |day| parlor::bench::daily_puzzles(365 * year + day));
        println!("a day's two puzzles, after {year} years: {times}");
    }

    let rig = Rig::parlor().await?;
    let mut times = Times::default();
    for player in 1..=200 {
        times.0.push(
            rig.command(&Person::new(player, "Ada"), "tunesleuth", &[("mode", "Classic")]).await?.1,
        );
    }
    println!("/tunesleuth, stored, rendered and uploaded: {times}");
    Ok(())
}
