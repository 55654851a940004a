//! A dare: friends who are not online together play the same game, each in private.
//!
//! The dare is a parent match with a public card. Each attempt is a private child, which holds an
//! ordinary game and gives it the dare's dice.

mod attempt;
mod rules;
mod state;
mod view;

pub use attempt::Attempt;
pub use state::{Contest, Dare};

pub use super::dare_button::Launch;

#[cfg(test)]
mod tests;
