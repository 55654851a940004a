//! `/train`: ten questions of one game, at a difficulty that follows the player.

mod rules;
mod view;

pub use rules::{Launch, Training};
pub use view::overview;

#[cfg(test)]
mod tests;
