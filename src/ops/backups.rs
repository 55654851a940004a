//! `PARLOR_BACKUP_DIR`: a copy of the SQLite database each day, and the last seven kept, for at most 30 days.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::civil::Date;
use tokio::time::sleep;

use crate::config::Config;
use crate::store::{self, Database};
use crate::time::{Day, HOUR, Timestamp};

const KEPT: usize = 7;

pub struct Backups {
    database: PathBuf,
    folder: PathBuf,
}

impl Backups {
    /// None if the settings ask for none. Of several processes, the one with shard 0 makes them.
    pub fn prepare(config: &Config) -> Result<Option<Self>> {
        let (Some(folder), Database::Sqlite(database)) = (&config.backup_folder, &config.database)
        else {
            return Ok(None);
        };
        Self::check(folder)?;
        let is_first = config.shards.is_none_or(|shards| shards.first == 0);
        Ok(is_first.then(|| Self { database: database.clone(), folder: folder.clone() }))
    }

    /// Fails unless backups could be made in `folder`, which need not exist yet.
    pub fn check(folder: &Path) -> Result<()> {
        let nearest = folder.ancestors().find(|each| each.exists()).unwrap_or(Path::new("."));
        store::check_folder(nearest).with_context(|| {
            format!(
                "PARLOR_BACKUP_DIR should be a folder that this user can write to, but {} is not",
                nearest.display()
            )
        })
    }

    /// Runs for ever. Days are UTC's.
    pub async fn keep(&self, now: impl Fn() -> Timestamp) {
        let (mut done, mut next_try) = (None, Timestamp(0));
        loop {
            let today = now().day();
            if done != Some(today) && now() >= next_try {
                match self.make(today).await {
                    Ok(()) => done = Some(today),
                    Err(error) => {
                        tracing::error!(
                            "the daily backup failed, and is tried again in an hour: {error:#}"
                        );
                        next_try = now() + HOUR;
                    }
                }
            }
            sleep(Duration::from_secs(1)).await;
        }
    }

    async fn make(&self, today: Day) -> Result<()> {
        std::fs::create_dir_all(&self.folder)?;
        let file = self.folder.join(self.name(today.date(), ""));
        if file.exists() {
            return Ok(self.prune(today)?);
        }
        store::backup(&self.database, &file).await?;
        self.prune(today)?;
        tracing::info!("backed up to {}, which parlor deletes within 30 days", file.display());
        Ok(())
    }

    /// Removes old copies, and any that were cut short. It goes by exact names, so it spares all else.
    fn prune(&self, today: Day) -> io::Result<()> {
        let mut dates = Vec::new();
        for entry in std::fs::read_dir(&self.folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let date = name
                .rsplit_once("-daily-")
                .and_then(|(_, rest)| rest.get(..10)?.parse::<Date>().ok());
            // Copies from a time when the clock was ahead must not push out the true ones.
            let Some(date) = date.filter(|&date| date <= today.date() && entry.path().is_file())
            else {
                continue;
            };
            if name == self.name(date, "") {
                dates.push(date);
            } else if [".partial", ".partial-journal"]
                .iter()
                .any(|tail| name == self.name(date, tail))
            {
                std::fs::remove_file(entry.path())?;
            }
        }
        dates.sort();
        // No backup may outlive the record of erasures. Today's has been made by now, so one always stays.
        let expired = (today.start() - store::ERASURES_KEPT_FOR).day().date();
        let mut old = dates
            .into_iter()
            .rev()
            .enumerate()
            .filter(|&(newer, date)| newer >= KEPT || date <= expired);
        old.try_for_each(|(_, date)| std::fs::remove_file(self.folder.join(self.name(date, ""))))
    }

    fn name(&self, date: Date, tail: &str) -> String {
        format!("{}-daily-{date}.db{tail}", self.database.file_stem().unwrap_or_default().display())
    }
}
