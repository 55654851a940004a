//! The outbox, and each kind of task in it.

mod children;
mod messages;
pub mod new_boards;
pub mod outbox;
mod posts;
mod reminders;
mod roles;
mod schedule_cards;
pub mod schedules;
