//! Commits transactions. SQLite has one writer, which commits all that are waiting with one flush.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::SqlitePool;
use tokio::sync::{mpsc, oneshot};

use super::{Conn, Error, Result, Transaction, sql};

const WAITING_MAX: usize = 4096;
const BATCH_MAX: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Atomic by itself. When it is alone, leaving out BEGIN and COMMIT saves two of three round trips.
    OneStatement,
    Several,
}

/// A transaction with its types hidden, and someone waiting to hear of it.
pub trait Write: Send {
    fn extent(&self) -> Extent;
    fn run<'a>(&'a mut self, conn: &'a mut Conn) -> BoxFuture<'a, Result<()>>;
    fn report(self: Box<Self>, committed: Result<()>);
}

struct Prepared<D, T> {
    extent: Extent,
    data: D,
    transaction: Transaction<D, T>,
    output: Option<T>,
    outcome: oneshot::Sender<Result<T>>,
}

pub fn prepare<D, T>(
    extent: Extent,
    data: D,
    transaction: Transaction<D, T>,
) -> (Box<dyn Write>, oneshot::Receiver<Result<T>>)
where
    D: Send + Sync + 'static,
    T: Send + 'static,
{
    let (outcome, receiver) = oneshot::channel();
    (Box::new(Prepared { extent, data, transaction, output: None, outcome }), receiver)
}

impl<D: Send + Sync, T: Send> Write for Prepared<D, T> {
    fn extent(&self) -> Extent {
        self.extent
    }

    fn run<'a>(&'a mut self, conn: &'a mut Conn) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let ran = AssertUnwindSafe((self.transaction)(conn, &self.data)).catch_unwind().await;
            self.output = Some(ran.map_err(|_| Error::Abandoned("it panicked".into()))??);
            Ok(())
        })
    }

    fn report(self: Box<Self>, committed: Result<()>) {
        let output = committed.and(self.output.ok_or(Error::Abandoned("it never ran".into())));
        // Nobody may be waiting any more, which changes nothing about the write.
        let _ = self.outcome.send(output);
    }
}

/// Commits `batch` as one transaction. A write that fails is left out, and the rest are run again.
pub async fn commit(conn: &mut Conn, mut batch: Vec<Box<dyn Write>>) {
    if batch.len() == 1 && batch[0].extent() == Extent::OneStatement {
        return run_bare(conn, batch.remove(0)).await;
    }
    while !batch.is_empty() {
        let Err((culprit, error)) = attempt(conn, &mut batch).await else {
            return batch.into_iter().for_each(|write| write.report(Ok(())));
        };
        // This fails when the database has already rolled back, which is as good.
        let _ = sql("ROLLBACK").execute(conn).await;
        match culprit {
            Some(index) => batch.remove(index).report(Err(error)),
            None => batch
                .drain(..)
                .for_each(|write| write.report(Err(Error::Abandoned(error.to_string())))),
        }
    }
}

async fn run_bare(conn: &mut Conn, mut write: Box<dyn Write>) {
    let ran = write.run(conn).await;
    write.report(ran);
}

/// An error comes with the index of the write that caused it, if one did.
async fn attempt(
    conn: &mut Conn,
    batch: &mut [Box<dyn Write>],
) -> std::result::Result<(), (Option<usize>, Error)> {
    // A plain BEGIN that reads before it writes can fail as busy at once, whatever the timeout.
    let begin = if matches!(conn, Conn::Sqlite(_)) { "BEGIN IMMEDIATE" } else { "BEGIN" };
    sql(begin).execute(conn).await.map_err(|error| (None, error))?;
    for (index, write) in batch.iter_mut().enumerate() {
        write.run(conn).await.map_err(|error| (Some(index), error))?;
    }
    sql("COMMIT").execute(conn).await.map(drop).map_err(|error| (None, error))
}

enum Request {
    Write(Box<dyn Write>),
    /// Statements that SQLite refuses to run inside a transaction.
    Bare(Box<dyn Write>),
    Close,
}

#[derive(Clone)]
pub struct Writer(mpsc::Sender<Request>);

impl Writer {
    pub async fn start(pool: SqlitePool) -> Result<Self> {
        let mut conn = Conn::Sqlite(pool.acquire().await?);
        let (sender, mut requests) = mpsc::channel(WAITING_MAX);
        tokio::spawn(async move {
            serve(&mut conn, &mut requests).await;
            drop(conn);
            pool.close().await;
        });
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

async fn serve(conn: &mut Conn, requests: &mut mpsc::Receiver<Request>) {
    let mut waiting = Vec::new();
    let mut closing = false;
    while !closing && requests.recv_many(&mut waiting, BATCH_MAX).await > 0 {
        let mut batch = Vec::new();
        for request in waiting.drain(..) {
            match request {
                Request::Write(write) => batch.push(write),
                Request::Bare(write) => run_bare(conn, write).await,
                Request::Close => closing = true,
            }
        }
        commit(conn, batch).await;
    }
}
