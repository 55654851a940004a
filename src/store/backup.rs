//! `parlor backup`, and the copy that precedes a migration.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::open::{private_file, read_only};
use super::{Conn, sql};

/// Makes a consistent copy of an SQLite database, even one in use. Never overwrites a file.
pub async fn backup(source: &Path, target: &Path) -> Result<()> {
    let mut conn = Conn::Sqlite(read_only(source)?);
    // An absolute path, because SQLite gives names such as `:memory:` meanings of their own.
    let absolute = std::path::absolute(target)?;
    let name = absolute.to_str().context("the backup's name must be valid Unicode")?;
    let file = match private_file(target) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            bail!(
                "{} already exists, and a backup never overwrites. Choose another name",
                target.display()
            )
        }
        created => created.with_context(|| format!("cannot create {}", target.display()))?,
    };
    if let Err(error) = sql("VACUUM INTO $1").bind(name).execute(&mut conn).await {
        std::fs::remove_file(target)?;
        bail!("cannot copy {} to {}: {error}", source.display(), target.display());
    }
    Ok(file.sync_all()?)
}
