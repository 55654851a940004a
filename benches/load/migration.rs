//! Upgrading a database of schema 2.

use std::path::Path;

use crate::Result;
use crate::large::IDS;
use crate::rig::Rig;
use crate::support::numbers;

pub async fn run() -> Result<()> {
    let fixture =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/schema-2/parlor.sqlite");
    for matches in [100_000, 1_000_000] {
        let mut rig = Rig::empty().await?;
        std::fs::write(rig.file(), std::fs::read(&fixture)?)?;
        let players = matches / 10;
        rig.load(&format!(
            "{} INSERT INTO matches (id, guild_id, channel_id, message_id, host_id, guest_id, stage, game, format, state, version, look, recent)
             SELECT {IDS} + n, guild_id, channel_id, {IDS} + n, {IDS} + n % {players}, {IDS} + (n + 1) % {players},
                stage, game, format, state, version, look, recent
             FROM numbers, (SELECT * FROM matches WHERE game = 'connect_four' AND stage = 'over' LIMIT 1)",
            numbers(matches)
        ))
        .await;
        let megabytes = rig.file().metadata()?.len() >> 20;
        println!(
            "{matches} matches, {megabytes} MB: copied, migrated and connected in {:.1?}",
            rig.start().await?
        );
    }
    Ok(())
}
