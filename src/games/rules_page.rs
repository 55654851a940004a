//! 📖, which keeps a game's rules one press away from its board.

use serde::Serialize;

use crate::engine::{Button, Placement, Reply, Screen};
use crate::text::Text;

pub fn button(action: &impl Serialize) -> Button {
    Button::action(action).emoji("📖")
}

/// Shows the rules in private, to a player or a bystander.
pub fn answer(game: Text, rules: impl IntoIterator<Item = Text>) -> Reply {
    Reply::Static(Screen::new(game).lines(rules), Placement::NewMessage)
}
