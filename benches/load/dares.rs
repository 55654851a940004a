//! A dare that 200 people play within a minute.

use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use parlor::sandbox::{Message, Person};
use tokio::time::sleep;

use crate::Result;
use crate::rig::{Rig, text};
use crate::times::Times;

const PLAYERS: u32 = 200;

pub async fn run() -> Result<()> {
    let rig = Rig::parlor().await?;
    let people = Vec::from_iter((1..=PLAYERS).map(|id| Person::new(id.into(), "Ada")));
    let (card, _) = rig.command(&people[0], "dare", &[]).await?;
    let mut attempts = Vec::new();
    for person in &people {
        rig.press(person, &card, 0).await?;
        let own = |message: &&Message| message.private_to == Some(person.id);
        attempts.push(rig.sandbox.until(|world| world.messages.values().find(own).cloned()).await);
    }

    let version = "SELECT version FROM matches WHERE game = 'dare'";
    let version = async || {
        Result::Ok(sqlx::query_scalar::<_, i64>(version).fetch_one(&mut rig.sqlite().await?).await?)
    };
    let (requests, versions) = (rig.sandbox.with(|world| world.requests), version().await?);
    for (person, attempt) in people.iter().zip(&mut attempts) {
        // The first 🏳️ only asks.
        for emoji in ["▶️", "🏳️"] {
            *attempt = rig.press_on(person, attempt, emoji).await?.0;
        }
    }
    let calls = rig.sandbox.with(|world| world.requests - requests) as f64 / f64::from(2 * PLAYERS);
    println!(
        "a press in an attempt: {calls:.2} calls; the dare was written {} times",
        version().await? - versions
    );

    // As hours into a dare, the card can be edited only within the channel's limit.
    rig.sandbox.with(|world| {
        world.one_way_delay = Duration::from_millis(25);
        world.interactions.values_mut().for_each(|interaction| interaction.expired = true);
    });
    let finish = async |((person, attempt), number): ((&Person, &Message), u32)| {
        sleep(Duration::from_secs(60) * number / PLAYERS).await;
        Result::Ok(rig.press_on(person, attempt, "🏳️").await?.1)
    };
    let times = Times(try_join_all(people.iter().zip(&attempts).zip(0..).map(finish)).await?);
    let last = Instant::now();
    let is_right = |card: &Message| text(card).contains("190 more") && !text(card).contains("🎮");
    rig.sandbox
        .until(|world| world.messages.get(&card.id).is_some_and(is_right).then_some(()))
        .await;
    let limited = rig.sandbox.with(|world| world.rate_limited);
    println!(
        "{PLAYERS} finish in a minute: {times}\n  the card was right {:.1?} after the last, with {limited} of 429",
        last.elapsed()
    );
    Ok(())
}
