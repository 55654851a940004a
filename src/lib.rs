//! parlor: a Discord bot for Connect Four, Simon and Tune Sleuth.
//!
//! This is an application. The library exports only what its binary, tests and benchmarks need.
//! `docs/architecture.md` is the map.

mod cli;
mod clock;
mod config;
mod discord;
mod games;
mod ids;
mod limiter;
mod ops;
mod referee;
#[cfg(feature = "sandbox")]
#[doc(hidden)]
pub mod sandbox;
mod scores;
mod store;

pub use cli::main;
pub use games::connect_four::solver::Solver;
pub use games::connect_four::{IllegalMove, Position};
