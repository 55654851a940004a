//! The Discord side: interactions come in by the gateway, and screens go out as messages.
//!
//! Imports run one way: `startup` → `dispatch` → `commands` → `games` → `invocation` → `bot` →
//! `interactions` → `messages` → `emoji` → `client`.

mod application;
mod application_setup;
mod bot;
mod checkup;
mod client;
mod commands;
mod dispatch;
mod emoji;
mod freshness;
mod games;
mod interactions;
mod invocation;
mod messages;
mod roles;
mod roster;
mod samples;
mod skew;
mod startup;

pub use application_setup::ApplicationSetup;
pub use checkup::{NEEDS_TOKEN, check_up};
pub use samples::Samples;

pub use startup::run;
