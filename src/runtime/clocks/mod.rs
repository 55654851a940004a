//! The time, the timers that wake matches, and the record of when players could move.

pub mod absences;
pub mod missed_presses;
pub mod time_source;
pub mod timers;
pub mod uptime;
mod watchdog;
