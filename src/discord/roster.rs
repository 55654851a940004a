//! Follows which servers the bot is in, and erases those that it left long ago.

use std::collections::HashSet;
use std::time::Duration;

use tokio::sync::mpsc::Receiver;
use tokio::time::{sleep, timeout};

use crate::clock::{HOUR, Timestamp};
use crate::ids::{GuildId, Shard};
use crate::store::{self, Store};

pub const WAITING_MAX: usize = 4096;
const RETRY_PAUSE: Duration = Duration::from_secs(5);

pub enum Change {
    /// Every server of the shard, including those that are down. It catches removals that were missed.
    Roll(HashSet<GuildId>),
    Joined(GuildId),
    Removed(GuildId),
}

/// Runs for one shard. Nothing is erased until a roll has been taken.
pub async fn run(store: &Store, shard: Shard, mut changes: Receiver<Change>) {
    let mut next_sweep = None;
    loop {
        let wait = next_sweep.map_or(HOUR, |at: Timestamp| at.since(Timestamp::now()));
        match timeout(wait, changes.recv()).await {
            Ok(Some(change)) => {
                while let Err(error) = apply(store, shard, &change).await {
                    tracing::warn!("the list of servers could not be updated yet: {error}");
                    sleep(RETRY_PAUSE).await;
                }
                if matches!(change, Change::Roll(_)) {
                    next_sweep = Some(Timestamp::now());
                }
            }
            Ok(None) => return,
            Err(_) if next_sweep.is_none() => {}
            Err(_) => {
                match store.sweep(shard, Timestamp::now()).await {
                    Ok(0) => {}
                    Ok(servers) => tracing::info!(
                        "erased the data of {servers} server(s) that removed the bot"
                    ),
                    Err(error) => tracing::warn!("old data could not be erased yet: {error}"),
                }
                next_sweep = Some(Timestamp::now() + HOUR);
            }
        }
    }
}

async fn apply(store: &Store, shard: Shard, change: &Change) -> store::Result<()> {
    match change {
        Change::Roll(present) => store.take_roll(shard, present, Timestamp::now()).await,
        Change::Joined(guild) => store.mark_present(*guild).await,
        Change::Removed(guild) => store.mark_removed(*guild, Timestamp::now()).await,
    }
}
