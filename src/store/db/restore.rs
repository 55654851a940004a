//! The files of `parlor restore`. A backup is checked and prepared beside the database, which is not
//! touched until the last step.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::backup::copy_out;
use super::open::{beside, look_at};
use super::schema::{SQLITE_MIGRATIONS, applied_schema, newest};
use super::{Conn, sql};

/// A database file, and SQLite's log beside it. The log holds the latest changes after a kill.
const PARTS: [&str; 2] = ["", "-wal"];

/// A copy of a backup, beside the database that it is to replace. Dropping it removes the copy.
pub struct StagedBackup {
    pub path: PathBuf,
    database: PathBuf,
}

impl StagedBackup {
    /// Fails unless `file` is a whole database that this parlor can open.
    pub async fn new(file: &Path, database: &Path) -> Result<Self> {
        let file = file.canonicalize().context("there is no such file")?;
        let database = database.canonicalize().or_else(|_| std::path::absolute(database))?;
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

        let staged = Self { path: beside(&database, ".restoring"), database };
        staged.remove();
        copy_out(connection, &file, &staged.path).await?;
        Ok(staged)
    }

    /// Makes the copy the database. Returns where the old database is now, if there was one.
    pub fn install(self) -> io::Result<Option<PathBuf>> {
        let names =
            (1..).map(|number| beside(&self.database, &format!(".before-restore-{number}")));
        let aside =
            names.into_iter().find(|name| !name.exists()).filter(|_| self.database.exists());
        // Copied and not moved, so that a kill at any point leaves the old database whole in one place.
        if let Some(aside) = &aside {
            for part in PARTS.into_iter().filter(|part| beside(&self.database, part).exists()) {
                fs::copy(beside(&self.database, part), beside(aside, part))?;
                File::options().write(true).open(beside(aside, part))?.sync_all()?;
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
        let before_migrating = format!(".before-schema-{}", newest(&SQLITE_MIGRATIONS));
        for part in ["", "-wal", "-shm", &before_migrating] {
            let _ = fs::remove_file(beside(&self.path, part));
        }
    }
}

impl Drop for StagedBackup {
    fn drop(&mut self) {
        self.remove();
    }
}
