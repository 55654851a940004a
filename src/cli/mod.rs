//! The command line.

#[cfg(feature = "sandbox")]
mod demo;
mod doctor;
mod init;
#[cfg(feature = "sandbox")]
mod rehearse;
mod restore;
mod solve;
mod stats;
mod terminal;

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use clap::{Parser, Subcommand};

use crate::config::{Config, Settings};
use crate::games::connect_four::book;
use crate::ids::ChannelId;
use crate::ops::logging::Log;
use crate::runtime::{self, HostTime, TimeSource};
use crate::store::{self, Database};
use crate::time::Timestamp;
use crate::{discord, ops};
use terminal::say;

/// They render files and look up names. Each has a stack, so a rush must not start hundreds.
const BLOCKING_THREADS_MAX: usize = 16;

/// A Discord bot for Connect Four, Simon and Tune Sleuth, with leaderboards.
///
/// Settings come from the environment, or from a .env file in the current folder.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Connect to Discord and play (the default)
    Run,
    /// Ask for the bot's token, check it, and save it in .env
    Init {
        /// Finish setting up the Discord application without asking
        #[arg(long, short)]
        yes: bool,
    },
    /// Check the settings, the database and the Discord application
    Doctor {
        /// Also post a sample of each kind of message in this channel, and then delete them
        #[arg(long, value_name = "ID", value_parser = doctor::channel)]
        channel: Option<ChannelId>,
    },
    /// Show how much the bot is played
    Stats {
        /// Print JSON, and not a table
        #[arg(long)]
        json: bool,
        /// Take this for the time, in milliseconds since 1970
        #[arg(long, hide = true)]
        at: Option<i64>,
    },
    /// Play every game in a browser, with no Discord account
    #[cfg(feature = "sandbox")]
    Demo {
        /// The loopback port to listen on [default: any free one]
        #[arg(long)]
        port: Option<u16>,
        /// Start the clock here, in milliseconds since 1970, and not at the host's time
        #[arg(long, hide = true)]
        at: Option<i64>,
    },
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup { file: PathBuf },
    /// Put a backup in place of the SQLite database of a stopped bot
    Restore {
        file: PathBuf,
        /// Restore even though this folder has no database yet
        #[arg(long)]
        new: bool,
    },
    /// Copy the SQLite database of a stopped bot into an empty PostgreSQL one
    CopyTo {
        /// As postgres://user:password@host/name
        url: String,
    },
    /// Exit with 0 if the bot at PARLOR_HTTP or PORT is healthy
    Health,
    /// Score Connect Four positions from standard input, one a line, such as 4453
    Solve {
        /// Search even the positions that the opening book has
        #[arg(long)]
        no_book: bool,
    },
    /// Run against a sandbox with fixed dice, and time that standard input controls
    #[cfg(feature = "sandbox")]
    #[command(hide = true)]
    Rehearse {
        seed: u64,
        /// Milliseconds since 1970
        at: i64,
        /// Let time pass only by standard input
        #[arg(long)]
        paused: bool,
    },
    /// Generate the opening book that is built into parlor
    #[command(hide = true)]
    MakeBook { file: PathBuf },
}

/// Runs the command line, and reports any failure as one message.
pub fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let may_be_double_click = cfg!(windows) && command.is_none() && terminal::is_attended();
    let Err(error) = execute(command.unwrap_or(Command::Run)) else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "parlor: {error:#}");
    // Windows closes the window as the program ends.
    if may_be_double_click {
        let _ = block_on(terminal::ask("Press Enter to close.", false));
    }
    ExitCode::FAILURE
}

fn execute(command: Command) -> Result<()> {
    match command {
        Command::Run => {
            ops::fit_limits()?;
            if terminal::is_attended() && Settings::load()?.lacks_token() {
                block_on(init::run(false))?;
            }
            let (config, _log) = start_logging()?;
            let time = Arc::new(HostTime::default());
            block_on(async {
                discord::run(config, time, rand::make_rng(), ops::stop_signal()?).await
            })
        }
        #[cfg(feature = "sandbox")]
        Command::Rehearse { seed, at, paused } => {
            ops::fit_limits()?;
            let (config, _log) = start_logging()?;
            block_on(rehearse::run(config, seed, at, paused))
        }
        Command::Init { yes } => block_on(init::run(yes)),
        Command::Stats { json, at } => {
            block_on(stats::run(json, at.map_or_else(|| HostTime::default().read().0, Timestamp)))
        }
        #[cfg(feature = "sandbox")]
        Command::Demo { port, at } => block_on(demo::run(port.unwrap_or(0), at)),
        Command::Backup { file } => {
            block_on(store::backup(&sqlite_path("use pg_dump to back it up")?, &file))?;
            say(format!("Backed up to {}", file.display()));
            say(
                "Delete it within 30 days. After that, restoring it may bring back people who were erased.",
            );
            Ok(())
        }
        Command::Restore { file, new } => {
            block_on(restore::run(&file, &sqlite_path("use pg_restore to restore it")?, new))
        }
        Command::Doctor { channel } => block_on(doctor::run(channel)),
        Command::CopyTo { url } => copy_to(&url),
        Command::Health => {
            let settings = Settings::load()?;
            let at_port =
                settings.port()?.map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
            let address = (settings.http()?.or(at_port))
                .context("PARLOR_HTTP is not set, nor PORT, so the bot has no /healthz to ask")?;
            say(block_on(ops::check_health(address))?);
            Ok(())
        }
        Command::Solve { no_book } => solve::run(!no_book),
        Command::MakeBook { file } => {
            let book = book::generate(|entries| eprint!("\r{entries} positions"));
            eprintln!();
            std::fs::write(&file, book).with_context(|| format!("cannot write {}", file.display()))
        }
    }
}

/// Returns the bot's settings, once they are known to be good.
fn start_logging() -> Result<(Config, Log)> {
    let settings = Settings::load()?;
    let config = settings.bot()?;
    let wiping = ops::check_disk(&config.database, settings.is_in_image())?;
    let log = ops::logging::start(settings.log_filter()?);
    for doubt in wiping.into_iter().chain(settings.doubts()) {
        tracing::warn!("{doubt}");
    }
    Ok((config, log))
}

fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    // This thread reads the gateway and needs a core. A worker too many costs a tenth more CPU a move.
    let workers = runtime::spare_cores();
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(workers)
        .max_blocking_threads(BLOCKING_THREADS_MAX)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(work);
    // Whatever is still running is safe to abandon, and must not delay the exit.
    runtime.shutdown_background();
    outcome
}

fn sqlite_path(otherwise: &str) -> Result<PathBuf> {
    match Settings::load()?.database()? {
        Database::Sqlite(path) => Ok(path),
        Database::Postgres(_) => bail!("DATABASE_URL names a PostgreSQL database: {otherwise}"),
    }
}

fn copy_to(url: &str) -> Result<()> {
    let source = sqlite_path("set it to the SQLite file that is to be copied")?;
    if store::RestoreNote::left_beside(&source)?.is_some() {
        bail!("the database has just been restored. Run this parlor on it once, then copy");
    }
    let Database::Postgres(target) =
        url.trim().parse().map_err(|why| anyhow!("the target {why}"))?
    else {
        bail!("the target must be a postgres:// URL. To copy to a file, use `parlor backup`");
    };
    block_on(store::copy_to_postgres(&source, &target, |table, copied, total| {
        if copied == total || copied % 50_000 == 0 {
            say(format!("{table}: {copied} of {total} rows"));
        }
    }))?;
    say("Copied and verified. Set DATABASE_URL to the new database, and start parlor.");
    Ok(())
}
