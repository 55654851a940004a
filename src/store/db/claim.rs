//! Keeps two processes from doing the same work on one SQLite file.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::Database;
use super::files::beside;
use crate::ids::Shards;

/// Locks that last until this is dropped, or its process dies.
#[derive(Default)]
pub struct Claim(Vec<File>);

impl Claim {
    /// Claims some shards, or with none the whole database. PostgreSQL has [`super::ShardLocks`] instead.
    pub fn take(database: &Database, shards: Option<Shards>) -> Result<Self> {
        let Database::Sqlite(path) = database else { return Ok(Self::default()) };
        Self::lock(path, shards).map_err(|error| match error {
            TryLockError::WouldBlock => {
                anyhow!("another parlor is running on {database}. Stop it first.")
            }
            TryLockError::Error(error) => database.failure(error.into()),
        })
    }

    /// Whether no other process can be using the database. A claim to some shards has a lock for each as well.
    pub fn is_whole(&self) -> bool {
        self.0.len() == 1
    }

    /// The file that is locked for a whole database. It stays behind, so it shows that a bot has run there.
    pub fn lock_file(database: &Path) -> PathBuf {
        beside(database, "-lock")
    }

    fn lock(path: &Path, shards: Option<Shards>) -> Result<Self, TryLockError> {
        // Every link to one file must lead to the same locks.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let mut claim = Self::default();
        let Some(shards) = shards.filter(|&shards| shards != Shards::all(shards.count)) else {
            claim.open(&path, "-lock")?.try_lock()?;
            return Ok(claim);
        };
        claim.open(&path, "-lock")?.try_lock_shared()?;
        for shard in shards.iter() {
            claim.open(&path, &format!("-lock-{}", shard.index))?.try_lock()?;
        }
        Ok(claim)
    }

    fn open(&mut self, database: &Path, suffix: &str) -> Result<&mut File, TryLockError> {
        let file =
            OpenOptions::new().create(true).append(true).read(true).open(beside(database, suffix));
        Ok(self.0.push_mut(file.map_err(TryLockError::Error)?))
    }
}
