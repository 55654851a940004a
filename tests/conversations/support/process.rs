//! The real binary, as a child process.

use std::path::Path;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, Command};
use tokio::sync::{Mutex, watch};

use super::{TOKEN, soon};

/// `PARLOR_TEST_BINARY` can name another build, such as that of a release archive.
pub fn program() -> String {
    std::env::var("PARLOR_TEST_BINARY").unwrap_or(env!("CARGO_BIN_EXE_parlor").into())
}

/// With an empty environment, so that no real token or database can be picked up.
pub fn binary(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(program());
    command.args(arguments).current_dir(folder).env_clear();
    command
}

pub struct Process {
    pub child: Child,
    /// Standard input, and how many lines it has been told.
    pub input: Mutex<(Option<ChildStdin>, u32)>,
    /// Standard output and standard error together.
    output: watch::Receiver<String>,
}

pub struct Ended {
    pub code: Option<i32>,
    pub output: String,
}

impl Process {
    pub fn spawn(mut command: Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let (sender, output) = watch::channel(String::new());
        tokio::spawn(collect(child.stdout.take().unwrap(), sender.clone()));
        tokio::spawn(collect(child.stderr.take().unwrap(), sender));
        Self { input: Mutex::new((child.stdin.take(), 0)), child, output }
    }

    pub fn output(&self) -> String {
        self.output.borrow().clone()
    }

    /// Waits for a line that holds `text`, and returns it.
    pub async fn logged(&self, text: &str) -> String {
        let mut output = self.output.clone();
        let found = soon(text, output.wait_for(|output| output.contains(text))).await.is_ok();
        assert!(found, "it ended without saying {text:?}:\n{}", self.output());
        self.output().lines().find(|line| line.contains(text)).unwrap().into()
    }

    /// Gives `parlor rehearse` a line, and waits for it to take effect.
    pub async fn tell(&self, line: &str) {
        let (stdin, lines) = &mut *self.input.lock().await;
        stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).await.unwrap();
        *lines += 1;
        self.logged(&format!("line {lines} is done")).await;
    }

    /// Writes `text` to standard input, and closes that.
    pub async fn fed(self, text: impl AsRef<[u8]>) -> Self {
        let mut stdin = self.input.lock().await.0.take().unwrap();
        // It may have failed before it read anything.
        let _ = stdin.write_all(text.as_ref()).await;
        self
    }

    /// The `http://` address on the first line that holds `text`.
    pub async fn address(&self, text: &str) -> String {
        self.logged(text).await.split(' ').find(|word| word.starts_with("http://")).unwrap().into()
    }

    pub async fn ended(mut self) -> Ended {
        let code = soon("the process to end", self.child.wait()).await.unwrap().code();
        while self.output.changed().await.is_ok() {}
        assert_no_token(self.output().as_bytes());
        Ended { code, output: self.output() }
    }

    /// Its one message, given that it must fail.
    pub async fn failure(self) -> String {
        let Ended { code, output } = self.ended().await;
        assert_eq!((code, output.matches("parlor: ").count()), (Some(1), 1), "{output}");
        output[output.find("parlor: ").unwrap()..].into()
    }

    pub async fn success(self) -> String {
        let Ended { code, output } = self.ended().await;
        assert_eq!(code, Some(0), "{output}");
        output
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.id().unwrap() as i32).unwrap(), signal).unwrap();
    }

    pub async fn kill(self) {
        self.signal(Signal::KILL);
        self.ended().await;
    }

    pub async fn terminate(self) -> Ended {
        self.signal(Signal::TERM);
        self.ended().await
    }
}

async fn collect(stream: impl AsyncRead + Unpin, output: watch::Sender<String>) {
    let mut lines = BufReader::new(stream).lines();
    while let Ok(Some(line)) = lines.next_line().await {
        output.send_modify(|output| output.extend([&line, "\n"]));
    }
}

/// Libraries log secrets as text, as hex and as lists of bytes.
pub fn assert_no_token(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for secret in [TOKEN, "interaction-token"] {
        let hex: String = secret.bytes().map(|byte| format!("{byte:02x}")).collect();
        let list = format!("{:?}", secret.as_bytes());
        assert!(
            [secret, &hex, list.trim_matches(['[', ']'])].iter().all(|form| !text.contains(form)),
            "a token leaked"
        );
    }
}
