//! The places where parlor is played: their members' names, and their settings.

pub mod members;
pub mod reminders;
pub mod roles;
pub mod sanctions;
pub mod schedules;
pub mod scopes;
pub mod settings;
pub mod setups;
