//! The files that are kept beside an SQLite database: their names, and whom they belong to.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};

/// The copy made before a migration is `parlor.db.before-schema-N`, and an earlier one `….N.1`.
pub(super) const BEFORE_SCHEMA: &str = ".before-schema-";
/// The database that a restore has replaced is `parlor.db.before-restore-N`.
pub(super) const BEFORE_RESTORE: &str = ".before-restore-";

/// Follows links, so that every way to one database leads to the same files beside it.
pub fn full_path(database: &Path) -> io::Result<PathBuf> {
    database.canonicalize().or_else(|_| std::path::absolute(database))
}

pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The first of `path` + `stem` + 1, 2, 3… that names no file.
pub(super) fn unused_name(path: &Path, stem: &str) -> PathBuf {
    let name = |number: u32| beside(path, &format!("{stem}{number}"));
    name((1..).find(|&number| !name(number).exists()).unwrap_or(u32::MAX))
}

/// Whether `file` has the very name of a copy of `database` that parlor makes, or of that copy's log.
pub fn is_own_copy(file: &Path, database: &Path) -> bool {
    let (name, own) = (file.to_string_lossy(), database.to_string_lossy());
    let Some(rest) = name.strip_prefix(&*own) else { return false };
    let numbers = [BEFORE_SCHEMA, BEFORE_RESTORE].iter().find_map(|stem| rest.strip_prefix(stem));
    numbers.is_some_and(|numbers| {
        let whole = ["-wal", "-shm", ".partial"].iter().find_map(|part| numbers.strip_suffix(part));
        whole.unwrap_or(numbers).split('.').all(|number| number.parse::<u32>().is_ok())
    })
}

/// Creates a file that only its owner can read, since it will hold players' data.
pub fn private_file(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Closes a database that somebody else has made, and its log, to all but their owner.
#[cfg(unix)]
pub(super) fn make_private(database: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let database = full_path(database)?;
    for file in ["", "-wal", "-shm"].map(|suffix| beside(&database, suffix)) {
        let mode = file.metadata().map_or(0, |found| found.permissions().mode());
        if mode & 0o077 != 0 {
            std::fs::set_permissions(file, PermissionsExt::from_mode(mode & 0o700))?;
        }
    }
    Ok(())
}

/// Here a file takes its rights from its folder.
#[cfg(not(unix))]
pub(super) fn make_private(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Which files on the disk a database and its log are. It holds neither open, since closing a file would
/// drop SQLite's locks on it.
pub(super) struct OpenFiles([(PathBuf, Option<u64>); 2]);

impl OpenFiles {
    pub fn note(database: &Path) -> Self {
        let database = full_path(database).unwrap_or_else(|_| database.into());
        Self([beside(&database, "-wal"), database].map(|file| (file.clone(), inode(&file))))
    }

    pub fn are_in_place(&self) -> bool {
        self.0.iter().all(|(file, noted)| noted.is_none() || inode(file) == *noted)
    }
}

#[cfg(unix)]
fn inode(file: &Path) -> Option<u64> {
    Some(std::os::unix::fs::MetadataExt::ino(&file.metadata().ok()?))
}

/// Here an open file cannot be deleted.
#[cfg(not(unix))]
fn inode(_: &Path) -> Option<u64> {
    None
}

/// Gives `file` to the user that the bot runs as: the database's owner, or failing that its folder's.
#[cfg(unix)]
pub fn give_to_owner(file: &Path, database: &Path) -> io::Result<()> {
    use std::os::unix::fs::MetadataExt;

    let database = full_path(database)?;
    let folder = database.parent().filter(|_| rustix::process::geteuid().is_root());
    let mut owners =
        [Some(&*database), folder].into_iter().filter_map(|path| path?.metadata().ok());
    match owners.find(|owner| owner.uid() != 0) {
        Some(owner) if owner.uid() != file.metadata()?.uid() => {
            std::os::unix::fs::chown(file, Some(owner.uid()), Some(owner.gid()))
        }
        _ => Ok(()),
    }
}

/// Here a new file takes its rights from its folder.
#[cfg(not(unix))]
pub fn give_to_owner(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}
