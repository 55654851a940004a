//! The files of `parlor restore`. A backup is checked and copied, with the schema that it has, beside the database, which is not
//! touched until the last step.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::backup::copy_out;
use super::files::{BEFORE_RESTORE, beside, give_to_owner, unused_name};
use super::open::look_at;
use super::schema::{SQLITE_MIGRATIONS, applied_schema, check_migrations, last_alive};
use super::{Conn, sql};
use crate::time::Timestamp;

/// A database file, and SQLite's log beside it. The log holds the latest changes after a kill.
const PARTS: [&str; 2] = ["", "-wal"];

/// A copy of a backup, beside the database that it is to replace. Dropping it removes the copy.
pub struct StagedBackup {
    /// When a bot last ran on what the backup holds.
    pub alive_until: Option<Timestamp>,
    path: PathBuf,
    database: PathBuf,
}

impl StagedBackup {
    /// Fails unless `file` is a whole database that this parlor can open. `database` is a full path.
    pub async fn new(file: &Path, database: &Path) -> Result<Self> {
        let file = file.canonicalize().context("there is no such file")?;
        let database = database.to_owned();
        ensure!(file.is_file(), "it is not a file");
        ensure!(file != database, "it is the database itself");

        let mut connection = look_at(&file).await?;
        let mut conn = Conn::Sqlite(&mut connection);
        let verdict = sql("PRAGMA integrity_check(1)").one(&mut conn).await;
        let verdict: String =
            verdict.context("it is damaged, or is no SQLite database")?.get("integrity_check")?;
        ensure!(verdict == "ok", "it is damaged ({})", verdict.replace('\n', " "));
        let schema = applied_schema(&mut conn, &SQLITE_MIGRATIONS).await?;
        ensure!(schema > 0, "it is not a backup of parlor's database");

        check_migrations(&mut connection, &SQLITE_MIGRATIONS).await?;
        let alive_until = last_alive(&mut Conn::Sqlite(&mut connection)).await?;
        let staged = Self { alive_until, path: beside(&database, ".restoring"), database };
        staged.remove();
        copy_out(connection, &file, &staged.path).await?;
        give_to_owner(&staged.path, &staged.database)
            .context("the database belongs to another user. Run this as that user, or as root")?;
        Ok(staged)
    }

    /// Makes the copy the database. Returns where the old database is now, if there was one.
    pub fn install(self) -> io::Result<Option<PathBuf>> {
        let aside = self.database.exists().then(|| unused_name(&self.database, BEFORE_RESTORE));
        // Copied and not moved, so that a kill at any point leaves the old database whole in one place.
        if let Some(aside) = &aside {
            for part in PARTS.into_iter().filter(|part| beside(&self.database, part).exists()) {
                fs::copy(beside(&self.database, part), beside(aside, part))?;
                File::options().write(true).open(beside(aside, part))?.sync_all()?;
                give_to_owner(&beside(aside, part), &self.database)?;
            }
        }
        for part in ["-wal", "-shm"].map(|part| beside(&self.database, part)) {
            if part.exists() {
                fs::remove_file(part)?;
            }
        }
        fs::rename(&self.path, &self.database)?;
        Ok(aside)
    }

    fn remove(&self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Drop for StagedBackup {
    fn drop(&mut self) {
        self.remove();
    }
}
