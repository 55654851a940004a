//! Lets a test on paused time use the real database, and make it hang.
//!
//! Each call is run to its end while the test's own thread waits, so it takes no simulated time and
//! calls happen in the same order on every run.

use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::watch;

pub struct Disk {
    /// A runtime on real time, which drives the database's own tasks.
    pub real: Handle,
    pub is_hung: watch::Sender<bool>,
    /// The simulated time that each call takes.
    pub latency: watch::Sender<Duration>,
}

impl Disk {
    pub fn new(real: Handle) -> Self {
        Self { real, is_hung: watch::Sender::new(false), latency: watch::Sender::default() }
    }

    pub(super) async fn run<T>(disk: Option<&Self>, call: impl Future<Output = T>) -> T {
        let Some(disk) = disk else { return call.await };
        let latency = *disk.latency.borrow();
        tokio::time::sleep(latency).await;
        disk.is_hung.subscribe().wait_for(|hung| !hung).await.unwrap();
        disk.finish(call)
    }

    pub fn finish<T>(&self, call: impl Future<Output = T>) -> T {
        let _real = self.real.enter();
        futures_executor::block_on(tokio::task::coop::unconstrained(call))
    }
}
