//! Slash commands, and the buttons on their answers. poise declares and parses the commands;
//! every answer goes through the [`Invocation`]. Their descriptions are in the catalogue.

mod admin;
mod choices;
mod connect_four;
mod daily;
mod definitions;
mod events;
mod export;
mod framework;
mod help;
mod history;
mod invocation;
mod launch;
mod menus;
mod offline_context;
mod open_games;
mod personal;
mod play;
mod registration;
mod roles;
mod setup;
mod standings;

pub use definitions::definitions;
pub use framework::Commands;
pub use invocation::Invocation;
pub use registration::{are_current, register, registered};
