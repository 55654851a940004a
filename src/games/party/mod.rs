//! A party: everyone answers the same question at once, in one message.

mod format_1;
mod podium;
mod rules;
mod standings;
mod state;
mod view;

pub use rules::Launch;
pub use state::{Party, ROUNDS, Selection};

#[cfg(test)]
mod tests;
