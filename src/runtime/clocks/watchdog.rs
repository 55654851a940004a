//! Writes to the database every second: to store the record of uptime, and to learn whether a move
//! could be stored.

use std::pin::pin;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use crate::runtime::{Result, Runtime};

const PAUSE: Duration = Duration::from_secs(1);
/// The longest gap between two writes. Any longer, and the disk, the database or this process has stalled.
const GAP_MAX: Duration = Duration::from_millis(2200);

impl Runtime {
    pub(in crate::runtime) async fn watch_database(&self) {
        let mut pause = self.pause(PAUSE);
        loop {
            let (since, late_at) = (self.now(), Instant::now() + GAP_MAX);
            pause.await;
            pause = self.pause(PAUSE);
            let mut writing = pin!(self.store_uptime());
            let written = match timeout_at(late_at, &mut writing).await {
                // A frozen process finds its write done and its timeout past at once.
                Ok(written) if Instant::now() <= late_at => written,
                late => {
                    self.uptime.record_outage_since(since, &"a write has taken over a second");
                    match late {
                        Ok(written) => written,
                        Err(_) => writing.await,
                    }
                }
            };
            match written {
                Ok(()) => self.uptime.wrote(),
                Err(error) => self.uptime.record_outage_since(since, &error),
            }
        }
    }

    pub async fn store_uptime(&self) -> Result<()> {
        let unsaved = self.uptime.unsaved();
        self.store.record_uptime(&unsaved.spans).await?;
        self.uptime.saved(&unsaved.spans);
        if !unsaved.put_back.is_zero() {
            self.store.advance_timers(self.shards, unsaved.put_back).await?;
            self.uptime.timers_advanced(unsaved.put_back);
        }
        let absences = self.absences.unsaved(self.now());
        if !absences.is_empty() {
            self.store.record_absences(&absences).await?;
            self.absences.saved(&absences);
        }
        Ok(())
    }
}
