//! The outbox, and each kind of task in it.

pub mod new_boards;
pub mod outbox;
mod posts;
mod roles;
