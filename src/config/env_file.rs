//! Reads and changes `.env`, and refuses any setting that would not be taken as it is written.

use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::Encoding;

use super::NAMES;
use crate::store;

const NAME: &str = ".env";

/// The bytes of `.env` in the current folder.
pub struct EnvFile(pub(super) Vec<u8>);

impl EnvFile {
    /// It is empty if there is no such file.
    pub fn read() -> Result<Self> {
        match std::fs::read(NAME) {
            Ok(bytes) => Ok(Self(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self(Vec::new())),
            Err(error) => {
                bail!(
                    "cannot read {NAME}: {error}. It should be a text file that this user may read."
                )
            }
        }
    }

    /// Replaces each line that sets `name`, or adds one. Other lines stay, but UTF-16 becomes UTF-8.
    pub fn set(&mut self, name: &str, value: &str) {
        if let Some((encoding, _)) = Encoding::for_bom(&self.0) {
            self.0 = encoding.decode(&self.0).0.into_owned().into();
        }
        let (setting, is_break) = (format!("{name}={value}"), |byte: &u8| b"\r\n".contains(byte));
        let sets_it = |line: &[u8]| {
            let line = String::from_utf8_lossy(line);
            let written = line.split_once('=').unwrap_or_default().0.trim();
            written.trim_start_matches("export ").trim().eq_ignore_ascii_case(name)
        };
        let (mut bytes, mut was_set) = (Vec::new(), false);
        for line in self.0.split_inclusive(is_break) {
            if sets_it(line) {
                was_set = true;
                bytes.extend(setting.bytes().chain(line.last().copied().filter(is_break)));
            } else {
                bytes.extend(line);
            }
        }
        if !was_set {
            let end = if bytes.ends_with(b"\r\n") { "\r\n" } else { "\n" };
            let start = if bytes.last().is_none_or(is_break) { "" } else { end };
            bytes.extend([start, &setting, end].concat().bytes());
        }
        self.0 = bytes;
    }

    /// Replaces the file all at once, with one that only its owner can read.
    pub fn write(&self) -> Result<()> {
        let path = store::full_path(Path::new(NAME))?;
        let write = || -> std::io::Result<()> {
            let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
            new.write_all(&self.0)?;
            new.as_file().sync_all()?;
            store::give_to_owner(new.path(), &path)?;
            new.persist(&path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}

/// The settings in order. Each line is read by itself, so that an error can give its number. No error repeats the line,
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
