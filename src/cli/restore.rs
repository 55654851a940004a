//! `parlor restore`: puts a backup in the database's place, and leaves a note for the next start.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::terminal::say;
use crate::runtime::{HostTime, TimeSource};
use crate::store::{self, Claim, Database, ERASURES_KEPT_FOR, RestoreNote, StagedBackup};

/// `is_new` says that there is meant to be no database yet.
pub async fn run(file: &Path, database: &Path, is_new: bool) -> Result<()> {
    let is_named_in_full = database.is_absolute();
    let database = &store::full_path(database)?;
    let (name, lock_file) = (database.display(), Claim::lock_file(database));
    ensure!(
        database.exists() || lock_file.exists() || is_named_in_full || is_new,
        "nothing was changed, because there is no database at {name}. Run this in the bot's folder, \
        with its settings. To make a new database here, add --new"
    );
    let _claim = Claim::take(&Database::Sqlite(database.into()), None)?;
    let unchanged =
        || format!("nothing was changed, because {} cannot be restored", file.display());
    store::give_to_owner(&lock_file, database).with_context(unchanged)?;
    let staged = StagedBackup::new(file, database).await.with_context(unchanged)?;

    let (mut note, mut unread) = (RestoreNote::default(), None);
    match RestoreNote::from_file(database).await {
        Ok(read) => note = read,
        Err(_) if !database.exists() => unread = Some("There was no old database".into()),
        Err(error) => unread = Some(format!("The old database cannot be read ({error})")),
    }
    if let Some(earlier) = RestoreNote::left_beside(database).with_context(unchanged)? {
        note.absorb(earlier);
    }
    note.backup_alive_until = staged.alive_until;
    note.leave_beside(database).with_context(unchanged)?;
    let aside = staged.install().with_context(|| format!("cannot replace {name}"))?;

    say(format!("Restored {name} from {}.", file.display()));
    say(
        "Its parties and tournaments are cancelled at the next start, and its other games wait until they are pressed.",
    );
    let now = HostTime::default().read().0.max(note.replaced_alive_until.unwrap_or_default());
    match unread {
        Some(why) => say(format!(
            "{why}, so anyone who was erased since the backup is back. Ask them to use /forget-me again."
        )),
        None if note.backup_alive_until.is_some_and(|at| now.since(at) > ERASURES_KEPT_FOR) => say(
            "The backup is over 30 days old, and erasures are remembered for 30 days, so people who were erased \
            may come back. The next start of this parlor erases again those whom it remembers.",
        ),
        None => {
            say("The next start of this parlor erases again whoever was erased since the backup.")
        }
    }
    if let Some(aside) = aside {
        say(format!(
            "The old database is now {}. It holds players' data, so parlor deletes it in 30 days.",
            aside.display()
        ));
    }
    Ok(())
}
