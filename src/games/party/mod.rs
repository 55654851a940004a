//! A party: everyone answers the same question at once, in one message.

mod question;
mod rules;
mod standings;
mod view;

pub use question::Selection;
pub use rules::{Launch, Party, ROUNDS};

#[cfg(test)]
mod tests;
