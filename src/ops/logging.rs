//! The log, on standard error. A thread of its own writes it, so a paused terminal or a full pipe holds up
//! no game. Lines that do not fit its queue are dropped.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc;
use std::time::Duration;

use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

const LINES_WAITING_MAX: usize = 8192;
const LAST_LINES_WAIT: Duration = Duration::from_millis(1000);

/// Dropping this writes the lines that are waiting.
pub struct Log(Option<WorkerGuard>);

pub fn start(filter: EnvFilter) -> Log {
    // Below warnings, libraries log URLs and frames that hold tokens. RUST_LOG cannot lift this.
    let ceiling = Targets::new().with_default(Level::WARN).with_target("parlor", Level::TRACE);
    let (queue, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(LINES_WAITING_MAX).finish(stderr());
    // Windows's older console prints the codes for colours as they are.
    let has_colours = cfg!(unix) && stderr().is_terminal();
    let lines = fmt::layer().with_writer(queue).with_ansi(has_colours).with_target(false);
    tracing_subscriber::registry().with(ceiling).with(filter).with(lines).init();
    // The usual report of a panic would wait for standard error.
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    Log(Some(guard))
}

impl Drop for Log {
    fn drop(&mut self) {
        // With a full queue, the guard complains on standard output, which may be as stuck.
        let (guard, (done, is_done)) = (self.0.take(), mpsc::channel::<()>());
        let _ = std::thread::Builder::new().spawn(move || drop((guard, done)));
        let _ = is_done.recv_timeout(LAST_LINES_WAIT);
    }
}
