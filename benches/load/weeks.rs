//! ⭐ among many players, filling Overall from stored results, and many servers' events at once.

use std::time::{Duration, SystemTime};

use parlor::sandbox::{GUILD_ID, Person};

use crate::Result;
use crate::fair_shares::beside_play;
use crate::large::{IDS, scores};
use crate::rig::{Rig, text};
use crate::support::numbers;
use crate::times::Times;

const SERVERS: u64 = 2500;

pub async fn run() -> Result<()> {
    end_screens().await?;
    for players in [10_000, 100_000] {
        let mut rig = Rig::parlor().await?;
        rig.stop().await?;
        // Each player's ten results are a day apart, so they fall in two or three weeks.
        let spread = format!(
            "UPDATE results SET recorded_at = recorded_at + (match_id - {IDS}) / {players} * 86400000"
        );
        rig.load(&format!(
            "{}; {spread}; INSERT INTO overall_fill VALUES (0); DELETE FROM identifies",
            scores(players)
        ))
        .await;
        println!("filling Overall from {} results: {:.1?}", players * 10, rig.start().await?);
    }
    events().await
}

/// The time of the press that ends a run of Simon, for newcomers, who have everyone above them.
async fn end_screens() -> Result<()> {
    let rig = Rig::parlor().await?;
    for players in [0, 100_000] {
        if players > 0 {
            rig.load(&format!(
                "{} INSERT INTO standings SELECT {IDS} + n, {GUILD_ID}, 'overall', period, -(2 + n % 80) << 24, n, 0, 0, 0, 0, 0, 0, 1500, 350, 0.06, 0, 0, 0, 0, NULL, 2 + n % 80, 0
                 FROM numbers, (SELECT DISTINCT period FROM standings WHERE leaderboard = 'overall') AS periods",
                numbers(players)
            ))
            .await;
        }
        let (mut times, mut calls) = (Times::default(), 0);
        for id in 1..=100 {
            let person = Person::new(players + id, "Ada");
            let (ready, _) = rig.command(&person, "simon", &[]).await?;
            let (lit, _) = rig.press_on(&person, &ready, "▶️").await?;
            let pad = ["🔴", "🟡", "🟢", "🟣"]
                .iter()
                .position(|pad| text(&lit).contains(pad))
                .ok_or("no pad is lit")?;
            let (cleared, _) = rig.press(&person, &lit, pad).await?;
            let (asked, _) = rig.press_on(&person, &cleared, "🏳️").await?;
            let before = rig.sandbox.with(|world| world.requests);
            let (end, time) = rig.press_on(&person, &asked, "🏳️").await?;
            // A place far down the table is not shown.
            assert_eq!(text(&end).contains(&format!("**#{id}**")), players == 0, "{}", text(&end));
            calls += rig.sandbox.with(|world| world.requests) - before;
            times.0.push(time);
        }
        println!(
            "an end screen with ⭐ among {players} others: {times}; {:.2} calls",
            calls as f64 / 100.0
        );
    }
    Ok(())
}

async fn events() -> Result<()> {
    let (rig, admin) =
        (Rig::parlor().await?, Person { manages_server: true, ..Person::new(1, "Ada") });
    // The lobbies fall due in one to two minutes, once every server has its schedule.
    let start = SystemTime::UNIX_EPOCH.elapsed()?.as_secs() / 60 + 12;
    let time = format!("{:02}:{:02}", start / 60 % 24, start % 60);
    for id in (1..=SERVERS).map(|number| number << 22) {
        rig.sandbox.with(|world| world.add_channel(id, id));
        rig.ask(|world| {
            world.command(&admin, id, "schedule", &[("day", "Every day"), ("time", &time)], &[])
        })
        .await?;
    }
    tokio::time::sleep(
        Duration::from_secs((start - 10) * 60).saturating_sub(SystemTime::UNIX_EPOCH.elapsed()?),
    )
    .await;
    let lobbies = async {
        rig.sandbox.with(|world| world.one_way_delay = Duration::from_millis(25));
        let mut database = rig.sqlite().await?;
        let posted = "SELECT COUNT(*) FROM schedules JOIN boards USING (match_id) WHERE message_id IS NOT NULL";
        while sqlx::query_scalar::<_, i64>(posted).fetch_one(&mut database).await?
            < SERVERS.cast_signed()
        {
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        Ok(())
    };
    let (took, others) = beside_play(&rig, lobbies).await?;
    let limited = rig.sandbox.with(|world| world.rate_limited);
    println!(
        "{SERVERS} lobbies were up after {took:.0?} of their 600 s, with {limited} of 429\n  presses meanwhile, with a 50 ms round trip: {others}"
    );
    Ok(())
}
