//! Reads `.env` as people and their editors really write it.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, anyhow, bail};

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
    let mut tidied = String::new();
    for (line, number) in decode(bytes).replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
        let line = tidy(line.trim_start_matches('\u{feff}').trim());
        tidied += &line.ok_or_else(|| {
            anyhow!(
                "cannot read line {number} of .env. Write it as NAME=value, and close any quote."
            )
        })?;
        tidied.push('\n');
    }
    pairs(&tidied).ok_or_else(|| anyhow!("cannot read .env. Write each line as NAME=value."))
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

/// Windows PowerShell's `>` writes UTF-16.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<u16>>())
}
