//! Reads `.env` as people and their editors really write it.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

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

/// No error repeats the file's contents, and dotenvy's own errors would.
pub(super) fn parse(bytes: &[u8]) -> Result<Vec<(String, String)>> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut tidied = String::new();
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        ensure!(
            !line.contains('\0'),
            "cannot read line {number} of .env: it is UTF-16, as PowerShell's >> writes. Type it again in an editor, and save the file as UTF-8."
        );
        let line = tidy(line.trim_start_matches('\u{feff}').trim()).with_context(|| {
            format!(
                "cannot read line {number} of .env. Write it as NAME=value, and close any quote."
            )
        })?;
        if let Some(name) = loses_a_dollar(&line, &tidied) {
            bail!(
                "cannot read line {number} of .env: the $ in {name} is taken for a variable that is not set. Put the value in single quotes."
            );
        }
        tidied.extend([&line, "\n"]);
    }
    pairs(&tidied).context("cannot read .env. Write each line as NAME=value.")
}

fn pairs(text: &str) -> Option<Vec<(String, String)>> {
    dotenvy::from_read_iter(text.as_bytes()).collect::<Result<_, _>>().ok()
}

/// The line in a form that dotenvy reads. It refuses bare spaces, as in `DISCORD_TOKEN=Bot abc`.
fn tidy(line: &str) -> Option<String> {
    if line.is_empty() || line.starts_with('#') {
        return Some(String::new());
    }
    let (name, value) = line.split_once('=')?;
    let value = value.trim();
    let bare = value.split(" #").next().filter(|_| !value.starts_with(['"', '\'']));
    let quoted = bare.map(|bare| format!("{name}='{}'", bare.replace('\'', "'\"'\"'")));
    [format!("{name}={value}")].into_iter().chain(quoted).find(|line| pairs(line).is_some())
}

/// The setting on `line`, if dotenvy would drop part of it, as it drops the `$s` of `pa$s`.
fn loses_a_dollar(line: &str, earlier: &str) -> Option<String> {
    let (name, value) = pairs(line)?.pop().filter(|(name, _)| NAMES.contains(&name.as_str()))?;
    let is_lost = |(at, _): (usize, &str)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let variable =
            after.split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap_or_default();
        let is_set = pairs(&format!("{earlier}A=${variable}"))
            .and_then(|mut all| all.pop())
            .is_some_and(|(_, value)| !value.is_empty());
        // A `$` that is quoted, escaped or in a comment can be swapped for a letter with no effect on the rest.
        let is_read = pairs(&format!("{before}x{after}"))
            .and_then(|mut all| all.pop())
            .is_some_and(|(_, swapped)| swapped.len() != value.len());
        is_read && !is_set && !after.starts_with('{') && !before.ends_with(['=', '"', '\\'])
    };
    line.match_indices('$').any(is_lost).then_some(name)
}
