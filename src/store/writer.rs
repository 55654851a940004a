//! SQLite's one writer: a thread that commits all the transactions that are waiting with one flush.

use std::io;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::transactions::{Write, commit};
use super::{Conn, Error, Result};

const WAITING_MAX: usize = 4096;
const BATCH_MAX: usize = 256;
/// Once writes come faster than they are flushed, a pause lets more of them share each flush.
const GATHER: Duration = Duration::from_millis(3);

enum Request {
    Write(Box<dyn Write>),
    /// Statements that SQLite refuses to run inside a transaction.
    Bare(Box<dyn Write>),
    Close,
}

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Request>);

impl Writer {
    pub fn start(connection: rusqlite::Connection) -> io::Result<Self> {
        let (sender, mut requests) = mpsc::channel(WAITING_MAX);
        let runtime = Handle::current();
        // The file is closed before `requests` is dropped, which is what `close` waits for.
        let work = move || runtime.block_on(serve(Conn::Sqlite(connection), &mut requests));
        std::thread::Builder::new().name("parlor-writer".into()).spawn(work)?;
        Ok(Self(sender))
    }

    pub fn enqueue(&self, write: Box<dyn Write>) -> Result<()> {
        self.0.try_send(Request::Write(write)).map_err(|_| Error::Busy)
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

async fn serve(mut conn: Conn, requests: &mut mpsc::Receiver<Request>) {
    let mut waiting = Vec::new();
    let mut closing = false;
    while !closing && requests.recv_many(&mut waiting, BATCH_MAX).await > 0 {
        let mut batch = Vec::new();
        for request in waiting.drain(..) {
            match request {
                Request::Write(write) => batch.push(write),
                Request::Bare(mut write) => {
                    let ran = write.run(&mut conn).await;
                    write.report(ran);
                }
                Request::Close => closing = true,
            }
        }
        let is_busy = (2..BATCH_MAX).contains(&batch.len());
        commit(&mut conn, batch).await;
        if is_busy {
            std::thread::sleep(GATHER);
        }
    }
}
