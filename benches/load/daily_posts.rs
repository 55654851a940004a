//! Many servers whose daily posts fall due at once.

use std::time::Duration;

use parlor::sandbox::Person;

use crate::Result;
use crate::fair_shares::beside_play;
use crate::rig::Rig;

const SERVERS: u64 = 2500;

pub async fn run() -> Result<()> {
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
