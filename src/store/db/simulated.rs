//! Lets a test on paused time use the real database, and make it hang.
//!
//! Each call is run to its end while the test's own thread waits, so it takes no simulated time and
//! calls happen in the same order on every run.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::sync::Notify;

pub struct Disk {
    /// A runtime on real time, which drives the database's own tasks.
    pub real: Handle,
    is_hung: Mutex<bool>,
    /// Wakes its waiters in the order in which they came, as tokio's `watch` does not.
    recovered: Notify,
    /// The simulated time that each call takes. With none, a call lets no other task run.
    pub latency: Mutex<Option<Duration>>,
}

impl Disk {
    pub fn new(real: Handle) -> Self {
        let latency = Mutex::new(Some(Duration::ZERO));
        Self { real, is_hung: Mutex::new(false), recovered: Notify::new(), latency }
    }

    pub fn set_hung(&self, is_hung: bool) {
        *self.is_hung.lock() = is_hung;
        self.recovered.notify_waiters();
    }

    pub(super) async fn run<T>(disk: Option<&Self>, call: impl Future<Output = T>) -> T {
        let Some(disk) = disk else { return call.await };
        let latency = *disk.latency.lock();
        if let Some(latency) = latency {
            tokio::time::sleep(latency).await;
        }
        while *disk.is_hung.lock() {
            disk.recovered.notified().await;
        }
        disk.finish(call)
    }

    pub fn finish<T>(&self, call: impl Future<Output = T>) -> T {
        let _real = self.real.enter();
        futures_executor::block_on(tokio::task::coop::unconstrained(call))
    }
}
