//! `parlor backup`, and the copy that precedes a migration.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sqlx::{Connection, SqliteConnection};

use super::files::{beside, private_file};
use super::open::read_only;
use super::{Conn, sql};

/// Makes a consistent copy of an SQLite database, even one in use. Never overwrites a file.
pub async fn backup(source: &Path, target: &Path) -> Result<()> {
    let name = target.display();
    ensure!(
        !target.exists(),
        "{name} already exists, and a backup never overwrites. Choose another name"
    );
    copy_out(read_only(source).await?, source, target).await
}

/// `connection` is to `source`, and is closed.
pub(super) async fn copy_out(
    mut connection: SqliteConnection,
    source: &Path,
    target: &Path,
) -> Result<()> {
    // The copy gets its name only once it is whole, so one that was cut short is never trusted.
    // The path is absolute, because SQLite gives names such as `:memory:` meanings of their own.
    let partial = beside(&std::path::absolute(target)?, ".partial");
    let name = partial.to_str().context("the backup's name must be valid Unicode")?;
    for leftover in [partial.clone(), beside(&partial, "-journal")] {
        let _ = std::fs::remove_file(leftover);
    }
    let file =
        private_file(&partial).with_context(|| format!("cannot create {}", target.display()))?;
    let copied = sql("VACUUM INTO $1").bind(name).execute(&mut Conn::Sqlite(&mut connection)).await;
    connection.close().await?;
    if let Err(error) = copied {
        std::fs::remove_file(&partial)?;
        bail!("cannot copy {} to {}: {error}", source.display(), target.display());
    }
    file.sync_all()?;
    Ok(std::fs::rename(partial, target)?)
}
