//! Builds the migrations into the binary.
//!
//! sqlx's own macro for this would compile SQLite and both drivers a second time, for the host.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("migrations.rs"), migrations()?)?;
    Ok(())
}

/// What is in `folder`, in order of name. Hidden files, such as an editor's, are left out.
fn entries(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = std::path::absolute(entry?.path())?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            entries.push((name, path));
        }
    }
    entries.sort();
    Ok(entries)
}

/// For each database, a list of every migration's version, description and SQL.
fn migrations() -> Result<String> {
    let mut code = String::new();
    for database in ["sqlite", "postgres"] {
        writeln!(code, "const {}: &[(i64, &str, &str)] = &[", database.to_uppercase())?;
        for (name, path) in entries(&Path::new("migrations").join(database))? {
            let (version, description) =
                name.split_once('_').ok_or("a migration is named like 0001_first_tables.sql")?;
            let (version, description) = (version.parse::<i64>()?, description.replace('_', " "));
            writeln!(code, "({version}, {description:?}, include_str!({path:?})),")?;
        }
        writeln!(code, "];")?;
    }
    Ok(code)
}
