//! The outbox, and each kind of task in it.

mod children;
mod daily_posts;
mod messages;
pub mod new_boards;
pub mod nudges;
pub mod outbox;
mod reminders;
mod roles;
mod schedule_cards;
pub mod schedules;
mod seasons;
pub mod welcomes;
