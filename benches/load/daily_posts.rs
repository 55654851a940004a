//! Many servers whose daily posts fall due at once, and a crowd that answers one post.

use std::time::Duration;

use parlor::sandbox::{CHANNEL_ID, Person};
use tokio::time::Instant;

use crate::Result;
use crate::fair_shares::beside_play;
use crate::rig::{Rig, buttons, text};
use crate::times::Times;

const SERVERS: u64 = 2500;

const ANSWERS: u64 = 500;

pub async fn run() -> Result<()> {
    answers().await?;
    due_at_once().await
}

async fn answers() -> Result<()> {
    let (rig, admin) =
        (Rig::parlor().await?, Person { manages_server: true, ..Person::new(1, "Ada") });
    rig.command(&admin, "setup", &[("channel", &CHANNEL_ID.to_string()), ("hour", "0")]).await?;
    let post = rig
        .sandbox
        .until(|world| world.messages.values().find(|each| text(each).contains('❓')).cloned())
        .await;
    let choice = buttons(&post)
        .find(|button| button["disabled"] != true)
        .and_then(|button| button["custom_id"].as_str());
    let choice = choice.ok_or("the post has no answer to press")?;
    let before = rig.sandbox.with(|world| {
        world.one_way_delay = Duration::from_millis(25);
        world.requests
    });
    let (mut pace, mut times) =
        (tokio::time::interval(Duration::from_secs(60) / ANSWERS as u32), Times::default());
    for number in 1..=ANSWERS {
        pace.tick().await;
        times.0.push(
            rig.ask(|world| world.press(&Person::new(100 + number, "Fan"), &post, choice)).await?.1,
        );
    }
    let (last, all) = (Instant::now(), format!("{ANSWERS}/"));
    let edits = rig
        .sandbox
        .until(|world| {
            world
                .messages
                .get(&post.id)
                .filter(|now| text(now).contains(&all))
                .map(|now| now.revision - post.revision)
        })
        .await;
    let (calls, limited) = rig.sandbox.with(|world| (world.requests - before, world.rate_limited));
    println!(
        "{ANSWERS} answers in a minute, with a 50 ms round trip: {times}\n  {calls} calls, of which {edits} edit the post, and {limited} of 429; the post is right {:.1?} after the last",
        last.elapsed()
    );
    Ok(())
}

async fn due_at_once() -> Result<()> {
    let (rig, admin) =
        (Rig::parlor().await?, Person { manages_server: true, ..Person::new(1, "Ada") });
    for id in (1..=SERVERS).map(|number| number << 22) {
        rig.sandbox.with(|world| world.add_channel(id, id));
        rig.ask(|world| world.command(&admin, id, "setup", &[("hour", "0")], &[])).await?;
    }
    let posting = async {
        rig.sandbox.with(|world| world.one_way_delay = Duration::from_millis(25));
        // As if each had chosen its channel, and their hour had just come.
        rig.load(r#"UPDATE setups SET channel_id = scope_id; DELETE FROM outbox;
            INSERT INTO outbox SELECT 'daily post ' || scope_id, scope_id, scope_id >> 22, '{"daily_post":' || scope_id || '}', 1, 0, NULL FROM setups"#).await;
        let mut database = rig.sqlite().await?;
        while sqlx::query("SELECT 1 FROM setups WHERE post IS NULL LIMIT 1")
            .fetch_optional(&mut database)
            .await?
            .is_some()
        {
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        Ok(())
    };
    let (took, others) = beside_play(&rig, posting).await?;
    let (posts, limited) = rig.sandbox.with(|world| {
        let posts = world.messages.values().filter(|message| {
            message.embeds[0]["title"].as_str().is_some_and(|title| title.contains("☀️"))
        });
        (posts.count(), world.rate_limited)
    });
    println!(
        "{posts} daily posts for {SERVERS} servers in {took:.1?}, with {limited} of 429\n  presses meanwhile, with a 50 ms round trip: {others}"
    );
    Ok(())
}
