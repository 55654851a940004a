//! What an operator needs around the bot: logs, metrics, backups, a health check and a clean stop.

pub mod logging;

mod backups;
mod copies;
mod diagnosis;
mod health;
mod metrics;

use std::io;

pub use backups::Backups;
pub use copies::expire_copies;
pub use diagnosis::{Diagnosis, Severity};
pub use health::{check_health, serve};
pub use metrics::Metrics;

/// Completes on SIGTERM or Ctrl-C. It listens from the moment of the call.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

/// Completes on Ctrl-C.
#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        let _ = tokio::signal::ctrl_c().await;
    })
}
