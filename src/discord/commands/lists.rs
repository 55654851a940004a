//! The parts of a numbered list that has pages.

use crate::discord::messages::menu::Menu;
use crate::engine::Button;
use crate::text::Text;

/// One line, whose `parts` have dots between them.
pub fn numbered<const N: usize>(number: usize, parts: [Text; N]) -> Text {
    Text::Joined(vec![format!("`{number}.` ").into(), Text::joined(parts, " · ")])
}

/// ⬅️ and ➡️ for `page`, which counts from 0. A list of one page has neither.
pub fn arrows(page: usize, has_more: bool, turn_to: fn(usize) -> Menu) -> Vec<Button> {
    if page == 0 && !has_more {
        return Vec::new();
    }
    vec![
        Button::new(&turn_to(page.saturating_sub(1))).emoji("⬅️").disabled_if(page == 0),
        Button::new(&turn_to(page.saturating_add(1))).emoji("➡️").disabled_if(!has_more),
    ]
}
