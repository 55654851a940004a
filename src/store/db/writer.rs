//! SQLite's one writer: a task that commits all the transactions that are waiting with one flush.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::mpsc;

use super::files::OpenFiles;
use super::grouped::{self, Update};
use super::transactions::{Write, commit, run_bare};
use super::{Conn, Error, Result};

const WAITING_MAX: usize = 4096;
const BATCH_MAX: usize = 256;
/// Once writes come faster than they are flushed, a pause lets more of them share each flush.
const GATHER: Duration = Duration::from_millis(3);

enum Request {
    Write(Box<dyn Write>),
    Update(Update),
    /// Statements that SQLite refuses to run inside a transaction.
    Bare(Box<dyn Write>),
    Close,
}

pub struct Writer {
    sender: mpsc::Sender<Request>,
    files: OpenFiles,
    /// SQLite would write on into a deleted file, and all of that would be lost at the next stop.
    is_file_gone: AtomicBool,
}

impl Writer {
    pub fn start(mut connection: SqliteConnection, path: &Path) -> Self {
        let (sender, mut requests) = mpsc::channel(WAITING_MAX);
        tokio::spawn(async move {
            serve(Conn::Sqlite(&mut connection), &mut requests).await;
            // The file is closed before `requests` is dropped, which is what `close` waits for.
            let _ = connection.close().await;
        });
        Self { sender, files: OpenFiles::note(path), is_file_gone: false.into() }
    }

    /// From now on, refuses writes if the database's files are not where they were.
    pub fn look_for_files(&self) {
        self.is_file_gone.store(!self.files.are_in_place(), Ordering::Relaxed);
    }

    fn send(&self, request: Request) -> Result<()> {
        if self.is_file_gone.load(Ordering::Relaxed) {
            return Err(Error::FileGone);
        }
        self.sender.try_send(request).map_err(|_| Error::Busy)
    }

    pub fn enqueue(&self, write: Box<dyn Write>) -> Result<()> {
        self.send(Request::Write(write))
    }

    pub fn enqueue_update(&self, update: Update) -> Result<()> {
        self.send(Request::Update(update))
    }

    pub fn enqueue_bare(&self, write: Box<dyn Write>) -> Result<()> {
        self.send(Request::Bare(write))
    }

    pub async fn close(&self) {
        if self.sender.send(Request::Close).await.is_ok() {
            self.sender.closed().await;
        }
    }
}

async fn serve(mut conn: Conn<'_>, requests: &mut mpsc::Receiver<Request>) {
    let mut waiting = Vec::new();
    let mut closing = false;
    while !closing && requests.recv_many(&mut waiting, BATCH_MAX).await > 0 {
        let is_busy = (2..BATCH_MAX).contains(&waiting.len());
        let (mut batch, mut updates) = (Vec::new(), Vec::new());
        for request in waiting.drain(..) {
            match request {
                Request::Write(write) => batch.push(write),
                Request::Update(update) => updates.push(update),
                Request::Bare(write) => run_bare(&mut conn, write).await,
                Request::Close => closing = true,
            }
        }
        batch.extend(grouped::group(updates));
        commit(&mut conn, batch).await;
        if is_busy {
            tokio::time::sleep(GATHER).await;
        }
    }
}
