//! `/train`: ten questions of one game, at a difficulty that follows the player.

mod rules;
mod state;
mod view;

pub use state::{Launch, Training};
pub use view::overview;

#[cfg(test)]
mod tests;
