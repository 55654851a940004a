//! SQLite's reading connections. In WAL mode they never wait for the writer.

use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;
use rusqlite::{Connection, OpenFlags};
use tokio::sync::Semaphore;

use super::sql::Sql;
use super::sqlite::{self, Ran};
use super::{Error, Result, WAIT_MAX};

const SCANS_MAX: usize = 3;
/// Every commit empties a reader's cache, so a large one would only hold memory.
const PRAGMAS: &str = "PRAGMA query_only = ON; PRAGMA cache_size = -256";

/// How much of the database a read may touch, which decides where it runs.
#[derive(Clone, Copy)]
pub enum Reach {
    /// A few rows, by their keys. That is quicker than waking a thread, so the caller's runs it.
    Keys,
    /// Any number of rows, on another thread.
    Scan,
}

pub struct Readers {
    path: PathBuf,
    /// Opened on demand: at most one for each scan and each thread of the runtime. None once closed.
    idle: Mutex<Option<Vec<Connection>>>,
    scans: Arc<Semaphore>,
}

impl Readers {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            idle: Mutex::new(Some(Vec::new())),
            scans: Arc::new(Semaphore::new(SCANS_MAX)),
        }
    }

    pub async fn run(self: &Arc<Self>, statement: &Sql, reach: Reach) -> Result<Ran> {
        if let Reach::Keys = reach {
            return self.run_here(statement);
        }
        let turn = tokio::time::timeout(WAIT_MAX, Arc::clone(&self.scans).acquire_owned());
        let turn = turn.await.map_err(|_| Error::Busy)?;
        let (readers, statement) = (Arc::clone(self), statement.clone());
        let scan = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            readers.run_here(&statement)
        });
        scan.await.map_err(|_| Error::Panicked)?
    }

    fn run_here(&self, statement: &Sql) -> Result<Ran> {
        let idle = self.idle.lock().as_mut().ok_or(Error::Closed)?.pop();
        let connection = match idle {
            Some(connection) => connection,
            None => sqlite::connect(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE, PRAGMAS)?,
        };
        let ran = statement.run_on(&connection);
        if let Some(idle) = &mut *self.idle.lock() {
            idle.push(connection);
        }
        ran
    }

    pub fn close(&self) {
        self.idle.lock().take();
    }
}
