//! Clears erased rows out of SQLite's log, and out of the gaps in its pages.
//!
//! Clearing the gaps means rebuilding the file, which holds up every move meanwhile. So one rebuild
//! serves all the erasures before it, and waits for a lull. That one is owed is kept in the file's
//! `user_version`, where it outlives a kill.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep};

use super::{Backend, Conn, Db, Result, WAIT_MAX, sql, transactions};
use crate::time::{MINUTE, millis};

/// A file this small is rebuilt too quickly for anyone to notice.
const AT_ONCE_BYTES: i64 = 1 << 20;
/// A larger file is never rebuilt: it would hold up moves for too long.
const REBUILD_BYTES_MAX: i64 = 32 << 20;
const LULL: Duration = Duration::from_secs(30);
const DELAY_MAX: Duration = MINUTE.saturating_mul(5);
const RETRY_PAUSE: Duration = Duration::from_secs(2);

pub(super) struct Scrubs {
    owed: Notify,
    last_play: Mutex<Instant>,
}

impl Default for Scrubs {
    fn default() -> Self {
        Self { owed: Notify::new(), last_play: Mutex::new(Instant::now()) }
    }
}

impl Scrubs {
    pub fn note_play(&self) {
        *self.last_play.lock() = Instant::now();
    }
}

/// What is still to do, as it is kept in `user_version`.
const NOTHING: i64 = 0;
const REBUILD: i64 = 1;
const EMPTY_LOG: i64 = 2;

#[derive(Clone, Copy)]
enum Occasion {
    Erasure,
    /// Only what nobody will notice.
    Routine,
    Lull,
}

impl Db {
    /// Call this after an erasure. What cannot be done at once is left to [`Self::keep_scrubbed`].
    pub async fn scrub(&self) -> Result<()> {
        if !self.scrub_on(Occasion::Erasure).await? {
            self.scrubs.owed.notify_one();
        }
        Ok(())
    }

    /// Runs for ever.
    pub async fn keep_scrubbed(&self) {
        loop {
            let since = Instant::now();
            loop {
                let quiet = self.scrubs.last_play.lock().elapsed().min(since.elapsed());
                let is_time = quiet >= LULL || since.elapsed() >= DELAY_MAX;
                match self.scrub_on(if is_time { Occasion::Lull } else { Occasion::Routine }).await
                {
                    Ok(true) => break,
                    Ok(false) => {}
                    Err(error) => tracing::debug!("erased data is not scrubbed yet: {error}"),
                }
                sleep(RETRY_PAUSE).await;
            }
            self.scrubs.owed.notified().await;
        }
    }

    /// If this fails, the scrub is still owed at the next start.
    pub(super) async fn finish_scrub(&self) {
        let _ = self.scrub_on(Occasion::Lull).await;
    }

    /// Returns whether nothing is owed any more.
    async fn scrub_on(&self, occasion: Occasion) -> Result<bool> {
        let Backend::Sqlite { writer, .. } = &*self.backend else { return Ok(true) };
        self.in_time(async {
            let (write, outcome) =
                transactions::prepare(occasion, |conn, &occasion| Box::pin(scrub(conn, occasion)));
            writer.enqueue_bare(write)?;
            outcome.await
        })
        .await
    }
}

async fn scrub(conn: &mut Conn<'_>, occasion: Occasion) -> Result<bool> {
    if let Occasion::Erasure = occasion {
        set_pragma(conn, "user_version", REBUILD).await?;
    }
    let file = sql("SELECT user_version, page_count * page_size AS bytes
         FROM pragma_user_version(), pragma_page_count(), pragma_page_size()");
    let file = file.one(conn).await?;
    let (mut owed, bytes): (i64, i64) = (file.get("user_version")?, file.get("bytes")?);
    if owed == NOTHING {
        return Ok(true);
    }
    let can_wait =
        (AT_ONCE_BYTES..=REBUILD_BYTES_MAX).contains(&bytes) && !matches!(occasion, Occasion::Lull);
    if owed == REBUILD && !can_wait {
        if bytes <= REBUILD_BYTES_MAX {
            sql("VACUUM").execute(conn).await?;
        }
        owed = EMPTY_LOG;
        set_pragma(conn, "user_version", owed).await?;
    }
    if owed == REBUILD && matches!(occasion, Occasion::Routine) {
        return Ok(false);
    }
    let is_done = empty_log(conn).await? && owed == EMPTY_LOG;
    if is_done {
        set_pragma(conn, "user_version", NOTHING).await?;
    }
    Ok(is_done)
}

/// Returns false, without waiting for it, while a long reader such as a backup needs the log.
async fn empty_log(conn: &mut Conn<'_>) -> Result<bool> {
    set_pragma(conn, "busy_timeout", 20).await?;
    let checkpoint = sql("PRAGMA wal_checkpoint(TRUNCATE)").one(conn).await;
    set_pragma(conn, "busy_timeout", millis(WAIT_MAX)).await?;
    Ok(!checkpoint?.get::<bool>("busy")?)
}

async fn set_pragma(conn: &mut Conn<'_>, name: &'static str, value: i64) -> Result<()> {
    sql(sqlx::AssertSqlSafe(format!("PRAGMA {name} = {value}"))).execute(conn).await.map(drop)
}
