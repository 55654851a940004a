//! Whether the SQLite database is on a disk that outlasts the process.

use std::path::Path;

use anyhow::{Result, bail};

use crate::store::{self, Database};

/// Returns a warning if the database will be wiped. In parlor's own image that is a mistake for certain, so
/// there a new database is refused.
pub fn check_disk(database: &Database, is_in_image: bool) -> Result<Option<String>> {
    let Database::Sqlite(path) = database else { return Ok(None) };
    let path = store::full_path(path)?;
    let Some(folder) = path.parent().filter(|folder| folder.exists()) else { return Ok(None) };
    let name = folder.display();
    let Some(place) = passing_place(folder, is_in_image) else {
        if is_in_image && let Err(error) = store::check_folder(folder) {
            bail!(
                "cannot write in {name}: {error}. A new volume often belongs to root, and parlor runs as user 10001. \
                 Give it to that user with `chown 10001`, or run parlor as root, which on Railway is RAILWAY_RUN_UID=0."
            );
        }
        return Ok(None);
    };
    let fault = format!(
        "{name} is {place}, so every game and score there would be lost at the next restart or upgrade"
    );
    if is_in_image && !path.exists() {
        bail!(
            "{fault}. Mount a volume at {name}, as with `docker run --volume parlor:{name}`, or set DATABASE_URL to a PostgreSQL database."
        );
    }
    Ok(Some(format!("{fault}. Set DATABASE_URL to a file on a lasting disk, or to PostgreSQL")))
}

/// Where `folder` is, if that does not last.
#[cfg(target_os = "linux")]
fn passing_place(folder: &Path, is_in_image: bool) -> Option<&'static str> {
    use rustix::fs::{AtFlags, CWD, StatxFlags, statfs, statx};

    // The kernel's numbers for kinds of file system.
    const TMPFS: u32 = 0x0102_1994;
    const RAMFS: u32 = 0x8584_58f6;
    const OVERLAY: u32 = 0x794c_7630;

    let mount = |path: &Path| {
        let found = statx(CWD, path, AtFlags::empty(), StatxFlags::MNT_ID).ok()?;
        Some((found.stx_dev_major, found.stx_dev_minor, found.stx_mnt_id))
    };
    let is_on_root = mount(folder).is_some_and(|own| Some(own) == mount(Path::new("/")));
    match statfs(folder).ok()?.f_type as u32 {
        TMPFS | RAMFS => Some("in memory"),
        kind if is_on_root && (is_in_image || kind == OVERLAY) => {
            Some("on the container's own layer")
        }
        _ => None,
    }
}

#[cfg(not(target_os = "linux"))]
fn passing_place(_: &Path, _: bool) -> Option<&'static str> {
    None
}
