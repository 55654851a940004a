//! What one person's heaviest requests cost everyone else.

use std::time::Duration;

use futures_util::future::try_join_all;
use parlor::sandbox::{CHANNEL_ID, GUILD_ID, Person};
use tokio::time::{Instant, sleep};

use crate::large::{IDS, scores};
use crate::rig::{Rig, text};
use crate::times::Times;
use crate::{Result, moves};

/// A bot with `players` on one leaderboard.
async fn filled(players: u64) -> Result<Rig> {
    let mut rig = Rig::parlor().await?;
    rig.stop().await?;
    rig.load(&scores(players)).await;
    rig.start().await?;
    Ok(rig)
}

/// Plays 100 moves a second for as long as `work` takes. Returns that time, and the moves'.
pub async fn beside_play(
    rig: &Rig,
    work: impl Future<Output = Result<()>>,
) -> Result<(Duration, Times)> {
    let mut tables = moves::open_tables(rig, 100, 40).await?;
    let (start, took, mut times) = (Instant::now(), std::cell::OnceCell::new(), Times::default());
    let playing = async {
        while took.get().is_none() {
            times.0.extend(moves::play(rig, &mut tables, 100, 1).await?.times.0);
        }
        Ok(())
    };
    tokio::try_join!(playing, async { work.await.map(|()| took.get_or_init(|| start.elapsed())) })?;
    Ok((took.into_inner().unwrap_or_default(), times))
}

async fn confirm(
    rig: &Rig,
    person: &Person,
    command: &str,
    options: &[(&str, &str)],
    expected: &str,
) -> Result<()> {
    let (question, _) = rig.command(person, command, options).await?;
    let (done, _) = rig.press(person, &question, 0).await?;
    text(&done).contains(expected).then_some(()).ok_or_else(|| text(&done).into())
}

pub async fn erasures() -> Result<()> {
    let admin = Person { manages_server: true, ..Person::new(1, "Ada") };
    for players in [10_000, 100_000] {
        let rig = filled(players).await?;
        let (took, others) = beside_play(
            &rig,
            confirm(&rig, &admin, "scores reset", &[("game", "Simon")], "now empty"),
        )
        .await?;
        println!(
            "a reset of {players} players with ten results each: {took:.1?}\n  other presses meanwhile: {others}"
        );
    }

    let rig = filled(20_000).await?;
    let forgetting = async |first: u64| {
        for player in (first..200).step_by(5) {
            confirm(&rig, &Person::new(IDS + player, "Ada"), "forget-me", &[], "are erased")
                .await?;
        }
        Result::Ok(())
    };
    let megabytes = rig.file().metadata()?.len() >> 20;
    let (took, others) =
        beside_play(&rig, async { try_join_all((1..=5).map(forgetting)).await.map(drop) }).await?;
    println!(
        "/forget-me 199 times, five at once, on {megabytes} MB: {took:.1?}\n  other presses meanwhile: {others}"
    );
    Ok(())
}

/// A restart finds 3,000 boards behind in one channel, and one in another.
pub async fn crowded_channel() -> Result<()> {
    const WATCH: Duration = Duration::from_secs(120);
    let mut rig = Rig::parlor().await?;
    for player in 1..=3000 {
        rig.command(&Person::new(player, "Ada"), "simon", &[]).await?;
    }
    rig.sandbox.with(|world| world.add_channel(GUILD_ID, CHANNEL_ID + 1));
    let (elsewhere, _) = rig
        .ask(|world| world.command(&Person::new(1, "Ada"), CHANNEL_ID + 1, "simon", &[], &[]))
        .await?;
    rig.command(&Person::new(1, "Ada"), "simon", &[]).await?;
    rig.stop().await?;
    rig.load(
        "UPDATE matches SET redraw_at = 1; UPDATE boards SET drawn_version = 0, digest = NULL",
    )
    .await;
    rig.start().await?;
    let start = Instant::now();
    rig.sandbox
        .until(|world| (world.messages.get(&elsewhere.id)?.revision > 1).then_some(()))
        .await;
    let waited = start.elapsed();
    sleep(WATCH).await;
    let (edits, limited) = rig.sandbox.with(|world| {
        (world.messages.values().filter(|message| message.revision > 1).count(), world.rate_limited)
    });
    println!(
        "3,000 boards in one channel, over {WATCH:?}: {edits} edits and {limited} answers of 429; another channel waited {waited:.1?}"
    );
    Ok(())
}
