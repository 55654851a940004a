//! Commits transactions, alone or many with one flush, on either database.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::oneshot;

use super::{Conn, Error, Result, Sql, sql};

/// Statements that take effect together or not at all. They may be run more than once.
pub type Transaction<D, T> = for<'a> fn(&'a mut Conn<'_>, &'a D) -> BoxFuture<'a, Result<T>>;

/// A transaction with its types hidden, and someone waiting to hear of it.
pub trait Write: Send {
    /// Whether the write is atomic without BEGIN and COMMIT.
    fn is_one_statement(&self) -> bool;
    fn is_awaited(&self) -> bool;
    fn run<'a>(&'a mut self, conn: &'a mut Conn<'_>) -> BoxFuture<'a, Result<()>>;
    fn report(self: Box<Self>, committed: Result<()>);
}

struct Prepared<D, T> {
    is_one_statement: bool,
    data: D,
    transaction: Transaction<D, T>,
    output: Option<T>,
    outcome: oneshot::Sender<Result<T>>,
}

/// The write, and its outcome once someone has committed it.
pub fn prepare<D, T>(
    data: D,
    transaction: Transaction<D, T>,
) -> (Box<dyn Write>, impl Future<Output = Result<T>>)
where
    D: Send + Sync + 'static,
    T: Send + 'static,
{
    pair(false, data, transaction)
}

pub fn prepare_statement(statement: Sql) -> (Box<dyn Write>, impl Future<Output = Result<u64>>) {
    pair(true, statement, |conn, statement| Box::pin(statement.execute(conn)))
}

fn pair<D: Send + Sync + 'static, T: Send + 'static>(
    is_one_statement: bool,
    data: D,
    transaction: Transaction<D, T>,
) -> (Box<dyn Write>, impl Future<Output = Result<T>>) {
    let (outcome, reported) = oneshot::channel();
    let write = Box::new(Prepared { is_one_statement, data, transaction, output: None, outcome });
    (write, async { reported.await.unwrap_or(Err(Error::Closed)) })
}

impl<D: Send + Sync, T: Send> Write for Prepared<D, T> {
    fn is_one_statement(&self) -> bool {
        self.is_one_statement
    }

    fn is_awaited(&self) -> bool {
        !self.outcome.is_closed()
    }

    fn run<'a>(&'a mut self, conn: &'a mut Conn<'_>) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let ran = AssertUnwindSafe((self.transaction)(conn, &self.data)).catch_unwind().await;
            self.output = Some(ran.map_err(|_| Error::Panicked)??);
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
pub async fn commit(conn: &mut Conn<'_>, mut batch: Vec<Box<dyn Write>>) {
    // A player who has been told that their move failed should not see it made long after.
    batch.retain(|write| write.is_awaited());
    if batch.len() == 1 && batch[0].is_one_statement() {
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

/// Runs a write outside any transaction.
pub async fn run_bare(conn: &mut Conn<'_>, mut write: Box<dyn Write>) {
    let ran = write.run(conn).await;
    write.report(ran);
}

/// An error comes with the index of the write that caused it, if one did.
async fn attempt(
    conn: &mut Conn<'_>,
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
