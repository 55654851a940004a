//! The log, on standard error.

use std::io::{IsTerminal, stderr};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

pub fn start(filter: EnvFilter) {
    // Below warnings, libraries log URLs and frames that hold tokens. RUST_LOG cannot lift this.
    let ceiling = Targets::new().with_default(Level::WARN).with_target("parlor", Level::TRACE);
    let lines =
        fmt::layer().with_writer(stderr).with_ansi(stderr().is_terminal()).with_target(false);
    // A full disk must not turn a log line into a panic.
    let lines = lines.log_internal_errors(false);
    tracing_subscriber::registry().with(ceiling).with(filter).with(lines).init();
}
