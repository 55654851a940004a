//! What an operator needs around the bot: logs, metrics, backups, a health check and a clean stop.

pub mod logging;

mod backups;
mod copies;
mod diagnosis;
mod disks;
mod health;
mod limits;
mod metrics;
mod signals;

pub use backups::Backups;
pub use copies::expire_copies;
pub use diagnosis::{Diagnosis, Severity};
pub use disks::check_disk;
pub use health::{check_health, serve};
pub use limits::{fit_limits, open_files_max};
pub use metrics::Metrics;
pub use signals::stop_signal;
