//! Reads `.env`, and refuses any setting that would not be taken as it is written.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, bail};

use super::NAMES;

/// The file's settings in order; none if there is no such file.
pub fn read(path: &Path) -> Result<Vec<(String, String)>> {
    match std::fs::read(path) {
        Ok(bytes) => parse(&bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        Err(error) => bail!(
            "cannot read {}: {error}. It should be a text file that this user may read.",
            path.display()
        ),
    }
}

/// Each line is read by itself, so that an error can give its number. No error repeats the line,
/// which may hold a secret, and dotenvy's own errors would.
pub(super) fn parse(bytes: &[u8]) -> Result<Vec<(String, String)>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut settings = Vec::new();
    for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        match dotenvy::from_read_iter(line.trim().as_bytes()).next() {
            None => {}
            Some(Ok((name, value))) if NAMES.contains(&&*name) && !is_as_written(line, &value) => {
                bail!(
                    "cannot read line {number} of .env: the value of {name} has a $, a \\ or a quote, which would be changed. Put the whole value in single quotes."
                )
            }
            Some(Ok(setting)) => settings.push(setting),
            Some(Err(_)) => bail!(
                "cannot read line {number} of .env. Write it as NAME=value, or as NAME='value' if the value has a space, a \\ or a $, and save the file as UTF-8."
            ),
        }
    }
    Ok(settings)
}

/// Whether `value` is all that follows the line's `=`, apart from quotes around it and a comment.
fn is_as_written(line: &str, value: &str) -> bool {
    let written = line.split_once('=').unwrap_or_default().1.trim();
    ["", "'", "\""].iter().any(|quote| {
        let rest = written.strip_prefix(&format!("{quote}{value}{quote}"));
        rest.is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with('#'))
    })
}
