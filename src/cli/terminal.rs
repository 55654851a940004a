//! Talking with whoever has run a command.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::sync::LazyLock;

use anyhow::Result;
use encoding_rs_io::DecodeReaderBytes;
use parking_lot::Mutex;

/// Prints a line. That nobody reads it, as in `parlor doctor | head -1`, is no fault.
pub fn say(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

/// Whether someone is there to answer a question.
pub fn is_attended() -> bool {
    io::stdin().is_terminal()
}

/// The next line of standard input, or none at its end. On a terminal, a secret is not shown.
pub async fn ask(question: &'static str, is_secret: bool) -> Result<Option<String>> {
    static PIPE: LazyLock<Mutex<Box<dyn BufRead + Send>>> =
        LazyLock::new(|| Mutex::new(Box::new(BufReader::new(DecodeReaderBytes::new(io::stdin())))));

    let read = move || {
        if is_secret && is_attended() {
            return rpassword::prompt_password(question).map(Some);
        }
        let _ = write!(io::stdout(), "{question}").and_then(|()| io::stdout().flush());
        let mut line = Vec::new();
        if is_attended() {
            io::stdin().lock().read_until(b'\n', &mut line)?;
        } else {
            PIPE.lock().read_until(b'\n', &mut line)?;
            say("");
        }
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
    };
    match tokio::task::spawn_blocking(read).await? {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
        line => Ok(line?.map(|line| line.trim().into())),
    }
}

/// Enter alone agrees, but only from a person.
pub async fn agrees(question: &'static str) -> Result<bool> {
    Ok(match ask(question, false).await?.map(|answer| answer.to_lowercase()).as_deref() {
        Some("") => is_attended(),
        answer => matches!(answer, Some("y" | "yes")),
    })
}
