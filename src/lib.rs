//! parlor: a Discord bot for Connect Four, Simon and Tune Sleuth.
//!
//! This is an application, so all that the library offers is [`main`]. Its two hidden modules are
//! scaffolding for the tests and benchmarks. `docs/architecture.md` is the map.

#[doc(hidden)]
pub mod bench;
mod calendar;
mod cli;
mod config;
mod discord;
mod engine;
mod games;
mod house_rules;
mod ids;
mod limiter;
mod ops;
mod referee;
mod runtime;
#[cfg(feature = "sandbox")]
#[doc(hidden)]
pub mod sandbox;
mod scores;
mod store;
mod text;
mod time;

pub use cli::main;
