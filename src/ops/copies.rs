//! Deletes the copies that migrations and restores leave beside an SQLite database. They hold people who
//! may erase themselves later, so none may outlive the record of erasures.
//!
//! A copy's age counts from when a running bot first saw it, which comes before any erasure that it lacks.
//! So a copy that an older release made counts from the upgrade.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

use tokio::time::sleep;

use crate::store::{self, Database, ERASURES_KEPT_FOR};
use crate::time::{HOUR, Timestamp};

/// When each copy was first seen. A copy is known by when it was written, which a new name does not change.
type FirstSeen = BTreeMap<u128, Timestamp>;

/// Runs for ever.
pub async fn expire_copies(database: &Database, now: impl Fn() -> Timestamp) {
    let Database::Sqlite(path) = database else { return };
    let mut last_look: Option<Timestamp> = None;
    loop {
        if last_look.is_none_or(|last| !(last..last + HOUR).contains(&now()))
            && let Err(error) = expire(path, *last_look.insert(now()))
        {
            tracing::warn!("old copies of the database could not be deleted yet: {error}");
        }
        sleep(Duration::from_secs(1)).await;
    }
}

fn expire(database: &Path, now: Timestamp) -> io::Result<()> {
    let database = store::full_path(database)?;
    let list = store::beside(&database, "-copies");
    let known: FirstSeen = match std::fs::read(&list) {
        Ok(json) => serde_json::from_slice(&json).unwrap_or_default(),
        Err(_) => FirstSeen::new(),
    };
    let mut kept = FirstSeen::new();
    for entry in std::fs::read_dir(database.parent().unwrap_or(&database))? {
        let copy = entry?.path();
        if !store::is_own_copy(&copy, &database) {
            continue;
        }
        let written = copy
            .metadata()?
            .modified()?
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default()
            .as_nanos();
        let first_seen = known.get(&written).map_or(now, |&at| at.min(now));
        if now.since(first_seen) + HOUR > ERASURES_KEPT_FOR {
            std::fs::remove_file(&copy)?;
            tracing::info!("deleted {}, which was 30 days old", copy.display());
        } else {
            kept.insert(written, first_seen);
        }
    }
    if kept != known {
        std::fs::write(list, serde_json::to_vec(&kept)?)?;
    }
    Ok(())
}
