//! The Discord side: interactions come in by the gateway, and screens go out as messages.
//!
//! Imports run one way: `startup` → `dispatch` → `commands` → `bot` → `interactions` → `messages`
//! → `client`.

mod application;
mod bot;
mod client;
mod commands;
mod dispatch;
mod interactions;
mod messages;
mod roster;
mod startup;

pub use startup::run;
