//! Slash commands, and the buttons on their answers. poise declares and parses the commands;
//! every answer goes through the `Invocation`. Their descriptions are in the catalogue. The
//! commands that start games are in `discord/games`.

mod admin;
mod definitions;
mod export;
mod first_steps;
mod framework;
mod help;
mod history;
mod leaderboard;
mod lists;
mod menus;
mod moderate;
mod offline_context;
mod open_games;
mod personal;
mod registration;
mod reminders;
mod roles;
mod schedule;
mod setup;
mod stats;
mod switches;
mod zones;

pub use definitions::definitions;
pub use framework::Commands;
pub use registration::{are_current, register, registered};
