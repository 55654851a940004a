//! Follows which servers the bot is a member of, and erases those that it left long ago.

use std::collections::HashSet;
use std::time::Duration;

use parking_lot::RwLock;
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, sleep, timeout_at};

use super::client::gateway::Membership;
use crate::ids::{GuildId, ScopeId, Shard};
use crate::runtime::Runtime;
use crate::store;
use crate::time::HOUR;

pub const WAITING_MAX: usize = 4096;
const RETRY_PAUSE: Duration = Duration::from_secs(5);

/// The servers that the gateway has named as the bot's.
#[derive(Default)]
pub struct Roster(RwLock<HashSet<GuildId>>);

impl Roster {
    pub fn lists(&self, guild: GuildId) -> bool {
        self.0.read().contains(&guild)
    }

    pub fn update(&self, shard: Shard, change: &Membership) {
        let mut servers = self.0.write();
        match change {
            Membership::Roll(present) => {
                servers.retain(|guild| !shard.serves(guild.shard_key()));
                servers.extend(present);
            }
            Membership::Joined(guild) => drop(servers.insert(*guild)),
            Membership::Removed(guild) => drop(servers.remove(guild)),
            Membership::Described(_) => {}
        }
    }
}

/// Stores one shard's changes, and sweeps every hour. Nothing is erased until a roll has been taken.
pub async fn keep_stored(runtime: &Runtime, shard: Shard, mut changes: Receiver<Membership>) {
    let mut next_sweep: Option<Instant> = None;
    loop {
        match timeout_at(next_sweep.unwrap_or(Instant::now() + HOUR), changes.recv()).await {
            Ok(Some(change)) => {
                while let Err(error) = store(runtime, shard, &change).await {
                    tracing::warn!("the list of servers could not be updated yet: {error}");
                    sleep(RETRY_PAUSE).await;
                }
                if matches!(change, Membership::Roll(_)) {
                    next_sweep = Some(Instant::now());
                }
            }
            Ok(None) => return,
            Err(_) if next_sweep.is_none() => {}
            Err(_) => {
                match runtime.store.sweep(shard, runtime.now()).await {
                    Ok(0) => {}
                    Ok(servers) => tracing::info!(
                        "erased the data of {servers} server(s) that removed the bot"
                    ),
                    Err(error) => tracing::warn!("old data could not be erased yet: {error}"),
                }
                next_sweep = Some(Instant::now() + HOUR);
            }
        }
    }
}

async fn store(runtime: &Runtime, shard: Shard, change: &Membership) -> store::Result<()> {
    match change {
        Membership::Roll(present) => {
            for guild in runtime.store.reconcile_servers(shard, present, runtime.now()).await? {
                runtime.absences.begin(ScopeId::server(guild), runtime.now());
            }
            Ok(())
        }
        Membership::Joined(guild) => runtime.store.mark_present(*guild).await,
        Membership::Described(arrival) => runtime.note_arrival(arrival).await,
        Membership::Removed(guild) => runtime.store.mark_removed(*guild, runtime.now()).await,
    }
}
