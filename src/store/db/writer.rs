//! SQLite's one writer: a task that commits all the transactions that are waiting with one flush.

use std::time::Duration;

use sqlx::{Connection, SqliteConnection};
use tokio::sync::mpsc;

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

pub struct Writer(mpsc::Sender<Request>);

impl Writer {
    pub fn start(mut connection: SqliteConnection) -> Self {
        let (sender, mut requests) = mpsc::channel(WAITING_MAX);
        tokio::spawn(async move {
            serve(Conn::Sqlite(&mut connection), &mut requests).await;
            // The file is closed before `requests` is dropped, which is what `close` waits for.
            let _ = connection.close().await;
        });
        Self(sender)
    }

    pub fn enqueue(&self, write: Box<dyn Write>) -> Result<()> {
        self.0.try_send(Request::Write(write)).map_err(|_| Error::Busy)
    }

    pub fn enqueue_update(&self, update: Update) -> Result<()> {
        self.0.try_send(Request::Update(update)).map_err(|_| Error::Busy)
    }

    pub fn enqueue_bare(&self, write: Box<dyn Write>) -> Result<()> {
        self.0.try_send(Request::Bare(write)).map_err(|_| Error::Busy)
    }

    pub async fn close(&self) {
        if self.0.send(Request::Close).await.is_ok() {
            self.0.closed().await;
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
