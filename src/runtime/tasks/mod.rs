//! The outbox, and each kind of task in it.

mod children;
pub mod new_boards;
pub mod outbox;
mod posts;
mod roles;
pub mod schedules;
